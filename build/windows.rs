//! Puts the icon, the version and the manifest into a program for Windows.

use std::path::Path;
use std::{env, fs};

use crate::resource::art::{BitmapArt, PALETTE};
use crate::source::{Source, fail};

const ICON: &str = "resources/bitmaps/icon.txt";
const MANIFEST: &str = "packaging/windows.manifest";
/// The icon is stored at each of these scales, so that Windows need not blur it to enlarge it.
const SCALES: [usize; 4] = [1, 2, 4, 8];

pub fn add_resources() {
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    println!("cargo::rerun-if-changed={MANIFEST}");
    let icon = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join("othello.ico");
    if let Err(error) = fs::write(&icon, icon_file(&Source::read(ICON).parse(BitmapArt::parse))) {
        fail(format_args!("{}: {error}", icon.display()));
    }
    let compiled = winresource::WindowsResource::new()
        .set_icon(&icon.to_string_lossy())
        .set_manifest(&Source::read(MANIFEST).text)
        .set("ProductName", "Othello")
        .set("FileDescription", "Othello")
        .set("OriginalFilename", "othello.exe")
        .set("LegalCopyright", "The pm-othello contributors, under the MIT licence")
        .compile();
    // Clippy needs no resource compiler, and the program runs without an icon.
    if let Err(error) = compiled {
        println!("cargo::warning=the program gets no icon and no version: {error}");
    }
}

/// An `.ico` file: a count, an entry for each image, and the images.
fn icon_file(art: &BitmapArt) -> Vec<u8> {
    const ENTRY_BYTES: usize = 16;
    let mut file = vec![0, 0, 1, 0, SCALES.len() as u8, 0];
    let images_at = file.len() + ENTRY_BYTES * SCALES.len();
    let mut images = Vec::new();
    for scale in SCALES {
        let image = image(art, scale);
        // A side of 256 is written as 0. Then: no palette, one plane, 32 bits to a pixel.
        file.extend([
            (art.width() * scale) as u8,
            (art.rows.len() * scale) as u8,
            0,
            0,
            1,
            0,
            32,
            0,
        ]);
        file.extend(words([image.len(), images_at + images.len()]));
        images.extend(image);
    }
    [file, images].concat()
}

/// A bitmap header, the pixels from the bottom row up, and a mask that their alpha makes needless.
fn image(art: &BitmapArt, scale: usize) -> Vec<u8> {
    let (width, height) = (art.width() * scale, art.rows.len() * scale);
    let one_plane_of_32_bits = 1 | 32 << 16;
    let mut image = words([40, width, 2 * height, one_plane_of_32_bits, 0, 0, 0, 0, 0, 0]);
    for y in (0..height).rev() {
        image.extend((0..width).flat_map(|x| blue_green_red_alpha(art.rows[y / scale][x / scale])));
    }
    image.resize(image.len() + width.div_ceil(32) * 4 * height, 0);
    image
}

fn words<const N: usize>(values: [usize; N]) -> Vec<u8> {
    values.into_iter().flat_map(|value| (value as u32).to_le_bytes()).collect()
}

/// The build cannot use `gfx::Color`, so the icon's few colours are given again.
fn blue_green_red_alpha(pixel: Option<usize>) -> [u8; 4] {
    match pixel.map(|place| PALETTE.as_bytes()[place]) {
        None => [0; 4],
        Some(b'#') => [0, 0, 0, 255],
        Some(b'B') => [255, 0, 0, 255],
        Some(b'R') => [0, 0, 255, 255],
        Some(b'D') => [128, 128, 128, 255],
        Some(b'.') => [204, 204, 204, 255],
        Some(other) => fail(format_args!("{ICON}: add {:?} to {}", char::from(other), file!())),
    }
}
