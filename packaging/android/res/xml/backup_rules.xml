<?xml version="1.0" encoding="utf-8"?>
<!-- Up to Android 11. Only what is listed is backed up: the games, and not the photo. -->
<full-backup-content>
    <include domain="root" path="daily-fifteen.sqlite" />
    <include domain="root" path="daily-fifteen.sqlite-wal" />
</full-backup-content>
