package dev.dioxus.main;

import android.content.Context;
import android.webkit.CookieManager;
import android.webkit.ValueCallback;
import android.webkit.WebSettings;
import android.webkit.WebView;
import java.util.Collections;
import java.util.Map;

/** The web view as wry expects it. */
public final class RustWebView extends WebView {
    final String id;
    final String[] scripts;

    public RustWebView(Context context, String[] scripts, String id) {
        super(context);
        this.id = id;
        this.scripts = scripts.clone();
        getSettings().setJavaScriptEnabled(true);
        getSettings().setDomStorageEnabled(true);
        // The page counts as HTTPS, and a game server at home has no TLS. It loads nothing else from outside.
        getSettings().setMixedContentMode(WebSettings.MIXED_CONTENT_ALWAYS_ALLOW);
    }

    public void loadUrlMainThread(String url) {
        loadUrlMainThread(url, Collections.<String, String>emptyMap());
    }

    /** Posted, so that it runs only after wry has set the clients that serve the page. */
    public void loadUrlMainThread(final String url, final Map<String, String> headers) {
        post(new Runnable() {
            @Override
            public void run() {
                loadUrl(url, headers);
            }
        });
    }

    @Override
    public void loadUrl(String url) {
        loadUrl(url, Collections.<String, String>emptyMap());
    }

    @Override
    public void loadUrl(String url, Map<String, String> headers) {
        if (!shouldOverride(url)) {
            super.loadUrl(url, headers);
        }
    }

    public void loadHTMLMainThread(final String html) {
        post(new Runnable() {
            @Override
            public void run() {
                loadData(html, "text/html", null);
            }
        });
    }

    public void evalScript(final int call, final String script) {
        final ValueCallback<String> answer = new ValueCallback<String>() {
            @Override
            public void onReceiveValue(String result) {
                onEval(call, String.valueOf(result));
            }
        };
        post(new Runnable() {
            @Override
            public void run() {
                evaluateJavascript(script, answer);
            }
        });
    }

    public void clearAllBrowsingData() {
        clearCache(true);
        clearHistory();
        clearFormData();
    }

    public String getCookies(String url) {
        String cookies = CookieManager.getInstance().getCookie(url);
        return cookies == null ? "" : cookies;
    }

    private native boolean shouldOverride(String url);

    private native void onEval(int call, String result);
}
