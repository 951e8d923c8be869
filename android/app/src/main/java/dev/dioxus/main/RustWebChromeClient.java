package dev.dioxus.main;

import android.net.Uri;
import android.webkit.ValueCallback;
import android.webkit.WebChromeClient;
import android.webkit.WebView;

/** The defaults do the rest: they log the console, and refuse the camera and the location. */
public final class RustWebChromeClient extends WebChromeClient {
    private final WryActivity activity;

    public RustWebChromeClient(WryActivity activity) {
        this.activity = activity;
    }

    @Override
    public boolean onShowFileChooser(WebView view, ValueCallback<Uri[]> callback, FileChooserParams wanted) {
        activity.pickFile(callback);
        return true;
    }

    @Override
    public void onReceivedTitle(WebView view, String title) {
        handleReceivedTitle(view, String.valueOf(title));
    }

    private native void handleReceivedTitle(WebView view, String title);
}
