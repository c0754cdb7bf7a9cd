//! A ROM as a save state names it: by its hash, and by the place where it was made to start.

use std::sync::{Arc, OnceLock};

use sha2::{Digest, Sha256};

use crate::engine::Start;

/// A ROM is known by its SHA-256.
pub(super) type Hash = [u8; 32];

/// A ROM as it was built or loaded, with no cheat and no start written into it.
pub(super) struct Rom {
    bytes: Vec<u8>,
    /// The hash is worked out when it is first needed, since many games never save a state.
    hash: OnceLock<Hash>,
}

impl Rom {
    pub(super) fn new(bytes: Vec<u8>) -> Arc<Self> {
        let hash = OnceLock::new();
        Arc::new(Self { bytes, hash })
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(super) fn hash(&self) -> Hash {
        *self.hash.get_or_init(|| Sha256::digest(&self.bytes).into())
    }
}

/// All that the machine is switched on with: a ROM, and the level and place in which it starts.
#[derive(Clone)]
pub(super) struct Boot {
    pub(super) rom: Arc<Rom>,
    pub(super) start: Start,
}

impl Boot {
    /// Returns whether both boot one and the same ROM in the same place. It compares no bytes.
    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.rom, &other.rom) && self.start == other.start
    }

    /// Returns the ROM's bytes with the start written into them.
    pub(super) fn patched(&self) -> Vec<u8> {
        let mut bytes = self.rom.bytes.clone();
        self.start.write(&mut bytes);
        bytes
    }
}
