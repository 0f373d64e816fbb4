/* Lets a validator or a checker that follows testlib serve in a Kattis package. Before `main`, this
 * runs the program again with testlib's arguments, and turns its exit code into 42 or 43. */

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor)) static void kattis_adapter(int argc, char **argv) {
    if (getenv("KATTIS_ADAPTED")) return;
    int is_checker = argc > 3, status;
    pid_t child = fork();
    if (child == 0) {
        setenv("KATTIS_ADAPTED", "1", 1);
        if (is_checker) {
            char result[4096];
            snprintf(result, sizeof result, "%s/judgemessage.txt", argv[3]);
            execl(argv[0], argv[0], argv[1], "/dev/stdin", argv[2], result, (char *)NULL);
        } else {
            execl(argv[0], argv[0], (char *)NULL);
        }
        _exit(3);
    }
    if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    _exit(code == 0 ? 42 : !is_checker || code == 1 || code == 2 ? 43 : 1);
}
