<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">King Me</string>
    <color name="ground">#1a1a1a</color>

    <!-- Also the launch screen, which the system draws on the window's background. -->
    <style name="Charcoal" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/ground</item>
        <item name="android:colorBackground">@color/ground</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:enforceNavigationBarContrast">false</item>
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
    </style>
</resources>
