// The table of `known.rs`. A field whose name starts with `vm` is one that the VM injects.

known! {
    object "java/lang/Object" {
        method TO_STRING = "toString(";
    }
    string "java/lang/String" {
        field VALUE: Reference = "value";
        field CODER: i8 = "coder";
        method OF_OBJECT = "valueOf(Ljava/lang/Object;)";
        method OF_FLOAT = "valueOf(F)";
        method OF_DOUBLE = "valueOf(D)";
    }
    builder "java/lang/AbstractStringBuilder" {
        field VALUE: Reference = "value";
        field CODER: i8 = "coder";
        field COUNT: i32 = "count";
    }
    class "java/lang/Class" {
        field NAME: Reference = "name";
        field LOADER: Reference = "classLoader";
        field MODULE: Reference = "module";
        field COMPONENT_TYPE: Reference = "componentType";
        field DATA: Reference = "classData";
        field PROTECTION_DOMAIN: Reference = "protectionDomain";
        field SIGNERS: Reference = "signers";
        field MODIFIERS: u16 = "modifiers" in 25..=25;
        field PRIMITIVE: bool = "primitive" in 25..=25;
        method SIMPLE_NAME = "getSimpleName(";
    }
    loader "java/lang/ClassLoader" {
        field VM_LOADER: i64 = "vmLoader";
        field NAME: Reference = "name";
        field NAME_AND_ID: Reference = "nameAndId";
        field PARENT: Reference = "parent";
        field UNNAMED_MODULE: Reference = "unnamedModule";
        field PARALLEL_LOCKS: Reference = "parallelLockMap";
        method LOAD_CLASS = "loadClass(Ljava/lang/String;)";
        method ADD_CLASS = "addClass(";
        method CHECK_PACKAGE = "checkPackageAccess(" in 17..=21;
        method FIND_NATIVE = "findNative(";
        method SYSTEM = "getSystemClassLoader(";
    }
    module "java/lang/Module" {
        field VM_MODULE: i64 = "vmModule";
        field NAME: Reference = "name";
        field LOADER: Reference = "loader";
    }
    system "java/lang/System" {
        field SECURITY_MANAGER: Reference = "security" in 17..=21;
        method PHASE_1 = "initPhase1(";
        method PHASE_2 = "initPhase2(";
        method PHASE_3 = "initPhase3(";
    }
    shutdown "java/lang/Shutdown" {
        method SHUTDOWN = "shutdown(";
    }
    thread "java/lang/Thread" {
        field PARKER: i64 = "eetop";
        field NAME: Reference = "name";
        field ID: i64 = "tid";
        field BLOCKER: Reference = "parkBlocker";
        field CONTEXT_LOADER: Reference = "contextClassLoader";
        field INTERRUPTED: bool = "interrupted";
        field HOLDER: Reference = "holder" in 21..=25;
        field PRIORITY: i32 = "priority" in 17..=17;
        field DAEMON: bool = "daemon" in 17..=17;
        field STATUS: i32 = "threadStatus" in 17..=17;
        field STACK_SIZE: i64 = "stackSize" in 17..=17;
        field INHERITED_CONTEXT: Reference = "inheritedAccessControlContext" in 17..=21;
        method NEW = "<init>(Ljava/lang/ThreadGroup;Ljava/lang/String;)";
        method RUN = "run(";
        method EXIT = "exit(";
        method UNCAUGHT = "dispatchUncaughtException(";
    }
    thread_fields "java/lang/Thread$FieldHolder" {
        field DAEMON: bool = "daemon" in 21..=25;
        field STATUS: i32 = "threadStatus" in 21..=25;
        field STACK_SIZE: i64 = "stackSize" in 21..=25;
    }
    thread_snapshot "jdk/internal/vm/ThreadSnapshot" {
        field NAME: Reference = "name" in 25..=25;
        field STATUS: i32 = "threadStatus" in 25..=25;
        field FRAMES: Reference = "stackTrace" in 25..=25;
        field LOCKS: Reference = "locks" in 25..=25;
        field BLOCKER: Reference = "blockerObject" in 25..=25;
        field BLOCKER_KIND: i32 = "blockerTypeOrdinal" in 25..=25;
    }
    thread_lock "jdk/internal/vm/ThreadSnapshot$ThreadLock" {
        field OBJECT: Reference = "obj" in 25..=25;
        field DEPTH: i32 = "depth" in 25..=25;
    }
    thread_group "java/lang/ThreadGroup" {
        method NEW_ROOT = "<init>()";
        method NEW = "<init>(Ljava/lang/ThreadGroup;Ljava/lang/String;)";
        method ADD = "add(Ljava/lang/Thread;)" in 17..=17;
    }
    throwable "java/lang/Throwable" {
        field BACKTRACE: Reference = "backtrace";
        field DEPTH: i32 = "depth";
        field MESSAGE: Reference = "detailMessage";
        field CAUSE: Reference = "cause";
        method GET_MESSAGE = "getMessage(";
        method PRINT = "printStackTrace()";
    }
    trace_element "java/lang/StackTraceElement" {
        field MIRROR: Reference = "declaringClassObject";
        field LOADER_NAME: Reference = "classLoaderName";
        field MODULE_NAME: Reference = "moduleName";
        field MODULE_VERSION: Reference = "moduleVersion";
        field CLASS_NAME: Reference = "declaringClass";
        field METHOD_NAME: Reference = "methodName";
        field FILE_NAME: Reference = "fileName";
        field LINE: i32 = "lineNumber";
        method FORMAT = "of([Ljava/lang/StackTraceElement;)" in 25..=25;
    }
    stack_walker "java/lang/StackStreamFactory$AbstractStackWalker" {
        method WALK = "doStackWalk(";
    }
    class_frame "java/lang/ClassFrameInfo" {
        field MEMBER: Reference = "classOrMemberName" in 25..=25;
        field FLAGS: i32 = "flags" in 25..=25;
    }
    stack_frame "java/lang/StackFrameInfo" {
        field VM_METHOD: i64 = "vmMethod";
        field PC: i32 = "bci";
        field MEMBER: Reference = "memberName" in 17..=21;
        field NAME: Reference = "name" in 25..=25;
        field TYPE: Reference = "type" in 25..=25;
    }
    assertions "java/lang/AssertionStatusDirectives" {
        field CLASSES: Reference = "classes";
        field CLASS_ENABLED: Reference = "classEnabled";
        field PACKAGES: Reference = "packages";
        field PACKAGE_ENABLED: Reference = "packageEnabled";
        field DEFAULT: bool = "deflt";
    }
    finalizer "java/lang/ref/Finalizer" {
        method REGISTER = "register(";
    }
    field "java/lang/reflect/Field" {
        field HOLDER: Reference = "clazz";
        field SLOT: i32 = "slot";
        field NAME: Reference = "name";
        field TYPE: Reference = "type";
        field MODIFIERS: i32 = "modifiers";
        field TRUSTED_FINAL: bool = "trustedFinal";
        field SIGNATURE: Reference = "signature";
        field ANNOTATIONS: Reference = "annotations";
    }
    method "java/lang/reflect/Method" {
        field HOLDER: Reference = "clazz";
        field SLOT: i32 = "slot";
        field PARAMETERS: Reference = "parameterTypes";
        method NEW = "<init>(";
    }
    constructor "java/lang/reflect/Constructor" {
        field HOLDER: Reference = "clazz";
        field SLOT: i32 = "slot";
        field PARAMETERS: Reference = "parameterTypes";
        method NEW = "<init>(";
    }
    parameter "java/lang/reflect/Parameter" {
        method NEW = "<init>(";
    }
    record_component "java/lang/reflect/RecordComponent" {
        field HOLDER: Reference = "clazz";
        field NAME: Reference = "name";
        field TYPE: Reference = "type";
        field ACCESSOR: Reference = "accessor";
        field SIGNATURE: Reference = "signature";
        field ANNOTATIONS: Reference = "annotations";
        field TYPE_ANNOTATIONS: Reference = "typeAnnotations";
    }
    invocation_target "java/lang/reflect/InvocationTargetException" {
        method NEW = "<init>(Ljava/lang/Throwable;)";
    }
    constant_pool "jdk/internal/reflect/ConstantPool" {
        field MIRROR: Reference = "constantPoolOop";
    }
    member_name "java/lang/invoke/MemberName" {
        field VM_MEMBER: i64 = "vmMember";
        field HOLDER: Reference = "clazz";
        field NAME: Reference = "name";
        field TYPE: Reference = "type";
        field FLAGS: i32 = "flags";
    }
    resolved_method "java/lang/invoke/ResolvedMethodName" {
        field HOLDER: Reference = "vmholder" in 25..=25;
    }
    method_type "java/lang/invoke/MethodType" {
        field RESULT: Reference = "rtype";
        field PARAMETERS: Reference = "ptypes";
    }
    method_handle "java/lang/invoke/MethodHandle" {
        field FORM: Reference = "form";
    }
    lambda_form "java/lang/invoke/LambdaForm" {
        field ENTRY: Reference = "vmentry";
    }
    call_site "java/lang/invoke/CallSite" {
        field TARGET: Reference = "target";
    }
    linker "java/lang/invoke/MethodHandleNatives" {
        method METHOD_TYPE = "findMethodHandleType(";
        method METHOD_HANDLE = "linkMethodHandleConstant(";
        method DYNAMIC_CONSTANT = "linkDynamicConstant(";
        method CALL_SITE = "linkCallSite(";
        method METHOD = "linkMethod(";
    }
    access_context "java/security/AccessControlContext" {
        field DOMAINS: Reference = "context" in 17..=21;
        field PRIVILEGED_CONTEXT: Reference = "privilegedContext" in 17..=21;
        field IS_PRIVILEGED: bool = "isPrivileged" in 17..=21;
        field IS_AUTHORIZED: bool = "isAuthorized" in 17..=21;
    }
    buffer "java/nio/Buffer" {
        field ADDRESS: i64 = "address";
        field CAPACITY: i32 = "capacity";
    }
    direct_buffer "java/nio/DirectByteBuffer" {
        method NEW_17 = "<init>(JI)" in 17..=17;
        method NEW = "<init>(JJ)" in 21..=25;
    }
    native_libraries "jdk/internal/loader/NativeLibraries" {
        method LOADING_FOR = "getFromClass(";
    }
    signal "jdk/internal/misc/Signal" {
        method DISPATCH = "dispatch(";
    }
    unsafe_constants "jdk/internal/misc/UnsafeConstants" {
        field ADDRESS_SIZE: i32 = "ADDRESS_SIZE0";
        field PAGE_SIZE: i32 = "PAGE_SIZE";
        field UNALIGNED_ACCESS: bool = "UNALIGNED_ACCESS";
    }
    md5 "sun/security/provider/MD5" {
        field STATE: Reference = "state";
    }
    sha1 "sun/security/provider/SHA" {
        field STATE: Reference = "state";
    }
    sha2 "sun/security/provider/SHA2" {
        field STATE: Reference = "state";
    }
    sha5 "sun/security/provider/SHA5" {
        field STATE: Reference = "state";
    }
    ownable "java/util/concurrent/locks/AbstractOwnableSynchronizer" {
        field OWNER: Reference = "exclusiveOwnerThread";
    }
    management "sun/management/VMManagementImpl" {
        field OWN_CPU_TIME: bool = "currentThreadCpuTimeSupport";
        field OTHER_CPU_TIME: bool = "otherThreadCpuTimeSupport";
        field MONITORS: bool = "objectMonitorUsageSupport";
        field SYNCHRONIZERS: bool = "synchronizerUsageSupport";
    }
    memory_usage "java/lang/management/MemoryUsage" {
        method NEW = "<init>(JJJJ)";
    }
    memory_pool "sun/management/MemoryPoolImpl" {
        field IS_HEAP: bool = "isHeap";
        method NEW = "<init>(Ljava/lang/String;ZJJ)";
    }
    memory_manager "sun/management/MemoryManagerImpl" {
        field NAME: Reference = "name";
    }
    collector "sun/management/GarbageCollectorImpl" {
        method NEW = "<init>(Ljava/lang/String;)";
    }
    extended_collector "com/sun/management/internal/GarbageCollectorExtImpl" {
        method NEW = "<init>(Ljava/lang/String;)";
    }
    thread_info "java/lang/management/ThreadInfo" {
        method NEW = "<init>(Ljava/lang/Thread;ILjava/lang/Object;Ljava/lang/Thread;JJJJ\
            [Ljava/lang/StackTraceElement;[";
    }
    launcher "sun/launcher/LauncherHelper" {
        method LOAD_MAIN = "checkAndLoadMain(";
        method EXPORT = "addExportsOrOpens(";
        method SHOW_SETTINGS = "showSettings(";
        method LIST_MODULES = "listModules(";
        method DESCRIBE_MODULE = "describeModule(";
    }
    version "java/lang/VersionProps" {
        method PRINT = "print(Z)";
    }
}
