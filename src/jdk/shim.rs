//! The stand-in for `libjvm.so`.
//!
//! The JDK's libraries import their VM's functions from a library of that name. This writes one in memory: it has no
//! code, only absolute symbols whose values are the addresses of our functions. So it needs no linker flag, and works
//! in any program that embeds the VM.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsRawFd, FromRawFd};

use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_NOW};

const SONAME: &str = "libjvm.so";
const VERSION: &str = "SUNWprivate_1.1";
const HEADERS: usize = 64 + 3 * 56;

/// Appends little-endian numbers, each as its type is wide.
macro_rules! put {
    ($bytes:expr; $($value:expr),*) => {{ $($bytes.extend($value.to_le_bytes());)* }};
}

/// The System V ABI's hash of a symbol or a version.
fn elf_hash(name: &str) -> u32 {
    name.bytes().fold(0, |hash, byte| {
        let hash = (hash << 4).wrapping_add(byte.into());
        (hash ^ (hash & 0xF000_0000) >> 24) & 0x0FFF_FFFF
    })
}

fn image(symbols: &[(&str, usize)]) -> Vec<u8> {
    let mut names = vec![0_u8];
    let mut name = |text: &str| {
        names.extend(text.bytes().chain([0]));
        (names.len() - text.len() - 1) as u32
    };
    let (soname, version) = (name(SONAME), name(VERSION));
    let mut file = vec![0_u8; HEADERS];
    let section = |file: &mut Vec<u8>| {
        file.resize(file.len().next_multiple_of(8), 0);
        file.len() as u64
    };

    let symbol_table = section(&mut file);
    file.extend([0; 24]);
    for &(text, address) in symbols {
        // A global function in the section SHN_ABS.
        put!(file; name(text), 0x12_u8, 0_u8, 0xFFF1_u16, address as u64, 0_u64);
    }
    let hash_table = section(&mut file);
    let (mut buckets, mut chains) = ([0_u32; 251], vec![0_u32; symbols.len() + 1]);
    for (index, (text, _)) in (1..).zip(symbols) {
        chains[index as usize] = std::mem::replace(&mut buckets[elf_hash(text) as usize % 251], index);
    }
    put!(file; buckets.len() as u32, chains.len() as u32);
    file.extend(buckets.iter().chain(&chains).flat_map(|word| word.to_le_bytes()));
    // Without versions, the dynamic linker aborts on the JDK's versioned imports.
    let symbol_versions = section(&mut file);
    file.extend((0..=symbols.len()).flat_map(|index| if index == 0 { [0, 0] } else { [2, 0] }));
    let definitions = section(&mut file);
    put!(file; 1_u16, 1_u16, 1_u16, 1_u16, elf_hash(SONAME), 20_u32, 28_u32, soname, 0_u32);
    put!(file; 1_u16, 0_u16, 2_u16, 1_u16, elf_hash(VERSION), 20_u32, 0_u32, version, 0_u32);
    let string_table = section(&mut file);
    file.extend(&names);

    let dynamic = section(&mut file);
    let entries: [(u64, u64); 10] = [
        (14, soname.into()),            // DT_SONAME
        (4, hash_table),                // DT_HASH
        (5, string_table),              // DT_STRTAB
        (6, symbol_table),              // DT_SYMTAB
        (10, names.len() as u64),       // DT_STRSZ
        (11, 24),                       // DT_SYMENT
        (0x6FFF_FFF0, symbol_versions), // DT_VERSYM
        (0x6FFF_FFFC, definitions),     // DT_VERDEF
        (0x6FFF_FFFD, 2),               // DT_VERDEFNUM
        (0, 0),
    ];
    entries.iter().for_each(|(tag, value)| put!(file; tag, value));

    let machine: u16 = if cfg!(target_arch = "aarch64") { 183 } else { 62 };
    let mut headers = b"\x7FELF\x02\x01\x01\0\0\0\0\0\0\0\0\0".to_vec();
    put!(headers; 3_u16, machine, 1_u32, 0_u64, 64_u64, 0_u64, 0_u32, 64_u16, 56_u16, 3_u16, 0_u16, 0_u16, 0_u16);
    let length = file.len() as u64;
    // PT_LOAD, PT_DYNAMIC and PT_GNU_STACK, all readable and writable.
    for (kind, start, size, alignment) in
        [(1_u32, 0, length, 0x10000_u64), (2, dynamic, length - dynamic, 8), (0x6474_E551, 0, 0, 16)]
    {
        put!(headers; kind, 6_u32, start, start, start, size, size, alignment);
    }
    file[..HEADERS].copy_from_slice(&headers);
    file
}

/// Loads a `libjvm.so` that exports `symbols`, for good.
pub fn load(symbols: &[(&str, usize)]) -> io::Result<()> {
    // SAFETY: the name is a C string.
    let descriptor = unsafe { libc::memfd_create(c"libjvm.so".as_ptr(), libc::MFD_CLOEXEC) };
    if descriptor < 0 {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the descriptor is new, and nothing else owns it.
    let mut file = unsafe { File::from_raw_fd(descriptor) };
    file.write_all(&image(symbols))?;
    // SAFETY: the library has no code to run.
    let library = unsafe { Library::open(Some(format!("/proc/self/fd/{}", file.as_raw_fd())), RTLD_NOW | RTLD_GLOBAL) };
    // The linker knows the library by that path, so the descriptor must not be reused.
    std::mem::forget((library.map_err(io::Error::other)?, file));
    Ok(())
}
