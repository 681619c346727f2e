; Classes as large as the format allows (JVMS 4.11).

;! case limit.pool
;! hosted
;! call A.get()I => 7
.class public A
.const #65534 = Integer 7
.method public static get()I
    ldc_w #65534
    ireturn
.end method

;! case limit.fields
;! hosted
;! table ()II new A | dup | invokespecial A/<init>()V | dup | bipush 7 | putfield A/f32999 I | dup | getfield A/f32999 I
;! | swap | getfield A/f231 I => 7 0
.class public A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.repeat 33000
.field public f\i I
.end repeat

;! case limit.methods
;! hosted
;! call A.last()I => 7
.class public A
.repeat 33000
.method static native m\i()V
.end method
.end repeat
.method public static last()I
    bipush 7
    ireturn
.end method

;! case limit.interfaces
;! hosted
;! table ()I new A | dup | invokespecial A/<init>()V | invokeinterface I299/m()I => 7
.repeat 300
.interface public I\i
.method public abstract m()I
.end method
.end repeat
.class public A
.repeat 300
.implements I\i
.end repeat
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    bipush 7
    ireturn
.end method

;! case limit.locals
;! hosted
;! call A.last()I => 7 or throws StackOverflowError
;! call A.lastPair()J => 1 or throws StackOverflowError
.class public A
.method public static last()I
    .limit locals 65535
    bipush 7
    istore 65534
    iload 65534
    ireturn
.end method
.method public static lastPair()J
    .limit locals 65535
    lconst_1
    lstore 65533
    lload 65533
    lreturn
.end method

;! case limit.stack
;! hosted
;! call A.deep()I => 5 or throws StackOverflowError
.class public A
.method public static deep()I
    .limit stack 65535
    .bytes lconst_0 * 32767
    iconst_5
    ireturn
.end method

;! case limit.parameters
;! table ()I iconst_1 | .repeat 253 | iconst_0 | .end repeat | iconst_5 | invokestatic A/ends(\{255:I})I => 6
;! table ()J new A | dup | invokespecial A/<init>()V | .repeat 126 | lconst_0 | .end repeat | lconst_1
;! | invokevirtual A/last(\{127:J})J => 1
.class public A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public static ends(\{255:I})I
    iload_0
    iload 254
    iadd
    ireturn
.end method
.method public last(\{127:J})J
    lload 253
    lreturn
.end method

;! case limit.utf8
;! hosted
;! table ()I ldc "\{65535:x}" | invokevirtual java/lang/String/length()I => 65535
;! table ()I ldc "\{21845:\u4e16}" | invokevirtual java/lang/String/length()I => 21845
;! table ()I getstatic A "\{65535:x}" I => 7
.class public A
.field public static final "\{65535:x}" I = 7

;! case limit.dimensions
;! hosted
;! table ()I iconst_3 | anewarray "\{254:[}I" | arraylength => 3
;! table ()I .repeat 255 | iconst_1 | .end repeat | multianewarray "\{255:[}I" 255 | arraylength => 1
