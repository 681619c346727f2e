; String constants (JVMS 5.1), class loaders (5.3.1, 5.3.2) and array classes (5.3.3).

.class public Same
.method public static test(Ljava/lang/Object;Ljava/lang/Object;)I
    aload_0
    aload_1
    if_acmpne No
    iconst_1
    ireturn
No: iconst_0
    ireturn
.end method

;! case string-constant.shared
;! table ()I ldc "shared text" | invokestatic A/text()Ljava/lang/String;
;! | invokestatic Same/test(Ljava/lang/Object;Ljava/lang/Object;)I => 1
;! table ()I ldc "shared text" | ldc "shared Text" | invokestatic Same/test(Ljava/lang/Object;Ljava/lang/Object;)I => 0
;! table ()I .const #a = String "twin" | .const #b = String "twin" | ldc #a | ldc #b
;! | invokestatic Same/test(Ljava/lang/Object;Ljava/lang/Object;)I => 1
.class public A
.method public static text()Ljava/lang/String;
    ldc "shared text"
    areturn
.end method

;! case string-constant.shared/other-loader
;! table ()I ldc "shared text" | invokestatic A/text()Ljava/lang/String;
;! | invokestatic Same/test(Ljava/lang/Object;Ljava/lang/Object;)I => 1
;! loader main A=other
;! loader other
.class public A
.method public static text()Ljava/lang/String;
    ldc "shared text"
    areturn
.end method

;! case string-constant.interned
;! table ()I ldc "abcd" | ldc "ab" | ldc "cd"
;! | invokevirtual java/lang/String/concat(Ljava/lang/String;)Ljava/lang/String;
;! | invokevirtual java/lang/String/intern()Ljava/lang/String;
;! | invokestatic Same/test(Ljava/lang/Object;Ljava/lang/Object;)I => 1
;! table ()I ldc "abcd" | ldc "ab" | ldc "cd"
;! | invokevirtual java/lang/String/concat(Ljava/lang/String;)Ljava/lang/String;
;! | invokestatic Same/test(Ljava/lang/Object;Ljava/lang/Object;)I => 0

;! case string-constant.interned-before
;! table ()I ldc "interned " | ldc "\u4e16 first"
;! | invokevirtual java/lang/String/concat(Ljava/lang/String;)Ljava/lang/String;
;! | invokevirtual java/lang/String/intern()Ljava/lang/String; | invokestatic A/text()Ljava/lang/String;
;! | invokestatic Same/test(Ljava/lang/Object;Ljava/lang/Object;)I => 1
.class public A
.method public static text()Ljava/lang/String;
    ldc "interned \u4e16 first"
    areturn
.end method

;! case load.defining-loader
;! table ()II invokestatic B/id()I | invokestatic A/idOfB()I => 1 2
;! loader main A=other
.class public B
.method public static id()I
    iconst_1
    ireturn
.end method
;! loader other
.class public A
.method public static idOfB()I
    invokestatic B/id()I
    ireturn
.end method

.class public B
.method public static id()I
    iconst_2
    ireturn
.end method

;! case load.identity
;! table ()I invokestatic A/make()Ljava/lang/Object; | instanceof B => 0
;! table ()I invokestatic A/make()Ljava/lang/Object; | checkcast B | pop | iconst_0 => throws ClassCastException
;! table ()II iconst_5 | putstatic B/x I | getstatic B/x I | invokestatic A/read()I => 5 0
;! loader main A=other
.class public B
.field public static x I
;! loader other
.class public A
.method public static make()Ljava/lang/Object;
    new B
    dup
    invokespecial B/<init>()V
    areturn
.end method
.method public static read()I
    getstatic B/x I
    ireturn
.end method

.class public B
.field public static x I
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

;! case load.delegation
;! table ()I iconst_5 | putstatic B/x I | invokestatic A/read()I => 5
;! loader main A=other B=third
;! loader other B=third
.class public A
.method public static read()I
    getstatic B/x I
    ireturn
.end method
;! loader third
.class public B
.field public static x I

;! case load.error-at-use
;! hosted
;! call A.missing(I)I
;! 0 => 0
;! 1 => throws NoClassDefFoundError
;! call A.broken(I)I
;! 0 => 0
;! 1 => throws ClassFormatError
.class public A
.method public static missing(I)I
    iload_0
    ifeq Done
    invokestatic Missing/m()V
Done: iload_0
    ireturn
.end method
.method public static broken(I)I
    iload_0
    ifeq Done
    invokestatic Broken/m()V
Done: iload_0
    ireturn
.end method

.class public Broken
.truncate -1

;! case load.bootstrap
;! table ()Ljava/lang/Object; ldc Class java/lang/String
;! | invokevirtual java/lang/Class/getClassLoader()Ljava/lang/ClassLoader; => null
;! table ()I ldc Class java/lang/String | ldc "" | invokevirtual java/lang/Object/getClass()Ljava/lang/Class;
;! | invokestatic Same/test(Ljava/lang/Object;Ljava/lang/Object;)I => 1

;! case load.bootstrap-missing
;! table ()V invokestatic java/lang/Missing/m()V => throws NoClassDefFoundError

;! case load.once
; Counting defines One and Two, and logs each time that it is asked for the class that both of them use.
;! hosted
;! call Counting.run()V => logs 1
.class public Counting
.super java/lang/ClassLoader
.method public <init>()V
    aload_0
    ldc Counting
    invokevirtual java/lang/Class/getClassLoader()Ljava/lang/ClassLoader;
    invokespecial java/lang/ClassLoader/<init>(Ljava/lang/ClassLoader;)V
    return
.end method
.method public loadClass(Ljava/lang/String;)Ljava/lang/Class;
    ldc "p.Used"
    aload_1
    invokevirtual java/lang/String/equals(Ljava/lang/Object;)Z
    ifeq Delegate
    iconst_1
    invokestatic Conform/log(I)V
Delegate: aload_0
    aload_1
    invokespecial java/lang/ClassLoader/loadClass(Ljava/lang/String;)Ljava/lang/Class;
    areturn
.end method
.method start(Ljava/lang/String;)V
    aload_1
    invokestatic Conform/bytes(Ljava/lang/String;)[B
    astore_2
    aload_0
    aload_1
    aload_2
    iconst_0
    aload_2
    arraylength
    invokevirtual Counting/defineClass(Ljava/lang/String;[BII)Ljava/lang/Class;
    aload_1
    iconst_1
    aload_0
    invokestatic java/lang/Class/forName(Ljava/lang/String;ZLjava/lang/ClassLoader;)Ljava/lang/Class;
    return
.end method
.method public static run()V
    new Counting
    dup
    invokespecial Counting/<init>()V
    dup
    ldc "One"
    invokevirtual Counting/start(Ljava/lang/String;)V
    ldc "Two"
    invokevirtual Counting/start(Ljava/lang/String;)V
    return
.end method

.class public One
.method static <clinit>()V
    ldc p/Used
    return
.end method

.class public Two
.method static <clinit>()V
    ldc [Lp/Used;
    return
.end method

.class public p/Used

;! case load.not-found
;! table ()V invokestatic Missing/m()V => throws NoClassDefFoundError cause ClassNotFoundException
;! load A => throws NoClassDefFoundError cause ClassNotFoundException
.class public A
.super Missing

;! case load.loader-throws
;! table ()V invokestatic B/m()V => throws IllegalStateException
;! load A => throws IllegalStateException
;! loader main B=throws
.class public A
.super B

;! case load.null-result
;! table ()V invokestatic B/m()V => throws NoClassDefFoundError
;! loader main B=null

;! case load.wrong-result
;! table ()I invokestatic B/m()I => throws NoClassDefFoundError
;! loader main B=other:C
;! loader other
.class public C
.method public static m()I
    iconst_1
    ireturn
.end method

;! case array-class.element-loaded
;! table ()V ldc [[LMissing; | pop => throws NoClassDefFoundError
;! table ()V iconst_0 | anewarray Missing | pop => throws NoClassDefFoundError
;! table ()V ldc [LBroken; | pop => throws ClassFormatError
.class public Broken
.truncate -1

;! case array-class.loader
;! table ()I ldc [[LB; | invokevirtual java/lang/Class/getClassLoader()Ljava/lang/ClassLoader; | ldc B
;! | invokevirtual java/lang/Class/getClassLoader()Ljava/lang/ClassLoader;
;! | invokestatic Same/test(Ljava/lang/Object;Ljava/lang/Object;)I => 1
;! table ()Ljava/lang/Object; ldc [[I | invokevirtual java/lang/Class/getClassLoader()Ljava/lang/ClassLoader; => null
;! table ()Ljava/lang/Object; ldc [Ljava/lang/String;
;! | invokevirtual java/lang/Class/getClassLoader()Ljava/lang/ClassLoader; => null
;! loader main B=other
;! loader other
.class public B

;! case array-class.identity
;! table ()I invokestatic A/ints()Ljava/lang/Object; | instanceof [[I => 1
;! table ()I invokestatic A/delegated()Ljava/lang/Object; | instanceof [LA; => 1
;! table ()I invokestatic A/own()Ljava/lang/Object; | instanceof [LB; => 0
;! loader main A=other
.class public B
;! loader other
.class public B
.class public A
.method public static ints()Ljava/lang/Object;
    iconst_0
    anewarray [I
    areturn
.end method
.method public static delegated()Ljava/lang/Object;
    iconst_0
    anewarray A
    areturn
.end method
.method public static own()Ljava/lang/Object;
    iconst_0
    anewarray B
    areturn
.end method

;! case array-class.access
;! table ()V ldc [[Lp/Open; | pop => ok
;! table ()V ldc [[Lp/Hidden; | pop => throws IllegalAccessError
;! table ()V iconst_0 | anewarray [Lp/Hidden; | pop => throws IllegalAccessError
;! call p/Open.run()I => 0
.class p/Hidden
.class public p/Open
.method public static run()I
    iconst_0
    anewarray [Lp/Hidden;
    arraylength
    ireturn
.end method
