// The first star is the head. Count the stars in the heart's row and in three columns.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Accepted {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        int row = 0, column = -1;
        while (column < 0) {
            column = in.readLine().indexOf('*');
            row++;
        }
        String arms = in.readLine();
        int[] below = new int[3];
        for (int r = row + 1; r < n; r++) {
            String line = in.readLine();
            for (int i = 0; i < 3; i++) {
                if (line.charAt(column - 1 + i) == '*') below[i]++;
            }
        }
        StringBuilder out = new StringBuilder();
        out.append(row + 1).append(' ').append(column + 1).append('\n');
        out.append(column - arms.indexOf('*')).append(' ').append(arms.lastIndexOf('*') - column);
        out.append(' ').append(below[1]).append(' ').append(below[0]).append(' ').append(below[2]);
        System.out.println(out);
    }
}
