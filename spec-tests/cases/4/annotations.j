; The attributes that hold annotations (JVMS 4.7.16 to 4.7.22).

;! template class load A | .bytecode $1 | .class A | $2
;! template field load A | .bytecode $1 | .class A | .field static x I | $2 | .end field
;! template method load A | .bytecode $1 | .class A | .method static m(I)V | $2 | return | .end method

;! case annotations.unchecked
;! each class
;! 49.0 {.attribute RuntimeVisibleAnnotations = u2 5} => ok
;! 49.0 {.attribute RuntimeVisibleAnnotations = u2 0 1 2 3} => ok
;! each field 49.0 {.attribute RuntimeVisibleAnnotations = 0} => ok
;! each method 49.0 {.attribute RuntimeVisibleAnnotations = u2 1 {Utf8 "LTag;"} u2 1} => ok

;! case annotations.once
;! optional
;! each class 49.0 {.attribute RuntimeVisibleAnnotations = u2 0
;! | .set RuntimeVisibleAnnotations copies 2} => throws ClassFormatError
;! each field 49.0 {.attribute RuntimeInvisibleAnnotations = u2 0
;! | .set RuntimeInvisibleAnnotations copies 2} => throws ClassFormatError
;! each method 49.0 {.attribute AnnotationDefault = 91 u2 0
;! | .set AnnotationDefault copies 2} => throws ClassFormatError
;! shared
.interface public annotation Tag
.implements java/lang/annotation/Annotation
.annotation visible Ljava/lang/annotation/Retention;
    value e Ljava/lang/annotation/RetentionPolicy; = RUNTIME
.end annotation
.method public abstract value()I
    .annotation default
    I = 5
    .end annotation
.end method

;! case annotations.read
;! table ()I ldc A | ldc Tag
;! | invokevirtual java/lang/Class/getAnnotation(Ljava/lang/Class;)Ljava/lang/annotation/Annotation;
;! | invokeinterface Tag/value()I => 1
;! table ()I ldc A | ldc "x" | invokevirtual java/lang/Class/getField(Ljava/lang/String;)Ljava/lang/reflect/Field;
;! | ldc Tag | invokevirtual java/lang/reflect/Field/getAnnotation(Ljava/lang/Class;)Ljava/lang/annotation/Annotation;
;! | invokeinterface Tag/value()I => 2
;! table ()I ldc A | invokevirtual java/lang/Class/getDeclaredMethods()[Ljava/lang/reflect/Method; | iconst_0 | aaload
;! | ldc Tag | invokevirtual java/lang/reflect/Method/getAnnotation(Ljava/lang/Class;)Ljava/lang/annotation/Annotation;
;! | invokeinterface Tag/value()I => 3
.class public A
.annotation visible LTag;
    value I = 1
.end annotation
.field public x I
.annotation visible LTag;
    value I = 2
.end annotation
.end field
.method native m()V
    .annotation visible LTag;
    value I = 3
    .end annotation
.end method

;! case annotations.element-values
;! table ()J invokestatic A/values()LValues; | invokeinterface Values/j()J => -5000000000
;! table ()F invokestatic A/values()LValues; | invokeinterface Values/f()F => 1.5
;! table ()D invokestatic A/values()LValues; | invokeinterface Values/d()D => -2.5
;! table ()I invokestatic A/values()LValues; | invokeinterface Values/c()C => 65535
;! table ()Ljava/lang/String; invokestatic A/values()LValues;
;! | invokeinterface Values/text()Ljava/lang/String; => "\u0000\u4e16"
;! table ()Ljava/lang/String; invokestatic A/values()LValues; | invokeinterface Values/type()Ljava/lang/Class;
;! | invokevirtual java/lang/Class/getName()Ljava/lang/String; => "[LA;"
;! table ()I invokestatic A/values()LValues; | invokeinterface Values/list()[I | iconst_1 | iaload => 8
;! table ()I invokestatic A/values()LValues; | invokeinterface Values/tag()LTag; | invokeinterface Tag/value()I => 9
.interface public annotation Values
.implements java/lang/annotation/Annotation
.annotation visible Ljava/lang/annotation/Retention;
    value e Ljava/lang/annotation/RetentionPolicy; = RUNTIME
.end annotation
.method public abstract j()J
.end method
.method public abstract f()F
.end method
.method public abstract d()D
.end method
.method public abstract c()C
.end method
.method public abstract text()Ljava/lang/String;
.end method
.method public abstract type()Ljava/lang/Class;
.end method
.method public abstract list()[I
.end method
.method public abstract tag()LTag;
.end method

.class public A
.annotation visible LValues;
    j J = -5000000000
    f F = 1.5
    d D = -2.5
    c C = 65535
    text s = "\u0000\u4e16"
    type c = [LA;
    list [I = 7 8
    tag @ LTag; = .annotation
    value I = 9
.end annotation
.end annotation
.method public static values()LValues;
    ldc A
    ldc Values
    invokevirtual java/lang/Class/getAnnotation(Ljava/lang/Class;)Ljava/lang/annotation/Annotation;
    areturn
.end method

;! case invisible-annotations.unchecked
;! each class 49.0 {.attribute RuntimeInvisibleAnnotations = u2 5} => ok
;! each field 49.0 {.attribute RuntimeInvisibleAnnotations = 0} => ok
;! each method 49.0 {.attribute RuntimeInvisibleAnnotations = u2 0 1} => ok

;! case invisible-annotations.hidden
;! table ()I ldc A | invokevirtual java/lang/Class/getAnnotations()[Ljava/lang/annotation/Annotation; | arraylength => 0
.class public A
.annotation invisible LTag;
.end annotation

;! case parameter-annotations.unchecked
;! each method 49.0 {.attribute RuntimeVisibleParameterAnnotations = 9 u2 1} => ok

;! case parameter-annotations.read
;! table ()I ldc A | invokevirtual java/lang/Class/getDeclaredMethods()[Ljava/lang/reflect/Method; | iconst_0 | aaload
;! | invokevirtual java/lang/reflect/Method/getParameterAnnotations()[[Ljava/lang/annotation/Annotation; | iconst_1
;! | aaload | iconst_0 | aaload | invokeinterface Tag/value()I => 4
.class public A
.method native m(JI)V
    .annotation visibleparam 2 LTag;
    value I = 4
    .end annotation
.end method

;! case invisible-parameter-annotations.unchecked
;! each method 49.0 {.attribute RuntimeInvisibleParameterAnnotations = 9 u2 1} => ok

;! case type-annotations.unchecked
;! each class 52.0 {.attribute RuntimeVisibleTypeAnnotations = u2 5} => ok
;! each field 52.0 {.attribute RuntimeVisibleTypeAnnotations = 0} => ok
;! each method
;! 52.0 {.attribute RuntimeVisibleTypeAnnotations = u2 1 0x14} => ok
;! 52.0 {nop | .attribute RuntimeVisibleTypeAnnotations = u2 1 0x44} => ok

;! case type-annotations.read
;! table ()I ldc A | ldc "x" | invokevirtual java/lang/Class/getField(Ljava/lang/String;)Ljava/lang/reflect/Field;
;! | invokevirtual java/lang/reflect/Field/getAnnotatedType()Ljava/lang/reflect/AnnotatedType; | ldc Tag
;! | invokeinterface java/lang/reflect/AnnotatedElement/getAnnotation(Ljava/lang/Class;)Ljava/lang/annotation/Annotation;
;! | invokeinterface Tag/value()I => 6
.bytecode 52.0
.class public A
.field public x I
.annotation visibletype LTag; field
    value I = 6
.end annotation
.end field

;! case invisible-type-annotations.unchecked
;! each class 52.0 {.attribute RuntimeInvisibleTypeAnnotations = u2 5} => ok
;! each field 52.0 {.attribute RuntimeInvisibleTypeAnnotations = 0} => ok
;! each method 52.0 {.attribute RuntimeInvisibleTypeAnnotations = u2 1 0x14} => ok

;! case annotation-default.unchecked
;! each method 49.0 {.attribute AnnotationDefault = 91 u2 9} => ok

;! case annotation-default.read
;! table ()I ldc A | ldc Tag
;! | invokevirtual java/lang/Class/getAnnotation(Ljava/lang/Class;)Ljava/lang/annotation/Annotation;
;! | invokeinterface Tag/value()I => 5
.class public A
.annotation visible LTag;
.end annotation
