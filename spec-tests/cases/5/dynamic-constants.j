; Resolving dynamically computed constants (JVMS 5.4.3.6).

.bytecode 55.0
;! version 55
.class public Oops
.super java/lang/Exception
.method public <init>()V
    aload_0
    invokespecial java/lang/Exception/<init>()V
    return
.end method

.class public Fatal
.super java/lang/Error
.method public <init>()V
    aload_0
    invokespecial java/lang/Error/<init>()V
    return
.end method
; Bootstrap methods. Those that log do so each time that they run.
.class public Boot
.method public static varargs list(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object;
    aload_1
    invokestatic java/util/Arrays/toString([Ljava/lang/Object;)Ljava/lang/String;
    areturn
.end method
.method public static last(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;
    aload_3
    areturn
.end method
.method public static log(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;I)I
    iload_3
    invokestatic Conform/log(I)V
    iload_3
    ireturn
.end method
.method public static varargs nothing(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object;
    iconst_1
    invokestatic Conform/log(I)V
    aconst_null
    areturn
.end method
.method public static varargs fresh(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object;
    iconst_1
    invokestatic Conform/log(I)V
    new java/lang/Object
    dup
    invokespecial java/lang/Object/<init>()V
    areturn
.end method
.method public static varargs oops(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object;
    iconst_1
    invokestatic Conform/log(I)V
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method
.method public static varargs fatal(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object;
    iconst_1
    invokestatic Conform/log(I)V
    new Fatal
    dup
    invokespecial Fatal/<init>()V
    athrow
.end method

;! case dynamic.arguments
;! table ()Ljava/lang/Object; ldc Dynamic name Ljava/lang/Object; invokestatic Boot/list(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object; 1 "x" => "[name, class java.lang.Object, 1, x]"
;! call A.run()Ljava/lang/String; => "A int"
.class public A
.field static seen Ljava/lang/String;
.method static link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)I
    aload_0
    invokevirtual java/lang/Object/toString()Ljava/lang/String;
    ldc " "
    invokevirtual java/lang/String/concat(Ljava/lang/String;)Ljava/lang/String;
    aload_2
    invokevirtual java/lang/Class/getName()Ljava/lang/String;
    invokevirtual java/lang/String/concat(Ljava/lang/String;)Ljava/lang/String;
    putstatic A/seen Ljava/lang/String;
    iconst_0
    ireturn
.end method
.method public static run()Ljava/lang/String;
    ldc Dynamic x I invokestatic A/link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)I
    getstatic A/seen Ljava/lang/String;
    areturn
.end method

;! case dynamic.lookup-first
;! table ()I ldc Dynamic x I invokestatic B/typed(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;)I => 1
;! table ()I ldc Dynamic x I invokestatic B/untyped(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)I => throws BootstrapMethodError
;! table ()I ldc Dynamic x I invokestatic B/many([Ljava/lang/Object;)I => throws BootstrapMethodError
;! table ()I ldc Dynamic x I invokestatic B/none()I => throws BootstrapMethodError
.class public B
.method public static typed(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;)I
    iconst_1
    ireturn
.end method
.method public static untyped(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)I
    iconst_1
    ireturn
.end method
.method public static varargs many([Ljava/lang/Object;)I
    iconst_1
    ireturn
.end method
.method public static none()I
    iconst_1
    ireturn
.end method

;! case dynamic.primitive
;! table ()I ldc Dynamic x I invokestatic Boot/last(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object; -7 => -7
;! table ()F ldc Dynamic x F invokestatic Boot/last(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object; -0.0 => -0.0
;! table ()J ldc2_w Dynamic x J invokestatic Boot/last(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object; 5000000000L => 5000000000
;! table ()D ldc2_w Dynamic x D invokestatic Boot/last(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object; 1e100d => 1e100
;! table ()J ldc2_w Dynamic x J invokestatic Boot/last(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object; -7 => -7
;! table ()D ldc2_w Dynamic x D invokestatic Boot/last(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object; 1.5 => 1.5

;! case dynamic.primitive/narrow
;! table ()I ldc Dynamic MIN_VALUE B invokestatic B/get(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object; => -128
;! table ()I ldc Dynamic MIN_VALUE S invokestatic B/get(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object; => -32768
;! table ()I ldc Dynamic MAX_VALUE C invokestatic B/get(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object; => 65535
;! table ()I ldc Dynamic TRUE Z invokestatic B/truth(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Z => 1
.class public B
.method public static truth(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Z
    iconst_1
    ireturn
.end method
.method public static get(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;
    aload_0
    aload_1
    aload_2
    invokestatic java/lang/invoke/ConstantBootstraps/getStaticFinal(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;
    areturn
.end method

;! case dynamic.bad-result
;! table ()I ldc Dynamic x I invokestatic Boot/last(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object; "7" => throws BootstrapMethodError
;! table ()I ldc Dynamic x I invokestatic Boot/last(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object; 7L => throws BootstrapMethodError
;! table ()I ldc Dynamic x B invokestatic Boot/last(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object; 7 => throws BootstrapMethodError
;! table ()I ldc Dynamic x I invokestatic Boot/nothing(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object; => logs 1 throws BootstrapMethodError
;! table ()Ljava/lang/Object; ldc Dynamic x Ljava/lang/String; invokestatic Boot/last(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object; 7 => throws BootstrapMethodError
;! table ()Ljava/lang/Object; ldc Dynamic x Ljava/lang/Runnable; invokestatic Boot/last(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object; 7 => throws BootstrapMethodError
;! table ()Ljava/lang/Object; ldc Dynamic x Ljava/lang/Number; invokestatic Boot/last(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object; 7 => object

;! case dynamic.once
;! call A.same()I => logs 1 returns 1
;! call A.same()I => 1
.class public A
.const #c = Dynamic x Ljava/lang/Object; invokestatic Boot/fresh(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object;
.method public static same()I
    ldc #c
    ldc_w #c
    invokevirtual java/lang/Object/equals(Ljava/lang/Object;)Z
    ireturn
.end method

;! case dynamic.once/null
;! call A.run()Ljava/lang/Object; => logs 1 returns null
;! call A.run()Ljava/lang/Object; => null
.class public A
.method public static run()Ljava/lang/Object;
    ldc Dynamic x Ljava/lang/Object; invokestatic Boot/nothing(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object;
    areturn
.end method

;! case dynamic.per-entry
;! call A.same()I => logs 1 1 returns 0
.class public A
.bootstrap invokestatic Boot/fresh(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object;
.const #a = Dynamic x Ljava/lang/Object; bootstrap 0
.const #b = Dynamic x Ljava/lang/Object; bootstrap 0
.method public static same()I
    ldc #a
    ldc #b
    invokevirtual java/lang/Object/equals(Ljava/lang/Object;)Z
    ireturn
.end method

;! case dynamic.lazy
;! call A.run(I)I
;! 0 => 0
;! 1 => logs 7 returns 7
.class public A
.method public static run(I)I
    iload_0
    ifne Load
    iconst_0
    ireturn
Load: ldc Dynamic x I invokestatic Boot/log(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;I)I 7
    ireturn
.end method

;! case dynamic.nested
;! call A.run()Ljava/lang/Object; => logs 2 1 returns "[x, class java.lang.Object, 2, 1, 2]"
;! call A.one()I => 1
.class public A
.const #one = Dynamic x I invokestatic Boot/log(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;I)I 1
.const #two = Dynamic x J invokestatic Boot/log(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/Object;Ljava/lang/Object;I)I 2
.method public static run()Ljava/lang/Object;
    ldc Dynamic x Ljava/lang/Object; invokestatic Boot/list(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object; #two #one #two
    areturn
.end method
.method public static one()I
    ldc #one
    ireturn
.end method

;! case dynamic.nested/null
;! table ()Ljava/lang/Object; ldc Dynamic x Ljava/lang/Object; invokestatic Boot/list(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object; {Dynamic y Ljava/lang/String; invokestatic Boot/nothing(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object;} => logs 1 returns "[x, class java.lang.Object, null]"

;! case dynamic.cycle
;! call A.direct()V => throws StackOverflowError
;! call A.indirect()V => throws StackOverflowError
.class public A
.const #self = Dynamic x Ljava/lang/Object; invokestatic Boot/list(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object; #self
.const #a = Dynamic a Ljava/lang/Object; invokestatic Boot/list(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object; #b
.const #b = Dynamic b Ljava/lang/Object; invokestatic Boot/list(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object; #a
.method public static direct()V
    ldc #self
    return
.end method
.method public static indirect()V
    ldc #a
    return
.end method

;! case dynamic.parts-resolved
;! table ()V ldc Dynamic x LMissing; invokestatic Boot/missing()V | pop => throws NoSuchMethodError
;! table ()V ldc Dynamic x LMissing; invokestatic Boot/fresh(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object; {Class p/Hidden}
;! | pop => throws NoClassDefFoundError
;! table ()V ldc Dynamic x [Lp/Hidden; invokestatic Boot/fresh(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object; {Class Missing}
;! | pop => throws IllegalAccessError
;! table ()V ldc Dynamic x Ljava/lang/Object; invokestatic Boot/fresh(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object; {Class Missing}
;! | pop => throws NoClassDefFoundError
.class p/Hidden

;! case dynamic.exception-wrapped
;! table ()I ldc Dynamic x I invokestatic Boot/oops(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object; => logs 1 throws BootstrapMethodError cause Oops
;! table ()I ldc Dynamic x I invokestatic Boot/fatal(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object; => logs 1 throws Fatal

;! case dynamic.fails-again
;! call A.first()I => logs 1 throws BootstrapMethodError
;! call A.first()I => throws BootstrapMethodError
;! call A.second()I => throws BootstrapMethodError
.class public A
.const #c = Dynamic x I invokestatic Boot/oops(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object;
.method public static first()I
    ldc #c
    ireturn
.end method
.method public static second()I
    ldc #c
    ireturn
.end method

;! case dynamic.fails-again/error
;! call A.run()I => logs 1 throws Fatal
;! call A.run()I => throws Fatal
.class public A
.method public static run()I
    ldc Dynamic x I invokestatic Boot/fatal(Ljava/lang/invoke/MethodHandles$Lookup;[Ljava/lang/Object;)Ljava/lang/Object;
    ireturn
.end method

;! case dynamic.race
; The first bootstrap call starts a thread that loads the same constant, and gives it time to finish first.
;! call A.agree()I => 1
.class public A
.super java/lang/Thread
.method public <init>()V
    aload_0
    invokespecial java/lang/Thread/<init>()V
    return
.end method
.field static other LA;
.field static seen Ljava/lang/Object;
.const #c = Dynamic x Ljava/lang/Object; invokestatic A/link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;
.method static link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;
    getstatic A/other LA;
    ifnonnull Done
    new A
    dup
    invokespecial A/<init>()V
    dup
    putstatic A/other LA;
    dup
    invokevirtual A/start()V
    ldc2_w 200
    invokevirtual A/join(J)V
Done: new java/lang/Object
    dup
    invokespecial java/lang/Object/<init>()V
    areturn
.end method
.method public run()V
    ldc #c
    putstatic A/seen Ljava/lang/Object;
    return
.end method
.method public static agree()I
    ldc #c
    getstatic A/other LA;
    invokevirtual A/join()V
    getstatic A/seen Ljava/lang/Object;
    invokevirtual java/lang/Object/equals(Ljava/lang/Object;)Z
    ireturn
.end method
