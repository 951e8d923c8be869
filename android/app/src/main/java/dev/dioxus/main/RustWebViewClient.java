package dev.dioxus.main;

import android.content.Context;
import android.graphics.Bitmap;
import android.webkit.WebResourceRequest;
import android.webkit.WebResourceResponse;
import android.webkit.WebView;
import android.webkit.WebViewClient;

/** Hands every request to Rust, which serves the page and hears its events that way. */
public final class RustWebViewClient extends WebViewClient {
    /** Kept for {@link Ipc}, which runs on a thread that may not ask the web view. */
    volatile String currentUrl = "about:blank";

    public RustWebViewClient(Context context) {}

    @Override
    public WebResourceResponse shouldInterceptRequest(WebView view, WebResourceRequest request) {
        return handleRequest(((RustWebView) view).id, request, true);
    }

    /** The newer overload, which API 23 lacks, calls this one. */
    @Override
    @SuppressWarnings("deprecation")
    public boolean shouldOverrideUrlLoading(WebView view, String url) {
        return shouldOverride(url);
    }

    @Override
    public void onPageStarted(WebView view, String url, Bitmap icon) {
        currentUrl = url;
        onPageLoading(url);
    }

    /** Running scripts any earlier needs androidx. Dioxus's only one turns the context menu off. */
    @Override
    public void onPageFinished(WebView view, String url) {
        for (String script : ((RustWebView) view).scripts) {
            view.evaluateJavascript(script, null);
        }
        onPageLoaded(url);
    }

    private native WebResourceResponse handleRequest(String view, WebResourceRequest request, boolean hostRunsScripts);

    private native boolean shouldOverride(String url);

    private native void onPageLoading(String url);

    private native void onPageLoaded(String url);
}
