// A Windows program either has a console or opens none, and a terminal waits only for the first
// kind. This is NAME.com, which a terminal prefers to NAME.exe: it starts that, and waits for it.
#include <wchar.h>
#include <windows.h>

int main(void) {
    static wchar_t program[32768];
    const DWORD length = GetModuleFileNameW(NULL, program, ARRAYSIZE(program));
    wcscpy(program + length - wcslen(L"com"), L"exe");
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start,
                        &child)) {
        static const char message[] = "The .exe of this name, beside it, cannot be started.\n";
        DWORD written = 0;
        WriteFile(start.hStdError, message, sizeof message - 1, &written, NULL);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
