//! The standard streams under Windows. There the program is one for the desktop, so that a double
//! click opens no console, and such a program has no streams unless it is given pipes or files.

/// Joins the terminal that started the program, if one did, for each stream that leads nowhere.
/// Returns whether standard error now leads somewhere.
#[cfg(windows)]
pub fn attach() -> bool {
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
        STD_OUTPUT_HANDLE, SetStdHandle,
    };
    // SAFETY: these calls take no pointer to memory, and no handle is closed or made up.
    unsafe {
        // A stream without a handle has null or -1.
        let handle = |stream| Some(GetStdHandle(stream)).filter(|it| it.addr().cast_signed() > 0);
        let given =
            [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|it| (it, handle(it)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching may have put the console in the place of a pipe or a file.
        for (stream, handle) in given {
            if let Some(handle) = handle {
                SetStdHandle(stream, handle);
            }
        }
        handle(STD_ERROR_HANDLE).is_some()
    }
}

#[cfg(not(windows))]
pub fn attach() -> bool {
    true
}
