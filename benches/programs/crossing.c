/* The native methods of Crossing.java. */
#include <jni.h>

JNIEXPORT jint JNICALL Java_Crossing_down(JNIEnv *env, jclass class, jint x) { return x + 1; }

JNIEXPORT jint JNICALL Java_Crossing_up(JNIEnv *env, jclass class, jint calls) {
    jmethodID back = (*env)->GetStaticMethodID(env, class, "back", "(I)I");
    jint count = 0;
    while (count < calls) count = (*env)->CallStaticIntMethod(env, class, back, count);
    return count;
}

JNIEXPORT jint JNICALL Java_Crossing_first(JNIEnv *env, jclass class, jintArray array) {
    jint *elements = (*env)->GetIntArrayElements(env, array, NULL);
    jint first = elements[0];
    (*env)->ReleaseIntArrayElements(env, array, elements, 0);
    return first;
}

JNIEXPORT jint JNICALL Java_Crossing_initial(JNIEnv *env, jclass class, jstring text) {
    const char *bytes = (*env)->GetStringUTFChars(env, text, NULL);
    jint initial = bytes[0];
    (*env)->ReleaseStringUTFChars(env, text, bytes);
    return initial;
}
