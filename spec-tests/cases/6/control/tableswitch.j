; tableswitch. Each arm pushes 10 plus its position, and the default pushes -1.

;! case tableswitch.select
;! table (I)I tableswitch 0 | K0 | K1 | K2 | K3 | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End
;! | K2: bipush 12 | goto End | K3: bipush 13 | goto End | Other: iconst_m1 | End:
;! 0 => 10
;! 1 => 11
;! 2 => 12
;! 3 => 13
;! table (I)I tableswitch 1 | K0 | default : Other | K0: bipush 10 | goto End | Other: iconst_m1 | End:
;! 1 => 10
;! table (I)I tableswitch 5 | K0 | K1 | K2 | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End
;! | K2: bipush 12 | goto End | Other: iconst_m1 | End:
;! 5 => 10
;! 6 => 11
;! 7 => 12
;! table (I)I tableswitch -2 | K0 | K1 | K2 | K3 | K4 | default : Other | K0: bipush 10 | goto End | K1: bipush 11
;! | goto End | K2: bipush 12 | goto End | K3: bipush 13 | goto End | K4: bipush 14 | goto End | Other: iconst_m1 | End:
;! -2 => 10
;! -1 => 11
;! 0 => 12
;! 1 => 13
;! 2 => 14
;! table (I)I tableswitch -7 | K0 | K1 | K2 | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End
;! | K2: bipush 12 | goto End | Other: iconst_m1 | End:
;! -7 => 10
;! -6 => 11
;! -5 => 12
;! table (I)I tableswitch 32766 | K0 | K1 | K2 | K3 | default : Other | K0: bipush 10 | goto End | K1: bipush 11
;! | goto End | K2: bipush 12 | goto End | K3: bipush 13 | goto End | Other: iconst_m1 | End:
;! 32766 => 10
;! 32767 => 11
;! 32768 => 12
;! 32769 => 13
;! table (I)I tableswitch 100000 | K0 | K1 | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End
;! | Other: iconst_m1 | End:
;! 100000 => 10
;! 0x186a1 => 11

;! case tableswitch.default
;! table (I)I tableswitch 0 | K0 | K1 | K2 | K3 | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End
;! | K2: bipush 12 | goto End | K3: bipush 13 | goto End | Other: iconst_m1 | End:
;! -1 => -1
;! 4 => -1
;! 256 => -1
;! 65536 => -1
;! -65536 => -1
;! 0x40000000 => -1
;! MIN => -1
;! MAX => -1
;! table (I)I tableswitch 1 | K0 | default : Other | K0: bipush 10 | goto End | Other: iconst_m1 | End:
;! 0 => -1
;! 2 => -1
;! 257 => -1
;! 65537 => -1
;! -65535 => -1
;! 0x40000001 => -1
;! 0x80000001 => -1
;! MIN => -1
;! MAX => -1
;! table (I)I tableswitch 5 | K0 | K1 | K2 | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End
;! | K2: bipush 12 | goto End | Other: iconst_m1 | End:
;! 4 => -1
;! 8 => -1
;! 261 => -1
;! 65541 => -1
;! -65531 => -1
;! 0x40000005 => -1
;! 0x80000005 => -1
;! MIN => -1
;! MAX => -1
;! table (I)I tableswitch -2 | K0 | K1 | K2 | K3 | K4 | default : Other | K0: bipush 10 | goto End | K1: bipush 11
;! | goto End | K2: bipush 12 | goto End | K3: bipush 13 | goto End | K4: bipush 14 | goto End | Other: iconst_m1 | End:
;! -3 => -1
;! 3 => -1
;! 254 => -1
;! 65534 => -1
;! -65538 => -1
;! 0x3ffffffe => -1
;! 0x7ffffffe => -1
;! MIN => -1
;! MAX => -1
;! table (I)I tableswitch -7 | K0 | K1 | K2 | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End
;! | K2: bipush 12 | goto End | Other: iconst_m1 | End:
;! -8 => -1
;! -4 => -1
;! 249 => -1
;! 65529 => -1
;! -65543 => -1
;! 0x3ffffff9 => -1
;! 0x7ffffff9 => -1
;! MIN => -1
;! MAX => -1
;! table (I)I tableswitch 32766 | K0 | K1 | K2 | K3 | default : Other | K0: bipush 10 | goto End | K1: bipush 11
;! | goto End | K2: bipush 12 | goto End | K3: bipush 13 | goto End | Other: iconst_m1 | End:
;! 32765 => -1
;! 32770 => -1
;! 33022 => -1
;! 98302 => -1
;! -32770 => -1
;! 0x40007ffe => -1
;! 0x80007ffe => -1
;! MIN => -1
;! MAX => -1
;! table (I)I tableswitch 100000 | K0 | K1 | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End
;! | Other: iconst_m1 | End:
;! 99999 => -1
;! 0x186a2 => -1
;! 0x187a0 => -1
;! 0x286a0 => -1
;! 34464 => -1
;! 0x400186a0 => -1
;! 0x800186a0 => -1
;! MIN => -1
;! MAX => -1

;! case tableswitch.extremes
;! table (I)I tableswitch -2147483648 | K0 | K1 | K2 | default : Other | K0: bipush 10 | goto End | K1: bipush 11
;! | goto End | K2: bipush 12 | goto End | Other: iconst_m1 | End:
;! MIN => 10
;! 0x80000001 => 11
;! 0x80000002 => 12
;! 0x80000003 => -1
;! -1 => -1
;! 0 => -1
;! 1 => -1
;! 0x7ffffffc => -1
;! 0x7ffffffd => -1
;! 0x7ffffffe => -1
;! MAX => -1
;! table (I)I tableswitch 2147483645 | K0 | K1 | K2 | default : Other | K0: bipush 10 | goto End | K1: bipush 11
;! | goto End | K2: bipush 12 | goto End | Other: iconst_m1 | End:
;! MIN => -1
;! 0x80000001 => -1
;! 0x80000002 => -1
;! 0x80000003 => -1
;! -1 => -1
;! 0 => -1
;! 1 => -1
;! 0x7ffffffc => -1
;! 0x7ffffffd => 10
;! 0x7ffffffe => 11
;! MAX => 12
;! table (I)I tableswitch -2147483648 | K0 | default : Other | K0: bipush 10 | goto End | Other: iconst_m1 | End:
;! MIN => 10
;! 0x80000001 => -1
;! 0x80000002 => -1
;! 0x80000003 => -1
;! -1 => -1
;! 0 => -1
;! 1 => -1
;! 0x7ffffffc => -1
;! 0x7ffffffd => -1
;! 0x7ffffffe => -1
;! MAX => -1
;! table (I)I tableswitch 2147483647 | K0 | default : Other | K0: bipush 10 | goto End | Other: iconst_m1 | End:
;! MIN => -1
;! 0x80000001 => -1
;! 0x80000002 => -1
;! 0x80000003 => -1
;! -1 => -1
;! 0 => -1
;! 1 => -1
;! 0x7ffffffc => -1
;! 0x7ffffffd => -1
;! 0x7ffffffe => -1
;! MAX => 10

;! case tableswitch.padding
;! table (I)I tableswitch 1 | K0 | K1 | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End
;! | Other: iconst_m1 | End:
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1
;! table (I)I nop | tableswitch 1 | K0 | K1 | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End
;! | Other: iconst_m1 | End:
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1
;! table (I)I nop | nop | tableswitch 1 | K0 | K1 | default : Other | K0: bipush 10 | goto End | K1: bipush 11
;! | goto End | Other: iconst_m1 | End:
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1
;! table (I)I nop | nop | nop | tableswitch 1 | K0 | K1 | default : Other | K0: bipush 10 | goto End | K1: bipush 11
;! | goto End | Other: iconst_m1 | End:
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1

;! case tableswitch.padding/from-method-start
;! call T.at1(I)I
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1
;! call T.at2(I)I
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1
;! call T.at3(I)I
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1
;! call T.at4(I)I
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1
.class T
.method static at1(I)I
    iload_0
    tableswitch 1
        K0
        K1
        default : Other
K0:
    bipush 10
    goto End
K1:
    bipush 11
    goto End
Other:
    iconst_m1
End:
    ireturn
.end method
.method static at2(I)I
    iload_0
    nop
    tableswitch 1
        K0
        K1
        default : Other
K0:
    bipush 10
    goto End
K1:
    bipush 11
    goto End
Other:
    iconst_m1
End:
    ireturn
.end method
.method static at3(I)I
    iload_0
    nop
    nop
    tableswitch 1
        K0
        K1
        default : Other
K0:
    bipush 10
    goto End
K1:
    bipush 11
    goto End
Other:
    iconst_m1
End:
    ireturn
.end method
.method static at4(I)I
    iload_0
    nop
    nop
    nop
    tableswitch 1
        K0
        K1
        default : Other
K0:
    bipush 10
    goto End
K1:
    bipush 11
    goto End
Other:
    iconst_m1
End:
    ireturn
.end method

;! case tableswitch.padding-ignored
;! call T.at1(I)I
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1
;! call T.at2(I)I
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1
;! call T.at3(I)I
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1
;! call T.at4(I)I
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1
.bytecode 51.0
.class T
.method static at1(I)I
    iload_0
    tableswitch 1 padding 0xff
        K0
        K1
        default : Other
K0:
    bipush 10
    goto End
K1:
    bipush 11
    goto End
Other:
    iconst_m1
End:
    ireturn
.end method
.method static at2(I)I
    iload_0
    nop
    tableswitch 1 padding 0xff
        K0
        K1
        default : Other
K0:
    bipush 10
    goto End
K1:
    bipush 11
    goto End
Other:
    iconst_m1
End:
    ireturn
.end method
.method static at3(I)I
    iload_0
    nop
    nop
    tableswitch 1 padding 0xff
        K0
        K1
        default : Other
K0:
    bipush 10
    goto End
K1:
    bipush 11
    goto End
Other:
    iconst_m1
End:
    ireturn
.end method
.method static at4(I)I
    iload_0
    nop
    nop
    nop
    tableswitch 1 padding 0xff
        K0
        K1
        default : Other
K0:
    bipush 10
    goto End
K1:
    bipush 11
    goto End
Other:
    iconst_m1
End:
    ireturn
.end method

;! case tableswitch.offsets
;! table (I)I istore_0 | goto Test | A: bipush 10 | goto End | B: bipush 20 | goto End | Test: iload_0 | tableswitch 1
;! | A | B | A | default : B | End:
;! 0 => 20
;! 1 => 10
;! 2 => 20
;! 3 => 10
;! 4 => 20

;! case tableswitch.offsets/far
;! call T.run(I)I
;! 0 => 30
;! 1 => 10
;! 2 => 20
;! 3 => 10
;! call T.back(I)I
;! 0 => 30
;! 1 => 10
;! 2 => 20
;! 3 => 10
.class T
.method static run(I)I
    iload_0
    tableswitch 1
        A
        B
        A
        default : C
B:
    bipush 20
    ireturn
    .bytes nop * 40000
A:
    bipush 10
    ireturn
C:
    bipush 30
    ireturn
.end method
.method static back(I)I
    goto_w Test
A:
    bipush 10
    ireturn
C:
    bipush 30
    ireturn
    .bytes nop * 40000
B:
    bipush 20
    ireturn
Test:
    iload_0
    tableswitch 1
        A
        B
        A
        default : C
.end method

;! case tableswitch.stack
;! table (JI)J tableswitch 1 | A | B | End | default : C | A: lneg | goto End | B: lconst_1 | ladd | C: dup2 | ladd
;! | End:
;! 0x180000001 0 => 0x300000002
;! 0x180000001 1 => 0xfffffffe7fffffff
;! 0x180000001 2 => 0x300000004
;! 0x180000001 3 => 0x180000001
;! 0x180000001 4 => 0x300000002

;! case tableswitch.stack/loop
;! table (I)I istore_0 | iconst_0 | Loop: iload_0 | tableswitch 1 | Step | Step | Step | default : End | Step: bipush 10
;! | imul | iload_0 | iadd | iinc 0 1 | goto Loop | End:
;! 1 => 123
;! 2 => 23
;! 3 => 3
;! 4 => 0

;! case tableswitch.large
;! call T.run(I)I
;! -1 => -1
;! 0 => 1
;! 1 => 2
;! 255 => 2
;! 256 => 1
;! 8191 => 2
;! 8192 => 1
;! 14999 => 2
;! 15000 => 3
;! 15001 => -1
.class T
.method static run(I)I
    iload_0
    tableswitch 0
        .repeat 7500
        Even
        Odd
        .end repeat
        Last
        default : Other
Even:
    iconst_1
    ireturn
Odd:
    iconst_2
    ireturn
Last:
    iconst_3
    ireturn
Other:
    iconst_m1
    ireturn
.end method
