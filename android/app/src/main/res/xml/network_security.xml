<?xml version="1.0" encoding="utf-8"?>
<network-security-config>
    <!-- For the renderer on 127.0.0.1, and for a game server at home. A range cannot be named here. -->
    <base-config cleartextTrafficPermitted="true" />
</network-security-config>
