; The Java side of a hosted run. ConformDriver follows a plan that plan.rs writes, and prints a line for each check:
;
;   @conform NUMBER WORD...
;
; where each word starts with a letter: E an event; I, J, F or D a value, floats by their bits; N null; S a string's
; code units; O another object; L the class was loaded; T the thrown class and its superclasses; C the same for its
; cause; M its message, to the end of the line.

; What cases call, and the superclass of the probes that the harness makes for their tables and calls.
.class public Conform
.field static report Ljava/lang/StringBuilder;
.field static classes Ljava/util/HashMap;
.field public static probe LConform;

.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.method public run(I)V
    return
.end method

.method static synchronized say(Ljava/lang/String;)V
    getstatic Conform/report Ljava/lang/StringBuilder;
    aload_0
    invokevirtual java/lang/StringBuilder/append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    return
.end method

.method static synchronized say(Ljava/lang/String;J)V
    getstatic Conform/report Ljava/lang/StringBuilder;
    aload_0
    invokevirtual java/lang/StringBuilder/append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    lload_1
    invokevirtual java/lang/StringBuilder/append(J)Ljava/lang/StringBuilder;
    return
.end method

.method static synchronized say(Ljava/lang/String;I)V
    getstatic Conform/report Ljava/lang/StringBuilder;
    aload_0
    invokevirtual java/lang/StringBuilder/append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    iload_1
    invokevirtual java/lang/StringBuilder/append(I)Ljava/lang/StringBuilder;
    return
.end method

.method public static log(I)V
    ldc " E"
    iload_0
    invokestatic Conform/say(Ljava/lang/String;I)V
    return
.end method

.method public static bytes(Ljava/lang/String;)[B
    getstatic Conform/classes Ljava/util/HashMap;
    aload_0
    bipush 47                           ; '/'
    bipush 46                           ; '.'
    invokevirtual java/lang/String/replace(CC)Ljava/lang/String;
    invokevirtual java/util/HashMap/get(Ljava/lang/Object;)Ljava/lang/Object;
    checkcast [B
    invokevirtual [B/clone()Ljava/lang/Object;
    checkcast [B
    areturn
.end method

.method public static result(I)V
    ldc " I"
    iload_0
    invokestatic Conform/say(Ljava/lang/String;I)V
    return
.end method

.method public static result(J)V
    ldc " J"
    lload_0
    invokestatic Conform/say(Ljava/lang/String;J)V
    return
.end method

.method public static result(F)V
    ldc " F"
    fload_0
    invokestatic java/lang/Float/floatToRawIntBits(F)I
    invokestatic Conform/say(Ljava/lang/String;I)V
    return
.end method

.method public static result(D)V
    ldc " D"
    dload_0
    invokestatic java/lang/Double/doubleToRawLongBits(D)J
    invokestatic Conform/say(Ljava/lang/String;J)V
    return
.end method

.method public static result(Ljava/lang/Object;)V
    ldc " N"
    aload_0
    ifnull Say
    pop
    ldc " O"
    aload_0
    instanceof java/lang/String
    ifeq Say
    pop
    ldc " S"
    invokestatic Conform/say(Ljava/lang/String;)V
    aload_0
    checkcast java/lang/String
    astore_0
    iconst_0
    istore_1
Next:
    iload_1
    aload_0
    invokevirtual java/lang/String/length()I
    if_icmpge Done
    ldc ","
    aload_0
    iload_1
    invokevirtual java/lang/String/charAt(I)C
    invokestatic Conform/say(Ljava/lang/String;I)V
    iinc 1 1
    goto Next
Say:
    invokestatic Conform/say(Ljava/lang/String;)V
Done:
    return
.end method

.class public ConformLoader
.super java/lang/ClassLoader
; The loaders of this loader's case, by name.
.field loaders Ljava/util/HashMap;
; By class name: the class's bytes, or the names of a source and of the class to ask it for.
.field entries Ljava/util/HashMap;

.method <init>(Ljava/util/HashMap;)V
    aload_0
    ldc Conform
    invokevirtual java/lang/Class/getClassLoader()Ljava/lang/ClassLoader;
    invokespecial java/lang/ClassLoader/<init>(Ljava/lang/ClassLoader;)V
    aload_0
    aload_1
    putfield ConformLoader/loaders Ljava/util/HashMap;
    aload_0
    new java/util/HashMap
    dup
    invokespecial java/util/HashMap/<init>()V
    putfield ConformLoader/entries Ljava/util/HashMap;
    return
.end method

.method named(Ljava/lang/Object;)LConformLoader;
    aload_0
    getfield ConformLoader/loaders Ljava/util/HashMap;
    aload_1
    invokevirtual java/util/HashMap/get(Ljava/lang/Object;)Ljava/lang/Object;
    checkcast ConformLoader
    areturn
.end method

.method protected synchronized loadClass(Ljava/lang/String;Z)Ljava/lang/Class;
    aload_0
    getfield ConformLoader/entries Ljava/util/HashMap;
    aload_1
    invokevirtual java/util/HashMap/get(Ljava/lang/Object;)Ljava/lang/Object;
    astore_2
    aload_2
    ifnull Elsewhere
    aload_2
    instanceof [B
    ifeq Delegate
    aload_0
    aload_1
    invokevirtual ConformLoader/findLoadedClass(Ljava/lang/String;)Ljava/lang/Class;
    dup
    ifnonnull Found
    pop
    aload_0
    aload_1
    aload_2
    checkcast [B
    iconst_0
    aload_2
    checkcast [B
    arraylength
    invokevirtual ConformLoader/defineClass(Ljava/lang/String;[BII)Ljava/lang/Class;
Found:
    areturn
Delegate:
    aload_0
    aload_2
    checkcast [Ljava/lang/String;
    dup
    iconst_0
    aaload
    swap
    iconst_1
    aaload
    invokevirtual ConformLoader/ask(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/Class;
    areturn
Elsewhere:
    aload_0
    ldc "main"
    invokevirtual ConformLoader/named(Ljava/lang/Object;)LConformLoader;
    dup
    aload_0
    if_acmpne Ask
    invokevirtual ConformLoader/getParent()Ljava/lang/ClassLoader;
    aload_1
    invokevirtual java/lang/ClassLoader/loadClass(Ljava/lang/String;)Ljava/lang/Class;
    areturn
Ask:
    aload_1
    invokevirtual ConformLoader/loadClass(Ljava/lang/String;)Ljava/lang/Class;
    areturn
.end method

.method ask(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/Class;
    aload_1
    ldc "null"
    invokevirtual java/lang/String/equals(Ljava/lang/Object;)Z
    ifeq NotNull
    aconst_null
    areturn
NotNull:
    aload_1
    ldc "missing"
    invokevirtual java/lang/String/equals(Ljava/lang/Object;)Z
    ifeq NotMissing
    new java/lang/ClassNotFoundException
    dup
    aload_2
    invokespecial java/lang/ClassNotFoundException/<init>(Ljava/lang/String;)V
    athrow
NotMissing:
    aload_1
    ldc "throws"
    invokevirtual java/lang/String/equals(Ljava/lang/Object;)Z
    ifeq Loader
    new java/lang/IllegalStateException
    dup
    aload_2
    invokespecial java/lang/IllegalStateException/<init>(Ljava/lang/String;)V
    athrow
Loader:
    aload_0
    aload_1
    invokevirtual ConformLoader/named(Ljava/lang/Object;)LConformLoader;
    aload_2
    invokevirtual ConformLoader/loadClass(Ljava/lang/String;)Ljava/lang/Class;
    areturn
.end method

.class public ConformDriver
.field static plan Ljava/io/DataInputStream;

.method static text()Ljava/lang/String;
    getstatic ConformDriver/plan Ljava/io/DataInputStream;
    invokevirtual java/io/DataInputStream/readUTF()Ljava/lang/String;
    areturn
.end method

.method static number()I
    getstatic ConformDriver/plan Ljava/io/DataInputStream;
    invokevirtual java/io/DataInputStream/readInt()I
    ireturn
.end method

.method static flush()V
    getstatic java/lang/System/out Ljava/io/PrintStream;
    dup
    getstatic Conform/report Ljava/lang/StringBuilder;
    invokevirtual java/lang/StringBuilder/toString()Ljava/lang/String;
    invokevirtual java/io/PrintStream/print(Ljava/lang/String;)V
    invokevirtual java/io/PrintStream/flush()V
    getstatic Conform/report Ljava/lang/StringBuilder;
    iconst_0
    invokevirtual java/lang/StringBuilder/setLength(I)V
    return
.end method

; Local 1 holds the loaders of the current case, and local 2 the current loader.
.method public static main([Ljava/lang/String;)V
    new java/lang/StringBuilder
    dup
    ldc "@conform version "
    invokespecial java/lang/StringBuilder/<init>(Ljava/lang/String;)V
    putstatic Conform/report Ljava/lang/StringBuilder;
    ldc "java.class.version"
    invokestatic java/lang/System/getProperty(Ljava/lang/String;)Ljava/lang/String;
    invokestatic Conform/say(Ljava/lang/String;)V
    ldc "\n"
    invokestatic Conform/say(Ljava/lang/String;)V
    new java/io/DataInputStream
    dup
    new java/io/BufferedInputStream
    dup
    new java/io/FileInputStream
    dup
    aload_0
    iconst_0
    aaload
    invokespecial java/io/FileInputStream/<init>(Ljava/lang/String;)V
    invokespecial java/io/BufferedInputStream/<init>(Ljava/io/InputStream;)V
    invokespecial java/io/DataInputStream/<init>(Ljava/io/InputStream;)V
    putstatic ConformDriver/plan Ljava/io/DataInputStream;
    aconst_null
    astore_1
    aconst_null
    astore_2
Flush:
    invokestatic ConformDriver/flush()V
Next:
    invokestatic ConformDriver/number()I
    tableswitch 0
        Flush
        World
        NewLoader
        UseLoader
        Define
        Delegation
        NewProbe
        Check
        default : End
World:
    new java/util/HashMap
    dup
    invokespecial java/util/HashMap/<init>()V
    astore_1
    new java/util/HashMap
    dup
    invokespecial java/util/HashMap/<init>()V
    putstatic Conform/classes Ljava/util/HashMap;
    goto Next
NewLoader:
    new ConformLoader
    dup
    aload_1
    invokespecial ConformLoader/<init>(Ljava/util/HashMap;)V
    astore_2
    aload_1
    invokestatic ConformDriver/text()Ljava/lang/String;
    aload_2
    invokevirtual java/util/HashMap/put(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;
    pop
    goto Next
UseLoader:
    aload_2
    invokestatic ConformDriver/text()Ljava/lang/String;
    invokevirtual ConformLoader/named(Ljava/lang/Object;)LConformLoader;
    astore_2
    goto Next
Define:
    aload_2
    getfield ConformLoader/entries Ljava/util/HashMap;
    getstatic Conform/classes Ljava/util/HashMap;
    invokestatic ConformDriver/text()Ljava/lang/String;
    invokestatic ConformDriver/number()I
    newarray byte
    getstatic ConformDriver/plan Ljava/io/DataInputStream;
    dup2
    swap
    invokevirtual java/io/DataInputStream/readFully([B)V
    pop
    dup2_x1
    invokevirtual java/util/HashMap/putIfAbsent(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;
    pop
    goto Put
Delegation:
    aload_2
    getfield ConformLoader/entries Ljava/util/HashMap;
    invokestatic ConformDriver/text()Ljava/lang/String;
    iconst_2
    anewarray java/lang/String
    dup
    iconst_0
    invokestatic ConformDriver/text()Ljava/lang/String;
    aastore
    dup
    iconst_1
    invokestatic ConformDriver/text()Ljava/lang/String;
    aastore
Put:
    invokevirtual java/util/HashMap/put(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;
    pop
    goto Next
NewProbe:
    aconst_null
    putstatic Conform/probe LConform;
    goto Next
Check:
    ldc "@conform "
    invokestatic ConformDriver/number()I
    invokestatic Conform/say(Ljava/lang/String;I)V
    aload_2
    invokestatic ConformDriver/text()Ljava/lang/String;
    invokestatic ConformDriver/number()I
    invokestatic ConformDriver/check(LConformLoader;Ljava/lang/String;I)V
    ldc "\n"
    invokestatic Conform/say(Ljava/lang/String;)V
    goto Next
End:
    iconst_0                            ; a case may have left a thread running
    invokestatic java/lang/System/exit(I)V
    return
.end method

; The last argument is -2 to load the class, -1 to initialise it too, or else the number of a check in that probe.
.method static check(LConformLoader;Ljava/lang/String;I)V
    .catch all from Start to End using Thrown
    .catch all from Ask to Asked using Silent   ; the JVMS promises no message
Start:
    iload_2
    ifge Probe
    aload_1
    iconst_0
    aload_0
    invokestatic java/lang/Class/forName(Ljava/lang/String;ZLjava/lang/ClassLoader;)Ljava/lang/Class;
    pop
    ldc " L"
    invokestatic Conform/say(Ljava/lang/String;)V
    iload_2
    iconst_m1
    if_icmpne End
Initialise:
    aload_1
    iconst_1
    aload_0
    invokestatic java/lang/Class/forName(Ljava/lang/String;ZLjava/lang/ClassLoader;)Ljava/lang/Class;
    pop
    iload_2
    iflt End
Run:
    ldc " L"
    invokestatic Conform/say(Ljava/lang/String;)V
    getstatic Conform/probe LConform;
    iload_2
    invokevirtual Conform/run(I)V
    return
Probe:
    getstatic Conform/probe LConform;
    ifnull Initialise
    goto Run
End:
    return
Thrown:
    astore_3
    ldc " T"
    aload_3
    invokestatic ConformDriver/lineage(Ljava/lang/String;Ljava/lang/Object;)V
    ldc " C"
    aload_3
    invokevirtual java/lang/Throwable/getCause()Ljava/lang/Throwable;
    invokestatic ConformDriver/lineage(Ljava/lang/String;Ljava/lang/Object;)V
Ask:
    aload_3
    invokevirtual java/lang/Throwable/getMessage()Ljava/lang/String;
Asked:
    astore_3
    aload_3
    ifnull End
    ldc " M"
    invokestatic Conform/say(Ljava/lang/String;)V
    aload_3
    bipush 10                           ; '\n'
    bipush 32                           ; ' '
    invokevirtual java/lang/String/replace(CC)Ljava/lang/String;
    invokestatic Conform/say(Ljava/lang/String;)V
    return
Silent:
    return
.end method

.method static lineage(Ljava/lang/String;Ljava/lang/Object;)V
    aload_0
    invokestatic Conform/say(Ljava/lang/String;)V
    aload_1
    ifnull Done
    aload_1
    invokevirtual java/lang/Object/getClass()Ljava/lang/Class;
    astore_1
Next:
    aload_1
    invokevirtual java/lang/Class/getName()Ljava/lang/String;
    invokestatic Conform/say(Ljava/lang/String;)V
    ldc ","
    invokestatic Conform/say(Ljava/lang/String;)V
    aload_1
    invokevirtual java/lang/Class/getSuperclass()Ljava/lang/Class;
    astore_1
    aload_1
    ifnonnull Next
Done:
    return
.end method
