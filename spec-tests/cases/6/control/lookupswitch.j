; lookupswitch. Each arm pushes 10 plus its position, and the default pushes -1. The sizes try each shape of a binary
; search.

;! case lookupswitch.select
;! table (I)I lookupswitch | 2 : K0 | default : Other | K0: bipush 10 | goto End | Other: iconst_m1 | End:
;! 2 => 10
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End
;! | Other: iconst_m1 | End:
;! 2 => 10
;! 5 => 11
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | default : Other | K0: bipush 10 | goto End | K1: bipush 11
;! | goto End | K2: bipush 12 | goto End | Other: iconst_m1 | End:
;! 2 => 10
;! 5 => 11
;! 14 => 12
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | 29 : K3 | default : Other | K0: bipush 10 | goto End
;! | K1: bipush 11 | goto End | K2: bipush 12 | goto End | K3: bipush 13 | goto End | Other: iconst_m1 | End:
;! 2 => 10
;! 5 => 11
;! 14 => 12
;! 29 => 13
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | 29 : K3 | 50 : K4 | default : Other | K0: bipush 10 | goto End
;! | K1: bipush 11 | goto End | K2: bipush 12 | goto End | K3: bipush 13 | goto End | K4: bipush 14 | goto End
;! | Other: iconst_m1 | End:
;! 2 => 10
;! 5 => 11
;! 14 => 12
;! 29 => 13
;! 50 => 14
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | 29 : K3 | 50 : K4 | 77 : K5 | 110 : K6 | default : Other
;! | K0: bipush 10 | goto End | K1: bipush 11 | goto End | K2: bipush 12 | goto End | K3: bipush 13 | goto End
;! | K4: bipush 14 | goto End | K5: bipush 15 | goto End | K6: bipush 16 | goto End | Other: iconst_m1 | End:
;! 2 => 10
;! 5 => 11
;! 14 => 12
;! 29 => 13
;! 50 => 14
;! 77 => 15
;! 110 => 16
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | 29 : K3 | 50 : K4 | 77 : K5 | 110 : K6 | 149 : K7
;! | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End | K2: bipush 12 | goto End | K3: bipush 13
;! | goto End | K4: bipush 14 | goto End | K5: bipush 15 | goto End | K6: bipush 16 | goto End | K7: bipush 17
;! | goto End | Other: iconst_m1 | End:
;! 2 => 10
;! 5 => 11
;! 14 => 12
;! 29 => 13
;! 50 => 14
;! 77 => 15
;! 110 => 16
;! 149 => 17
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | 29 : K3 | 50 : K4 | 77 : K5 | 110 : K6 | 149 : K7 | 194 : K8
;! | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End | K2: bipush 12 | goto End | K3: bipush 13
;! | goto End | K4: bipush 14 | goto End | K5: bipush 15 | goto End | K6: bipush 16 | goto End | K7: bipush 17
;! | goto End | K8: bipush 18 | goto End | Other: iconst_m1 | End:
;! 2 => 10
;! 5 => 11
;! 14 => 12
;! 29 => 13
;! 50 => 14
;! 77 => 15
;! 110 => 16
;! 149 => 17
;! 194 => 18
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | 29 : K3 | 50 : K4 | 77 : K5 | 110 : K6 | 149 : K7 | 194 : K8
;! | 245 : K9 | 302 : K10 | 365 : K11 | 434 : K12 | 509 : K13 | 590 : K14 | 677 : K15 | default : Other | K0: bipush 10
;! | goto End | K1: bipush 11 | goto End | K2: bipush 12 | goto End | K3: bipush 13 | goto End | K4: bipush 14
;! | goto End | K5: bipush 15 | goto End | K6: bipush 16 | goto End | K7: bipush 17 | goto End | K8: bipush 18
;! | goto End | K9: bipush 19 | goto End | K10: bipush 20 | goto End | K11: bipush 21 | goto End | K12: bipush 22
;! | goto End | K13: bipush 23 | goto End | K14: bipush 24 | goto End | K15: bipush 25 | goto End | Other: iconst_m1
;! | End:
;! 2 => 10
;! 5 => 11
;! 14 => 12
;! 29 => 13
;! 50 => 14
;! 77 => 15
;! 110 => 16
;! 149 => 17
;! 194 => 18
;! 245 => 19
;! 302 => 20
;! 365 => 21
;! 434 => 22
;! 509 => 23
;! 590 => 24
;! 677 => 25
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | 29 : K3 | 50 : K4 | 77 : K5 | 110 : K6 | 149 : K7 | 194 : K8
;! | 245 : K9 | 302 : K10 | 365 : K11 | 434 : K12 | 509 : K13 | 590 : K14 | 677 : K15 | 770 : K16 | default : Other
;! | K0: bipush 10 | goto End | K1: bipush 11 | goto End | K2: bipush 12 | goto End | K3: bipush 13 | goto End
;! | K4: bipush 14 | goto End | K5: bipush 15 | goto End | K6: bipush 16 | goto End | K7: bipush 17 | goto End
;! | K8: bipush 18 | goto End | K9: bipush 19 | goto End | K10: bipush 20 | goto End | K11: bipush 21 | goto End
;! | K12: bipush 22 | goto End | K13: bipush 23 | goto End | K14: bipush 24 | goto End | K15: bipush 25 | goto End
;! | K16: bipush 26 | goto End | Other: iconst_m1 | End:
;! 2 => 10
;! 5 => 11
;! 14 => 12
;! 29 => 13
;! 50 => 14
;! 77 => 15
;! 110 => 16
;! 149 => 17
;! 194 => 18
;! 245 => 19
;! 302 => 20
;! 365 => 21
;! 434 => 22
;! 509 => 23
;! 590 => 24
;! 677 => 25
;! 770 => 26

;! case lookupswitch.default
;! table (I)I lookupswitch | 2 : K0 | default : Other | K0: bipush 10 | goto End | Other: iconst_m1 | End:
;! 1 => -1
;! 3 => -1
;! 65538 => -1
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End
;! | Other: iconst_m1 | End:
;! 1 => -1
;! 3 => -1
;! 6 => -1
;! 65538 => -1
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | default : Other | K0: bipush 10 | goto End | K1: bipush 11
;! | goto End | K2: bipush 12 | goto End | Other: iconst_m1 | End:
;! 1 => -1
;! 3 => -1
;! 6 => -1
;! 15 => -1
;! 65538 => -1
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | 29 : K3 | default : Other | K0: bipush 10 | goto End
;! | K1: bipush 11 | goto End | K2: bipush 12 | goto End | K3: bipush 13 | goto End | Other: iconst_m1 | End:
;! 1 => -1
;! 3 => -1
;! 6 => -1
;! 15 => -1
;! 30 => -1
;! 65538 => -1
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | 29 : K3 | 50 : K4 | default : Other | K0: bipush 10 | goto End
;! | K1: bipush 11 | goto End | K2: bipush 12 | goto End | K3: bipush 13 | goto End | K4: bipush 14 | goto End
;! | Other: iconst_m1 | End:
;! 1 => -1
;! 3 => -1
;! 6 => -1
;! 15 => -1
;! 30 => -1
;! 51 => -1
;! 65538 => -1
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | 29 : K3 | 50 : K4 | 77 : K5 | 110 : K6 | default : Other
;! | K0: bipush 10 | goto End | K1: bipush 11 | goto End | K2: bipush 12 | goto End | K3: bipush 13 | goto End
;! | K4: bipush 14 | goto End | K5: bipush 15 | goto End | K6: bipush 16 | goto End | Other: iconst_m1 | End:
;! 1 => -1
;! 3 => -1
;! 6 => -1
;! 15 => -1
;! 30 => -1
;! 51 => -1
;! 78 => -1
;! 111 => -1
;! 65538 => -1
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | 29 : K3 | 50 : K4 | 77 : K5 | 110 : K6 | 149 : K7
;! | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End | K2: bipush 12 | goto End | K3: bipush 13
;! | goto End | K4: bipush 14 | goto End | K5: bipush 15 | goto End | K6: bipush 16 | goto End | K7: bipush 17
;! | goto End | Other: iconst_m1 | End:
;! 1 => -1
;! 3 => -1
;! 6 => -1
;! 15 => -1
;! 30 => -1
;! 51 => -1
;! 78 => -1
;! 111 => -1
;! 150 => -1
;! 65538 => -1
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | 29 : K3 | 50 : K4 | 77 : K5 | 110 : K6 | 149 : K7 | 194 : K8
;! | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End | K2: bipush 12 | goto End | K3: bipush 13
;! | goto End | K4: bipush 14 | goto End | K5: bipush 15 | goto End | K6: bipush 16 | goto End | K7: bipush 17
;! | goto End | K8: bipush 18 | goto End | Other: iconst_m1 | End:
;! 1 => -1
;! 3 => -1
;! 6 => -1
;! 15 => -1
;! 30 => -1
;! 51 => -1
;! 78 => -1
;! 111 => -1
;! 150 => -1
;! 195 => -1
;! 65538 => -1
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | 29 : K3 | 50 : K4 | 77 : K5 | 110 : K6 | 149 : K7 | 194 : K8
;! | 245 : K9 | 302 : K10 | 365 : K11 | 434 : K12 | 509 : K13 | 590 : K14 | 677 : K15 | default : Other | K0: bipush 10
;! | goto End | K1: bipush 11 | goto End | K2: bipush 12 | goto End | K3: bipush 13 | goto End | K4: bipush 14
;! | goto End | K5: bipush 15 | goto End | K6: bipush 16 | goto End | K7: bipush 17 | goto End | K8: bipush 18
;! | goto End | K9: bipush 19 | goto End | K10: bipush 20 | goto End | K11: bipush 21 | goto End | K12: bipush 22
;! | goto End | K13: bipush 23 | goto End | K14: bipush 24 | goto End | K15: bipush 25 | goto End | Other: iconst_m1
;! | End:
;! 1 => -1
;! 3 => -1
;! 6 => -1
;! 15 => -1
;! 30 => -1
;! 51 => -1
;! 78 => -1
;! 111 => -1
;! 150 => -1
;! 195 => -1
;! 246 => -1
;! 303 => -1
;! 366 => -1
;! 435 => -1
;! 510 => -1
;! 591 => -1
;! 678 => -1
;! 65538 => -1
;! table (I)I lookupswitch | 2 : K0 | 5 : K1 | 14 : K2 | 29 : K3 | 50 : K4 | 77 : K5 | 110 : K6 | 149 : K7 | 194 : K8
;! | 245 : K9 | 302 : K10 | 365 : K11 | 434 : K12 | 509 : K13 | 590 : K14 | 677 : K15 | 770 : K16 | default : Other
;! | K0: bipush 10 | goto End | K1: bipush 11 | goto End | K2: bipush 12 | goto End | K3: bipush 13 | goto End
;! | K4: bipush 14 | goto End | K5: bipush 15 | goto End | K6: bipush 16 | goto End | K7: bipush 17 | goto End
;! | K8: bipush 18 | goto End | K9: bipush 19 | goto End | K10: bipush 20 | goto End | K11: bipush 21 | goto End
;! | K12: bipush 22 | goto End | K13: bipush 23 | goto End | K14: bipush 24 | goto End | K15: bipush 25 | goto End
;! | K16: bipush 26 | goto End | Other: iconst_m1 | End:
;! 1 => -1
;! 3 => -1
;! 6 => -1
;! 15 => -1
;! 30 => -1
;! 51 => -1
;! 78 => -1
;! 111 => -1
;! 150 => -1
;! 195 => -1
;! 246 => -1
;! 303 => -1
;! 366 => -1
;! 435 => -1
;! 510 => -1
;! 591 => -1
;! 678 => -1
;! 771 => -1
;! 65538 => -1

;! case lookupswitch.signed
;! table (I)I lookupswitch | -2147483648 : K0 | -65536 : K1 | -1 : K2 | 0 : K3 | 1 : K4 | 32768 : K5 | 65536 : K6
;! | 2147483647 : K7 | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End | K2: bipush 12 | goto End
;! | K3: bipush 13 | goto End | K4: bipush 14 | goto End | K5: bipush 15 | goto End | K6: bipush 16 | goto End
;! | K7: bipush 17 | goto End | Other: iconst_m1 | End:
;! MIN => 10
;! -65536 => 11
;! -1 => 12
;! 0 => 13
;! 1 => 14
;! 32768 => 15
;! 65536 => 16
;! MAX => 17
;! 0x80000001 => -1
;! -2 => -1
;! 2 => -1
;! 65535 => -1
;! 0x7ffffffe => -1
;! table (I)I lookupswitch | -2147483648 : K0 | 2147483647 : K1 | default : Other | K0: bipush 10 | goto End
;! | K1: bipush 11 | goto End | Other: iconst_m1 | End:
;! MIN => 10
;! MAX => 11
;! 0x80000001 => -1
;! -2 => -1
;! 0 => -1
;! 2 => -1
;! 65535 => -1
;! 0x7ffffffe => -1
;! table (I)I lookupswitch | -30 : K0 | -20 : K1 | -10 : K2 | default : Other | K0: bipush 10 | goto End | K1: bipush 11
;! | goto End | K2: bipush 12 | goto End | Other: iconst_m1 | End:
;! -30 => 10
;! -20 => 11
;! -10 => 12
;! MIN => -1
;! 0x80000001 => -1
;! -2 => -1
;! 0 => -1
;! 2 => -1
;! 65535 => -1
;! 0x7ffffffe => -1
;! MAX => -1

;! case lookupswitch.empty
;! table (I)I lookupswitch | default : Other | Other: iconst_m1 | End:
;! 0 => -1
;! 1 => -1
;! -1 => -1
;! MIN => -1
;! MAX => -1

;! case lookupswitch.padding
;! table (I)I lookupswitch | 1 : K0 | 2 : K1 | default : Other | K0: bipush 10 | goto End | K1: bipush 11 | goto End
;! | Other: iconst_m1 | End:
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1
;! table (I)I nop | lookupswitch | 1 : K0 | 2 : K1 | default : Other | K0: bipush 10 | goto End | K1: bipush 11
;! | goto End | Other: iconst_m1 | End:
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1
;! table (I)I nop | nop | lookupswitch | 1 : K0 | 2 : K1 | default : Other | K0: bipush 10 | goto End | K1: bipush 11
;! | goto End | Other: iconst_m1 | End:
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1
;! table (I)I nop | nop | nop | lookupswitch | 1 : K0 | 2 : K1 | default : Other | K0: bipush 10 | goto End
;! | K1: bipush 11 | goto End | Other: iconst_m1 | End:
;! 0 => -1
;! 1 => 10
;! 2 => 11
;! 3 => -1

;! case lookupswitch.padding/from-method-start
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
    lookupswitch
        1 : K0
        2 : K1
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
    lookupswitch
        1 : K0
        2 : K1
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
    lookupswitch
        1 : K0
        2 : K1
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
    lookupswitch
        1 : K0
        2 : K1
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

;! case lookupswitch.padding-ignored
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
    lookupswitch padding 0xff
        1 : K0
        2 : K1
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
    lookupswitch padding 0xff
        1 : K0
        2 : K1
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
    lookupswitch padding 0xff
        1 : K0
        2 : K1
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
    lookupswitch padding 0xff
        1 : K0
        2 : K1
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

;! case lookupswitch.offsets
;! table (I)I istore_0 | goto Test | A: bipush 10 | goto End | B: bipush 20 | goto End | Test: iload_0 | lookupswitch
;! | 1 : A | 2 : B | 3 : A | default : B | End:
;! 0 => 20
;! 1 => 10
;! 2 => 20
;! 3 => 10
;! 4 => 20

;! case lookupswitch.offsets/far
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
    lookupswitch
        1 : A
        2 : B
        3 : A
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
    lookupswitch
        1 : A
        2 : B
        3 : A
        default : C
.end method

;! case lookupswitch.stack
;! table (JI)J lookupswitch | 1 : A | 2 : B | 3 : End | default : C | A: lneg | goto End | B: lconst_1 | ladd | C: dup2
;! | ladd | End:
;! 0x180000001 0 => 0x300000002
;! 0x180000001 1 => 0xfffffffe7fffffff
;! 0x180000001 2 => 0x300000004
;! 0x180000001 3 => 0x180000001
;! 0x180000001 4 => 0x300000002

;! case lookupswitch.stack/loop
;! table (I)I istore_0 | iconst_0 | Loop: iload_0 | lookupswitch | 1 : Step | 2 : Step | 3 : Step | default : End
;! | Step: bipush 10 | imul | iload_0 | iadd | iinc 0 1 | goto Loop | End:
;! 1 => 123
;! 2 => 23
;! 3 => 3
;! 4 => 0

;! case lookupswitch.large
;! call T.run(I)I
;! -1 => -1
;! 0 => 1
;! 255 => 1
;! 256 => 1
;! 4095 => 1
;! 4096 => 1
;! 6999 => 1
;! 7000 => -1
;! 99999 => -1
;! 100000 => 2
;! 0x186a1 => -1
.class T
.method static run(I)I
    iload_0
    lookupswitch
        .repeat 7000
        \i : Low
        .end repeat
        100000 : Last
        default : Other
Low:
    iconst_1
    ireturn
Last:
    iconst_2
    ireturn
Other:
    iconst_m1
    ireturn
.end method
