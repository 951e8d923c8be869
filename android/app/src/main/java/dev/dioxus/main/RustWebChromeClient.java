package dev.dioxus.main;

import android.webkit.WebChromeClient;
import android.webkit.WebView;

/** The defaults do the rest: they log the console, and refuse the camera and the location. */
public final class RustWebChromeClient extends WebChromeClient {
    public RustWebChromeClient(WryActivity activity) {}

    @Override
    public void onReceivedTitle(WebView view, String title) {
        handleReceivedTitle(view, String.valueOf(title));
    }

    private native void handleReceivedTitle(WebView view, String title);
}
