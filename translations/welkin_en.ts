<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Fixing</name>
    <message numerus="yes">
        <source>This changes %n file(s), which others may use too. Edit them?</source>
        <translation>
            <numerusform>This changes %n file, which others may use too. Edit it?</numerusform>
            <numerusform>This changes %n files, which others may use too. Edit them?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoldenRun</name>
    <message numerus="yes">
        <source>%n picture(s) compared, and none has changed.</source>
        <translation>
            <numerusform>%n picture compared, and it has not changed.</numerusform>
            <numerusform>%n pictures compared, and none has changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) kept in %1.</source>
        <translation>
            <numerusform>%n picture kept in %1.</numerusform>
            <numerusform>%n pictures kept in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) not as kept.</source>
        <translation>
            <numerusform>%n picture is not as kept.</numerusform>
            <numerusform>%n pictures are not as kept.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message numerus="yes">
        <source>%1 on %2: wrote the starting weather and %n key(s).</source>
        <translation>
            <numerusform>%1 on %2: wrote the starting weather and %n key.</numerusform>
            <numerusform>%1 on %2: wrote the starting weather and %n keys.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2: wrote %n key(s).</source>
        <translation>
            <numerusform>%1 on %2: wrote %n key.</numerusform>
            <numerusform>%1 on %2: wrote %n keys.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LineWriter</name>
    <message numerus="yes">
        <source>(%n line(s) left out, as nobody read them)
</source>
        <translation>
            <numerusform>(%n line left out, as nobody read it)
</numerusform>
            <numerusform>(%n lines left out, as nobody read them)
</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Live</name>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n watching</numerusform>
            <numerusform>%n watching</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RealDayWording</name>
    <message numerus="yes">
        <source>The starting weather and %n key(s), up to %1.</source>
        <translation>
            <numerusform>The starting weather and %n key, up to %1.</numerusform>
            <numerusform>The starting weather and %n keys, up to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s), up to %1. The starting weather stays.</source>
        <translation>
            <numerusform>%n key, up to %1. The starting weather stays.</numerusform>
            <numerusform>%n keys, up to %1. The starting weather stays.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>welkin::ChangesList</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>welkin::ExportDialog</name>
    <message numerus="yes">
        <source>The first %n frame(s) are saved.</source>
        <translation>
            <numerusform>The first frame is saved.</numerusform>
            <numerusform>The first %n frames are saved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n frame(s), from %1 on.</source>
        <translation>
            <numerusform>Saved %n frame, from %1 on.</numerusform>
            <numerusform>Saved %n frames, from %1 on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace the %n frame(s) of that name in this folder?</source>
        <translation>
            <numerusform>Replace the frame of that name in this folder?</numerusform>
            <numerusform>Replace the %n frames of that name in this folder?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>welkin::ForecastGroup</name>
    <message numerus="yes">
        <source>The next %n hour(s)</source>
        <translation>
            <numerusform>The next %n hour</numerusform>
            <numerusform>The next %n hours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>welkin::HistoryExport</name>
    <message numerus="yes">
        <source>Exported %n entry(s) to %1.</source>
        <translation>
            <numerusform>Exported %n entry to %1.</numerusform>
            <numerusform>Exported %n entries to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>welkin::KeysDialog</name>
    <message numerus="yes">
        <source>In %n hour(s)</source>
        <translation>
            <numerusform>In %n hour</numerusform>
            <numerusform>In %n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>In %n day</numerusform>
            <numerusform>In %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>welkin::ProblemsPanel</name>
    <message numerus="yes">
        <source>No problems, but for %n accepted in the text.</source>
        <translation>
            <numerusform>No problems, but for %n that the text accepts.</numerusform>
            <numerusform>No problems, but for %n that the text accepts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>welkin::RealDayDialog</name>
    <message numerus="yes">
        <source>%1, %n report(s)</source>
        <translation>
            <numerusform>%1, %n report</numerusform>
            <numerusform>%1, %n reports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scenery has %n timed key(s). Replace them with this day?</source>
        <translation>
            <numerusform>The scenery has %n timed key. Replace it with this day?</numerusform>
            <numerusform>The scenery has %n timed keys. Replace them with this day?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>welkin::RigView</name>
    <message numerus="yes">
        <source>%n strip(s) move.</source>
        <translation>
            <numerusform>%n strip moves.</numerusform>
            <numerusform>%n strips move.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>welkin::TileDialog</name>
    <message numerus="yes">
        <source>Which of its %n picture(s), counted row by row?</source>
        <translation>
            <numerusform>Which picture, of %n, counted row by row?</numerusform>
            <numerusform>Which of its %n pictures, counted row by row?</numerusform>
        </translation>
    </message>
</context>
</TS>
