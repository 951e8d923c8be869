package dev.dioxus.main;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.net.Uri;
import android.webkit.ValueCallback;
import android.webkit.WebView;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.json.JSONObject;

/** Opens and saves files through the system's own picker, which needs no permission. */
final class Documents {
    private static final int OPEN = 1;
    private static final int SAVE = 2;

    private final Activity activity;
    private final WebView page;
    private ValueCallback<Uri[]> opener;
    private String unsavedName;
    private String unsavedText;

    Documents(Activity activity, WebView page) {
        this.activity = activity;
        this.page = page;
    }

    /** The page asks no more until it has had an answer, so it gets one whatever happens. */
    void open(ValueCallback<Uri[]> callback) {
        answer(null);
        opener = callback;
        // Game files have no type that Android knows.
        if (!start(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), OPEN)) {
            answer(null);
        }
    }

    void save(String name, String text) {
        unsavedName = name;
        unsavedText = text;
        Intent intent = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("application/octet-stream");
        if (!start(intent.putExtra(Intent.EXTRA_TITLE, name), SAVE)) {
            tell("notSaved", "this device has no file picker");
        }
    }

    void onResult(int request, int result, Intent data) {
        Uri chosen = result == Activity.RESULT_OK && data != null ? data.getData() : null;
        if (request == OPEN) {
            answer(chosen == null ? null : new Uri[] {chosen});
        } else if (request == SAVE) {
            if (chosen != null && unsavedText != null) {
                write(chosen, unsavedName, unsavedText);
            }
            unsavedText = null;
        }
    }

    private boolean start(Intent intent, int request) {
        try {
            activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
            return true;
        } catch (ActivityNotFoundException error) {
            return false;
        }
    }

    private void answer(Uri[] files) {
        if (opener != null) {
            opener.onReceiveValue(files);
            opener = null;
        }
    }

    /** On a thread of its own, since the place may be across a network. */
    private void write(final Uri place, final String name, final String text) {
        new Thread() {
            @Override
            public void run() {
                try {
                    OutputStream file = activity.getContentResolver().openOutputStream(place);
                    try {
                        file.write(text.getBytes(StandardCharsets.UTF_8));
                    } finally {
                        file.close();
                    }
                    tell("saved", name);
                } catch (IOException | RuntimeException error) {
                    tell("notSaved", String.valueOf(error.getMessage()));
                }
            }
        }.start();
    }

    private void tell(String event, String text) {
        final String detail = "{" + event + ":" + JSONObject.quote(text) + "}";
        page.post(new Runnable() {
            @Override
            public void run() {
                page.evaluateJavascript("dispatchEvent(new CustomEvent('androidsave',{detail:" + detail + "}))", null);
            }
        });
    }
}
