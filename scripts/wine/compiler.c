// Stands for MinGW's gcc.exe or g++.exe under Wine, by running the cross-compiler named COMPILER.
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

// A program of the host cannot write to a pipe of Wine's, so it writes to this file.
#define LOG "compiler.log"

// In UTF-8, and with a path on Z:, which is the host's root, in the host's form.
static char *for_host(const wchar_t *argument) {
    int size = WideCharToMultiByte(CP_UTF8, 0, argument, -1, NULL, 0, NULL, NULL);
    char *text = malloc(size);
    WideCharToMultiByte(CP_UTF8, 0, argument, -1, text, size, NULL, NULL);
    for (char *at = text; *at; at++)
        if (*at == '\\') *at = '/';
    return strncmp(text, "Z:/", 3) == 0 ? text + 2 : text;
}

int wmain(int count, wchar_t **arguments) {
    wchar_t folder[MAX_PATH];
    GetCurrentDirectoryW(MAX_PATH, folder);
    char *start[] = {"/bin/sh", "-c", "cd \"$0\" && exec " COMPILER " \"$@\" >" LOG " 2>&1",
                     for_host(folder)};
    char **command = memcpy(calloc(4 + count, sizeof *command), start, sizeof start);
    for (int i = 1; i < count; i++) command[3 + i] = for_host(arguments[i]);

    int (WINAPI *spawn)(char **, int wait) =
        (void *)GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
    int status = spawn(command, TRUE);

    FILE *log = fopen(LOG, "rb");
    for (int byte; log && (byte = getc(log)) != EOF;) putchar(byte);
    if (log) fclose(log);
    remove(LOG);
    return status;
}
