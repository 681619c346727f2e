; The branches that test references.

;! case ifnull.compare
;! table (Ljava/lang/Object;)I ifnull
;! null => 1

;! case ifnull.compare/object
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | ifnull Yes | iconst_0 | goto End
;! | Yes: iconst_1 | End: => 0

;! case ifnull.compare/empty
;! table ()I iconst_0 | newarray int | ifnull Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 0
;! table (Ljava/lang/Object;)I ifnull
;! "" => 0

;! case ifnull.target
;! table (J)JI goto Test | Back: iconst_1 | goto End | Test: aconst_null | ifnull Back | iconst_0 | End:
;! 0x180000001 => 0x180000001 1

;! case ifnonnull.compare
;! table (Ljava/lang/Object;)I ifnonnull
;! null => 0

;! case ifnonnull.compare/object
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | ifnonnull Yes | iconst_0 | goto End
;! | Yes: iconst_1 | End: => 1

;! case ifnonnull.compare/empty
;! table ()I iconst_0 | newarray int | ifnonnull Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 1
;! table (Ljava/lang/Object;)I ifnonnull
;! "" => 1

;! case ifnonnull.target
;! table (J)JI goto Test | Back: iconst_1 | goto End | Test: aconst_null | ifnonnull Back | iconst_0 | End:
;! 0x180000001 => 0x180000001 0

;! case if_acmpeq.compare
;! table (Ljava/lang/Object;Ljava/lang/Object;)I if_acmpeq
;! null null => 1

;! case if_acmpeq.compare/objects
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: => 1
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | aconst_null | if_acmpeq Yes
;! | iconst_0 | goto End | Yes: iconst_1 | End: => 0
;! table ()I aconst_null | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | if_acmpeq Yes
;! | iconst_0 | goto End | Yes: iconst_1 | End: => 0

;! case if_acmpeq.identity
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 0
;! table ()I iconst_0 | newarray int | iconst_0 | newarray int | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1
;! | End: => 0

;! case if_acmpeq.identity/strings
;! table ()I ldc "a" | new java/lang/String | dup | ldc "a" | invokespecial java/lang/String/<init>(Ljava/lang/String;)V
;! | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 0

;! case if_acmpeq.target
;! table (J)JI goto Test | Back: iconst_1 | goto End | Test: aconst_null | aconst_null | if_acmpeq Back | iconst_0
;! | End:
;! 0x180000001 => 0x180000001 1

;! case if_acmpne.compare
;! table (Ljava/lang/Object;Ljava/lang/Object;)I if_acmpne
;! null null => 0

;! case if_acmpne.compare/objects
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | if_acmpne Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | aconst_null | if_acmpne Yes
;! | iconst_0 | goto End | Yes: iconst_1 | End: => 1
;! table ()I aconst_null | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | if_acmpne Yes
;! | iconst_0 | goto End | Yes: iconst_1 | End: => 1

;! case if_acmpne.identity
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | if_acmpne Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 1
;! table ()I iconst_0 | newarray int | iconst_0 | newarray int | if_acmpne Yes | iconst_0 | goto End | Yes: iconst_1
;! | End: => 1

;! case if_acmpne.identity/strings
;! table ()I ldc "a" | new java/lang/String | dup | ldc "a" | invokespecial java/lang/String/<init>(Ljava/lang/String;)V
;! | if_acmpne Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 1

;! case if_acmpne.target
;! table (J)JI goto Test | Back: iconst_1 | goto End | Test: aconst_null | aconst_null | if_acmpne Back | iconst_0
;! | End:
;! 0x180000001 => 0x180000001 0
