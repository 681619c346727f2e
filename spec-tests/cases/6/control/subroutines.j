; jsr, jsr_w and ret. Most tables append a digit to local 0 at each step, so that the result spells the path taken.

;! case jsr.call
;! table ()I iconst_1 | istore_0 | jsr Sub | iload_0 | bipush 10 | imul | iconst_3 | iadd | istore_0 | goto End
;! | Sub: astore_1 | iload_0 | bipush 10 | imul | iconst_2 | iadd | istore_0 | ret 1 | End: iload_0 => 123

;! case jsr.backward
;! table ()I iconst_1 | istore_0 | goto Start | Sub: astore_1 | iload_0 | bipush 10 | imul | iconst_2 | iadd | istore_0
;! | ret 1 | Start: jsr Sub | iload_0 | bipush 10 | imul | iconst_3 | iadd | istore_0 | iload_0 => 123

;! case jsr.stack
;! table (JI)JI jsr Sub | jsr Sub | goto End | Sub: astore_1 | iconst_3 | imul | ret 1 | End:
;! 0x180000001 2 => 0x180000001 18
;! -1 -7 => -1 -63
;! table (I)II istore_0 | iload_0 | jsr Sub | goto End | Sub: astore_1 | iinc 0 1 | iload_0 | ret 1 | End:
;! 4 => 4 5

;! case jsr_w.call
;! table ()I iconst_1 | istore_0 | jsr_w Sub | iload_0 | bipush 10 | imul | iconst_3 | iadd | istore_0 | goto End
;! | Sub: astore_1 | iload_0 | bipush 10 | imul | iconst_2 | iadd | istore_0 | ret 1 | End: iload_0 => 123

;! case jsr_w.backward
;! table ()I iconst_1 | istore_0 | goto Start | Sub: astore_1 | iload_0 | bipush 10 | imul | iconst_2 | iadd | istore_0
;! | ret 1 | Start: jsr_w Sub | iload_0 | bipush 10 | imul | iconst_3 | iadd | istore_0 | iload_0 => 123

;! case jsr_w.stack
;! table (JI)JI jsr_w Sub | jsr_w Sub | goto End | Sub: astore_1 | iconst_3 | imul | ret 1 | End:
;! 0x180000001 2 => 0x180000001 18
;! -1 -7 => -1 -63
;! table (I)II istore_0 | iload_0 | jsr_w Sub | goto End | Sub: astore_1 | iinc 0 1 | iload_0 | ret 1 | End:
;! 4 => 4 5

;! case jsr.range
;! call T.run(I)I 5 => 7
.class T
.method static run(I)I
    jsr Sub
    goto_w Far
    .bytes nop * 32000
Sub:
    astore_1
    iinc 0 1
    ret 1
    .bytes nop * 32000
Far:
    jsr Sub
    iload_0
    ireturn
.end method

;! case jsr_w.range
;! call T.run(I)I 5 => 16
.class T
.method static run(I)I
    jsr_w Far
    goto_w Last
Near:
    astore_1
    iinc 0 10
    ret 1
    .bytes nop * 65000
Far:
    astore_1
    iinc 0 1
    ret 1
Last:
    jsr_w Near
    iload_0
    ireturn
.end method

;! case jsr.no-return
;! table ()I iconst_1 | jsr Sub | ineg | Sub2: goto End | Sub: pop | End: => 1
;! table (I)I istore_0 | jsr Sub | iconst_1 | goto End | Sub: astore_1 | iload_0 | ifeq Out | ret 1 | Out: iconst_2
;! | End:
;! 0 => 2
;! 1 => 1
; As `continue` in a finally block does.
;! table (I)I istore_0 | iconst_0 | istore_2 | Loop: iinc 0 -1 | iload_0 | iflt End | jsr Sub | iinc 2 100 | goto Loop
;! | Sub: astore_1 | iinc 2 1 | iload_0 | iconst_1 | iand | ifne Loop | ret 1 | End: iload_2
;! 0 => 0
;! 1 => 101
;! 2 => 102
;! 5 => 305

;! case jsr.no-return/method-ends
;! call T.run(I)I
;! 0 => 1
;! 1 => 2
;! 2 => throws RuntimeException
.class T
.method static run(I)I
    jsr Sub
    iconst_1
    ireturn
Sub:
    astore_1
    iload_0
    ifne Leave
    ret 1
Leave:
    iload_0
    iconst_1
    if_icmpne Throw
    iconst_2
    ireturn
Throw:
    new java/lang/RuntimeException
    dup
    invokespecial java/lang/RuntimeException/<init>()V
    athrow
.end method

;! case ret.address
;! table ()I iconst_0 | istore_0 | jsr Sub | iload_0 | bipush 10 | imul | iconst_1 | iadd | istore_0 | jsr Sub | iload_0
;! | bipush 10 | imul | iconst_2 | iadd | istore_0 | jsr_w Sub | iload_0 | bipush 10 | imul | iconst_3 | iadd | istore_0
;! | goto End | Sub: astore_1 | iload_0 | bipush 10 | imul | bipush 9 | iadd | istore_0 | ret 1 | End: iload_0 => 919293
;! table (I)I istore_2 | iconst_0 | istore_0 | Loop: iload_2 | ifle End | iinc 2 -1 | iload_2 | iconst_1 | iand
;! | ifeq Even | jsr Sub | iload_0 | bipush 10 | imul | iconst_1 | iadd | istore_0 | goto Loop | Even: jsr Sub | iload_0
;! | bipush 10 | imul | iconst_2 | iadd | istore_0 | goto Loop | Sub: astore_1 | iload_0 | bipush 10 | imul | bipush 9
;! | iadd | istore_0 | ret 1 | End: iload_0
;! 0 => 0
;! 1 => 92
;! 4 => 91929192

;! case ret.address/branching-subroutine
;! table (I)I istore_2 | iconst_0 | istore_0 | jsr Sub | iinc 2 1 | jsr Sub | goto End | Sub: astore_1 | iload_2
;! | tableswitch 0 | A | B | default : C | A: iload_0 | bipush 10 | imul | iconst_1 | iadd | istore_0 | goto Ret
;! | B: iload_0 | bipush 10 | imul | iconst_2 | iadd | istore_0 | goto Ret | C: iload_0 | bipush 10 | imul | iconst_3
;! | iadd | istore_0 | Ret: ret 1 | End: iload_0
;! -1 => 31
;! 0 => 12
;! 1 => 23
;! 2 => 33

;! case ret.index
;! table ()I jsr Sub | iconst_1 | goto End | Sub: astore 0 | ret 0 | End: => 1
;! table ()I jsr Sub | iconst_1 | goto End | Sub: astore 127 | ret 127 | End: => 1
;! table ()I jsr Sub | iconst_1 | goto End | Sub: astore 128 | ret 128 | End: => 1
;! table ()I jsr Sub | iconst_1 | goto End | Sub: astore 255 | ret 255 | End: => 1

;! case ret.nested
;! table ()I iconst_0 | istore_0 | jsr Outer | iload_0 | bipush 10 | imul | iconst_4 | iadd | istore_0 | jsr Outer
;! | goto End | Outer: astore_1 | iload_0 | bipush 10 | imul | iconst_1 | iadd | istore_0 | jsr Inner | iload_0
;! | bipush 10 | imul | iconst_3 | iadd | istore_0 | jsr Inner | ret 1 | Inner: astore_2 | iload_0 | bipush 10 | imul
;! | iconst_2 | iadd | istore_0 | ret 2 | End: iload_0 => 123241232

;! case ret.nested/deep
; Six levels, each of which calls the next twice.
;! table ()I iconst_0 | istore_0 | jsr S1 | goto End | S1: astore 1 | jsr S2 | jsr S2 | ret 1 | S2: astore 2 | jsr S3
;! | jsr S3 | ret 2 | S3: astore 3 | jsr S4 | jsr S4 | ret 3 | S4: astore 4 | jsr S5 | jsr S5 | ret 4 | S5: astore 5
;! | jsr S6 | jsr S6 | ret 5 | S6: astore 6 | iinc 0 1 | ret 6 | End: iload_0 => 32

;! case ret.outer
;! table (I)I istore_3 | iconst_0 | istore_0 | jsr Outer | iload_0 | bipush 10 | imul | iconst_4 | iadd | istore_0
;! | goto End | Outer: astore_1 | iload_0 | bipush 10 | imul | iconst_1 | iadd | istore_0 | jsr Inner | iload_0
;! | bipush 10 | imul | iconst_3 | iadd | istore_0 | goto Leave | Inner: astore_2 | iload_0 | bipush 10 | imul
;! | iconst_2 | iadd | istore_0 | iload_3 | ifne Leave | ret 2 | Leave: ret 1 | End: iload_0
;! 0 => 1234
;! 1 => 124

;! case ret.locals
;! table (IFJ)IFJ lstore 4 | fstore 6 | istore_2 | jsr Sub | iload_2 | istore 7 | fload 6 | fstore_2 | jsr Sub | fload_2
;! | fstore 6 | lload 4 | lstore_2 | jsr Sub | goto End | Sub: astore_1 | ret 1 | End: iload 7 | fload 6 | lload_2
;! 7 1.5 0x180000001 => 7 1.5 0x180000001

;! case ret.locals/written
;! table (J)J lstore_2 | jsr Sub | jsr Sub | goto End | Sub: astore_1 | lload_2 | lload_2 | ladd | lstore_2 | ret 1
;! | End: lload_2
;! 0x40000001 => 0x100000004

;! case ret.address/finally
; try/finally as compilers wrote it before Java 6.
;! call T.run(I)I
;! 5 => logs 1 returns 20
;! 0 => logs 1 throws ArithmeticException
.class T
.method static run(I)I
Try:
    bipush 100
    iload_0
    idiv
    istore_1
Done:
    jsr Finally
    iload_1
    ireturn
Any:
    astore_1
    jsr Finally
    aload_1
    athrow
Finally:
    astore_2
    iconst_1
    invokestatic Conform/log(I)V
    ret 2
    .catch all from Try to Done using Any
.end method

;! case ret.address/handler-in-subroutine
;! table (I)I istore_2 | iconst_0 | istore_0 | jsr Sub | iload_0 | bipush 10 | imul | iconst_3 | iadd | istore_0
;! | iinc 2 1 | jsr Sub | iload_0 | bipush 10 | imul | iconst_4 | iadd | istore_0 | goto End | Sub: astore_1
;! | Try: iconst_1 | iload_2 | idiv | pop | Done: iload_0 | bipush 10 | imul | iconst_1 | iadd | istore_0 | goto Ret
;! | Caught: pop | iload_0 | bipush 10 | imul | iconst_2 | iadd | istore_0 | Ret: ret 1 | End: iload_0
;! | .catch all from Try to Done using Caught
;! -1 => 1324
;! 0 => 2314
;! 1 => 1314

;! case wide.ret
;! table ()I jsr Sub | iconst_1 | goto End | Sub: astore_1 | wide ret 1 | End: => 1
;! table ()I jsr Sub | iconst_1 | goto End | Sub: astore 257 | iconst_0 | istore_1 | wide ret 257 | End: => 1

;! case wide.ret/highest wide.iinc-index
;! call T.run(I)I 5 => 1005
.class T
.method static run(I)I
    iload_0
    istore 65533
    jsr Sub
    iload 65533
    ireturn
Sub:
    astore 65534
    iinc 65533 1000
    ret 65534
.end method
