/* Lets a validator or a checker that follows testlib serve in a Kattis package. Before `main`, this
 * runs the program again with testlib's arguments, and turns its exit code into 42 or 43. */

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* A checker may read strictly, so it gets no trailing spaces and no last newline. */
static void kattis_copy_trimmed(FILE *from, const char *path) {
    FILE *to = fopen(path, "wb");
    if (!from || !to) _exit(3);
    long written = 0, line_end = 0, text_end = 0;
    for (int byte; (byte = getc(from)) != EOF;) {
        if (byte == '\n' && written > line_end) fseek(to, written = line_end, SEEK_SET);
        putc(byte, to);
        written++;
        if (!isspace(byte)) text_end = written;
        if (!isspace(byte) || byte == '\n') line_end = written;
    }
    if (fclose(to) != 0 || truncate(path, text_end) != 0) _exit(3);
}

__attribute__((constructor)) static void kattis_adapter(int argc, char **argv) {
    if (getenv("KATTIS_ADAPTED")) return;
    int is_checker = argc > 3, status;
    pid_t child = fork();
    if (child == 0) {
        setenv("KATTIS_ADAPTED", "1", 1);
        if (is_checker) {
            char output[4096], answer[4096], result[4096];
            snprintf(output, sizeof output, "%s/output.txt", argv[3]);
            snprintf(answer, sizeof answer, "%s/answer.txt", argv[3]);
            snprintf(result, sizeof result, "%s/judgemessage.txt", argv[3]);
            kattis_copy_trimmed(stdin, output);
            kattis_copy_trimmed(fopen(argv[2], "rb"), answer);
            execl(argv[0], argv[0], argv[1], output, answer, result, (char *)NULL);
        } else {
            execl(argv[0], argv[0], (char *)NULL);
        }
        _exit(3);
    }
    if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    _exit(code == 0 ? 42 : !is_checker || code == 1 || code == 2 ? 43 : 1);
}
