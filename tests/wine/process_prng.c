/* Every Rust program for Windows imports ProcessPrng from bcryptprimitives.dll, which Wine 8.0 lacks.
 * Where it is missing, scripts/test-windows.sh builds this under that name, into the tests' own
 * prefix. It is never part of a download. */

#include <windows.h>

#include <bcrypt.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *buffer, SIZE_T length)
{
    const ULONG most_at_once = 1 << 20;
    while (length > 0) {
        ULONG count = length < most_at_once ? (ULONG)length : most_at_once;
        if (BCryptGenRandom(NULL, buffer, count, BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0) {
            return FALSE;
        }
        buffer += count;
        length -= count;
    }
    return TRUE;
}
