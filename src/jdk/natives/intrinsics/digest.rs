//! The compression functions of the usual message digests.

use super::super::super::known::{KnownField, md5, sha1, sha2, sha5};
use super::{natives, some, viewed_mut};
use crate::frame::Reference;
use crate::heap::Element;

fn compress<Stored: Element, Word, const WORDS: usize, const BLOCK: usize>(
    state: &KnownField<Reference>,
    (this, input, start): (Reference, Reference, i32),
    function: fn(&mut [Word; WORDS], &[[u8; BLOCK]]),
) -> Option<()> {
    function(
        viewed_mut::<Stored, Word>(state.get(this))?.first_chunk_mut()?,
        some::<u8>(input, start, BLOCK as i32)?.as_chunks().0,
    );
    Some(())
}

natives! {
    "sun/security/provider/MD5" {
        leaf "implCompress0" (_, this: Reference, input: Reference, start: i32)
            compress::<i32, _, _, _>(&md5::STATE, (this, input, start), ::md5::block_api::compress);
    }
    "sun/security/provider/SHA" {
        leaf "implCompress0" (_, this: Reference, input: Reference, start: i32)
            compress::<i32, _, _, _>(&sha1::STATE, (this, input, start), ::sha1::block_api::compress);
    }
    "sun/security/provider/SHA2" {
        leaf "implCompress0" (_, this: Reference, input: Reference, start: i32)
            compress::<i32, _, _, _>(&sha2::STATE, (this, input, start), ::sha2::block_api::compress256);
    }
    "sun/security/provider/SHA5" {
        leaf "implCompress0" (_, this: Reference, input: Reference, start: i32)
            compress::<i64, _, _, _>(&sha5::STATE, (this, input, start), ::sha2::block_api::compress512);
    }
}
