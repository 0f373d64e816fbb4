// Linked into each program that the tests compile. Without this room, Wine 8 cannot raise a stack
// overflow, and ends the program with exit code 0.
#include <windows.h>

__attribute__((constructor)) static void leave_room_for_wine(void) {
    ULONG bytes = 64 << 10;
    SetThreadStackGuarantee(&bytes);
}
