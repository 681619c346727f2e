//! Access flags. A parsed set keeps the bits that have no name, so that it is written back as it was.

macro_rules! flags {
    ($($(#[$meta:meta])* $name:ident { $($flag:ident = $bit:literal),* $(,)? })*) => {
        bitflags::bitflags! {$(
            $(#[$meta])*
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
            pub struct $name: u16 { $(const $flag = $bit;)* }
        )*}
    };
}

flags! {
    /// JVMS table 4.1-B.
    ClassFlags {
        PUBLIC = 0x0001, FINAL = 0x0010, SUPER = 0x0020, INTERFACE = 0x0200, ABSTRACT = 0x0400, SYNTHETIC = 0x1000,
        ANNOTATION = 0x2000, ENUM = 0x4000, MODULE = 0x8000,
    }
    /// JVMS table 4.5-A.
    FieldFlags {
        PUBLIC = 0x0001, PRIVATE = 0x0002, PROTECTED = 0x0004, STATIC = 0x0008, FINAL = 0x0010, VOLATILE = 0x0040,
        TRANSIENT = 0x0080, SYNTHETIC = 0x1000, ENUM = 0x4000,
    }
    /// JVMS table 4.6-A.
    MethodFlags {
        PUBLIC = 0x0001, PRIVATE = 0x0002, PROTECTED = 0x0004, STATIC = 0x0008, FINAL = 0x0010, SYNCHRONIZED = 0x0020,
        BRIDGE = 0x0040, VARARGS = 0x0080, NATIVE = 0x0100, ABSTRACT = 0x0400, STRICT = 0x0800, SYNTHETIC = 0x1000,
    }
    /// JVMS table 4.7.6-A.
    InnerClassFlags {
        PUBLIC = 0x0001, PRIVATE = 0x0002, PROTECTED = 0x0004, STATIC = 0x0008, FINAL = 0x0010, INTERFACE = 0x0200,
        ABSTRACT = 0x0400, SYNTHETIC = 0x1000, ANNOTATION = 0x2000, ENUM = 0x4000,
    }
    /// JVMS 4.7.24.
    ParameterFlags { FINAL = 0x0010, SYNTHETIC = 0x1000, MANDATED = 0x8000 }
    /// JVMS 4.7.25.
    ModuleFlags { OPEN = 0x0020, SYNTHETIC = 0x1000, MANDATED = 0x8000 }
    /// JVMS 4.7.25.
    RequiresFlags { TRANSITIVE = 0x0020, STATIC_PHASE = 0x0040, SYNTHETIC = 0x1000, MANDATED = 0x8000 }
    /// The flags of an `exports` or an `opens` (JVMS 4.7.25).
    ExportsFlags { SYNTHETIC = 0x1000, MANDATED = 0x8000 }
}
