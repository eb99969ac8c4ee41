<?xml version="1.0" encoding="utf-8"?>
<!-- From Android 12. Only what is listed leaves the phone: the games, and not the photo. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="root" path="daily-fifteen.sqlite" />
        <include domain="root" path="daily-fifteen.sqlite-wal" />
    </cloud-backup>
    <device-transfer>
        <include domain="root" path="daily-fifteen.sqlite" />
        <include domain="root" path="daily-fifteen.sqlite-wal" />
    </device-transfer>
</data-extraction-rules>
