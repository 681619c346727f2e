; Names (JVMS 4.2) and descriptors (4.3), wherever a class file holds them.

;! template const load A | .class A | .const #c = $1
;! template field load A | .class A | .field static $1 $2
;! template method load A | .class A | .method native $1 $2 $3 | .end method

;! case name.class-separator
;! each const
;! {Class "a/b/C"} => ok
;! {Class "a.b.C"} => throws ClassFormatError
;! {Class "a/b.C"} => throws ClassFormatError

;! case name.class-empty
;! each const
;! {Class "a"} => ok
;! {Class ""} => throws ClassFormatError
;! {Class "a//C"} => throws ClassFormatError

;! case name.class-empty/ends
;! each const
;! {Class "/C"} => throws ClassFormatError
;! {Class "a/"} => throws ClassFormatError
;! {Class "/"} => throws ClassFormatError

;! case name.class-characters
;! each const
;! {Class "C;"} => throws ClassFormatError
;! {Class "La/C;"} => throws ClassFormatError
;! {Class "a[b"} => throws ClassFormatError
;! {Class "C[]"} => throws ClassFormatError
;! {Class "C]"} => ok
;! {Class "<C>"} => ok
;! {Class "1 + (2)"} => ok
;! {Class "int"} => ok
;! {Class "\u0000\u00e9\u4e16\ud83d\ude00"} => ok

;! case name.class-characters/usable
;! hosted
;! table ()I invokestatic "a-b/1 <é>" m ()I => 7
.class public "a-b/1 <é>"
.method public static m()I
    bipush 7
    ireturn
.end method

;! case name.case-sensitive
;! table ()IIII getstatic A/x I | getstatic A/X I | getstatic A "\u00e9" I | getstatic A "e\u0301" I => 1 2 3 4
.class public A
.field public static final x I = 1
.field public static final X I = 2
.field public static final "\u00e9" I = 3
.field public static final "e\u0301" I = 4

;! case name.field
;! each field
;! "x" I => ok
;! "" I => throws ClassFormatError
;! "a.b" I => throws ClassFormatError
;! "a;" I => throws ClassFormatError
;! "[a" I => throws ClassFormatError
;! "a/b" I => throws ClassFormatError

;! case name.field-free
;! each field
;! "<x>" I => ok
;! "<init>" I => ok
;! "<clinit>" I => ok
;! "1" I => ok
;! "a b" I => ok
;! "a]():-" I => ok
;! "\u0000" I => ok
;! "\ud800" I => ok

;! case name.method
;! each method
;! static "m" ()V => ok
;! static "" ()V => throws ClassFormatError
;! static "a.b" ()V => throws ClassFormatError
;! static "a;" ()V => throws ClassFormatError
;! static "[a" ()V => throws ClassFormatError
;! static "a/b" ()V => throws ClassFormatError

;! case name.method-brackets
;! each method
;! static "<m>" ()V => throws ClassFormatError
;! static "a<" ()V => throws ClassFormatError
;! static "a>" ()V => throws ClassFormatError
;! public "<init" ()V => throws ClassFormatError
;! public "<init>x" ()V => throws ClassFormatError
;! public "<Init>" ()V => throws ClassFormatError

;! case name.method-free
;! each method
;! static "1" ()V => ok
;! static "a b" ()V => ok
;! static "(I)V" ()V => ok
;! static "class" ()V => ok
;! static "\u0000\u4e16" ()V => ok

;! case name.field-reference
;! each const
;! {Fieldref A "<x>" I} => ok
;! {Fieldref A "" I} => throws ClassFormatError
;! {Fieldref A "a.b" I} => throws ClassFormatError
;! {Fieldref A "a;" I} => throws ClassFormatError
;! {Fieldref A "[a" I} => throws ClassFormatError
;! {Fieldref A "a/b" I} => throws ClassFormatError

;! case name.method-reference
;! each load A | .class A | .const #c = $1 B $2 ()V
;! Methodref "a-b" => ok
;! Methodref "" => throws ClassFormatError
;! Methodref "a.b" => throws ClassFormatError
;! Methodref "a/b" => throws ClassFormatError
;! Methodref "a;" => throws ClassFormatError
;! Methodref "a[" => throws ClassFormatError
;! Methodref "a>" => throws ClassFormatError
;! InterfaceMethodref "a-b" => ok
;! InterfaceMethodref "" => throws ClassFormatError
;! InterfaceMethodref "a.b" => throws ClassFormatError
;! InterfaceMethodref "<m>" => throws ClassFormatError

;! case descriptor.base-type
;! each field
;! x B => ok
;! x C => ok
;! x D => ok
;! x F => ok
;! x I => ok
;! x J => ok
;! x S => ok
;! x Z => ok
;! x "" => throws ClassFormatError
;! x A => throws ClassFormatError
;! x i => throws ClassFormatError
;! x int => throws ClassFormatError
;! x "QA;" => throws ClassFormatError
;! x "TT;" => throws ClassFormatError

;! case descriptor.void
;! each field
;! x V => throws ClassFormatError
;! x [V => throws ClassFormatError

;! case descriptor.class-type
;! each field
;! x "La/B;" => ok
;! x "LL;" => ok
;! x "L(a)<b>;" => ok
;! x "L" => throws ClassFormatError
;! x "La/B" => throws ClassFormatError
;! x "L;" => throws ClassFormatError
;! x "La.B;" => throws ClassFormatError
;! x "La//B;" => throws ClassFormatError
;! x "L[I;" => throws ClassFormatError
;! x "a/B;" => throws ClassFormatError

;! case descriptor.class-type/ends
;! each field
;! x "L/B;" => throws ClassFormatError
;! x "La/;" => throws ClassFormatError

;! case descriptor.array-type
;! each field
;! x "[I" => ok
;! x "[[La/B;" => ok
;! x "[" => throws ClassFormatError
;! x "[[" => throws ClassFormatError
;! x "[]" => throws ClassFormatError
;! x "[La/B" => throws ClassFormatError

;! case descriptor.one-type
;! each field
;! x "II" => throws ClassFormatError
;! x "I;" => throws ClassFormatError
;! x "I[" => throws ClassFormatError
;! x "LA;;" => throws ClassFormatError
;! x "LA;I" => throws ClassFormatError
;! x "I " => throws ClassFormatError
;! x "()I" => throws ClassFormatError

;! case descriptor.dimensions
;! each field
;! x "\{255:[}I" => ok
;! x "\{256:[}I" => throws ClassFormatError
;! x "\{255:[}LA;" => ok
;! x "\{256:[}LA;" => throws ClassFormatError
;! each method
;! static m "(\{255:[}I\{255:[}I)\{255:[}I" => ok
;! static m "(\{256:[}I)V" => throws ClassFormatError
;! static m "()\{256:[}I" => throws ClassFormatError

;! case descriptor.parentheses
;! each method
;! static m "()V" => ok
;! static m "(BCDFIJSZLA;[I)V" => ok
;! static m "(La)b;)V" => ok
;! static m "" => throws ClassFormatError
;! static m "I" => throws ClassFormatError
;! static m "(" => throws ClassFormatError
;! static m "(IV" => throws ClassFormatError
;! static m "I)V" => throws ClassFormatError
;! static m "(())V" => throws ClassFormatError
;! static m "(I,I)V" => throws ClassFormatError

;! case descriptor.parameter
;! each method
;! static m "(V)V" => throws ClassFormatError
;! static m "([)V" => throws ClassFormatError
;! static m "(LA)V" => throws ClassFormatError
;! static m "(L;)V" => throws ClassFormatError
;! static m "(La.B;)V" => throws ClassFormatError
;! static m "(IX)V" => throws ClassFormatError

;! case descriptor.return
;! each method
;! static m "()J" => ok
;! static m "()[LA;" => ok
;! static m "()" => throws ClassFormatError
;! static m "()VV" => throws ClassFormatError
;! static m "()II" => throws ClassFormatError
;! static m "()[V" => throws ClassFormatError
;! static m "()LA" => throws ClassFormatError
;! static m "()V;" => throws ClassFormatError

;! case descriptor.parameter-limit
;! each method
;! static m "(\{255:I})V" => ok
;! static m "(\{256:I})V" => throws ClassFormatError
;! static m "(\{127:J}I)J" => ok
;! static m "(\{128:J})V" => throws ClassFormatError
;! static m "(\{254:I}D)V" => throws ClassFormatError
;! static m "(\{255:[J})V" => ok
;! static m "(\{256:LA;})V" => throws ClassFormatError

;! case descriptor.parameter-limit-this
;! each method
;! public m "(\{254:I})V" => ok
;! public m "(\{255:I})V" => throws ClassFormatError
;! public m "(\{127:D})V" => ok
;! public m "(\{127:D}I)V" => throws ClassFormatError

;! case descriptor.parameter-limit-call
;! accepts ()V .bytes iconst_0 * 255 | invokestatic B/m(\{255:I})V | return
;! accepts ()V aconst_null | .bytes iconst_0 * 254 | invokevirtual B/m(\{254:I})V | return

;! case descriptor.parameter-limit-call/over
;! rejects ()V .bytes iconst_0 * 256 | invokestatic B/m(\{256:I})V | return => throws ClassFormatError|VerifyError
;! rejects ()V aconst_null | .bytes iconst_0 * 255 | invokevirtual B/m(\{255:I})V
;! | return => throws ClassFormatError|VerifyError

;! case descriptor.reference
;! each load A | .class A | .const #c = $1 B x $2
;! Fieldref "[I" => ok
;! Fieldref "V" => throws ClassFormatError
;! Fieldref "LB" => throws ClassFormatError
;! Fieldref "\{256:[}I" => throws ClassFormatError
;! Methodref "([I)V" => ok
;! Methodref "(V)V" => throws ClassFormatError
;! Methodref "()" => throws ClassFormatError
;! InterfaceMethodref "([I)V" => ok
;! InterfaceMethodref "(LB)V" => throws ClassFormatError
