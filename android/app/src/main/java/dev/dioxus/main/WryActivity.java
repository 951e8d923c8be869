package dev.dioxus.main;

import android.app.Activity;
import android.net.Uri;
import android.os.Bundle;
import android.os.Process;
import android.webkit.ValueCallback;
import android.webkit.WebSettings;

/** The activity as tao and wry expect it. They fix the names of this package and its members. */
public abstract class WryActivity extends Activity {
    static {
        System.loadLibrary("main");
    }

    /** Called once, before the web view loads its page. */
    public abstract void setWebView(RustWebView webView);

    /** Called when the page wants a file. */
    abstract void pickFile(ValueCallback<Uri[]> callback);

    /** Rust's own threads cannot see the app's class loader. */
    public Class<?> getAppClass(String name) throws ClassNotFoundException {
        return Class.forName(name);
    }

    public String getVersion() {
        return WebSettings.getDefaultUserAgent(this).replaceFirst(".*Chrome/(\\S+).*", "$1");
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        create(this);
    }

    @Override
    protected void onStart() {
        super.onStart();
        start();
    }

    @Override
    protected void onResume() {
        super.onResume();
        resume();
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        focus(focused);
    }

    @Override
    protected void onPause() {
        super.onPause();
        pause();
    }

    @Override
    protected void onStop() {
        super.onStop();
        stop();
    }

    @Override
    protected void onSaveInstanceState(Bundle state) {
        super.onSaveInstanceState(state);
        save();
    }

    @Override
    public void onLowMemory() {
        super.onLowMemory();
        memory();
    }

    @Override
    protected void onDestroy() {
        super.onDestroy();
        destroy();
        onActivityDestroy();
        // Rust is about to exit, and a new activity must not start in this process meanwhile.
        Process.killProcess(Process.myPid());
    }

    private native void create(WryActivity activity);

    private native void start();

    private native void resume();

    private native void focus(boolean focused);

    private native void pause();

    private native void stop();

    private native void save();

    private native void memory();

    private native void destroy();

    private native void onActivityDestroy();
}
