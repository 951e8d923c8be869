<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:fillColor="#f2c14e"
        android:pathData="M32,44 L44.1,53.9 L54,37.4 L63.9,53.9 L76,44 L72.3,69.3 L35.7,69.3 Z"
        android:strokeColor="#f2c14e"
        android:strokeLineJoin="round"
        android:strokeWidth="2" />
</vector>
