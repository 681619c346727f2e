; Run-time modules (JVMS 5.3.6) and the access that they allow (5.4.4).

.bytecode 53.0
; Named.define(name) makes a module of that name in the case's loader, holding the package of that name. It reads only
; java.base and exports nothing. One object serves as the module's reference, its finder and its loader function.
.class public Named
.super java/lang/module/ModuleReference
.implements java/lang/module/ModuleFinder
.implements java/util/function/Function
.method <init>(Ljava/lang/String;)V
    aload_0
    aload_1
    invokestatic java/lang/module/ModuleDescriptor/newModule(Ljava/lang/String;)Ljava/lang/module/ModuleDescriptor$Builder;
    aload_1
    invokestatic java/util/Collections/singleton(Ljava/lang/Object;)Ljava/util/Set;
    invokevirtual java/lang/module/ModuleDescriptor$Builder/packages(Ljava/util/Set;)Ljava/lang/module/ModuleDescriptor$Builder;
    invokevirtual java/lang/module/ModuleDescriptor$Builder/build()Ljava/lang/module/ModuleDescriptor;
    aconst_null
    invokespecial java/lang/module/ModuleReference/<init>(Ljava/lang/module/ModuleDescriptor;Ljava/net/URI;)V
    return
.end method
.method public find(Ljava/lang/String;)Ljava/util/Optional;
    aload_0
    aload_0
    invokevirtual Named/descriptor()Ljava/lang/module/ModuleDescriptor;
    invokevirtual java/lang/module/ModuleDescriptor/name()Ljava/lang/String;
    aload_1
    invokevirtual java/lang/String/equals(Ljava/lang/Object;)Z
    ifne Found
    pop
    aconst_null
Found: invokestatic java/util/Optional/ofNullable(Ljava/lang/Object;)Ljava/util/Optional;
    areturn
.end method
.method public findAll()Ljava/util/Set;
    aload_0
    invokestatic java/util/Collections/singleton(Ljava/lang/Object;)Ljava/util/Set;
    areturn
.end method
.method public apply(Ljava/lang/Object;)Ljava/lang/Object;
    ldc Named
    invokevirtual java/lang/Class/getClassLoader()Ljava/lang/ClassLoader;
    areturn
.end method
.method public static define(Ljava/lang/String;)Ljava/lang/ModuleLayer$Controller;
    new Named
    dup
    aload_0
    invokespecial Named/<init>(Ljava/lang/String;)V
    astore_1
    invokestatic java/lang/ModuleLayer/boot()Ljava/lang/ModuleLayer;
    invokevirtual java/lang/ModuleLayer/configuration()Ljava/lang/module/Configuration;
    aload_1
    aload_1
    aload_0
    invokestatic java/util/Collections/singleton(Ljava/lang/Object;)Ljava/util/Set;
    invokevirtual java/lang/module/Configuration/resolve(Ljava/lang/module/ModuleFinder;Ljava/lang/module/ModuleFinder;Ljava/util/Collection;)Ljava/lang/module/Configuration;
    invokestatic java/lang/ModuleLayer/boot()Ljava/lang/ModuleLayer;
    invokestatic java/util/Collections/singletonList(Ljava/lang/Object;)Ljava/util/List;
    aload_1
    invokestatic java/lang/ModuleLayer/defineModules(Ljava/lang/module/Configuration;Ljava/util/List;Ljava/util/function/Function;)Ljava/lang/ModuleLayer$Controller;
    areturn
.end method
; Modules makes the modules p and q, and changes what they read and export. The name "" means the unnamed module.
.class public Modules
.field static p Ljava/lang/ModuleLayer$Controller;
.field static q Ljava/lang/ModuleLayer$Controller;
.method static <clinit>()V
    ldc "p"
    invokestatic Named/define(Ljava/lang/String;)Ljava/lang/ModuleLayer$Controller;
    putstatic Modules/p Ljava/lang/ModuleLayer$Controller;
    ldc "q"
    invokestatic Named/define(Ljava/lang/String;)Ljava/lang/ModuleLayer$Controller;
    putstatic Modules/q Ljava/lang/ModuleLayer$Controller;
    return
.end method
.method static controller(Ljava/lang/String;)Ljava/lang/ModuleLayer$Controller;
    ldc "p"
    aload_0
    invokevirtual java/lang/String/equals(Ljava/lang/Object;)Z
    ifeq Q
    getstatic Modules/p Ljava/lang/ModuleLayer$Controller;
    areturn
Q: getstatic Modules/q Ljava/lang/ModuleLayer$Controller;
    areturn
.end method
.method static named(Ljava/lang/String;)Ljava/lang/Module;
    aload_0
    invokevirtual java/lang/String/isEmpty()Z
    ifeq Named
    ldc Modules
    invokevirtual java/lang/Class/getModule()Ljava/lang/Module;
    areturn
Named: aload_0
    invokestatic Modules/controller(Ljava/lang/String;)Ljava/lang/ModuleLayer$Controller;
    invokevirtual java/lang/ModuleLayer$Controller/layer()Ljava/lang/ModuleLayer;
    aload_0
    invokevirtual java/lang/ModuleLayer/findModule(Ljava/lang/String;)Ljava/util/Optional;
    invokevirtual java/util/Optional/get()Ljava/lang/Object;
    checkcast java/lang/Module
    areturn
.end method
.method public static export(Ljava/lang/String;Ljava/lang/String;)V
    aload_0
    invokestatic Modules/controller(Ljava/lang/String;)Ljava/lang/ModuleLayer$Controller;
    aload_0
    invokestatic Modules/named(Ljava/lang/String;)Ljava/lang/Module;
    aload_0
    aload_1
    invokestatic Modules/named(Ljava/lang/String;)Ljava/lang/Module;
    invokevirtual java/lang/ModuleLayer$Controller/addExports(Ljava/lang/Module;Ljava/lang/String;Ljava/lang/Module;)Ljava/lang/ModuleLayer$Controller;
    return
.end method
.method public static read(Ljava/lang/String;Ljava/lang/String;)V
    aload_0
    invokestatic Modules/controller(Ljava/lang/String;)Ljava/lang/ModuleLayer$Controller;
    aload_0
    invokestatic Modules/named(Ljava/lang/String;)Ljava/lang/Module;
    aload_1
    invokestatic Modules/named(Ljava/lang/String;)Ljava/lang/Module;
    invokevirtual java/lang/ModuleLayer$Controller/addReads(Ljava/lang/Module;Ljava/lang/Module;)Ljava/lang/ModuleLayer$Controller;
    return
.end method

.class public p/Api
.method public static m()I
    bipush 7
    ireturn
.end method
; Each user initialises only if it may access the class that it names.
.class public p/User
.method static <clinit>()V
    ldc p/Api
    return
.end method

.class public q/User
.method static <clinit>()V
    ldc p/Api
    return
.end method

.class public q/Heir
.super p/Api
.class public User
.method public static run()I
    invokestatic p/Api/m()I
    ireturn
.end method

;! case module.membership
;! hosted
;! init Modules => ok
;! call Modules.export(Ljava/lang/String;Ljava/lang/String;)V "p" "" => ok
;! table ()Ljava/lang/String; ldc p/Api | invokevirtual java/lang/Class/getModule()Ljava/lang/Module;
;! | invokevirtual java/lang/Module/getName()Ljava/lang/String; => "p"
;! table ()Ljava/lang/String; ldc User | invokevirtual java/lang/Class/getModule()Ljava/lang/Module;
;! | invokevirtual java/lang/Module/getName()Ljava/lang/String; => null

;! case module.unnamed-reads
;! hosted
;! call Modules.export(Ljava/lang/String;Ljava/lang/String;)V "p" "" => ok
;! call User.run()I => 7

;! case module.unnamed-exports
;! hosted
;! call Modules.read(Ljava/lang/String;Ljava/lang/String;)V "p" "" => ok
;! init p/Reader => ok
;! init q/Reader => throws IllegalAccessError
.class public r/Plain
.class public p/Reader
.method static <clinit>()V
    ldc r/Plain
    return
.end method

.class public q/Reader
.method static <clinit>()V
    ldc r/Plain
    return
.end method

;! case module.same
;! hosted
;! init Modules => ok
;! init p/User => ok

;! case module.read-and-exported
;! hosted
;! call Modules.read(Ljava/lang/String;Ljava/lang/String;)V "q" "p" => ok
;! call Modules.export(Ljava/lang/String;Ljava/lang/String;)V "p" "q" => ok
;! init q/User => ok
;! load q/Heir => ok

;! case module.not-read
;! hosted
;! call Modules.export(Ljava/lang/String;Ljava/lang/String;)V "p" "q" => ok
;! init q/User => throws IllegalAccessError
;! load q/Heir => throws IllegalAccessError

;! case module.not-exported
;! hosted
;! call Modules.read(Ljava/lang/String;Ljava/lang/String;)V "q" "p" => ok
;! call Modules.export(Ljava/lang/String;Ljava/lang/String;)V "p" "" => ok
;! init q/User => throws IllegalAccessError
;! load q/Heir => throws IllegalAccessError

;! case module.not-exported/java-base
;! needs 53
;! table ()V ldc Class jdk/internal/misc/VM | pop => throws IllegalAccessError
;! table ()V ldc Class [Ljdk/internal/misc/VM; | pop => throws IllegalAccessError

;! case sealed.module/named
;! hosted
;! call Modules.read(Ljava/lang/String;Ljava/lang/String;)V "q" "p" => ok
;! call Modules.export(Ljava/lang/String;Ljava/lang/String;)V "p" "q" => ok
;! load p/Listed => ok
;! load q/Listed => throws IncompatibleClassChangeError
.bytecode 61.0
.class public p/Sealed
.permits p/Listed q/Listed
.class public p/Listed
.super p/Sealed
.class public q/Listed
.super p/Sealed

;! case module.failure-sticks
;! hosted
;! init Modules => ok
;! call User.run()I => throws IllegalAccessError
;! call Modules.export(Ljava/lang/String;Ljava/lang/String;)V "p" "" => ok
;! call User.run()I => throws IllegalAccessError
;! call Later.run()I => 7
.class public Later
.method public static run()I
    invokestatic p/Api/m()I
    ireturn
.end method
