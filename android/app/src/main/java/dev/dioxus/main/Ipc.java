package dev.dioxus.main;

import android.webkit.JavascriptInterface;

/** The page's {@code window.ipc}. */
public final class Ipc {
    private final RustWebViewClient client;

    public Ipc(RustWebViewClient client) {
        this.client = client;
    }

    @JavascriptInterface
    public void postMessage(String message) {
        if (message != null) {
            ipc(client.currentUrl, message);
        }
    }

    private native void ipc(String url, String message);
}
