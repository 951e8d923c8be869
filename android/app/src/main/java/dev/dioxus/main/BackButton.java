package dev.dioxus.main;

import android.app.Activity;
import android.os.Build;
import android.webkit.WebView;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** Gives Back to the page while the page has somewhere to go, and to the system otherwise. */
final class BackButton implements InvocationHandler {
    private static final int PREDICTIVE_BACK_API = 33;
    private static final int DEFAULT_PRIORITY = 0;

    private final Activity activity;
    private final WebView page;
    private boolean wanted;
    private Object callback;

    BackButton(Activity activity, WebView page) {
        this.activity = activity;
        this.page = page;
    }

    /** Returns whether the page took the press. */
    boolean press() {
        if (wanted) {
            page.evaluateJavascript("dispatchEvent(new Event('androidback'))", null);
        }
        return wanted;
    }

    /** Predictive back must know beforehand. It is newer than the API 23 that we compile against. */
    void setWanted(boolean now) throws ReflectiveOperationException {
        boolean changed = wanted != now;
        wanted = now;
        if (!changed || Build.VERSION.SDK_INT < PREDICTIVE_BACK_API) {
            return;
        }
        Class<?> callbackType = Class.forName("android.window.OnBackInvokedCallback");
        Class<?> dispatcherType = Class.forName("android.window.OnBackInvokedDispatcher");
        Object dispatcher = Activity.class.getMethod("getOnBackInvokedDispatcher").invoke(activity);
        if (wanted) {
            callback = Proxy.newProxyInstance(activity.getClassLoader(), new Class<?>[] {callbackType}, this);
            dispatcherType.getMethod("registerOnBackInvokedCallback", int.class, callbackType)
                    .invoke(dispatcher, DEFAULT_PRIORITY, callback);
        } else {
            dispatcherType.getMethod("unregisterOnBackInvokedCallback", callbackType).invoke(dispatcher, callback);
        }
    }

    /** The dispatcher keeps its callbacks in a map, so the proxy needs Object's methods too. */
    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) {
        switch (method.getName()) {
            case "onBackInvoked":
                press();
                return null;
            case "equals":
                return proxy == arguments[0];
            case "hashCode":
                return System.identityHashCode(proxy);
            case "toString":
                return "BackButton";
            default:
                return null;
        }
    }
}
