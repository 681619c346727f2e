//! Defining a class from its bytes (JVMS 5.3.5): the checks of its format and name, and its entry in its loader.

use std::borrow::Cow;
use std::sync::atomic::Ordering::Relaxed;

use super::exception::{LINKAGE, NO_CLASS_DEF};
use super::{Class, ClassRef, Handle, JavaThread, LoaderRef, Origin, Rejection, Result, Thrown};
use crate::classfile::{ClassFile, FormatError, Tag, mutf8, package_of};
use crate::heap::Kind;

/// A request to define a class.
pub struct Definition<'a> {
    pub loader: LoaderRef,
    /// The name that the class must have, if the caller knows it.
    pub name: Option<&'a [u8]>,
    pub bytes: Cow<'static, [u8]>,
    pub origin: Origin,
    /// For a hidden class, whether its loader keeps it alive.
    pub hidden: Option<bool>,
    /// The nest that a hidden class joins.
    pub nest_host: Option<ClassRef>,
}

impl<'a> Definition<'a> {
    /// Of a class that is not hidden.
    pub fn new(loader: LoaderRef, name: Option<&'a [u8]>, bytes: Cow<'static, [u8]>, origin: Origin) -> Self {
        Self { loader, name, bytes, origin, hidden: None, nest_host: None }
    }
}

impl JavaThread {
    /// Defines a class, and leaves a handle to it in the current scope. `prepare` sees it before any other thread can.
    pub fn define_class(
        &mut self,
        definition: Definition,
        prepare: impl FnOnce(&mut Self, Handle),
    ) -> Result<ClassRef> {
        let Definition { loader, name: expected, bytes, origin, hidden, nest_host } = definition;
        let borrow = |bytes: &[u8]| -> &'static [u8] {
            // SAFETY: the bytes are on the heap or static, and move with `file` into the class, which drops
            // both.
            unsafe { std::slice::from_raw_parts(bytes.as_ptr(), bytes.len()) }
        };
        let borrowed = borrow(&bytes);
        let parsed = match origin {
            Origin::Outside(_) => ClassFile::parse_checked(borrowed, &self.vm.settings.format),
            _ => ClassFile::parse(borrowed),
        };
        let (declared, file) = match parsed.and_then(|file| Ok((file.name()?, file))) {
            Ok(parsed) => parsed,
            Err(error) => return Err(self.reject_format(&error, borrowed, expected)),
        };
        let name: Cow<[u8]> = match (hidden, expected) {
            (Some(_), _) => {
                let suffix = format!("+0x{:016x}", self.vm.new_selectors(1));
                [expected.unwrap_or(declared), suffix.as_bytes()].concat().into()
            }
            (None, Some(expected)) if expected != declared => {
                let [expected, declared] = [expected, declared].map(mutf8::lossy);
                return Err(self.throw(NO_CLASS_DEF, format!("{expected} (wrong name: {declared})")));
            }
            (None, _) => Cow::Borrowed(declared),
        };
        if name.starts_with(b"java/")
            && !loader.is_boot()
            && matches!(origin, Origin::Outside(_))
            && !loader.packages.is_named(package_of(&name))
        {
            let (loader, package) =
                (self.vm.library.describe_loader(loader), mutf8::lossy(package_of(&name)).replace('/', "."));
            let message =
                format!("Class loader (instance of): {loader} tried to load prohibited package name: {package}");
            return Err(self.throw("java/lang/SecurityException", message));
        }
        let (file, bytes) = if hidden.is_some() && matches!(origin, Origin::Outside(_)) {
            let renamed =
                renamed(&file, &name).ok_or_else(|| self.throw(LINKAGE, "no room for a hidden class's name"))?;
            (ClassFile::parse(borrow(&renamed)).expect("only the name has changed"), renamed.into())
        } else {
            (file, bytes)
        };
        let module = loader.module_of(package_of(&name), &origin);
        let blank = Class::blank(name, Kind::Instance, loader, module);
        let class = self.derive(Class { file, bytes, origin, is_hidden: hidden.is_some(), ..blank })?;
        if self.vm.core.get().is_some() {
            let mirror = self.mirror_or_free(class)?;
            prepare(self, mirror);
        }
        if let Some(is_strong) = hidden {
            let host = nest_host.map_or(Ok(class), |host| self.nest_host(host))?;
            class.nest_host.get_or_init(|| host);
            self.vm.heap.add_cell(&class.shape, host.mirror().reference());
            if is_strong && !loader.is_permanent {
                self.vm.library.retain_class(self, loader.object(), class)?;
            }
        } else {
            let first = self.record(loader, class)?;
            if first != class && loader.is_boot() && expected.is_some() {
                return Ok(first);
            } else if first != class {
                let (who, place) = (self.vm.library.describe_loader(loader), self.vm.describe_lineage(&first));
                let message =
                    format!("loader {who} attempted duplicate {} definition for {class}. ({place})", class.keyword());
                return Err(self.throw(LINKAGE, message));
            }
        }
        class.permanent.store(loader.is_permanent && hidden != Some(false), Relaxed);
        if !class.is_permanent() {
            // About what the class, its members and its translated code take.
            self.vm.heap.charge(2048 + 4 * class.bytes.len());
        }
        self.notify(|| super::Event::Class(class, super::State::Loaded));
        if self.vm.settings.verbose_class.load(Relaxed) {
            self.vm.log("class,load", format_args!("{class} source: {}", class.source()));
        }
        Ok(class)
    }

    fn reject_format(&mut self, error: &FormatError, bytes: &[u8], name: Option<&[u8]>) -> Thrown {
        let name = name.map_or("<unknown>".into(), mutf8::lossy);
        let rejection = Rejection {
            class: name.replace('/', "."),
            diagnostic: error.diagnostic(&format!("{name}.class"), bytes),
            verify_error: None,
        };
        self.reject(error.error_class().name(), &format!("{name}: {error}"), rejection)
    }

    pub(super) fn mirror_or_free(&mut self, class: ClassRef) -> Result<Handle> {
        self.new_mirror(class, self.vm.class_class()).inspect_err(|_| self.vm.uninstall(class))
    }
}

/// A class file whose `this_class` has another name, unless that does not fit.
///
/// A descriptor that has a hidden class's declared name means some other class, so the verifier must tell them apart.
fn renamed(file: &ClassFile, name: &[u8]) -> Option<Vec<u8>> {
    const POOL_COUNT: std::ops::Range<usize> = 8..10;
    let (pool, index) = (&file.pool, file.pool.count());
    let (this_end, pool_end) =
        (pool.span(file.this_class)?.end, (1..index).rev().find_map(|last| pool.span(last))?.end);
    let mut bytes = file.bytes.to_vec();
    bytes[POOL_COUNT].copy_from_slice(&index.checked_add(1)?.to_be_bytes());
    bytes[this_end - 2..this_end].copy_from_slice(&index.to_be_bytes());
    let entry = [&[Tag::Utf8 as u8][..], &u16::try_from(name.len()).ok()?.to_be_bytes(), name].concat();
    bytes.splice(pool_end..pool_end, entry);
    Some(bytes)
}

impl Class {
    /// Where the class came from, as `-verbose:class` says it.
    pub fn source(&self) -> Cow<'_, str> {
        match &self.origin {
            Origin::Image => format!("jrt:/{}", self.module.name().unwrap_or("java.base")).into(),
            Origin::Outside(Some(source)) => Cow::Borrowed(source),
            _ => "__JVM_DefineClass__".into(),
        }
    }
}
