//! A small libretro frontend. The tests and the benchmark run every core through it.

#![expect(unsafe_code, reason = "the frontend's side of the C boundary")]

use std::cell::{RefCell, RefMut};
use std::env::{self, consts};
use std::ffi::{CStr, CString, c_char, c_uint, c_void};
use std::mem::MaybeUninit;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, ptr, slice};

use libloading::Library;
use libretro_rs::sys::*;
use tempfile::TempDir;

use super::environment::{Declared, environment};
use super::picture::Picture;

/// A call from the core to the frontend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Environment(c_uint),
    Poll,
    Input,
    Video,
    Audio,
}

/// How the frontend behaves, and what the core has told it.
#[derive(Default)]
pub struct Host {
    /// Whether to refuse an environment call.
    pub refuses: Option<fn(c_uint) -> bool>,
    /// The most sample pairs to take in one call.
    pub audio_limit: Option<usize>,
    /// Whether to keep neither pictures nor log, as in a benchmark.
    pub only_counts: bool,
    /// Runs within the video callback.
    pub on_video: Option<Box<dyn FnMut()>>,
    /// Runs within the next poll.
    pub on_poll: Option<Box<dyn FnOnce()>>,
    /// The save folder; if empty, a new one.
    pub folder: CString,
    pub options_version: c_uint,
    /// Keys and values, of which the last counts.
    pub options: Vec<(&'static CStr, &'static CStr)>,
    pub options_changed: bool,
    /// Whether it says that states are for run-ahead.
    pub runs_ahead: bool,

    /// Each with the export that it came from.
    pub events: Vec<(&'static str, Event)>,
    pub declared: Vec<Declared>,
    /// Ids and names.
    pub buttons: Vec<(c_uint, String)>,
    pub regions: Vec<retro_memory_descriptor>,
    pub sound: Vec<i16>,
    pub supports_no_game: bool,
    pub pixel_format: retro_pixel_format,
    /// Levels and format strings.
    pub log: Vec<(retro_log_level, String)>,
    /// The environment call that each came by, and its text.
    pub messages: Vec<(c_uint, String)>,
    pub picture: Picture,
    /// New pictures, not counting repeats of the last one.
    pub pictures: usize,
    pub sample_pairs: usize,
    pub polls: usize,
    pub input_calls: usize,
    held: u16,
    export: &'static str,
}

impl Host {
    pub fn refusing(refuses: fn(c_uint) -> bool) -> Self {
        Self {
            refuses: Some(refuses),
            ..Self::default()
        }
    }

    pub(super) fn note(&mut self, event: Event) {
        if !self.only_counts {
            self.events.push((self.export, event));
        }
    }
}

thread_local! {
    /// The host of the core that was called last.
    static HOST: RefCell<Rc<RefCell<Host>>> = RefCell::default();
}

pub(super) fn with_host<T>(call: impl FnOnce(&mut Host) -> T) -> T {
    HOST.with_borrow(|host| call(&mut host.borrow_mut()))
}

/// Our core as this run of cargo built it, which is beside the test program.
pub fn our_core() -> PathBuf {
    let name = format!(
        "{}toehold_libretro{}",
        consts::DLL_PREFIX,
        consts::DLL_SUFFIX
    );
    env::current_exe().unwrap().with_file_name(name)
}

/// Another core, from `TOEHOLD_CORES` or where the system's packages put it.
pub fn peer_core(name: &str) -> PathBuf {
    let debian = format!("/usr/lib/{}-linux-gnu/libretro", consts::ARCH);
    let folders = env::var("TOEHOLD_CORES")
        .into_iter()
        .chain([debian, "/usr/lib/libretro".into()]);
    folders
        .map(|folder| Path::new(&folder).join(format!("{name}_libretro{}", consts::DLL_SUFFIX)))
        .find(|core| core.exists())
        .unwrap_or_else(|| panic!("no {name} core: install libretro-{name} or set TOEHOLD_CORES"))
}

pub struct Core {
    library: Library,
    host: Rc<RefCell<Host>>,
    run: extern "C" fn(),
    /// Cores may keep pointers into their content.
    content: (Option<CString>, Option<Vec<u8>>),
    _folder: TempDir,
}

impl Core {
    /// Loads a copy of the library, which therefore has globals of its own, and calls nothing.
    pub fn open(path: &Path, mut host: Host) -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let copy = folder.path().join(path.file_name().unwrap());
        fs::copy(path, &copy).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        if host.folder.is_empty() {
            host.folder = c_path(folder.path());
        }
        // SAFETY: the library is a libretro core, and `retro_run` has this type.
        let (run, library) = unsafe {
            let library = Library::new(&copy).unwrap();
            (*library.get("retro_run").unwrap(), library)
        };
        Self {
            library,
            host: Rc::new(RefCell::new(host)),
            run,
            content: (None, None),
            _folder: folder,
        }
    }

    /// Opens the library and takes it up to where it expects content.
    pub fn start(path: &Path, host: Host) -> Self {
        let core = Self::open(path, host);
        core.set("retro_set_environment", environment as *const c_void);
        core.call("retro_init");
        core.set("retro_set_video_refresh", video as *const c_void);
        core.set("retro_set_audio_sample", sample as *const c_void);
        core.set("retro_set_audio_sample_batch", samples as *const c_void);
        core.set("retro_set_input_poll", poll as *const c_void);
        core.set("retro_set_input_state", input as *const c_void);
        core
    }

    pub fn host(&self) -> RefMut<'_, Host> {
        self.host.borrow_mut()
    }

    /// An export, whose type in libretro.h the caller gives as `F`.
    pub fn export<F: Copy>(&self, name: &'static str) -> F {
        self.host().export = name;
        HOST.set(self.host.clone());
        // SAFETY: as above.
        unsafe { *self.library.get(name).unwrap() }
    }

    /// Calls an export that takes and returns nothing.
    pub fn call(&self, name: &'static str) {
        self.export::<extern "C" fn()>(name)();
    }

    /// Calls an export that takes a callback.
    pub fn set(&self, name: &'static str, callback: *const c_void) {
        self.export::<extern "C" fn(*const c_void)>(name)(callback);
    }

    pub fn system_info(&self) -> retro_system_info {
        self.fill_in("retro_get_system_info")
    }

    pub fn av_info(&self) -> retro_system_av_info {
        self.fill_in("retro_get_system_av_info")
    }

    fn fill_in<T>(&self, name: &'static str) -> T {
        let mut info = MaybeUninit::zeroed();
        self.export::<extern "C" fn(*mut T)>(name)(info.as_mut_ptr());
        // SAFETY: both structs are valid when zeroed.
        unsafe { info.assume_init() }
    }

    pub fn name(&self) -> String {
        let info = self.system_info();
        format!("{} {}", text(info.library_name), text(info.library_version))
    }

    pub fn load_nothing(&self) -> bool {
        self.export::<extern "C" fn(*const c_void) -> bool>("retro_load_game")(ptr::null())
    }

    /// Loads a file as RetroArch does, with both its path and its bytes.
    pub fn load_file(&mut self, path: &Path) -> bool {
        self.load(Some(path), Some(&fs::read(path).unwrap()))
    }

    pub fn load(&mut self, path: Option<&Path>, data: Option<&[u8]>) -> bool {
        self.load_with_meta(path, data, ptr::null())
    }

    pub fn load_with_meta(
        &mut self,
        path: Option<&Path>,
        data: Option<&[u8]>,
        meta: *const c_char,
    ) -> bool {
        self.content = (path.map(c_path), data.map(<[u8]>::to_vec));
        let (path, data) = &self.content;
        let info = retro_game_info {
            path: path.as_ref().map_or(ptr::null(), |path| path.as_ptr()),
            data: data
                .as_ref()
                .map_or(ptr::null(), |data| data.as_ptr().cast()),
            size: data.as_ref().map_or(0, Vec::len),
            meta,
        };
        self.export::<extern "C" fn(*const retro_game_info) -> bool>("retro_load_game")(&info)
    }

    /// Emulates one frame with these buttons held, a bit for each libretro id.
    pub fn step(&self, held: u16) {
        HOST.set(self.host.clone());
        self.host().held = held;
        self.host().export = "retro_run";
        let before = self.host().pictures;
        // When Gambatte's sound is ahead, it repeats a picture and emulates nothing.
        for _ in 0..60 {
            (self.run)();
            if self.host().pictures > before {
                return;
            }
        }
        panic!("{} draws nothing", self.name());
    }

    /// Emulates a frame for each entry of `input`, and returns the last picture.
    pub fn play(&self, input: &[u16]) -> Picture {
        input.iter().for_each(|&held| self.step(held));
        self.host().picture.clone()
    }

    /// Sets a core option.
    pub fn choose(&self, key: &'static CStr, value: &'static CStr) {
        self.host().options.push((key, value));
        self.host().options_changed = true;
    }

    pub fn state_size(&self) -> usize {
        self.export::<extern "C" fn() -> usize>("retro_serialize_size")()
    }

    pub fn serialize(&self, out: &mut [u8]) -> bool {
        let call: extern "C" fn(*mut u8, usize) -> bool = self.export("retro_serialize");
        call(out.as_mut_ptr(), out.len())
    }

    pub fn save_state(&self) -> Vec<u8> {
        let mut state = vec![0; self.state_size()];
        assert!(self.serialize(&mut state));
        state
    }

    pub fn load_state(&self, state: &[u8]) -> bool {
        let call: extern "C" fn(*const u8, usize) -> bool = self.export("retro_unserialize");
        call(state.as_ptr(), state.len())
    }

    /// Reads through the memory map.
    pub fn mapped(&self, address: usize) -> Option<u8> {
        self.host().regions.iter().find_map(|region| {
            let offset = address
                .checked_sub(region.start)
                .filter(|&at| at < region.len)?;
            // SAFETY: the core keeps this memory until its game is unloaded.
            Some(unsafe { *region.ptr.cast::<u8>().add(region.offset + offset) })
        })
    }

    pub fn memory(&mut self, id: c_uint) -> Option<&mut [u8]> {
        let size = self.export::<extern "C" fn(c_uint) -> usize>("retro_get_memory_size")(id);
        let data = self.export::<extern "C" fn(c_uint) -> *mut u8>("retro_get_memory_data")(id);
        assert_eq!(data.is_null(), size == 0);
        // SAFETY: the core keeps this memory until its game is unloaded.
        (size > 0).then(|| unsafe { slice::from_raw_parts_mut(data, size) })
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        self.call("retro_unload_game");
        self.call("retro_deinit");
    }
}

pub fn c_path(path: &Path) -> CString {
    CString::new(path.as_os_str().as_encoded_bytes()).unwrap()
}

/// A C string that a core gave.
pub fn text(string: *const c_char) -> String {
    // SAFETY: libretro.h says that these strings end in a NUL.
    unsafe { CStr::from_ptr(string.cast()) }
        .to_string_lossy()
        .into_owned()
}

unsafe extern "C" fn video(data: *const u8, width: c_uint, height: c_uint, pitch: usize) {
    if let Some(mut hook) = with_host(|host| host.on_video.take()) {
        hook();
    }
    if data.is_null() {
        return;
    }
    assert_eq!((width, height), (160, 144));
    with_host(|host| {
        host.pictures += 1;
        host.note(Event::Video);
        if host.only_counts {
            return;
        }
        let format = host.pixel_format;
        let places = (0..144).flat_map(|y| (0..160).map(move |x| (x, y)));
        // SAFETY: the core gives `height` rows, `pitch` bytes apart.
        host.picture = Picture(
            places
                .map(|(x, y)| unsafe { colour(format, data.add(y * pitch), x) })
                .collect(),
        );
    });
}

/// Reads pixel `x` of a row and widens it to 8 bits a channel, as RetroArch does.
unsafe fn colour(format: retro_pixel_format, row: *const u8, x: usize) -> [u8; 3] {
    // SAFETY: the row holds pixels of this format.
    let (pixel, fields) = unsafe {
        let short = || u32::from(*row.cast::<u16>().add(x));
        if format == retro_pixel_format_RETRO_PIXEL_FORMAT_XRGB8888 {
            (*row.cast::<u32>().add(x), [(16, 8), (8, 8), (0, 8)])
        } else if format == retro_pixel_format_RETRO_PIXEL_FORMAT_RGB565 {
            (short(), [(11, 5), (5, 6), (0, 5)])
        } else {
            (short(), [(10, 5), (5, 5), (0, 5)])
        }
    };
    let widen = |(shift, bits): (u32, u32)| {
        let value = pixel >> shift & ((1 << bits) - 1);
        (value << (8 - bits) | value >> (2 * bits - 8)) as u8
    };
    [widen(fields[0]), widen(fields[1]), widen(fields[2])]
}

extern "C" fn sample(left: i16, right: i16) {
    // SAFETY: this is one pair.
    unsafe { samples([left, right].as_ptr(), 1) };
}

unsafe extern "C" fn samples(data: *const i16, pairs: usize) -> usize {
    with_host(|host| {
        let taken = pairs.min(host.audio_limit.unwrap_or(pairs));
        host.sample_pairs += taken;
        host.note(Event::Audio);
        if !host.only_counts {
            // SAFETY: the core gives that many pairs.
            host.sound
                .extend(unsafe { slice::from_raw_parts(data, 2 * taken) });
        }
        taken
    })
}

extern "C" fn poll() {
    with_host(|host| {
        host.polls += 1;
        host.note(Event::Poll);
    });
    if let Some(hook) = with_host(|host| host.on_poll.take()) {
        hook();
    }
}

extern "C" fn input(port: c_uint, device: c_uint, _index: c_uint, id: c_uint) -> i16 {
    with_host(|host| {
        host.input_calls += 1;
        host.note(Event::Input);
        let has_bitmask = !host
            .refuses
            .is_some_and(|refuses| refuses(RETRO_ENVIRONMENT_GET_INPUT_BITMASKS));
        match (port, device, id) {
            (0, RETRO_DEVICE_JOYPAD, RETRO_DEVICE_ID_JOYPAD_MASK) if has_bitmask => {
                host.held as i16
            }
            (0, RETRO_DEVICE_JOYPAD, 0..16) => (host.held >> id & 1) as i16,
            _ => 0,
        }
    })
}
