package dev.dioxus.main;

import android.content.Context;
import android.view.View;
import android.view.WindowInsets;
import android.widget.FrameLayout;

/** Keeps the page clear of the bars and the notch, which WebView before 140 does not report. */
final class SafeArea extends FrameLayout {
    SafeArea(Context context, View page) {
        super(context);
        addView(page);
    }

    /** The insets are not passed on, or a newer WebView would pad the page a second time. */
    @Override
    @SuppressWarnings("deprecation")
    public WindowInsets dispatchApplyWindowInsets(WindowInsets insets) {
        setPadding(
                insets.getSystemWindowInsetLeft(),
                insets.getSystemWindowInsetTop(),
                insets.getSystemWindowInsetRight(),
                insets.getSystemWindowInsetBottom());
        return insets;
    }

    @Override
    protected void onAttachedToWindow() {
        super.onAttachedToWindow();
        requestApplyInsets();
    }
}
