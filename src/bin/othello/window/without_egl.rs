//! Keeping OpenGL out of the process under Wayland, where the program draws in shared memory.
//!
//! SDL 2.26 starts EGL for every window that is not Vulkan's, and Mesa then loads 50 MiB of
//! compiler. For a Vulkan window it only checks that its Vulkan library names two extensions. So
//! the program offers itself as that library: `build/sdl.rs` exports the one function that is needed.

use std::ffi::{CStr, c_char, c_void};

const EXTENSIONS: [&CStr; 2] = [c"VK_KHR_surface", c"VK_KHR_wayland_surface"];

/// `VkExtensionProperties`.
#[repr(C)]
struct Extension {
    name: [u8; 256],
    version: u32,
}

type ListExtensions = unsafe extern "C" fn(*const c_char, *mut u32, *mut Extension) -> i32;

/// Whether a window should be marked as Vulkan's. If not, SDL does as it would anyway.
pub fn prepare() -> bool {
    // SDL 2.32 is known to leave EGL alone.
    // SAFETY: the name is a C string. An empty one stands for the program itself.
    sdl2::version::version().minor < 32
        && unsafe { sdl2_sys::SDL_Vulkan_LoadLibrary(c"".as_ptr()) } == 0
}

#[unsafe(export_name = "vkGetInstanceProcAddr")]
unsafe extern "C" fn find_function(_: *mut c_void, name: *const c_char) -> Option<ListExtensions> {
    // SAFETY: Vulkan's callers pass a C string.
    let name = unsafe { CStr::from_ptr(name) };
    (name == c"vkEnumerateInstanceExtensionProperties").then_some(list_extensions)
}

/// Without a list to fill, it gives only the count.
unsafe extern "C" fn list_extensions(
    _: *const c_char,
    count: *mut u32,
    list: *mut Extension,
) -> i32 {
    // SAFETY: `count` is valid, and says for how many a `list` that is not null has room.
    unsafe {
        if list.is_null() {
            *count = EXTENSIONS.len() as u32;
            return 0;
        }
        for (index, text) in EXTENSIONS.iter().enumerate().take(*count as usize) {
            let mut name = [0; 256];
            name[..text.count_bytes()].copy_from_slice(text.to_bytes());
            list.add(index).write(Extension { name, version: 1 });
        }
    }
    0
}
