<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name></name>
    <message>
        <source>Deleted %1. To keep it after all, connect with these settings.</source>
        <translation>%1 gelöscht. Um sie doch zu behalten, verbinden Sie sich mit diesen Einstellungen.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>This connection now trusts that one certificate.</source>
        <translation>Diese Verbindung vertraut jetzt genau diesem Zertifikat.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
    <message>
        <source>Another connection is saved as %1. Give this one another name, or choose that one above to change it.</source>
        <translation>Unter %1 ist eine andere Verbindung gespeichert. Geben Sie dieser einen anderen Namen, oder wählen Sie jene oben aus, um sie zu ändern.</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>--undo takes no SOURCE and no --format</source>
        <translation>--undo erlaubt weder SOURCE noch --format</translation>
    </message>
    <message>
        <source>--format must be one of: %1</source>
        <translation>--format muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>Apply this to %1?</source>
        <translation>Auf %1 anwenden?</translation>
    </message>
    <message>
        <source>nothing was applied; answer yes in a terminal, or add --yes</source>
        <translation>nichts wurde angewendet; antworten Sie in einem Terminal mit yes, oder geben Sie --yes an</translation>
    </message>
    <message>
        <source>changes made: %1. To undo them, run rackwright-cli apply --undo with this file</source>
        <translation>vorgenommene Änderungen: %1. Um sie rückgängig zu machen, übergeben Sie diese Datei an apply --undo</translation>
    </message>
    <message>
        <source>-o and --save-undo must name different files</source>
        <translation>-o und --save-undo müssen verschiedene Dateien nennen</translation>
    </message>
    <message>
        <source>Write the result to this file, atomically.</source>
        <translation>Das Ergebnis atomar in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>Print one JSON document.</source>
        <translation>Ein einzelnes JSON-Dokument ausgeben.</translation>
    </message>
    <message>
        <source>The cluster&apos;s node list, in Slurm&apos;s syntax or as @FILE.</source>
        <translation>Die Knotenliste des Clusters, in Slurm-Syntax oder als @FILE.</translation>
    </message>
    <message>
        <source>Add a saved live connection, by its name or its file.</source>
        <translation>Eine gespeicherte Live-Verbindung hinzufügen, über ihren Namen oder ihre Datei.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Einer dieser Werte: %1.</translation>
    </message>
    <message>
        <source>Export inferred NVLink domains as blocks.</source>
        <translation>Abgeleitete NVLink-Domänen als Blöcke exportieren.</translation>
    </message>
    <message>
        <source>Topograph&apos;s engine parameters as JSON, such as blockSizes, topologies and fabricLabels.</source>
        <translation>Die Engine-Parameter von Topograph als JSON, etwa blockSizes, topologies und fabricLabels.</translation>
    </message>
    <message>
        <source>The label keys to write for switches, closest first; by default Topograph&apos;s.</source>
        <translation>Die zu schreibenden Label-Schlüssel für Switches, der nächste zuerst; Standard: die von Topograph.</translation>
    </message>
    <message>
        <source>The label key to write for the NVLink domain.</source>
        <translation>Der zu schreibende Label-Schlüssel für die NVLink-Domäne.</translation>
    </message>
    <message>
        <source>Publish only nodes with these labels, as KEY=VALUE,...</source>
        <translation>Nur Knoten mit diesen Labels veröffentlichen, als KEY=VALUE,...</translation>
    </message>
    <message>
        <source>For slinky: take only slurmd pods with these labels.</source>
        <translation>Für slinky: nur slurmd-Pods mit diesen Labels verwenden.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>A map from GUIDs or instance ids to host names.</source>
        <translation>Eine Zuordnung von GUIDs oder Instanz-IDs zu Hostnamen.</translation>
    </message>
    <message>
        <source>Let the kubeconfig&apos;s exec plug-in run without asking.</source>
        <translation>Das exec-Plugin der Kubeconfig ohne Rückfrage ausführen.</translation>
    </message>
    <message>
        <source>List miscabling, odd NVLink domains, and what the sources lack or disagree about.</source>
        <translation>Fehlverkabelungen, auffällige NVLink-Domänen sowie Lücken und Widersprüche der Quellen auflisten.</translation>
    </message>
    <message>
        <source>Print the changes as CSV.</source>
        <translation>Die Änderungen als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Take nodes, partitions, plugin and release from slurm.conf, saved state or slurm://.</source>
        <translation>Knoten, Partitionen, Plugin und Release aus slurm.conf, einem gespeicherten Zustand oder slurm:// übernehmen.</translation>
    </message>
    <message>
        <source>Write a validated topology for Slurm or Kubernetes, one of Topograph&apos;s formats, DOT or a table.</source>
        <translation>Eine geprüfte Topologie für Slurm oder Kubernetes, ein Topograph-Format, DOT oder eine Tabelle schreiben.</translation>
    </message>
    <message>
        <source>With -o, only show what would change in that file.</source>
        <translation>Mit -o nur zeigen, was sich in dieser Datei ändern würde.</translation>
    </message>
    <message>
        <source>With -o, keep no copy of the file that is replaced.</source>
        <translation>Mit -o keine Kopie der ersetzten Datei behalten.</translation>
    </message>
    <message>
        <source>Publish a Kubernetes export to a cluster, after a dry run and your confirmation.</source>
        <translation>Einen Kubernetes-Export in einem Cluster veröffentlichen, nach Probelauf und Ihrer Bestätigung.</translation>
    </message>
    <message>
        <source>Confirm without being asked.</source>
        <translation>Ohne Rückfrage bestätigen.</translation>
    </message>
    <message>
        <source>Apply a Kubernetes format to a cluster.</source>
        <translation>Ein Kubernetes-Format auf einen Cluster anwenden.</translation>
    </message>
    <message>
        <source>Show the nodes that Slurm, Kueue or KAI would give a job.</source>
        <translation>Die Knoten zeigen, die Slurm, Kueue oder KAI einem Job zuteilen würde.</translation>
    </message>
    <message>
        <source>Use the topology that would be exported, not the one that Slurm has.</source>
        <translation>Die Topologie verwenden, die exportiert würde, nicht die in Slurm vorhandene.</translation>
    </message>
    <message>
        <source>The job&apos;s sbatch options.</source>
        <translation>Die sbatch-Optionen des Jobs.</translation>
    </message>
    <message>
        <source>The manifest&apos;s name.</source>
        <translation>Der Name im Manifest.</translation>
    </message>
    <message>
        <source>The manifest&apos;s namespace.</source>
        <translation>Der Namespace im Manifest.</translation>
    </message>
    <message>
        <source>The manifest&apos;s container image.</source>
        <translation>Das Container-Image im Manifest.</translation>
    </message>
    <message>
        <source>Count the nodes that segments of each size can use, now or under failures.</source>
        <translation>Die Knoten zählen, die Segmente jeder Größe nutzen können, jetzt oder bei Ausfällen.</translation>
    </message>
    <message>
        <source>Segment sizes, such as 16,18.</source>
        <translation>Segmentgrößen, etwa 16,18.</translation>
    </message>
    <message>
        <source>Run a workload through a model of Slurm&apos;s queue.</source>
        <translation>Einen Workload durch ein Modell der Slurm-Warteschlange laufen lassen.</translation>
    </message>
    <message>
        <source>Print totals, series, waits or positions as CSV.</source>
        <translation>totals, series, waits oder positions als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Simulate segment rules, block sizes and rack counts over several seeds, and recommend one.</source>
        <translation>Segmentregeln, Blockgrößen und Rack-Anzahlen über mehrere Seeds simulieren und eine Variante empfehlen.</translation>
    </message>
    <message>
        <source>Slurm&apos;s BlockSizes to try, such as 18,144; repeat it for more.</source>
        <translation>Zu testende BlockSizes für Slurm, etwa 18,144; mehrfach angebbar.</translation>
    </message>
    <message>
        <source>Only write a Slurm job array that runs this sweep.</source>
        <translation>Nur ein Slurm-Job-Array schreiben, das diesen Sweep ausführt.</translation>
    </message>
    <message>
        <source>Print the table as CSV.</source>
        <translation>Die Tabelle als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Plan the restarts that make room for a job, with the fewest nodes moved.</source>
        <translation>Die Neustarts planen, die Platz für einen Job schaffen, mit möglichst wenigen verschobenen Knoten.</translation>
    </message>
    <message>
        <source>The sbatch options of the job that needs room.</source>
        <translation>Die sbatch-Optionen des Jobs, der Platz braucht.</translation>
    </message>
    <message>
        <source>The running jobs: squeue&apos;s output, or CSV with job,nodes,segment,movable.</source>
        <translation>Die laufenden Jobs: die Ausgabe von squeue oder CSV mit job,nodes,segment,movable.</translation>
    </message>
    <message>
        <source>Names or ids of jobs that must not move.</source>
        <translation>Namen oder IDs der Jobs, die nicht verschoben werden dürfen.</translation>
    </message>
    <message>
        <source>Print the moves as CSV.</source>
        <translation>Die Verschiebungen als CSV ausgeben.</translation>
    </message>
    <message>
        <source>List, save or remove named connections, or list the sources and their settings.</source>
        <translation>Benannte Verbindungen auflisten, speichern oder entfernen, oder die Quellen und ihre Einstellungen auflisten.</translation>
    </message>
    <message>
        <source>For add: the kind of source.</source>
        <translation>Für add: die Art der Quelle.</translation>
    </message>
    <message>
        <source>For add: read its secret from standard input, and keep it in the system&apos;s keychain.</source>
        <translation>Für add: das Secret von der Standardeingabe lesen und im Schlüsselbund des Systems ablegen.</translation>
    </message>
    <message>
        <source>Save a live source&apos;s raw replies, as a file that opens offline.</source>
        <translation>Die Rohantworten einer Live-Quelle als Datei speichern, die sich offline öffnen lässt.</translation>
    </message>
    <message>
        <source>Design a cluster from the hardware catalogue, as a project file.</source>
        <translation>Einen Cluster aus dem Hardwarekatalog entwerfen, als Projektdatei.</translation>
    </message>
    <message>
        <source>How many racks.</source>
        <translation>Anzahl der Racks.</translation>
    </message>
    <message>
        <source>How many rails; by default one for each NIC.</source>
        <translation>Anzahl der Rails; Standard: eine je NIC.</translation>
    </message>
    <message>
        <source>Print a shell&apos;s completion script.</source>
        <translation>Das Vervollständigungsskript für eine Shell ausgeben.</translation>
    </message>
    <message>
        <source>Print the manual page, as roff.</source>
        <translation>Die Handbuchseite als roff ausgeben.</translation>
    </message>
    <message>
        <source>name one of these shells: %1</source>
        <translation>nennen Sie eine dieser Shells: %1</translation>
    </message>
    <message>
        <source>No connection is saved.</source>
        <translation>Keine Verbindung gespeichert.</translation>
    </message>
    <message>
        <source>Unconfirmed: %1.</source>
        <translation>Unbestätigt: %1.</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>yes or no, by default %1</source>
        <translation>yes oder no, Standard: %1</translation>
    </message>
    <message>
        <source>Its secret comes from the keychain or from %1.</source>
        <translation>Das Secret kommt aus dem Schlüsselbund oder aus %1.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE; rackwright-cli connections sources lists the keys</source>
        <translation>--set erwartet KEY=VALUE; rackwright-cli connections sources listet die Schlüssel auf</translation>
    </message>
    <message>
        <source>this source has no secret of its own, so leave out --keychain</source>
        <translation>diese Quelle hat kein eigenes Secret; lassen Sie --keychain weg</translation>
    </message>
    <message>
        <source>no connection is saved as &quot;%1&quot;</source>
        <translation>unter „%1“ ist keine Verbindung gespeichert</translation>
    </message>
    <message>
        <source>give list, sources, add NAME or remove NAME</source>
        <translation>geben Sie list, sources, add NAME oder remove NAME an</translation>
    </message>
    <message>
        <source>name one live source: an address, or --connect NAME</source>
        <translation>nennen Sie genau eine Live-Quelle: eine Adresse oder --connect NAME</translation>
    </message>
    <message>
        <source>cannot write to standard output; check that the disk has room and that the pipe is still open</source>
        <translation>Schreiben auf die Standardausgabe nicht möglich; prüfen Sie, ob der Datenträger Platz hat und die Pipe noch offen ist</translation>
    </message>
    <message>
        <source>this source has no snapshots; a project gains them as it is refreshed</source>
        <translation>diese Quelle hat keine Snapshots; ein Projekt erhält sie beim Aktualisieren</translation>
    </message>
    <message>
        <source>--snapshot must be one of: %1</source>
        <translation>--snapshot muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>name two sources, the earlier or deployed one first; or a project and --snapshot</source>
        <translation>nennen Sie zwei Quellen, die frühere oder ausgerollte zuerst; oder ein Projekt und --snapshot</translation>
    </message>
    <message>
        <source>only the nodes were compared, because the two sides do not both describe leaf switches, NVLink domains or racks</source>
        <translation>nur die Knoten wurden verglichen, da weder Leaves noch Domänen oder Racks auf beiden Seiten bekannt sind</translation>
    </message>
    <message>
        <source>the earlier file is kept as %1</source>
        <translation>die bisherige Datei bleibt als %1 erhalten</translation>
    </message>
    <message>
        <source>--dry-run needs -o FILE to compare with</source>
        <translation>--dry-run braucht -o FILE zum Vergleichen</translation>
    </message>
    <message>
        <source>--plugin must be tree or block</source>
        <translation>--plugin muss tree oder block sein</translation>
    </message>
    <message>
        <source>--layout must be fabric or topograph</source>
        <translation>--layout muss fabric oder topograph sein</translation>
    </message>
    <message>
        <source>--trim-tiers must be a whole number</source>
        <translation>--trim-tiers muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>the parameter %1 has no effect on this export</source>
        <translation>der Parameter %1 hat auf diesen Export keine Wirkung</translation>
    </message>
    <message>
        <source>the export is refused, and nothing was written</source>
        <translation>der Export wurde abgelehnt, nichts wurde geschrieben</translation>
    </message>
    <message>
        <source>--plugin must be tree, block or ring</source>
        <translation>--plugin muss tree, block oder ring sein</translation>
    </message>
    <message>
        <source>name one FILE to validate</source>
        <translation>nennen Sie genau eine zu prüfende Datei (FILE)</translation>
    </message>
    <message>
        <source>Verdict of Slurm %1: %2</source>
        <translation>Urteil von Slurm %1: %2</translation>
    </message>
    <message>
        <source>--system must be one of: %1</source>
        <translation>--system muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>generate reads no file; name the one to write with -o</source>
        <translation>generate liest keine Datei; nennen Sie die zu schreibende mit -o</translation>
    </message>
    <message>
        <source>write hostlist expand TEXT, or hostlist fold TEXT</source>
        <translation>schreiben Sie hostlist expand TEXT oder hostlist fold TEXT</translation>
    </message>
    <message>
        <source>name a list of pods with --workload PODS. To run only one policy, add --policy with one of: %1</source>
        <translation>geben Sie --workload PODS an und, für nur eine Strategie, --policy mit einem dieser Werte: %1</translation>
    </message>
    <message>
        <source>a simulation starts on an empty cluster, so no node can be busy; to leave nodes out, list them with --down</source>
        <translation>eine Simulation beginnt auf einem leeren Cluster, daher kann kein Knoten belegt sein; um Knoten auszulassen, geben Sie sie mit --down an</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>%1 on each of</source>
        <translation>Je %1 auf</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Would start now</source>
        <translation>Würde jetzt starten</translation>
    </message>
    <message>
        <source>--job and --script describe a Slurm job; for Kueue and KAI, give --pods and --gpus-per-pod</source>
        <translation>--job und --script beschreiben einen Slurm-Job; geben Sie für Kueue und KAI --pods und --gpus-per-pod an</translation>
    </message>
    <message>
        <source>for pods, --policy must be kueue or kai</source>
        <translation>für Pods muss --policy kueue oder kai sein</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>the host lists up to here add up to more than the limit of %1 names; check their ranges</source>
        <translation>die Hostlisten ergeben bis hier mehr als die Grenze von %1 Namen; prüfen Sie ihre Bereiche</translation>
    </message>
    <message>
        <source>the cluster does not have %1; check spelling and zero padding</source>
        <translation>im Cluster nicht vorhanden: %1; prüfen Sie Schreibweise und führende Nullen</translation>
    </message>
    <message>
        <source>--slurm-version must be one of: %1</source>
        <translation>--slurm-version muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>To log in, the kubeconfig runs: %1. Allow that?</source>
        <translation>Zur Anmeldung führt die Kubeconfig Folgendes aus: %1. Erlauben?</translation>
    </message>
    <message>
        <source>name at least one SOURCE: a file, an address, - for standard input, or --connect NAME</source>
        <translation>nennen Sie mindestens eine Quelle (SOURCE): eine Datei, eine Adresse, - für die Standardeingabe oder --connect NAME</translation>
    </message>
    <message>
        <source>--scenario must be one of: %1</source>
        <translation>--scenario muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>Usage: rackwright-cli COMMAND [SOURCE...] [options]</source>
        <translation>Aufruf: rackwright-cli COMMAND [SOURCE...] [Optionen]</translation>
    </message>
    <message>
        <source>A SOURCE is a file, recognised by its content, a web address, or - for standard input. Several are merged.
slurm:// reads the Slurm of this machine, and slurm://USER@HOST one over ssh.
kubernetes://CONTEXT reads a cluster through your kubeconfig.
--connect NAME adds a saved connection to a cloud, NetQ, InfiniBand or Topograph.
Exit status: 0 done; 1 an error finding, a fatal verdict or a refused export; 2 bad usage or unreadable input.
rackwright-cli COMMAND --help gives a command&apos;s options.

Example:
  rackwright-cli export fabric.ibnetdiscover --format slurm-tree -o topology.conf
</source>
        <translation>SOURCE ist eine Datei (am Inhalt erkannt), eine Webadresse oder - für die Standardeingabe. Mehrere werden zusammengeführt.
slurm:// liest das Slurm dieses Rechners, slurm://USER@HOST eines über ssh.
kubernetes://CONTEXT liest einen Cluster über Ihre Kubeconfig.
--connect NAME fügt eine gespeicherte Verbindung zu einer Cloud, NetQ, InfiniBand oder Topograph hinzu.
Exit-Status: 0 fertig; 1 Fehlerbefund, fatales Urteil oder abgelehnter Export; 2 falscher Aufruf oder unlesbare Eingabe.
rackwright-cli COMMAND --help zeigt die Optionen eines Befehls.

Beispiel:
  rackwright-cli export fabric.ibnetdiscover --format slurm-tree -o topology.conf
</translation>
    </message>
    <message>
        <source>Usage: rackwright-cli %1 [options]</source>
        <translation>Aufruf: rackwright-cli %1 [Optionen]</translation>
    </message>
    <message>
        <source>Example:
  rackwright-cli %1 %2</source>
        <translation>Beispiel:
  rackwright-cli %1 %2</translation>
    </message>
    <message>
        <source>did you mean %1?</source>
        <translation>meinten Sie %1?</translation>
    </message>
    <message>
        <source>name a command; rackwright-cli --help lists them</source>
        <translation>nennen Sie einen Befehl; rackwright-cli --help listet sie auf</translation>
    </message>
    <message>
        <source>there is no command &quot;%1&quot;; rackwright-cli --help lists them</source>
        <translation>es gibt keinen Befehl „%1“; rackwright-cli --help listet die Befehle auf</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Die Option %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 See rackwright-cli %2 --help.</source>
        <translation>%1 Siehe rackwright-cli %2 --help.</translation>
    </message>
    <message>
        <source>describe the job with --job, as in --job &apos;-N 32 --segment=16&apos;, or with --script FILE</source>
        <translation>beschreiben Sie den Job mit --job, etwa --job &apos;-N 32 --segment=16&apos;, oder mit --script FILE</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to no option</source>
        <translation>„%1“ gehört zu keiner Option</translation>
    </message>
    <message>
        <source>--%1 must be a number from %2 to %3</source>
        <translation>--%1 muss eine Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3</source>
        <translation>--%1 muss eine ganze Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>--%1 must be a time such as 86400, 90m, 12h or 7d</source>
        <translation>--%1 muss eine Zeit wie 86400, 90m, 12h oder 7d sein</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Slurm&apos;s choice</source>
        <translation>Wahl von Slurm</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>Scheduling</translation>
    </message>
    <message>
        <source>--%1 needs --policy kueue or kai</source>
        <translation>--%1 braucht --policy kueue oder kai</translation>
    </message>
    <message>
        <source>--segment takes whole numbers from 1, such as 16,18</source>
        <translation>--segment erwartet ganze Zahlen ab 1, etwa 16,18</translation>
    </message>
    <message>
        <source>Segments of %1</source>
        <translation>Segmentgröße %1</translation>
    </message>
    <message>
        <source>%1 usable nodes</source>
        <translation>%1 nutzbare Knoten</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 nach %3</translation>
    </message>
    <message>
        <source>The job then gets</source>
        <translation>Der Job erhält dann</translation>
    </message>
    <message>
        <source>segments need NVLink domains, and no source gives any; add a topology.conf for topology/block</source>
        <translation>Segmente brauchen NVLink-Domänen, doch keine Quelle nennt welche; fügen Sie eine topology.conf für topology/block hinzu</translation>
    </message>
    <message>
        <source>name a SOURCE, and the job that needs room, as in --for &apos;-N 32 --segment=16&apos;</source>
        <translation>nennen Sie eine Quelle (SOURCE) und den Job, der Platz braucht, etwa --for &apos;-N 32 --segment=16&apos;</translation>
    </message>
    <message>
        <source>give either --csv or --json</source>
        <translation>geben Sie entweder --csv oder --json an</translation>
    </message>
    <message>
        <source>--keep: no job has the name or id &quot;%1&quot;</source>
        <translation>--keep: kein Job hat den Namen oder die ID „%1“</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>der Vorgang wurde gestoppt</translation>
    </message>
    <message>
        <source>wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message numerus="yes">
        <source>wrote %1, with %Ln change(s): %2</source>
        <translation>
            <numerusform>%1 geschrieben, mit %Ln Änderung: %2</numerusform>
            <numerusform>%1 geschrieben, mit %Ln Änderungen: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>applied %Ln change(s) to %1</source>
        <translation>
            <numerusform>%Ln Änderung auf %1 angewendet</numerusform>
            <numerusform>%Ln Änderungen auf %1 angewendet</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 failed (%2), and is run again next time</source>
        <translation>%1 ist fehlgeschlagen (%2) und wird beim nächsten Mal erneut ausgeführt</translation>
    </message>
    <message>
        <source>ran %1</source>
        <translation>%1 ausgeführt</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Zeitfenster</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>--csv must be one of: %1</source>
        <translation>--csv muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>--policy must be one of: %1</source>
        <translation>--policy muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>--until must come after --from</source>
        <translation>--until muss nach --from liegen</translation>
    </message>
    <message>
        <source>--workload and --mix cannot be used together, and --failure-rate needs --down-rate</source>
        <translation>geben Sie --workload oder --mix an, nicht beides; und --failure-rate nur mit --down-rate</translation>
    </message>
    <message>
        <source>Generate failures that keep this share of nodes down, such as 0.02.</source>
        <translation>Ausfälle generieren, durch die stets dieser Anteil der Knoten fehlt, etwa 0.02.</translation>
    </message>
    <message>
        <source>The time that a job loses with each restart; by default 0.</source>
        <translation>Die Zeit, die ein Job bei jedem Neustart verliert; Standard: 0.</translation>
    </message>
    <message>
        <source>%1 known, %2 inferred</source>
        <translation>%1 bekannt, %2 abgeleitet</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>NVLink domains</source>
        <translation>NVLink-Domänen</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Unnamed adapters</source>
        <translation>Unbenannte Adapter</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Free GPUs</source>
        <translation>Freie GPUs</translation>
    </message>
    <message>
        <source>Other fabric</source>
        <translation>Andere Fabric</translation>
    </message>
    <message>
        <source>Scheduled fabric</source>
        <translation>Scheduling-Fabric</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>ohne Datum</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>Keine Befunde.</translation>
    </message>
    <message>
        <source>write --racks and --seeds as numbers and ranges, such as 1-5,9</source>
        <translation>schreiben Sie --racks und --seeds als Zahlen und Bereiche, etwa 1-5,9</translation>
    </message>
    <message>
        <source>the tasks of a job array cannot read this standard input; save it as a file</source>
        <translation>die Tasks eines Job-Arrays können diese Standardeingabe nicht lesen; speichern Sie sie als Datei</translation>
    </message>
    <message>
        <source>submit it with sbatch %1, and afterwards run sh %1 --merge</source>
        <translation>reichen Sie es mit sbatch %1 ein und führen Sie danach sh %1 --merge aus</translation>
    </message>
    <message>
        <source>--dir must name a folder that exists or can be created; for a job array, every node must be able to reach it</source>
        <translation>--dir muss einen Ordner nennen, der sich anlegen lässt; für ein Job-Array müssen ihn alle Knoten erreichen</translation>
    </message>
    <message>
        <source>write --part as 2/8, counting from 1</source>
        <translation>schreiben Sie --part als 2/8, ab 1 gezählt</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 von %2 Läufen</translation>
    </message>
    <message>
        <source>%1 of %2 runs are missing, or their input has changed; wait for the job array to finish, submit it again, or leave out --merge to run them here</source>
        <translation>%1 von %2 Läufen fehlen, oder ihre Eingabe hat sich geändert; warten Sie auf das Array, reichen Sie es erneut ein, oder lassen Sie --merge weg, um sie hier auszuführen</translation>
    </message>
    <message>
        <source>give either --profile, or --format and its options</source>
        <translation>geben Sie entweder --profile oder --format mit seinen Optionen an</translation>
    </message>
    <message>
        <source>give --profile FILE, or a --format of: %1</source>
        <translation>geben Sie --profile FILE an, oder --format mit einem dieser Werte: %1</translation>
    </message>
    <message>
        <source>--apply needs a format for Kubernetes</source>
        <translation>--apply braucht ein Format für Kubernetes</translation>
    </message>
    <message>
        <source>give -o FILE, or --apply</source>
        <translation>geben Sie -o FILE oder --apply an</translation>
    </message>
    <message>
        <source>watch must be able to read its sources again, so a source cannot be standard input or its own output file</source>
        <translation>watch muss seine Quellen erneut lesen können; eine Quelle darf daher weder die Standardeingabe noch die eigene Ausgabedatei sein</translation>
    </message>
    <message>
        <source>--state and --metrics each need a file of their own, and %1 is already used for something else</source>
        <translation>--state und --metrics brauchen je eine eigene Datei, und %1 wird anderweitig verwendet</translation>
    </message>
    <message>
        <source>%1 is not a state file written by watch; name another file with --state</source>
        <translation>%1 ist keine Zustandsdatei von watch; nennen Sie mit --state eine andere</translation>
    </message>
    <message>
        <source>the last good output is kept, because %1</source>
        <translation>die letzte gültige Ausgabe bleibt bestehen: %1</translation>
    </message>
    <message>
        <source>a newer Rackwright saved this profile; upgrade it</source>
        <translation>ein neueres Rackwright hat dieses Profil gespeichert; aktualisieren Sie Rackwright</translation>
    </message>
    <message>
        <source>this is not an export profile, or it is damaged; save one from the Export dialog</source>
        <translation>dies ist kein Exportprofil, oder es ist beschädigt; speichern Sie eines im Exportdialog</translation>
    </message>
    <message>
        <source>these keys are unknown, or have a value that does not fit: %1. Correct them, or save the profile again</source>
        <translation>diese Schlüssel sind unbekannt oder haben einen unpassenden Wert: %1. Korrigieren Sie sie, oder speichern Sie das Profil erneut</translation>
    </message>
    <message>
        <source>no source gives the nodes&apos; GPUs, cores and memory; add slurm.conf or Kubernetes&apos;s nodes</source>
        <translation>keine Quelle nennt GPUs, Kerne und Speicher der Knoten; fügen Sie slurm.conf oder die Kubernetes-Knoten hinzu</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>Ö&amp;ffnen...</translation>
    </message>
    <message>
        <source>A fabric dump, a scheduler&apos;s or a cloud&apos;s files, an inventory, or a project.</source>
        <translation>Ein Fabric-Dump, Dateien eines Schedulers oder einer Cloud, ein Inventar oder ein Projekt.</translation>
    </message>
    <message>
        <source>Open recen&amp;t</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Add a source...</source>
        <translation>&amp;Quelle hinzufügen...</translation>
    </message>
    <message>
        <source>Remove a source &amp;from the project</source>
        <translation>Quelle aus dem &amp;Projekt entfernen</translation>
    </message>
    <message>
        <source>&amp;Connect...</source>
        <translation>&amp;Verbinden...</translation>
    </message>
    <message>
        <source>A running Slurm or Kubernetes, a cloud, InfiniBand, NetQ or Topograph.</source>
        <translation>Ein laufendes Slurm oder Kubernetes, eine Cloud, InfiniBand, NetQ oder Topograph.</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>&amp;Aktualisieren</translation>
    </message>
    <message>
        <source>&amp;Keep current</source>
        <translation>Aktuell &amp;halten</translation>
    </message>
    <message>
        <source>Follow &amp;Kubernetes&apos;s changes</source>
        <translation>Änderungen in &amp;Kubernetes folgen</translation>
    </message>
    <message>
        <source>Refresh when a &amp;file changes</source>
        <translation>Bei &amp;Dateiänderung aktualisieren</translation>
    </message>
    <message>
        <source>&amp;No timer</source>
        <translation>Kein &amp;Timer</translation>
    </message>
    <message numerus="yes">
        <source>Refresh every %Ln minute(s)</source>
        <translation>
            <numerusform>Im Abstand von %Ln Minute aktualisieren</numerusform>
            <numerusform>Alle %Ln Minuten aktualisieren</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Design a cluster...</source>
        <translation>&amp;Cluster entwerfen...</translation>
    </message>
    <message>
        <source>Racks, NVLink domains and fabric from the hardware catalogue.</source>
        <translation>Racks, NVLink-Domänen und Fabric aus dem Hardwarekatalog.</translation>
    </message>
    <message>
        <source>Open the de&amp;mo</source>
        <translation>De&amp;mo öffnen</translation>
    </message>
    <message>
        <source>A busy GB200 cluster, with jobs waiting to be placed.</source>
        <translation>Ein gut belegter GB200-Cluster mit Jobs, die auf ihre Platzierung warten.</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save &amp;project as...</source>
        <translation>Projekt speichern &amp;unter...</translation>
    </message>
    <message>
        <source>&amp;Validate a topology file...</source>
        <translation>&amp;Topologiedatei prüfen...</translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation>&amp;Exportieren...</translation>
    </message>
    <message>
        <source>&amp;Undo an apply...</source>
        <translation>Anwenden &amp;rückgängig machen...</translation>
    </message>
    <message>
        <source>Save the vie&amp;w as a picture...</source>
        <translation>A&amp;nsicht als Bild speichern...</translation>
    </message>
    <message>
        <source>Save the c&amp;hart as a picture...</source>
        <translation>&amp;Diagramm als Bild speichern...</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Copy host list</source>
        <translation>Hostliste &amp;kopieren</translation>
    </message>
    <message>
        <source>Select &amp;nothing</source>
        <translation>&amp;Auswahl aufheben</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Racks</source>
        <translation>&amp;Racks</translation>
    </message>
    <message>
        <source>&amp;NVLink domains</source>
        <translation>&amp;NVLink-Domänen</translation>
    </message>
    <message>
        <source>&amp;Fabric</source>
        <translation>&amp;Fabric</translation>
    </message>
    <message>
        <source>Si&amp;mulate</source>
        <translation>&amp;Simulieren</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Fit to &amp;window</source>
        <translation>Ins Fenster &amp;einpassen</translation>
    </message>
    <message>
        <source>Zoom to &amp;selection</source>
        <translation>Auf &amp;Auswahl zoomen</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;Jobs</source>
        <translation>&amp;Jobs</translation>
    </message>
    <message>
        <source>&amp;Add a job...</source>
        <translation>Job &amp;hinzufügen...</translation>
    </message>
    <message>
        <source>&amp;Place job</source>
        <translation>Job &amp;platzieren</translation>
    </message>
    <message>
        <source>Make r&amp;oom for it</source>
        <translation>Platz s&amp;chaffen</translation>
    </message>
    <message>
        <source>&amp;Move job</source>
        <translation>Job &amp;verschieben</translation>
    </message>
    <message>
        <source>Resi&amp;ze job...</source>
        <translation>Job&amp;größe ändern...</translation>
    </message>
    <message>
        <source>&amp;Edit job...</source>
        <translation>Job &amp;bearbeiten...</translation>
    </message>
    <message>
        <source>Re&amp;queue jobs</source>
        <translation>Jobs &amp;neu einreihen</translation>
    </message>
    <message>
        <source>&amp;Remove jobs</source>
        <translation>Jobs &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Keep in place</source>
        <translation>&amp;Am Platz halten</translation>
    </message>
    <message>
        <source>&amp;Use spares for its lost nodes</source>
        <translation>Ve&amp;rlorene Knoten ersetzen</translation>
    </message>
    <message>
        <source>Copy its &amp;sbatch line</source>
        <translation>&amp;sbatch-Zeile kopieren</translation>
    </message>
    <message>
        <source>Export its mani&amp;fest...</source>
        <translation>&amp;Manifest exportieren...</translation>
    </message>
    <message>
        <source>Place all &amp;waiting jobs</source>
        <translation>Alle &amp;wartenden Jobs platzieren</translation>
    </message>
    <message>
        <source>Earl&amp;ier in the queue</source>
        <translation>&amp;Früher in der Warteschlange</translation>
    </message>
    <message>
        <source>&amp;Later in the queue</source>
        <translation>Spä&amp;ter in der Warteschlange</translation>
    </message>
    <message>
        <source>Remo&amp;ve all waiting jobs</source>
        <translation>A&amp;lle wartenden Jobs entfernen</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>&amp;Cluster</translation>
    </message>
    <message>
        <source>&amp;Drain</source>
        <translation>Auf &amp;Drain setzen</translation>
    </message>
    <message>
        <source>&amp;Fail</source>
        <translation>&amp;Ausfallen lassen</translation>
    </message>
    <message>
        <source>Re&amp;serve</source>
        <translation>Re&amp;servieren</translation>
    </message>
    <message>
        <source>C&amp;ount as free</source>
        <translation>Als &amp;frei zählen</translation>
    </message>
    <message>
        <source>R&amp;estore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Drain or fail &amp;cables...</source>
        <translation>Drain oder Ausfall von &amp;Kabeln...</translation>
    </message>
    <message>
        <source>&amp;Add racks...</source>
        <translation>Racks &amp;hinzufügen...</translation>
    </message>
    <message>
        <source>Re&amp;move racks</source>
        <translation>Racks &amp;entfernen</translation>
    </message>
    <message>
        <source>Set rack &amp;power...</source>
        <translation>Rack-Le&amp;istung festlegen...</translation>
    </message>
    <message>
        <source>Compare &amp;with...</source>
        <translation>&amp;Vergleichen mit...</translation>
    </message>
    <message>
        <source>&amp;History...</source>
        <translation>Verla&amp;uf...</translation>
    </message>
    <message>
        <source>&amp;Group by host name...</source>
        <translation>Nach Hostname &amp;gruppieren...</translation>
    </message>
    <message>
        <source>Choose the fa&amp;bric...</source>
        <translation>Fa&amp;bric wählen...</translation>
    </message>
    <message>
        <source>Choose &amp;label keys...</source>
        <translation>&amp;Label-Schlüssel wählen...</translation>
    </message>
    <message>
        <source>Preview with the &amp;topology to export</source>
        <translation>Vorschau mit der Export-&amp;Topologie</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>&amp;Szenario</translation>
    </message>
    <message>
        <source>&amp;Duplicate...</source>
        <translation>&amp;Duplizieren...</translation>
    </message>
    <message>
        <source>Re&amp;name...</source>
        <translation>&amp;Umbenennen...</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Ne&amp;xt scenario</source>
        <translation>&amp;Nächstes Szenario</translation>
    </message>
    <message>
        <source>&amp;Compare...</source>
        <translation>&amp;Vergleichen...</translation>
    </message>
    <message>
        <source>Capacity under &amp;failure...</source>
        <translation>Kapazität bei &amp;Ausfällen...</translation>
    </message>
    <message>
        <source>Capacity &amp;report...</source>
        <translation>Kapazitäts&amp;bericht...</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>&amp;About Rackwright</source>
        <translation>Über &amp;Rackwright</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work yourself: %1</source>
        <translation>Automatisches Speichern fehlgeschlagen; speichern Sie Ihre Arbeit selbst: %1</translation>
    </message>
    <message>
        <source>Apply to a cluster</source>
        <translation>Auf einen Cluster anwenden</translation>
    </message>
    <message>
        <source>Undo an apply</source>
        <translation>Anwenden rückgängig machen</translation>
    </message>
    <message>
        <source>&amp;Take over what others own</source>
        <translation>&amp;Felder anderer Eigentümer übernehmen</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>The difference appears here after the dry run.</source>
        <translation>Nach dem Probelauf erscheint hier der Unterschied.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>A dry run asks %1 what would change. It changes nothing.</source>
        <translation>Ein Probelauf fragt %1, was sich ändern würde. Er ändert nichts.</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Server wird abgefragt…</translation>
    </message>
    <message>
        <source>The dry run failed, and nothing was changed.</source>
        <translation>Der Probelauf ist fehlgeschlagen, nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The cluster already has all of this.</source>
        <translation>Der Cluster hat all dies bereits.</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Wird angewendet…</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Cables of %1</source>
        <translation>Kabel von %1</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>%1 port %2</source>
        <translation>%1 Port %2</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>Drained</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>A node that loses one of its own cables is out of service. A cable between switches takes only its bandwidth with it.</source>
        <translation>Ein Knoten, der eines seiner eigenen Kabel verliert, ist außer Betrieb. Mit einem Kabel zwischen Switches entfällt nur dessen Bandbreite.</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>Spalten von %1</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Read every sheet that has these columns</source>
        <translation>Alle Blätter mit diesen Spalten lesen</translation>
    </message>
    <message>
        <source>Shee&amp;t</source>
        <translation>Blat&amp;t</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>To read this table as an inventory, check what its columns hold. Only the host name and the rack are needed.</source>
        <translation>Um diese Tabelle als Inventar zu lesen, prüfen Sie, was ihre Spalten enthalten. Nur Hostname und Rack sind erforderlich.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Zeile %1: %2.</translation>
    </message>
    <message>
        <source>Choose a column for the host name, and another for the rack.</source>
        <translation>Wählen Sie eine Spalte für den Hostnamen und eine andere für das Rack.</translation>
    </message>
    <message>
        <source>Compare scenarios</source>
        <translation>Szenarien vergleichen</translation>
    </message>
    <message>
        <source>Figures of both scenarios</source>
        <translation>Kennzahlen beider Szenarien</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Left scenario</source>
        <translation>Linkes Szenario</translation>
    </message>
    <message>
        <source>Right scenario</source>
        <translation>Rechtes Szenario</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Still waiting once the queue is placed: %1</source>
        <translation>Nach dem Platzieren der Warteschlange noch wartend: %1</translation>
    </message>
    <message>
        <source>the switches of %1</source>
        <translation>die Switches von %1</translation>
    </message>
    <message>
        <source>It works, and gives %1.</source>
        <translation>Die Verbindung funktioniert und liefert %1.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Add it to the open &amp;cluster</source>
        <translation>Zum geöffneten &amp;Cluster hinzufügen</translation>
    </message>
    <message>
        <source>Trust this certificate</source>
        <translation>Diesem Zertifikat vertrauen</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>Verbindung &amp;testen</translation>
    </message>
    <message>
        <source>Save raw replies…</source>
        <translation>Rohantworten speichern…</translation>
    </message>
    <message>
        <source>Saved connection</source>
        <translation>Gespeicherte Verbindung</translation>
    </message>
    <message>
        <source>Optional: a name saves it, also for the command line</source>
        <translation>Optional: mit Namen wird sie gespeichert, auch für die Kommandozeile</translation>
    </message>
    <message>
        <source>Sa&amp;ved</source>
        <translation>&amp;Gespeichert</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>A new connection</source>
        <translation>Neue Verbindung</translation>
    </message>
    <message>
        <source>Not yet tried on a live account.</source>
        <translation>Noch nicht mit einem echten Konto erprobt.</translation>
    </message>
    <message>
        <source>The keychain keeps a secret only for a connection that has a name.</source>
        <translation>Der Schlüsselbund speichert ein Secret nur für eine Verbindung mit Namen.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Default: $%1</source>
        <translation>Standard: $%1</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <translation>&amp;Mehr Optionen</translation>
    </message>
    <message>
        <source>Keep it in the system&apos;s keycha&amp;in</source>
        <translation>&amp;Im Schlüsselbund des Systems speichern</translation>
    </message>
    <message>
        <source>Choose a kubeconfig</source>
        <translation>Kubeconfig wählen</translation>
    </message>
    <message>
        <source>Kubeconfig</source>
        <translation>Kubeconfig</translation>
    </message>
    <message>
        <source>Default: the files that kubectl reads</source>
        <translation>Standard: die Dateien, die kubectl liest</translation>
    </message>
    <message>
        <source>&amp;Kubeconfig</source>
        <translation>&amp;Kubeconfig</translation>
    </message>
    <message>
        <source>Conte&amp;xt</source>
        <translation>Konte&amp;xt</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>Add racks</source>
        <translation>Racks hinzufügen</translation>
    </message>
    <message>
        <source>Design a cluster</source>
        <translation>Cluster entwerfen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>A leaf&apos;s links to nodes, for each of its uplinks</source>
        <translation>Links eines Leafs zu Knoten, je Uplink</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>Rai&amp;ls</source>
        <translation>Rai&amp;ls</translation>
    </message>
    <message>
        <source>&amp;Oversubscription</source>
        <translation>Über&amp;buchung</translation>
    </message>
    <message>
        <source>Rackwright</source>
        <translation>Rackwright</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Copy text</source>
        <translation>Text kopieren</translation>
    </message>
    <message>
        <source>Apply to a cluster…</source>
        <translation>Auf Cluster anwenden…</translation>
    </message>
    <message>
        <source>Text or difference</source>
        <translation>Text oder Unterschied</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Load Topograph&apos;s parameters…</source>
        <translation>Topograph-Parameter laden…</translation>
    </message>
    <message>
        <source>Keep it current…</source>
        <translation>Aktuell halten…</translation>
    </message>
    <message>
        <source>Fil&amp;e</source>
        <translation>Dat&amp;ei</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Load Topograph&apos;s parameters</source>
        <translation>Topograph-Parameter laden</translation>
    </message>
    <message>
        <source>Some parameters were not used.</source>
        <translation>Einige Parameter wurden nicht verwendet.</translation>
    </message>
    <message>
        <source>The parameters were not read.</source>
        <translation>Die Parameter wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>this is a folder; name a file in it</source>
        <translation>dies ist ein Ordner; nennen Sie eine Datei darin</translation>
    </message>
    <message>
        <source>A backup is kept.</source>
        <translation>Eine Sicherung bleibt erhalten.</translation>
    </message>
    <message>
        <source>This export has errors, and will not be written.</source>
        <translation>Dieser Export enthält Fehler und wird nicht geschrieben.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>Die Datei wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>&amp;Pad with empty blocks, to follow the fabric</source>
        <translation>Gemäß Fabric mit leeren Blöcken a&amp;uffüllen</translation>
    </message>
    <message>
        <source>Export &amp;inferred groups as NVLink domains</source>
        <translation>Ab&amp;geleitete Gruppen als NVLink-Domänen exportieren</translation>
    </message>
    <message>
        <source>Follow the fabric</source>
        <translation>Der Fabric folgen</translation>
    </message>
    <message>
        <source>Match Topograph</source>
        <translation>Wie Topograph</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>kept or inferred; or such as 18,36</source>
        <translation>beibehalten oder abgeleitet; oder z. B. 18,36</translation>
    </message>
    <message>
        <source>the domains&apos; names; or such as -r(\d+)-</source>
        <translation>die Domänennamen; oder z. B. -r(\d+)-</translation>
    </message>
    <message>
        <source>A regular expression that is searched for in each node&apos;s name</source>
        <translation>Ein regulärer Ausdruck, der im Namen jedes Knotens gesucht wird</translation>
    </message>
    <message>
        <source>such as rack${1}</source>
        <translation>z. B. rack${1}</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Slurm &amp;release</source>
        <translation>Slurm-&amp;Release</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Layout</translation>
    </message>
    <message>
        <source>Top &amp;tiers left out</source>
        <translation>Obere Ebenen &amp;weglassen</translation>
    </message>
    <message>
        <source>&amp;Block sizes</source>
        <translation>&amp;Blockgrößen</translation>
    </message>
    <message>
        <source>&amp;Name blocks by</source>
        <translation>Blöcke benennen &amp;nach</translation>
    </message>
    <message>
        <source>Name them &amp;as</source>
        <translation>Benennen &amp;als</translation>
    </message>
    <message>
        <source>Po&amp;ds</source>
        <translation>Po&amp;ds</translation>
    </message>
    <message>
        <source>&amp;GPUs in each</source>
        <translation>&amp;GPUs je Pod</translation>
    </message>
    <message>
        <source>&amp;CPUs in each</source>
        <translation>&amp;CPUs je Pod</translation>
    </message>
    <message>
        <source>Pods in a &amp;slice</source>
        <translation>Pods je &amp;Slice</translation>
    </message>
    <message>
        <source>&amp;Required in one</source>
        <translation>&amp;Zwingend innerhalb</translation>
    </message>
    <message>
        <source>&amp;Preferred in one</source>
        <translation>&amp;Bevorzugt innerhalb</translation>
    </message>
    <message>
        <source>&amp;Each slice in one</source>
        <translation>&amp;Jeder Slice innerhalb</translation>
    </message>
    <message>
        <source>nvidia.com/gpu, and these</source>
        <translation>nvidia.com/gpu und diese</translation>
    </message>
    <message>
        <source>&amp;Tolerates</source>
        <translation>&amp;Toleriert</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Wheel, pinch or double click</source>
        <translation>Mausrad, Pinch-Geste oder Doppelklick</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ausschnitt bewegen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Click; Ctrl+click adds; Shift+drag takes an area</source>
        <translation>Klick; Strg+Klick fügt hinzu; Umschalt+Ziehen wählt einen Bereich</translation>
    </message>
    <message>
        <source>Trace a path</source>
        <translation>Pfad verfolgen</translation>
    </message>
    <message>
        <source>Select two nodes in the fabric view</source>
        <translation>Zwei Knoten in der Fabric-Ansicht auswählen</translation>
    </message>
    <message>
        <source>Try a job</source>
        <translation>Job ausprobieren</translation>
    </message>
    <message>
        <source>Drag it from the list, or choose it there</source>
        <translation>Aus der Liste ziehen oder dort auswählen</translation>
    </message>
    <message>
        <source>Place it</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Drop it, double-click it, or press Enter</source>
        <translation>Ablegen, doppelklicken oder die Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Pin it</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Drop it on a rack, domain or switch, or select one first</source>
        <translation>Auf Rack, Domäne oder Switch ablegen, oder das Ziel vorher auswählen</translation>
    </message>
    <message>
        <source>Move a job</source>
        <translation>Job verschieben</translation>
    </message>
    <message>
        <source>Select it, then drag one of its nodes</source>
        <translation>Auswählen, dann einen seiner Knoten ziehen</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>Rackwright %1

An explorer and planner for GPU cluster topology. Its previews follow Slurm %2.

Built with Qt, Graphviz, QCustomPlot, RE2, libyaml, simdjson and nlohmann/json.</source>
        <translation>Rackwright %1

Ein Werkzeug zum Erkunden und Planen der Topologie von GPU-Clustern. Die Vorschau folgt Slurm %2.

Erstellt mit Qt, Graphviz, QCustomPlot, RE2, libyaml, simdjson und nlohmann/json.</translation>
    </message>
    <message>
        <source>The desktop program includes QCustomPlot, and is therefore under the GNU General Public License, version 3 or later. It comes without any warranty.</source>
        <translation>Das Desktop-Programm enthält QCustomPlot und steht deshalb unter der GNU General Public License, Version 3 oder neuer. Es wird ohne jede Gewährleistung bereitgestellt.</translation>
    </message>
    <message>
        <source>About Rackwright</source>
        <translation>Über Rackwright</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Compare with it</source>
        <translation>Damit vergleichen</translation>
    </message>
    <message>
        <source>&amp;Keep a snapshot…</source>
        <translation>Snapshot &amp;anlegen…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>Als CSV &amp;speichern…</translation>
    </message>
    <message>
        <source>Occupancy over time</source>
        <translation>Belegung im Zeitverlauf</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Snapshots</translation>
    </message>
    <message>
        <source>Delete a snapshot</source>
        <translation>Snapshot löschen</translation>
    </message>
    <message>
        <source>In use, %</source>
        <translation>Belegt, %</translation>
    </message>
    <message>
        <source>Stranded GPUs</source>
        <translation>GPU-Verschnitt</translation>
    </message>
    <message>
        <source>Stranded nodes</source>
        <translation>Knotenverschnitt</translation>
    </message>
    <message>
        <source>No source gives the cluster&apos;s jobs or node states, so there is no occupancy to chart. Connect to Slurm or Kubernetes; each refresh then adds a point.</source>
        <translation>Keine Quelle nennt Jobs oder Knotenzustände des Clusters, daher gibt es keine Belegung darzustellen. Verbinden Sie sich mit Slurm oder Kubernetes; jede Aktualisierung fügt dann einen Punkt hinzu.</translation>
    </message>
    <message>
        <source>Keep a snapshot</source>
        <translation>Snapshot anlegen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Edit job</source>
        <translation>Job bearbeiten</translation>
    </message>
    <message>
        <source>Add a job</source>
        <translation>Job hinzufügen</translation>
    </message>
    <message>
        <source>Read a batch script…</source>
        <translation>Batch-Skript lesen…</translation>
    </message>
    <message>
        <source>Sc&amp;heduler</source>
        <translation>Sc&amp;heduler</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>Cop&amp;ies</source>
        <translation>Kop&amp;ien</translation>
    </message>
    <message>
        <source>Read a batch script</source>
        <translation>Batch-Skript lesen</translation>
    </message>
    <message>
        <source>The script was not read.</source>
        <translation>Das Skript wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>Line %1 of the script: %2.</source>
        <translation>Zeile %1 des Skripts: %2.</translation>
    </message>
    <message>
        <source>No&amp;des</source>
        <translation>&amp;Knoten</translation>
    </message>
    <message>
        <source>&amp;GPUs</source>
        <translation>&amp;GPUs</translation>
    </message>
    <message>
        <source>GPUs on &amp;each node</source>
        <translation>GPUs j&amp;e Knoten</translation>
    </message>
    <message>
        <source>Nodes in a &amp;segment</source>
        <translation>Knoten je &amp;Segment</translation>
    </message>
    <message>
        <source>Most &amp;leaf switches</source>
        <translation>Max. &amp;Leaf-Switches</translation>
    </message>
    <message>
        <source>Incl&amp;ude</source>
        <translation>Eins&amp;chließen</translation>
    </message>
    <message>
        <source>E&amp;xclude</source>
        <translation>&amp;Ausschließen</translation>
    </message>
    <message>
        <source>Each segment in a block of its own</source>
        <translation>Jedes Segment in einem eigenen Block</translation>
    </message>
    <message>
        <source>All segments in one larger block</source>
        <translation>Alle Segmente in einem größeren Block</translation>
    </message>
    <message>
        <source>Share no block with other jobs</source>
        <translation>Keinen Block mit anderen Jobs teilen</translation>
    </message>
    <message>
        <source>host list</source>
        <translation>Hostliste</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>&amp;Partition</source>
        <translation>&amp;Partition</translation>
    </message>
    <message>
        <source>Slur&amp;m&apos;s file</source>
        <translation>Slur&amp;m-Datei</translation>
    </message>
    <message>
        <source>Blocks if domains are known</source>
        <translation>Blöcke, falls Domänen bekannt</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>A topology for each partition</source>
        <translation>Eine Topologie je Partition</translation>
    </message>
    <message>
        <source>&amp;ConfigMap</source>
        <translation>&amp;ConfigMap</translation>
    </message>
    <message>
        <source>With node lists</source>
        <translation>Mit Knotenlisten</translation>
    </message>
    <message>
        <source>Skeleton only</source>
        <translation>Nur Gerüst</translation>
    </message>
    <message>
        <source>Leave it alone</source>
        <translation>Unverändert lassen</translation>
    </message>
    <message>
        <source>API &amp;version</source>
        <translation>API-&amp;Version</translation>
    </message>
    <message>
        <source>&amp;Object name</source>
        <translation>&amp;Objektname</translation>
    </message>
    <message>
        <source>Name&amp;space</source>
        <translation>Name&amp;space</translation>
    </message>
    <message>
        <source>Switch &amp;keys</source>
        <translation>Sw&amp;itch-Schlüssel</translation>
    </message>
    <message>
        <source>closest first; by default %1N</source>
        <translation>der nächste zuerst; Standard: %1N</translation>
    </message>
    <message>
        <source>&amp;Domain key</source>
        <translation>&amp;Domänenschlüssel</translation>
    </message>
    <message>
        <source>Domain from label</source>
        <translation>Domäne aus Label</translation>
    </message>
    <message>
        <source>none; or such as %1</source>
        <translation>keines; oder z. B. %1</translation>
    </message>
    <message>
        <source>Onl&amp;y nodes with</source>
        <translation>Nur &amp;Knoten mit</translation>
    </message>
    <message>
        <source>Only pods &amp;with</source>
        <translation>Nur &amp;Pods mit</translation>
    </message>
    <message>
        <source>Annotate dynamic nodes</source>
        <translation>Dynamische Knoten annotieren</translation>
    </message>
    <message>
        <source>that of the slurmd pods</source>
        <translation>der Namespace der slurmd-Pods</translation>
    </message>
    <message>
        <source>Manifest of %1</source>
        <translation>Manifest von %1</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>&amp;Namespace</source>
        <translation>&amp;Namespace</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;Queue</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>&amp;Image</translation>
    </message>
    <message>
        <source>Save the manifest</source>
        <translation>Manifest speichern</translation>
    </message>
    <message>
        <source>YAML files (*.yaml)</source>
        <translation>YAML-Dateien (*.yaml)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Verschiebungen</translation>
    </message>
    <message>
        <source>Apply to the scenario</source>
        <translation>Auf das Szenario anwenden</translation>
    </message>
    <message>
        <source>Slurm then gives %1 the nodes %2.</source>
        <translation>Slurm teilt %1 dann die Knoten %2 zu.</translation>
    </message>
    <message>
        <source>No real job is touched. To carry this out, stop all of these jobs, start each again with its new nodes as --nodelist, and then submit the waiting one.</source>
        <translation>Kein echter Job wird angetastet. Zur Umsetzung stoppen Sie alle diese Jobs, starten jeden mit seinen neuen Knoten als --nodelist neu und reichen dann den wartenden ein.</translation>
    </message>
    <message>
        <source>Group by host name</source>
        <translation>Nach Hostname gruppieren</translation>
    </message>
    <message>
        <source>a &amp;rack</source>
        <translation>ein &amp;Rack</translation>
    </message>
    <message>
        <source>an NVLink &amp;domain</source>
        <translation>eine NVLink-&amp;Domäne</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>&amp;Muster</translation>
    </message>
    <message>
        <source>Each group is</source>
        <translation>Jede Gruppe ist</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s).</source>
        <translation>
            <numerusform>%Ln Gruppe.</numerusform>
            <numerusform>%Ln Gruppen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No match, so no change, for %1: %2</source>
        <translation>Kein Treffer und daher keine Änderung für %1: %2</translation>
    </message>
    <message>
        <source>Keep it current</source>
        <translation>Aktuell halten</translation>
    </message>
    <message>
        <source>Save the profile…</source>
        <translation>Profil speichern…</translation>
    </message>
    <message>
        <source>&amp;Write to</source>
        <translation>&amp;Schreiben nach</translation>
    </message>
    <message>
        <source>Then &amp;run</source>
        <translation>&amp;Danach ausführen</translation>
    </message>
    <message>
        <source>Look &amp;every</source>
        <translation>&amp;Prüfen alle</translation>
    </message>
    <message>
        <source>Optional: a command</source>
        <translation>Optional: ein Befehl</translation>
    </message>
    <message>
        <source>Optional: a command, such as scontrol reconfigure</source>
        <translation>Optional: ein Befehl, z. B. scontrol reconfigure</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>only on a trigger</source>
        <translation>nur bei Auslöser</translation>
    </message>
    <message>
        <source>&amp;Apply it to the current context, or the cluster that it runs in</source>
        <translation>&amp;Auf den aktuellen Kontext anwenden, oder auf den Cluster, in dem es läuft</translation>
    </message>
    <message>
        <source>&amp;Apply it to %1</source>
        <translation>&amp;Auf %1 anwenden</translation>
    </message>
    <message>
        <source>No source of this cluster can be read again. Connect to one, or open its file.</source>
        <translation>Keine Quelle dieses Clusters lässt sich erneut lesen. Verbinden Sie sich mit einer, oder öffnen Sie ihre Datei.</translation>
    </message>
    <message>
        <source>It leaves out: %1.</source>
        <translation>Nicht enthalten: %1.</translation>
    </message>
    <message>
        <source>Save the profile</source>
        <translation>Profil speichern</translation>
    </message>
    <message>
        <source>Export profiles (*.json)</source>
        <translation>Exportprofile (*.json)</translation>
    </message>
    <message>
        <source>Capacity under failure</source>
        <translation>Kapazität bei Ausfällen</translation>
    </message>
    <message>
        <source>&amp;Segment sizes</source>
        <translation>&amp;Segmentgrößen</translation>
    </message>
    <message>
        <source>Nodes &amp;down</source>
        <translation>&amp;Ausgefallene Knoten</translation>
    </message>
    <message>
        <source>These are expected values for an idle cluster whose nodes fail independently.</source>
        <translation>Dies sind Erwartungswerte für einen unbelegten Cluster, dessen Knoten unabhängig voneinander ausfallen.</translation>
    </message>
    <message>
        <source>Save the chart…</source>
        <translation>Diagramm speichern…</translation>
    </message>
    <message>
        <source>Give one to %1 segment sizes, such as 16,18.</source>
        <translation>Geben Sie 1 bis %1 Segmentgrößen an, etwa 16,18.</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG-Grafiken (*.svg)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>Save a table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV-Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Save the raw replies</source>
        <translation>Rohantworten speichern</translation>
    </message>
    <message>
        <source>Saved replies (*.json)</source>
        <translation>Gespeicherte Antworten (*.json)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>abgeleitet</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Partition or host list</source>
        <translation>Partition oder Hostliste</translation>
    </message>
    <message>
        <source>Block sizes</source>
        <translation>Blockgrößen</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Add a topology</source>
        <translation>Topologie hinzufügen</translation>
    </message>
    <message>
        <source>%1, unchanged</source>
        <translation>%1, unverändert</translation>
    </message>
    <message>
        <source>A partition, a host list or, for Slinky, a pod selector such as KEY=VALUE</source>
        <translation>Eine Partition, eine Hostliste oder, für Slinky, ein Pod-Selektor wie KEY=VALUE</translation>
    </message>
    <message>
        <source>add at least one topology</source>
        <translation>fügen Sie mindestens eine Topologie hinzu</translation>
    </message>
    <message>
        <source>Slurm %1 accepts this file.</source>
        <translation>Slurm %1 akzeptiert diese Datei.</translation>
    </message>
    <message>
        <source>Slurm %1 accepts this file, with a warning.</source>
        <translation>Slurm %1 akzeptiert diese Datei, mit einer Warnung.</translation>
    </message>
    <message>
        <source>Slurm %1 refuses this file, and does not start.</source>
        <translation>Slurm %1 lehnt diese Datei ab und startet nicht.</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Erneut lesen</translation>
    </message>
    <message>
        <source>Against the nodes and partitions of the open &amp;cluster</source>
        <translation>Gegen Knoten und Partitionen des geöffneten &amp;Clusters</translation>
    </message>
    <message>
        <source>Slurm release</source>
        <translation>Slurm-Release</translation>
    </message>
    <message>
        <source>Even so, it has an error.</source>
        <translation>Dennoch enthält sie einen Fehler.</translation>
    </message>
    <message>
        <source>Follow the cluster</source>
        <translation>Dem Cluster folgen</translation>
    </message>
    <message>
        <source>Duplicate the scenario</source>
        <translation>Szenario duplizieren</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Accept the finding</source>
        <translation>Befund akzeptieren</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Akzeptieren</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>&amp;Grund</translation>
    </message>
    <message>
        <source>A reason, or a ticket&apos;s number</source>
        <translation>Eine Begründung oder eine Ticketnummer</translation>
    </message>
    <message>
        <source>&amp;Reopen it</source>
        <translation>&amp;Wieder öffnen</translation>
    </message>
    <message>
        <source>The project keeps your note. Exports and the fix list leave out an accepted finding.</source>
        <translation>Das Projekt speichert Ihre Notiz. Exporte und die Reparaturliste lassen akzeptierte Befunde aus.</translation>
    </message>
    <message>
        <source>Reopen a finding</source>
        <translation>Befund wieder öffnen</translation>
    </message>
    <message>
        <source>Accept a finding</source>
        <translation>Befund akzeptieren</translation>
    </message>
    <message>
        <source>Compare the cluster</source>
        <translation>Cluster vergleichen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>&amp;Mit</translation>
    </message>
    <message>
        <source>Files: a dump, a project, a cabling plan or a topology.conf…</source>
        <translation>Dateien: ein Dump, ein Projekt, ein Verkabelungsplan oder eine topology.conf…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>What is deployed: %1</source>
        <translation>Ausgerollter Stand: %1</translation>
    </message>
    <message>
        <source>Snapshot: %1</source>
        <translation>Snapshot: %1</translation>
    </message>
    <message>
        <source>Connection: %1</source>
        <translation>Verbindung: %1</translation>
    </message>
    <message>
        <source>Leaves, domains and racks are paired by their nodes, whatever they are called. What only one side knows is not compared.</source>
        <translation>Leaves, Domänen und Racks werden anhand ihrer Knoten einander zugeordnet, unabhängig vom Namen. Was nur eine Seite kennt, wird nicht verglichen.</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>Vergleich mit %1 läuft…</translation>
    </message>
    <message>
        <source>Nothing was compared.</source>
        <translation>Nichts wurde verglichen.</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>Open one or more sources</source>
        <translation>Eine oder mehrere Quellen öffnen</translation>
    </message>
    <message>
        <source>Add a source or a name map</source>
        <translation>Quelle oder Namenszuordnung hinzufügen</translation>
    </message>
    <message>
        <source>Validate a topology.conf or topology.yaml</source>
        <translation>topology.conf oder topology.yaml prüfen</translation>
    </message>
    <message>
        <source>Building the cluster…</source>
        <translation>Cluster wird erstellt…</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Rackwright projects (*.rackwright)</source>
        <translation>Rackwright-Projekte (*.rackwright)</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>Das Projekt wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save your changes as a project first?</source>
        <translation>Ihre Änderungen zuerst als Projekt speichern?</translation>
    </message>
    <message>
        <source>Choose the file that an apply saved</source>
        <translation>Die beim Anwenden gespeicherte Datei wählen</translation>
    </message>
    <message>
        <source>Following %1.</source>
        <translation>%1 wird verfolgt.</translation>
    </message>
    <message>
        <source>Lost the cluster, and trying again: %1</source>
        <translation>Verbindung zum Cluster verloren, neuer Versuch: %1</translation>
    </message>
    <message>
        <source>The cluster cannot be followed.</source>
        <translation>Der Cluster lässt sich nicht verfolgen.</translation>
    </message>
    <message>
        <source>Labels that give the topology</source>
        <translation>Labels, die die Topologie angeben</translation>
    </message>
    <message>
        <source>&amp;Leaf</source>
        <translation>&amp;Leaf</translation>
    </message>
    <message>
        <source>&amp;Spine</source>
        <translation>&amp;Spine</translation>
    </message>
    <message>
        <source>&amp;Core</source>
        <translation>&amp;Core</translation>
    </message>
    <message>
        <source>&amp;Above that</source>
        <translation>Darü&amp;ber</translation>
    </message>
    <message>
        <source>NVLink &amp;domain</source>
        <translation>NVLink-&amp;Domäne</translation>
    </message>
    <message>
        <source>Choose label keys</source>
        <translation>Label-Schlüssel wählen</translation>
    </message>
    <message>
        <source>Nothing was undone.</source>
        <translation>Nichts wurde rückgängig gemacht.</translation>
    </message>
    <message>
        <source>To log in to %1, the kubeconfig runs this program:

%2

Allow it only if you trust that kubeconfig.</source>
        <translation>Zur Anmeldung bei %1 führt die Kubeconfig dieses Programm aus:

%2

Erlauben Sie das nur, wenn Sie dieser Kubeconfig vertrauen.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Explore a GPU cluster&apos;s topology, try jobs on it, and export it.

Example:
  rackwright fabric.ibnetdiscover --view fabric</source>
        <translation>Die Topologie eines GPU-Clusters erkunden, Jobs darauf ausprobieren und sie exportieren.

Beispiel:
  rackwright fabric.ibnetdiscover --view fabric</translation>
    </message>
    <message>
        <source>Files or web addresses to open and merge.</source>
        <translation>Dateien oder Webadressen zum Öffnen und Zusammenführen.</translation>
    </message>
    <message>
        <source>Open the demo cluster.</source>
        <translation>Den Demo-Cluster öffnen.</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light oder dark.</translation>
    </message>
    <message>
        <source>en, de, ja or zh_CN.</source>
        <translation>en, de, ja oder zh_CN.</translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1600x900.</source>
        <translation>Die Fenstergröße, etwa 1600x900.</translation>
    </message>
    <message>
        <source>Save the window once it is complete, and exit.</source>
        <translation>Das Fenster speichern, sobald es fertig aufgebaut ist, und beenden.</translation>
    </message>
    <message>
        <source>--theme must be light or dark</source>
        <translation>--theme muss light oder dark sein</translation>
    </message>
    <message>
        <source>--language must be en, de, ja or zh_CN</source>
        <translation>--language muss en, de, ja oder zh_CN sein</translation>
    </message>
    <message>
        <source>give either --demo or sources</source>
        <translation>geben Sie entweder --demo oder Quellen an</translation>
    </message>
    <message>
        <source>--size must be WIDTHxHEIGHT, each from 100 to 9999, such as 1600x900</source>
        <translation>--size muss BREITExHÖHE sein, jeweils von 100 bis 9999, etwa 1600x900</translation>
    </message>
    <message>
        <source>there is no display; run it in a desktop session, or use --screenshot FILE.png or rackwright-cli</source>
        <translation>kein Display vorhanden; starten Sie in einer Desktop-Sitzung, oder verwenden Sie --screenshot FILE.png oder rackwright-cli</translation>
    </message>
    <message>
        <source>Saved %1, and kept the earlier file as %2</source>
        <translation>%1 gespeichert; die bisherige Datei bleibt als %2 erhalten</translation>
    </message>
    <message>
        <source>Nothing was read. The open cluster is unchanged.</source>
        <translation>Nichts wurde gelesen. Der geöffnete Cluster ist unverändert.</translation>
    </message>
    <message>
        <source>Nothing was read.</source>
        <translation>Nichts wurde gelesen.</translation>
    </message>
    <message>
        <source>Not every source could be read again. Each that failed keeps its last good snapshot, marked stale.</source>
        <translation>Nicht jede Quelle ließ sich erneut lesen. Jede fehlgeschlagene behält ihren letzten gültigen Snapshot, als veraltet markiert.</translation>
    </message>
    <message>
        <source>%1 (following)</source>
        <translation>%1 (wird verfolgt)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>Im Handbuch suchen (Englisch)</translation>
    </message>
    <message>
        <source>%1 is not part of the manual.</source>
        <translation>%1 gehört nicht zum Handbuch.</translation>
    </message>
    <message>
        <source>Pages that have it: %1</source>
        <translation>Seiten mit Treffern: %1</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Building the demo…</source>
        <translation>Demo wird erstellt…</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Refresh %1</source>
        <translation>%1 aktualisieren</translation>
    </message>
    <message>
        <source>job-%1</source>
        <translation>job-%1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 platzieren</translation>
    </message>
    <message>
        <source>Make room for %1</source>
        <translation>Platz für %1 schaffen</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Größe von %1 ändern</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>&amp;Pods</source>
        <translation>&amp;Pods</translation>
    </message>
    <message>
        <source>&amp;Nodes</source>
        <translation>&amp;Knoten</translation>
    </message>
    <message>
        <source>Requeue %1</source>
        <translation>%1 neu einreihen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Let %1 move</source>
        <translation>Verschieben von %1 erlauben</translation>
    </message>
    <message>
        <source>Keep %1 in place</source>
        <translation>%1 am Platz halten</translation>
    </message>
    <message>
        <source>Use spares for %1</source>
        <translation>Ersatzknoten für %1 verwenden</translation>
    </message>
    <message>
        <source>Reorder the queue</source>
        <translation>Warteschlange umsortieren</translation>
    </message>
    <message>
        <source>Place the queue</source>
        <translation>Warteschlange platzieren</translation>
    </message>
    <message>
        <source>None is left waiting.</source>
        <translation>Kein Job wartet mehr.</translation>
    </message>
    <message>
        <source>Still waiting: %1.</source>
        <translation>Noch wartend: %1.</translation>
    </message>
    <message>
        <source>Placed %1.</source>
        <translation>%1 platziert.</translation>
    </message>
    <message>
        <source>Clear the queue</source>
        <translation>Warteschlange leeren</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Rackwright ended without saving your work on %1. There is a copy from %2.</source>
        <translation>Rackwright wurde beendet, ohne Ihre Arbeit an %1 zu speichern. Es gibt eine Kopie vom %2.</translation>
    </message>
    <message>
        <source>%1, scenario %2, %3</source>
        <translation>%1, Szenario %2, %3</translation>
    </message>
    <message>
        <source>Jobs that still fit</source>
        <translation>Jobs, die noch passen</translation>
    </message>
    <message>
        <source>Save the capacity report</source>
        <translation>Kapazitätsbericht speichern</translation>
    </message>
    <message>
        <source>Rename the scenario</source>
        <translation>Szenario umbenennen</translation>
    </message>
    <message>
        <source>A scenario already has that name.</source>
        <translation>Ein Szenario mit diesem Namen gibt es bereits.</translation>
    </message>
    <message>
        <source>Scenario %1</source>
        <translation>Szenario %1</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>What was tried</source>
        <translation>Getestete Varianten</translation>
    </message>
    <message>
        <source>Default: the usual ones. Or: 16; 8:4,32:16; none</source>
        <translation>Standard: die üblichen. Oder: 16; 8:4,32:16; none</translation>
    </message>
    <message>
        <source>Default: as now. Or: 32; 40</source>
        <translation>Standard: wie jetzt. Oder: 32; 40</translation>
    </message>
    <message>
        <source>Segment rules</source>
        <translation>Segmentregeln</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>Lines to deploy</source>
        <translation>Zeilen zum Ausrollen</translation>
    </message>
    <message>
        <source>Nothing was simulated.</source>
        <translation>Nichts wurde simuliert.</translation>
    </message>
    <message>
        <source>The mix of jobs</source>
        <translation>Job-Mix</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Jobs by size</source>
        <translation>Jobs nach Größe</translation>
    </message>
    <message>
        <source>Segment (0 for none)</source>
        <translation>Segment (0 für keines)</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Each row needs three whole numbers, or none.</source>
        <translation>Jede Zeile braucht drei ganze Zahlen oder gar keine.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Packing by policy</source>
        <translation>Packung nach Strategie</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>CSV with cpu_milli, memory_mib, num_gpu and gpu_milli</source>
        <translation>CSV mit cpu_milli, memory_mib, num_gpu und gpu_milli</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Optional: gres.conf, or the output of nvidia-smi topo -m</source>
        <translation>Optional: gres.conf oder die Ausgabe von nvidia-smi topo -m</translation>
    </message>
    <message>
        <source>% of the GPUs</source>
        <translation>% der GPUs</translation>
    </message>
    <message>
        <source>The list as it is</source>
        <translation>Liste unverändert</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>Anfordern</translation>
    </message>
    <message>
        <source>Nothing was packed.</source>
        <translation>Nichts wurde gepackt.</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Advisor</source>
        <translation>Berater</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Delete runs</source>
        <translation>Läufe löschen</translation>
    </message>
    <message>
        <source>Make a moment a scenario</source>
        <translation>Zeitpunkt als Szenario übernehmen</translation>
    </message>
    <message>
        <source>To the last job</source>
        <translation>Bis zum letzten Job</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Generiert</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Aus einer Datei</translation>
    </message>
    <message>
        <source>CSV, sacct or SWF</source>
        <translation>CSV, sacct oder SWF</translation>
    </message>
    <message>
        <source>As its header says</source>
        <translation>Laut Dateikopf</translation>
    </message>
    <message>
        <source>Edit the mix…</source>
        <translation>Mix bearbeiten…</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Vorlauf</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>At a rate</source>
        <translation>Nach Rate</translation>
    </message>
    <message>
        <source>Nodes down</source>
        <translation>Knoten down</translation>
    </message>
    <message>
        <source>CSV: node, down_s, up_s</source>
        <translation>CSV: node, down_s, up_s</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>its own choice of nodes</source>
        <translation>die eigene Knotenwahl</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>As the jobs ask</source>
        <translation>Wie angefordert</translation>
    </message>
    <message>
        <source>none, one size such as 16, or FROM:SEGMENT pairs such as 8:4,32:16</source>
        <translation>none, eine Größe wie 16 oder FROM:SEGMENT-Paare wie 8:4,32:16</translation>
    </message>
    <message>
        <source>Backfill depth</source>
        <translation>Backfill-Tiefe</translation>
    </message>
    <message>
        <source>The jobs that a pass examines, like Slurm&apos;s bf_max_job_test</source>
        <translation>Wie viele Jobs ein Durchgang prüft, wie bf_max_job_test in Slurm</translation>
    </message>
    <message>
        <source>What-ifs that Slurm lacks</source>
        <translation>Was wäre, wenn (nicht in Slurm)</translation>
    </message>
    <message>
        <source>keep large slots whole</source>
        <translation>große Slots erhalten</translation>
    </message>
    <message>
        <source>the fullest block first</source>
        <translation>vollster Block zuerst</translation>
    </message>
    <message>
        <source>ignore topology</source>
        <translation>Topologie ignorieren</translation>
    </message>
    <message>
        <source>Move small jobs to make room</source>
        <translation>Kleine Jobs umplatzieren</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Ersatz</translation>
    </message>
    <message>
        <source>None: requeue</source>
        <translation>Keine: neu einreihen</translation>
    </message>
    <message>
        <source>A failed node is swapped within its block. With 0, only for one that happens to be free.</source>
        <translation>Ein ausgefallener Knoten wird innerhalb seines Blocks getauscht. Bei 0 nur gegen einen, der zufällig frei ist.</translation>
    </message>
    <message>
        <source>Restart cost</source>
        <translation>Neustartkosten</translation>
    </message>
    <message>
        <source>choose the file that the jobs or the failures come from</source>
        <translation>wählen Sie die Datei, aus der die Jobs oder die Ausfälle stammen</translation>
    </message>
    <message>
        <source>the warm-up must be shorter than the run</source>
        <translation>der Vorlauf muss kürzer sein als der Lauf</translation>
    </message>
    <message>
        <source>tick at least one policy</source>
        <translation>haken Sie mindestens eine Strategie an</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation>%1 auf Drain setzen</translation>
    </message>
    <message>
        <source>Fail %1</source>
        <translation>%1 ausfallen lassen</translation>
    </message>
    <message>
        <source>Reserve %1</source>
        <translation>%1 reservieren</translation>
    </message>
    <message>
        <source>Count %1 as free</source>
        <translation>%1 als frei zählen</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1 wiederherstellen</translation>
    </message>
    <message>
        <source>Remove racks</source>
        <translation>Racks entfernen</translation>
    </message>
    <message>
        <source>Change the cables of %1</source>
        <translation>Kabel von %1 ändern</translation>
    </message>
    <message>
        <source>&amp;Rack</source>
        <translation>&amp;Rack</translation>
    </message>
    <message>
        <source>&amp;Domain</source>
        <translation>&amp;Domäne</translation>
    </message>
    <message>
        <source>This puts %1 in %2, which is new.</source>
        <translation>Das ordnet %1 in %2 ein (wird neu angelegt).</translation>
    </message>
    <message>
        <source>This puts %1 in %2.</source>
        <translation>Das ordnet %1 in %2 ein.</translation>
    </message>
    <message>
        <source>Choose one, or type a new name.</source>
        <translation>Wählen Sie einen Namen, oder geben Sie einen neuen ein.</translation>
    </message>
    <message>
        <source>Rack power</source>
        <translation>Rack-Leistung</translation>
    </message>
    <message>
        <source>kW</source>
        <translation>kW</translation>
    </message>
    <message>
        <source>&amp;Budget of a rack</source>
        <translation>&amp;Budget je Rack</translation>
    </message>
    <message>
        <source>A busy &amp;node</source>
        <translation>Belegter &amp;Knoten</translation>
    </message>
    <message>
        <source>For each rack in the selection. A node&apos;s figure includes its share of the rack&apos;s switches.</source>
        <translation>Für jedes Rack der Auswahl. Der Wert eines Knotens enthält seinen Anteil an den Switches des Racks.</translation>
    </message>
    <message>
        <source>Set rack power</source>
        <translation>Rack-Leistung festlegen</translation>
    </message>
    <message>
        <source>Change the preview&apos;s topology</source>
        <translation>Topologie der Vorschau ändern</translation>
    </message>
    <message>
        <source>this source cannot be removed, because no other source has any hosts</source>
        <translation>die Quelle lässt sich nicht entfernen, da keine andere Hosts enthält</translation>
    </message>
    <message>
        <source>The connection is saved without its secret.</source>
        <translation>Die Verbindung wird ohne ihr Secret gespeichert.</translation>
    </message>
    <message>
        <source>%1 needs a newer Rackwright.</source>
        <translation>%1 braucht ein neueres Rackwright.</translation>
    </message>
    <message>
        <source>&amp;Edit, test or save its replies...</source>
        <translation>&amp;Bearbeiten, testen oder Antworten speichern...</translation>
    </message>
    <message>
        <source>Choose &amp;columns...</source>
        <translation>&amp;Spalten wählen...</translation>
    </message>
    <message>
        <source>Remove it &amp;from the project</source>
        <translation>Aus dem &amp;Projekt entfernen</translation>
    </message>
    <message>
        <source>The fabric that schedules</source>
        <translation>Fabric für das Scheduling</translation>
    </message>
    <message>
        <source>Whichever gives each host most bandwidth: now %1</source>
        <translation>Die mit der höchsten Bandbreite je Host: derzeit %1</translation>
    </message>
    <message>
        <source>Choose the fabric</source>
        <translation>Fabric wählen</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Colour by state</source>
        <translation>Farbe: Zustand</translation>
    </message>
    <message>
        <source>Colour by job</source>
        <translation>Farbe: Job</translation>
    </message>
    <message>
        <source>Colour by user</source>
        <translation>Farbe: Benutzer</translation>
    </message>
    <message>
        <source>Colour by partition</source>
        <translation>Farbe: Partition</translation>
    </message>
    <message>
        <source>Colour by domain</source>
        <translation>Farbe: Domäne</translation>
    </message>
    <message>
        <source>Colour by leaf</source>
        <translation>Farbe: Leaf</translation>
    </message>
    <message>
        <source>Colour by power</source>
        <translation>Farbe: Leistung</translation>
    </message>
    <message>
        <source>Colour by origin</source>
        <translation>Farbe: Herkunft</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>See a GPU cluster, try a job on it, and export a topology that Slurm accepts.</source>
        <translation>Einen GPU-Cluster ansehen, einen Job darauf ausprobieren und eine Topologie exportieren, die Slurm akzeptiert.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>It would start now %1.</source>
        <translation>Sofort starten würde der Job %1.</translation>
    </message>
    <message>
        <source>New cable: %1 to %2</source>
        <translation>Neues Kabel: %1 zu %2</translation>
    </message>
    <message>
        <source>New switch %1, with %2</source>
        <translation>Neuer Switch %1 (%2)</translation>
    </message>
    <message>
        <source>Switch %1 is gone, with %2</source>
        <translation>Switch %1 ist entfallen (%2)</translation>
    </message>
    <message>
        <source>%1 to %2 now runs at %3, not %4</source>
        <translation>%1 zu %2 läuft jetzt mit %3 statt %4</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3</source>
        <translation>%1 von %2 nach %3 umgesteckt</translation>
    </message>
    <message>
        <source>Cable gone: %1 to %2</source>
        <translation>Kabel entfallen: %1 zu %2</translation>
    </message>
    <message>
        <source>there is no host name on %1, such as %2; those hosts are not scheduled or exported until a name map gives their names</source>
        <translation>kein Hostname für %1, etwa %2; diese Hosts werden erst eingeplant und exportiert, wenn eine Namenszuordnung ihre Namen liefert</translation>
    </message>
    <message>
        <source>only an instance id or address is known for %1, such as %2, and a scheduler needs host names; add the cloud&apos;s list of instances, or a name map</source>
        <translation>für %1, etwa %2, ist nur eine Instanz-ID oder Adresse bekannt, ein Scheduler braucht aber Hostnamen; fügen Sie die Instanzliste der Cloud oder eine Namenszuordnung hinzu</translation>
    </message>
    <message>
        <source>no switch is known for %1 of %2: %3</source>
        <translation>für %1 von %2 ist kein Switch bekannt: %3</translation>
    </message>
    <message>
        <source>no NVLink domain is known for %1 of %2, so a scheduler with that level ignores them: %3</source>
        <translation>für %1 von %2 ist keine NVLink-Domäne bekannt, daher ignoriert sie ein Scheduler mit dieser Ebene: %3</translation>
    </message>
    <message>
        <source>no NVLink domain is known for %1 of %2, so under topology/block no job combines them with nodes that have one: %3</source>
        <translation>für %1 von %2 ist keine NVLink-Domäne bekannt, daher kombiniert sie unter topology/block kein Job mit Knoten, die eine haben: %3</translation>
    </message>
    <message>
        <source>no cable joins %1 to the rest of the fabric, so %2 cannot share a job with it: %3. Check the uplinks</source>
        <translation>kein Kabel verbindet %1 mit der übrigen Fabric, daher ist für %2 kein gemeinsamer Job mit ihr möglich: %3. Prüfen Sie die Uplinks</translation>
    </message>
    <message>
        <source>the hosts are on several fabrics with the same bandwidth per host, so it is only a guess that scheduling should follow %1, not %2. To decide, use Choose the fabric or --fabric</source>
        <translation>Hosts hängen an mehreren Fabrics mit gleicher Bandbreite je Host; dass das Scheduling %1 und nicht %2 folgen soll, ist daher nur vermutet. Legen Sie es mit „Fabric wählen“ oder --fabric fest</translation>
    </message>
    <message>
        <source>the hosts are on several fabrics; scheduling follows %1, not %2, because it gives each host the most bandwidth and so is probably the compute fabric. To change that, use Choose the fabric or --fabric</source>
        <translation>Hosts hängen an mehreren Fabrics; das Scheduling folgt %1 (wegen der höchsten Bandbreite je Host als Compute-Fabric angenommen), nicht %2. Ändern lässt sich das mit „Fabric wählen“ oder --fabric</translation>
    </message>
    <message>
        <source>hosts are on several fabrics; as you chose, scheduling follows %1, not %2</source>
        <translation>Hosts hängen an mehreren Fabrics; wie von Ihnen gewählt folgt das Scheduling %1, nicht %2</translation>
    </message>
    <message>
        <source>no cable joins %1, so no job spans them under topology/tree</source>
        <translation>kein Kabel verbindet %1, daher erstreckt sich unter topology/tree kein Job über sie</translation>
    </message>
    <message>
        <source>the switch tree is built from the cables, not taken from %1; to preview jobs with that source&apos;s tree, open it alone</source>
        <translation>der Switch-Baum folgt den Kabeln, nicht %1; öffnen Sie diese Quelle allein, um die Vorschau mit ihrem Baum zu sehen</translation>
    </message>
    <message>
        <source>partition %1 uses the topology &quot;%2&quot;, which no source defines, so it is previewed with the default one; add topology.yaml</source>
        <translation>Partition %1 verwendet die Topologie „%2“, die keine Quelle definiert, daher nutzt die Vorschau die Standardtopologie; fügen Sie topology.yaml hinzu</translation>
    </message>
    <message>
        <source>this source could not be read again, so its last good snapshot (%1) is kept: %2</source>
        <translation>der letzte gültige Snapshot (%1) bleibt erhalten, da das erneute Lesen fehlschlug: %2</translation>
    </message>
    <message>
        <source>the fabric is shown as this plan has it; add a dump to see it as it is cabled</source>
        <translation>die Fabric wird gemäß diesem Plan gezeigt; fügen Sie einen Dump hinzu, um die tatsächliche Verkabelung zu sehen</translation>
    </message>
    <message>
        <source>Kueue or KAI, over the levels %1</source>
        <translation>Kueue oder KAI, über die Ebenen %1</translation>
    </message>
    <message>
        <source>Slurm %1 topology/%2</source>
        <translation>Slurm %1 topology/%2</translation>
    </message>
    <message>
        <source>%1, as Slurm has it in &quot;%2&quot;</source>
        <translation>%1, wie in Slurm unter „%2“ hinterlegt</translation>
    </message>
    <message>
        <source>%1, as no source gives a topology</source>
        <translation>%1, da keine Quelle eine Topologie nennt</translation>
    </message>
    <message>
        <source>%1, as the file states it</source>
        <translation>%1, wie in der Datei angegeben</translation>
    </message>
    <message>
        <source>%1, as it would be exported</source>
        <translation>%1, wie es exportiert würde</translation>
    </message>
    <message>
        <source>No domain for %1 of %2</source>
        <translation>Keine Domäne für %1 von %2</translation>
    </message>
    <message>
        <source>No switch for %1 of %2</source>
        <translation>Kein Switch für %1 von %2</translation>
    </message>
    <message>
        <source>No rack for %1 of %2</source>
        <translation>Kein Rack für %1 von %2</translation>
    </message>
    <message>
        <source>Does not list %1 of %2</source>
        <translation>Nicht aufgeführt: %1 von %2</translation>
    </message>
    <message>
        <source>Covers %1</source>
        <translation>Deckt %1 ab</translation>
    </message>
    <message>
        <source>However the movable jobs are arranged, they and this job do not all fit with their segments whole.</source>
        <translation>Wie die verschiebbaren Jobs auch angeordnet werden: Zusammen mit diesem Job passen nicht alle mit ungeteilten Segmenten.</translation>
    </message>
    <message>
        <source>It needs %1 and only %2 are free, so a job has to end first.</source>
        <translation>Der Job braucht %1, frei sind aber nur %2; zuerst muss also ein Job enden.</translation>
    </message>
    <message>
        <source>It would not start even without any of the movable jobs. %1</source>
        <translation>Der Job würde selbst ohne alle verschiebbaren Jobs nicht starten. %1</translation>
    </message>
    <message>
        <source>It starts now; nothing has to move.</source>
        <translation>Der Job startet sofort; nichts muss verschoben werden.</translation>
    </message>
    <message>
        <source>Restart %1 on other nodes, moving %2.</source>
        <translation>%1 auf anderen Knoten neu starten; das verschiebt %2.</translation>
    </message>
    <message>
        <source>That is proven minimal.</source>
        <translation>Das ist nachweislich minimal.</translation>
    </message>
    <message>
        <source>That is not proven minimal; no plan moves fewer than %1.</source>
        <translation>Das ist nicht nachweislich minimal; kein Plan verschiebt weniger als %1.</translation>
    </message>
    <message>
        <source>No plan was found in which every moved job fits elsewhere, though one may exist.</source>
        <translation>Es wurde kein Plan gefunden, in dem jeder verschobene Job anderswo passt; es kann aber einen geben.</translation>
    </message>
    <message>
        <source>NVLink domain</source>
        <translation>NVLink-Domäne</translation>
    </message>
    <message>
        <source>rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>New, %1: %2</source>
        <translation>Neu, %1: %2</translation>
    </message>
    <message>
        <source>Gone, %1: %2</source>
        <translation>Entfallen, %1: %2</translation>
    </message>
    <message>
        <source>Now in %1 %2, and not in any before: %3</source>
        <translation>Jetzt in %1 %2, zuvor ohne Zuordnung: %3</translation>
    </message>
    <message>
        <source>No longer in %1 %2, or any other: %3</source>
        <translation>Nicht mehr in %1 %2, jetzt ohne Zuordnung: %3</translation>
    </message>
    <message>
        <source>Moved from %1 %2 to %3: %4</source>
        <translation>%1 gewechselt, von %2 zu %3: %4</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>switch group</source>
        <translation>Switch-Gruppe</translation>
    </message>
    <message>
        <source>The number of fabric tiers changed from %2 to %1</source>
        <translation>Die Zahl der Ebenen, auf denen die Fabric ihre Knoten gruppiert, ist jetzt %1, zuvor %2</translation>
    </message>
    <message>
        <source>BlockSizes changes from &quot;%1&quot; to &quot;%2&quot;</source>
        <translation>BlockSizes ändert sich von „%1“ zu „%2“</translation>
    </message>
    <message>
        <source>In a block that has a new position, which changes where large jobs go: %1</source>
        <translation>In einem Block mit neuer Position, was die Platzierung großer Jobs ändert: %1</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>Leaves</translation>
    </message>
    <message>
        <source>upper tiers</source>
        <translation>obere Ebenen</translation>
    </message>
    <message>
        <source>racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>planned cables</source>
        <translation>geplante Kabel</translation>
    </message>
    <message>
        <source>No difference in %1.</source>
        <translation>Kein Unterschied. Verglichen wurden %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s), comparing %1.</source>
        <translation>
            <numerusform>%Ln Unterschied. Verglichen wurden %1.</numerusform>
            <numerusform>%Ln Unterschiede. Verglichen wurden %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No source lists the pods that run, so this assumes that there are none.</source>
        <translation>Keine Quelle führt die laufenden Pods auf, daher wird angenommen, dass es keine gibt.</translation>
    </message>
    <message>
        <source>only preferring one %1</source>
        <translation>mit nur bevorzugter Ebene %1</translation>
    </message>
    <message>
        <source>in one %1</source>
        <translation>in einer %1-Einheit</translation>
    </message>
    <message>
        <source>in slices of %1</source>
        <translation>in Slices zu je %1</translation>
    </message>
    <message>
        <source>Largest job: the most nodes that Slurm would give one job now, in segments of the chosen size or without segments.</source>
        <translation>Größter Job: die höchste Knotenzahl, die Slurm jetzt einem Job zuteilen würde, in Segmenten der gewählten Größe oder ohne Segmente.</translation>
    </message>
    <message>
        <source>Span: the NVLink domains and leaf groups that hold a job&apos;s nodes, and the switches on the paths between them.</source>
        <translation>Spanne: die NVLink-Domänen und Leaf-Gruppen, in denen die Knoten eines Jobs liegen, und die Switches auf den Pfaden dazwischen.</translation>
    </message>
    <message>
        <source>Worst hop count: the switches that a packet crosses between a job&apos;s two furthest nodes, NVLink aside.</source>
        <translation>Höchste Hop-Zahl: die Switches, die ein Paket zwischen den zwei entferntesten Knoten eines Jobs durchläuft, ohne NVLink.</translation>
    </message>
    <message>
        <source>Narrowest bandwidth: the least that a node gets through the fabric when the job&apos;s nodes on either side of a switch group&apos;s uplinks exchange data in pairs. Other jobs&apos; traffic is not counted.</source>
        <translation>Engpassbandbreite: das Minimum, das ein Knoten über die Fabric erhält, wenn die Knoten des Jobs beiderseits der Uplinks einer Switch-Gruppe paarweise Daten austauschen. Der Verkehr anderer Jobs zählt nicht mit.</translation>
    </message>
    <message>
        <source>Power: an estimate in which a node with a job draws its rated power, an idle one 20% of that, and one that is down nothing.</source>
        <translation>Leistung: eine Schätzung, in der ein Knoten mit Job seine Nennleistung aufnimmt, einer im Leerlauf 20 % davon und ein ausgefallener nichts.</translation>
    </message>
    <message>
        <source>Usable nodes: those that whole segments of one size can use, with each segment inside one block.</source>
        <translation>Nutzbare Knoten: jene, die ganze Segmente einer Größe nutzen können, wobei jedes Segment in einem Block liegt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more slot(s) of %1</source>
        <translation>
            <numerusform>%Ln Slot zu %1 mehr</numerusform>
            <numerusform>%Ln Slots zu je %1 mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>A segment is counted within one block, so its size must be from 1 to %1.</source>
        <translation>Ein Segment wird innerhalb eines Blocks gezählt, seine Größe muss also zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>With %1 of the nodes down, segments of %2 can use %3.</source>
        <translation>Bei %1 ausgefallenen Knoten können Segmente der Größe %2 noch %3 nutzen.</translation>
    </message>
    <message>
        <source>With %1 of the nodes down, segments of %2 can use %3 and segments of %4 can use %5.</source>
        <translation>Bei %1 ausgefallenen Knoten können Segmente der Größe %2 noch %3 nutzen, Segmente der Größe %4 noch %5.</translation>
    </message>
    <message>
        <source>That is %1 more.</source>
        <translation>Das sind %1 mehr.</translation>
    </message>
    <message>
        <source>Below %1 down, the advantage reverses.</source>
        <translation>Unter %1 Ausfall kehrt sich der Vorteil um.</translation>
    </message>
    <message>
        <source>Above %1 down, the advantage reverses.</source>
        <translation>Über %1 Ausfall kehrt sich der Vorteil um.</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>stranded</source>
        <translation>Verschnitt</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>belegt</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>reserviert</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>ausgefallen</translation>
    </message>
    <message>
        <source>drained</source>
        <translation>drained</translation>
    </message>
    <message>
        <source>down</source>
        <translation>down</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domänen</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaves</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Hops</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gb/s</translation>
    </message>
    <message>
        <source>Movable</source>
        <translation>Verschiebbar</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>No topology</source>
        <translation>Keine Topologie</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Verschnitt</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Down</translation>
    </message>
    <message>
        <source>kW, estimated</source>
        <translation>kW, geschätzt</translation>
    </message>
    <message>
        <source>Budget, kW</source>
        <translation>Budget, kW</translation>
    </message>
    <message>
        <source>Job id</source>
        <translation>Job-ID</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Nodes down, %</source>
        <translation>Knoten down, %</translation>
    </message>
    <message>
        <source>Free nodes</source>
        <translation>Freie Knoten</translation>
    </message>
    <message>
        <source>Stranded nodes, for segments of %1</source>
        <translation>Knotenverschnitt bei Segmentgröße %1</translation>
    </message>
    <message>
        <source>Largest job, in segments of %1</source>
        <translation>Größter Job bei Segmentgröße %1</translation>
    </message>
    <message>
        <source>Largest job, without segments</source>
        <translation>Größter Job ohne Segmente</translation>
    </message>
    <message>
        <source>Waiting jobs that would start</source>
        <translation>Wartende Jobs, die starten würden</translation>
    </message>
    <message>
        <source>Jobs that would go on waiting</source>
        <translation>Jobs, die weiter warten würden</translation>
    </message>
    <message>
        <source>Jobs of %1 that fit</source>
        <translation>Passende Jobs mit %1</translation>
    </message>
    <message>
        <source>%1 free, %2 busy, %3 down</source>
        <translation>%1 frei, %2 belegt, %3 down</translation>
    </message>
    <message>
        <source>%1, %2 of unknown use</source>
        <translation>%1, %2 mit unbekannter Belegung</translation>
    </message>
    <message>
        <source>%1 per node</source>
        <translation>%1 je Knoten</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>the sources have only one fabric, and no switch &quot;%1&quot;</source>
        <translation>die Quellen haben nur eine Fabric und keinen Switch „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a switch, or the source of one fabric. The fabrics are %2</source>
        <translation>„%1“ ist weder ein Switch noch die Quelle genau einer Fabric. Die Fabrics sind %2</translation>
    </message>
    <message>
        <source>the data from this live source is %1; refresh it</source>
        <translation>die Angaben dieser Live-Quelle sind %1; aktualisieren Sie sie</translation>
    </message>
    <message>
        <source>this file is %1, and the cluster may have changed since</source>
        <translation>die Datei ist %1, und der Cluster kann sich seither geändert haben</translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 links that similar hosts have</source>
        <translation>%1 hat %2 der %3 Links, die vergleichbare Hosts haben</translation>
    </message>
    <message>
        <source>the hosts under %1 have %2 links each, but similar hosts have %3 (missing: %4): %5. Check whether the missing leaf switch is off, or cut off from the spines</source>
        <translation>die Hosts unter %1 haben je %2 Links, vergleichbare %3 (fehlend: %4): %5. Prüfen Sie, ob dieses Leaf ausgeschaltet oder von den Spines getrennt ist</translation>
    </message>
    <message>
        <source>the cables of %1 and %2 are swapped</source>
        <translation>die Kabel von %1 und %2 sind vertauscht</translation>
    </message>
    <message>
        <source>%1 is on the right rail, but on the wrong leaf</source>
        <translation>%1 hängt an der richtigen Rail, aber am falschen Leaf</translation>
    </message>
    <message>
        <source>%1 is on the wrong switch</source>
        <translation>%1 hängt am falschen Switch</translation>
    </message>
    <message>
        <source>%1 is on the wrong rail</source>
        <translation>%1 hängt an der falschen Rail</translation>
    </message>
    <message>
        <source>a link of %1 runs at %2, but similar links run at %3</source>
        <translation>ein Link von %1 läuft mit %2, vergleichbare mit %3</translation>
    </message>
    <message>
        <source>several links of %1 run at about %2, but similar links run at %3</source>
        <translation>mehrere Links von %1 laufen mit etwa %2, vergleichbare mit %3</translation>
    </message>
    <message>
        <source>NVLink domain %1 is in rack %2, except for %3, in %4. Check the rack and the domain that the sources give those nodes</source>
        <translation>NVLink-Domäne %1 liegt in Rack %2, bis auf %3 in %4. Prüfen Sie, welches Rack und welche Domäne die Quellen dafür nennen</translation>
    </message>
    <message>
        <source>NVLink domain %1 is under %2, except for %3, under %4. Check the cables of those nodes, and the domain that the source gives them</source>
        <translation>NVLink-Domäne %1 hängt unter %2, bis auf %3 unter %4. Prüfen Sie deren Kabel und die Domäne, die die Quelle dafür nennt</translation>
    </message>
    <message>
        <source>Check whether two domains report one id, or the source is out of date</source>
        <translation>Prüfen Sie, ob zwei Domänen dieselbe ID melden oder die Quelle veraltet ist</translation>
    </message>
    <message>
        <source>Check for trays that are off, or that have not joined the NVLink fabric</source>
        <translation>Prüfen Sie, ob Trays ausgeschaltet oder der NVLink-Fabric nicht beigetreten sind</translation>
    </message>
    <message>
        <source>NVLink domain %1 has %2, but the usual number is %3. %4</source>
        <translation>NVLink-Domäne %1 hat %2, vergleichbare haben %3. %4</translation>
    </message>
    <message>
        <source>%1 have more nodes than the usual %2: %3. %4</source>
        <translation>%1 haben mehr Knoten als die üblichen %2: %3. %4</translation>
    </message>
    <message>
        <source>%1 have fewer nodes than the usual %2: %3. %4</source>
        <translation>%1 haben weniger Knoten als die üblichen %2: %3. %4</translation>
    </message>
    <message>
        <source>this source puts %1 under leaf switches that they are not cabled to: %2. Export the topology again, or check their cables</source>
        <translation>diese Quelle ordnet %1 anderen Leaves zu, als es die Kabel tun: %2. Exportieren Sie die Topologie erneut, oder prüfen Sie die Kabel</translation>
    </message>
    <message>
        <source>this source does not list %1 that other sources have: %2. Check whether it is out of date</source>
        <translation>diese Quelle führt %1 aus anderen Quellen nicht auf: %2. Prüfen Sie, ob sie veraltet ist</translation>
    </message>
    <message>
        <source>%1 has %2, but its label %3 says %4. Report it to the cloud provider</source>
        <translation>%1 hat %2, laut Label %3 aber %4. Melden Sie das dem Anbieter</translation>
    </message>
    <message>
        <source>none of the plan&apos;s %1 is in the fabric; check that both name their devices alike</source>
        <translation>der Plan hat %1, doch keines davon ist in der Fabric; prüfen Sie, ob beide ihre Geräte gleich benennen</translation>
    </message>
    <message>
        <source>%1 is not cabled as planned</source>
        <translation>%1 ist anders verkabelt als geplant</translation>
    </message>
    <message>
        <source>a planned cable of %1 is absent</source>
        <translation>ein geplantes Kabel von %1 fehlt</translation>
    </message>
    <message>
        <source>the plan lacks %1 that the fabric has, such as %2</source>
        <translation>der Plan enthält %1 der Fabric nicht, etwa %2</translation>
    </message>
    <message>
        <source>The fix list has all %1</source>
        <translation>Die Reparaturliste enthält alle %1</translation>
    </message>
    <message>
        <source>an uplink of %1 goes to a different switch than the uplinks of similar switches do</source>
        <translation>ein Uplink von %1 führt zu einem anderen Switch als bei vergleichbaren Switches</translation>
    </message>
    <message>
        <source>%1 has %2 links down and %3 up, while similar switches have %4 down and %5 up, so jobs there get less bandwidth. Add uplinks, or move hosts to another switch</source>
        <translation>%1 hat %2 Links nach unten und %3 nach oben, vergleichbare haben %4 und %5; Jobs erhalten dort also weniger Bandbreite. Fügen Sie Uplinks hinzu, oder verlegen Sie Hosts an einen vergleichbaren Switch</translation>
    </message>
    <message>
        <source>%1 is cabled to itself</source>
        <translation>%1 ist mit sich selbst verkabelt</translation>
    </message>
    <message>
        <source>%1 and %2 are on one tier, but cabled to each other</source>
        <translation>%1 und %2 liegen auf derselben Ebene, sind aber miteinander verkabelt</translation>
    </message>
    <message>
        <source>%1 lacks %2 from the tier below, so check that switch first</source>
        <translation>%1 hat %2 zu wenig von der Ebene darunter; prüfen Sie daher zuerst diesen Switch</translation>
    </message>
    <message>
        <source>%1 has %2 uplinks, but similar switches have %3</source>
        <translation>%1 hat %2 Uplinks, vergleichbare haben %3</translation>
    </message>
    <message>
        <source>%1 have fewer uplinks than similar switches: %2</source>
        <translation>%1 haben weniger Uplinks als vergleichbare: %2</translation>
    </message>
    <message>
        <source>each switch under %1</source>
        <translation>jeder Switch unter %1</translation>
    </message>
    <message>
        <source>Your keys</source>
        <translation>Ihre Schlüssel</translation>
    </message>
    <message>
        <source>give the number of pods, as in --pods 8 --gpus-per-pod 4</source>
        <translation>geben Sie die Zahl der Pods an, etwa --pods 8 --gpus-per-pod 4</translation>
    </message>
    <message>
        <source>slices need both --slice-size and --slice-level</source>
        <translation>Slices brauchen sowohl --slice-size als auch --slice-level</translation>
    </message>
    <message>
        <source>--%1 must be a quantity, such as 8, 500m or 64Gi</source>
        <translation>--%1 muss eine Mengenangabe sein, etwa 8, 500m oder 64Gi</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a taint; write KEY, KEY=VALUE:NoSchedule or *</source>
        <translation>„%1“ ist kein Taint; schreiben Sie KEY, KEY=VALUE:NoSchedule oder *</translation>
    </message>
    <message>
        <source>prefers one %1</source>
        <translation>bevorzugt eine %1-Einheit</translation>
    </message>
    <message>
        <source>slices of %1</source>
        <translation>Slices zu je %1</translation>
    </message>
    <message>
        <source>The number of pods in the gang (a group of pods that start together).</source>
        <translation>Die Zahl der Pods in der Gang (einer Gruppe von Pods, die gemeinsam starten).</translation>
    </message>
    <message>
        <source>The number of GPUs for each pod.</source>
        <translation>Die GPUs je Pod.</translation>
    </message>
    <message>
        <source>The CPUs of each pod, such as 8 or 500m.</source>
        <translation>Die CPUs je Pod, etwa 8 oder 500m.</translation>
    </message>
    <message>
        <source>The memory of each pod, such as 64Gi.</source>
        <translation>Der Speicher je Pod, etwa 64Gi.</translation>
    </message>
    <message>
        <source>The topology&apos;s label keys, outermost first; by default the cluster&apos;s.</source>
        <translation>Die Label-Schlüssel der Topologie, der äußerste zuerst; Standard: die des Clusters.</translation>
    </message>
    <message>
        <source>Require all pods to be in one domain of this topology level.</source>
        <translation>Die Ebene, auf der eine Domäne alle Pods aufnehmen muss.</translation>
    </message>
    <message>
        <source>Prefer all pods to be in one domain of this topology level.</source>
        <translation>Die Ebene, auf der eine Domäne alle Pods aufnehmen soll.</translation>
    </message>
    <message>
        <source>Taints to tolerate beside nvidia.com/gpu: KEY, KEY=VALUE:EFFECT or *.</source>
        <translation>Neben nvidia.com/gpu zu tolerierende Taints: KEY, KEY=VALUE:EFFECT oder *.</translation>
    </message>
    <message>
        <source>Use only nodes with these labels, as KEY=VALUE,...</source>
        <translation>Nur Knoten mit diesen Labels verwenden, als KEY=VALUE,...</translation>
    </message>
    <message>
        <source>node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>kubernetes.io/hostname belongs to Kubernetes; choose another key</source>
        <translation>kubernetes.io/hostname gehört Kubernetes; wählen Sie einen anderen Schlüssel</translation>
    </message>
    <message>
        <source>keys that start with %1 are reserved for the fabric&apos;s tiers; choose another key for the NVLink domain</source>
        <translation>Schlüssel, die mit %1 beginnen, gehören zur Fabric; wählen Sie für die Domäne einen anderen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not select by a label; write KEY=VALUE</source>
        <translation>„%1“ wählt nicht nach einem Label aus; schreiben Sie KEY=VALUE</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a label key; write one such as example.com/leaf</source>
        <translation>„%1“ ist kein Label-Schlüssel; schreiben Sie einen wie example.com/leaf</translation>
    </message>
    <message>
        <source>the label key %1 is given twice; use each key only once</source>
        <translation>der Label-Schlüssel %1 ist doppelt angegeben; jeder hat nur eine Bedeutung</translation>
    </message>
    <message>
        <source>a topology has from 1 to 16 levels</source>
        <translation>eine Topologie hat 1 bis 16 Ebenen</translation>
    </message>
    <message>
        <source>kubernetes.io/hostname must be the last level; list them outermost first</source>
        <translation>kubernetes.io/hostname muss die letzte Ebene sein; nennen Sie die äußerste zuerst</translation>
    </message>
    <message>
        <source>this source lists %1, but none is in the cluster, so it has no effect; check that the names match: %2</source>
        <translation>die Quelle nennt %1, doch keiner davon ist im Cluster, daher ordnet sie nichts zu; prüfen Sie, ob die Namen übereinstimmen: %2</translation>
    </message>
    <message>
        <source>%1 left out, as no other source knows them: %2</source>
        <translation>%1 ausgelassen, da keiner anderen Quelle bekannt: %2</translation>
    </message>
    <message>
        <source>an earlier source puts the adapters of %1 in other hosts; the earlier source is used</source>
        <translation>eine frühere Quelle, die Vorrang hat, führt die Adapter von %1 in anderen Hosts</translation>
    </message>
    <message>
        <source>this source and an earlier one disagree about the ends of %1, such as %2; the earlier source is used</source>
        <translation>diese Quelle führt %1 anders als eine frühere, die Vorrang hat; siehe %2</translation>
    </message>
    <message>
        <source>Move the cable of %1 from %2 to the tier above</source>
        <translation>Kabel von %1 aus %2 in die Ebene darüber umstecken</translation>
    </message>
    <message>
        <source>Move the cable of %1 from %2 to %3</source>
        <translation>Kabel von %1 aus %2 nach %3 umstecken</translation>
    </message>
    <message>
        <source>Look for a port with no link on %1</source>
        <translation>An %1 nach einem Port ohne Link suchen</translation>
    </message>
    <message>
        <source>Connect %1 to %2, or repair that cable</source>
        <translation>%1 mit %2 verbinden oder dieses Kabel reparieren</translation>
    </message>
    <message>
        <source>Remove the cable from %1 to %2</source>
        <translation>Kabel von %1 zu %2 entfernen</translation>
    </message>
    <message>
        <source>Reseat, clean or replace the cable from %1 to %2</source>
        <translation>Kabel von %1 zu %2 neu stecken, reinigen oder ersetzen</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>no source lists %1 any more</source>
        <translation>keine Quelle führt %1 mehr auf</translation>
    </message>
    <message>
        <source>Node list</source>
        <translation>Knotenliste</translation>
    </message>
    <message>
        <source>%1 left out, as the node list does not have them: %2</source>
        <translation>%1 ausgelassen, da nicht in der Knotenliste: %2</translation>
    </message>
    <message>
        <source>%1 lacks its closing bracket</source>
        <translation>bei %1 fehlt die schließende Klammer</translation>
    </message>
    <message>
        <source>%1 is longer than a host name can be</source>
        <translation>%1 ist länger, als ein Hostname sein darf</translation>
    </message>
    <message>
        <source>Slurm reads the stray bracket in %1 as part of the name</source>
        <translation>Slurm liest die überzählige Klammer in %1 als Teil des Namens</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is not a number or a range such as 01-18</source>
        <translation>„%1“ in %2 ist weder eine Zahl noch ein Bereich wie 01-18</translation>
    </message>
    <message>
        <source>range %1 runs backwards; write the lower number first</source>
        <translation>Bereich %1 läuft rückwärts; schreiben Sie die kleinere Zahl zuerst</translation>
    </message>
    <message>
        <source>range %1 holds more than Slurm&apos;s limit of %2 names; split it or correct it</source>
        <translation>Bereich %1 überschreitet die Slurm-Grenze von %2 Namen; teilen oder korrigieren Sie ihn</translation>
    </message>
    <message>
        <source>Slurm reads the open range in %1 as one number</source>
        <translation>Slurm liest den offenen Bereich in %1 als eine einzige Zahl</translation>
    </message>
    <message>
        <source>%1 goes past the limit of %2 host names; check its ranges</source>
        <translation>%1 überschreitet die Grenze von %2 Hostnamen; prüfen Sie die Bereiche</translation>
    </message>
    <message>
        <source>in another rack</source>
        <translation>in einem anderen Rack</translation>
    </message>
    <message>
        <source>%1 matched to names that differ only in letter case or DNS suffix: %2</source>
        <translation>%1 mit Namen zusammengeführt, die in Groß-/Kleinschreibung oder DNS-Suffix abweichen: %2</translation>
    </message>
    <message>
        <source>no host is shared with the other sources (%1 here, %2 there); check that the names match</source>
        <translation>kein Host kommt auch in den anderen Quellen vor (hier %1, dort %2); prüfen Sie, ob die Namen übereinstimmen</translation>
    </message>
    <message>
        <source>this source puts %1 %2 than an earlier source does, so the earlier source is used: %3</source>
        <translation>diese Quelle führt %1 %2 als eine frühere, die Vorrang hat: %3</translation>
    </message>
    <message>
        <source>in another NVLink domain</source>
        <translation>in einer anderen NVLink-Domäne</translation>
    </message>
    <message>
        <source>NMX gives an NVLink domain where nvidia-smi finds none, so nvidia-smi&apos;s answer is used: %1</source>
        <translation>NMX nennt eine NVLink-Domäne, wo nvidia-smi keine findet, und nvidia-smi hat Vorrang: %1</translation>
    </message>
    <message>
        <source>nvidia-smi finds no NVLink domain where another source gives one, so the other source is used: %1</source>
        <translation>nvidia-smi findet keine NVLink-Domäne, wo eine andere Quelle, die Vorrang hat, eine nennt: %1</translation>
    </message>
    <message>
        <source>BlockSizes differs from an earlier source&apos;s; the earlier source is used</source>
        <translation>BlockSizes weicht von einer früheren Quelle ab, die Vorrang hat</translation>
    </message>
    <message>
        <source>this source puts %1 under different leaf switches than an earlier source does, so the earlier source is used: %2</source>
        <translation>diese Quelle führt %1 unter anderen Leaves als eine frühere, die Vorrang hat: %2</translation>
    </message>
    <message>
        <source>an earlier source has a switch tree with the same leaves, so this one is not used; open it alone to see it</source>
        <translation>eine frühere Quelle hat einen Switch-Baum mit denselben Leaves, daher wird dieser nicht verwendet; öffnen Sie ihn allein, um ihn zu sehen</translation>
    </message>
    <message>
        <source>the nodes of job %1 are already busy, so the job is shown as waiting</source>
        <translation>die Knoten von Job %1 sind bereits belegt, daher wartet er</translation>
    </message>
    <message>
        <source>The pattern needs one {group} or {group/18}, as in gb-r{group}-n*.</source>
        <translation>Das Muster braucht genau ein {group} oder {group/18}, wie in gb-r{group}-n*.</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Dies ist kein regulärer Ausdruck: %1.</translation>
    </message>
    <message>
        <source>Put the part that names the group in parentheses.</source>
        <translation>Setzen Sie den Teil, der die Gruppe benennt, in runde Klammern.</translation>
    </message>
    <message>
        <source>No host name matches the pattern.</source>
        <translation>Kein Hostname passt zum Muster.</translation>
    </message>
    <message>
        <source>the name pattern is not a regular expression: %1</source>
        <translation>das Namensmuster ist kein regulärer Ausdruck: %1</translation>
    </message>
    <message>
        <source>the name pattern %1 does not match %2</source>
        <translation>das Namensmuster %1 passt nicht auf %2</translation>
    </message>
    <message>
        <source>several instances would be named %1, so they are not renamed; give each a name of its own</source>
        <translation>mehrere Instanzen hießen sonst %1, daher werden sie nicht umbenannt; geben Sie jeder einen eigenen Namen</translation>
    </message>
    <message>
        <source>no entry matches a GUID or an instance id of this cluster; check that the map belongs to it</source>
        <translation>kein Eintrag passt zu einer GUID oder Instanz-ID dieses Clusters; prüfen Sie, ob die Zuordnung zu ihm gehört</translation>
    </message>
    <message>
        <source>Slurm on this machine</source>
        <translation>Slurm auf diesem Rechner</translation>
    </message>
    <message>
        <source>live %1</source>
        <translation>%1 (live)</translation>
    </message>
    <message>
        <source>saved %1</source>
        <translation>%1 (gespeichert)</translation>
    </message>
    <message>
        <source>live InfiniBand</source>
        <translation>InfiniBand (live)</translation>
    </message>
    <message>
        <source>ibnetdiscover dump</source>
        <translation>ibnetdiscover-Dump</translation>
    </message>
    <message>
        <source>Slurm topology</source>
        <translation>Slurm-Topologie</translation>
    </message>
    <message>
        <source>node list</source>
        <translation>Knotenliste</translation>
    </message>
    <message>
        <source>name map</source>
        <translation>Namenszuordnung</translation>
    </message>
    <message>
        <source>host-name pattern</source>
        <translation>Hostnamenmuster</translation>
    </message>
    <message>
        <source>designed from the catalogue</source>
        <translation>Entwurf aus dem Katalog</translation>
    </message>
    <message>
        <source>Slurm configuration</source>
        <translation>Slurm-Konfiguration</translation>
    </message>
    <message>
        <source>saved Slurm state</source>
        <translation>Slurm-Zustand (gespeichert)</translation>
    </message>
    <message>
        <source>Topograph model</source>
        <translation>Topograph-Modell</translation>
    </message>
    <message>
        <source>Topograph graph</source>
        <translation>Topograph-Graph</translation>
    </message>
    <message>
        <source>job table</source>
        <translation>Jobtabelle</translation>
    </message>
    <message>
        <source>your edits</source>
        <translation>Ihre Änderungen</translation>
    </message>
    <message>
        <source>saved objects</source>
        <translation>gespeicherte Objekte</translation>
    </message>
    <message>
        <source>iblinkinfo output</source>
        <translation>iblinkinfo-Ausgabe</translation>
    </message>
    <message>
        <source>nvidia-smi output</source>
        <translation>nvidia-smi-Ausgabe</translation>
    </message>
    <message>
        <source>IMEX node list</source>
        <translation>IMEX-Knotenliste</translation>
    </message>
    <message>
        <source>inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>cabling plan</source>
        <translation>Verkabelungsplan</translation>
    </message>
    <message>
        <source>%1, stale</source>
        <translation>%1, veraltet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln Rack</numerusform>
            <numerusform>%Ln Racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln NVLink domain(s)</source>
        <translation>
            <numerusform>%Ln NVLink-Domäne</numerusform>
            <numerusform>%Ln NVLink-Domänen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln Block</numerusform>
            <numerusform>%Ln Blöcke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln Switch</numerusform>
            <numerusform>%Ln Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln leaf switch(es)</source>
        <translation>
            <numerusform>%Ln Leaf-Switch</numerusform>
            <numerusform>%Ln Leaf-Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s)</source>
        <translation>
            <numerusform>%Ln Kabel</numerusform>
            <numerusform>%Ln Kabel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln adapter(s)</source>
        <translation>
            <numerusform>%Ln Adapter</numerusform>
            <numerusform>%Ln Adapter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln segment(s)</source>
        <translation>
            <numerusform>%Ln Segment</numerusform>
            <numerusform>%Ln Segmente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pod(s)</source>
        <translation>
            <numerusform>%Ln Pod</numerusform>
            <numerusform>%Ln Pods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln Job</numerusform>
            <numerusform>%Ln Jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 MW</source>
        <translation>%1 MW</translation>
    </message>
    <message>
        <source>%1 kW</source>
        <translation>%1 kW</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 Tb/s</source>
        <translation>%1 Tb/s</translation>
    </message>
    <message>
        <source>%1 Gb/s</source>
        <translation>%1 Gb/s</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) old</source>
        <translation>
            <numerusform>%Ln Minute alt</numerusform>
            <numerusform>%Ln Minuten alt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) old</source>
        <translation>
            <numerusform>%Ln Stunde alt</numerusform>
            <numerusform>%Ln Stunden alt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>%Ln Tag alt</numerusform>
            <numerusform>%Ln Tage alt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln year(s) old</source>
        <translation>
            <numerusform>%Ln Jahr alt</numerusform>
            <numerusform>%Ln Jahre alt</numerusform>
        </translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>This scenario</source>
        <translation>Dieses Szenario</translation>
    </message>
    <message>
        <source>Added %1 of %2: %3</source>
        <translation>%1 vom Typ %2 hinzugefügt: %3</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>Put %1 in rack %2</source>
        <translation>%1 in Rack %2 eingeordnet</translation>
    </message>
    <message>
        <source>Put %1 in NVLink domain %2</source>
        <translation>%1 in NVLink-Domäne %2 eingeordnet</translation>
    </message>
    <message>
        <source>Set a power budget of %1 for the racks of %2</source>
        <translation>Leistungsbudget von %1 für die Racks von %2 festgelegt</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1); indent with spaces, and quote a host list that stands inside braces or starts with a bracket</source>
        <translation>dies ist kein gültiges YAML (%1); rücken Sie mit Leerzeichen ein, und setzen Sie eine Hostliste in Anführungszeichen, wenn sie in geschweiften Klammern steht oder mit einer eckigen beginnt</translation>
    </message>
    <message>
        <source>the YAML nests too deeply; check that it is the right file</source>
        <translation>das YAML ist zu tief verschachtelt; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>the YAML has more than the limit of %1 values; check that it is the right file</source>
        <translation>das YAML hat mehr als die Grenze von %1 Werten; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>the alias *%1 cannot be used here; write its contents out</source>
        <translation>der Alias *%1 ist hier nicht verwendbar; schreiben Sie seinen Inhalt aus</translation>
    </message>
    <message>
        <source>the YAML&apos;s aliases expand to more than the size limit; check that it is the right file, or write them out</source>
        <translation>die Aliase im YAML stehen für mehr, als die Grenze erlaubt; prüfen Sie, ob es die richtige Datei ist, oder schreiben Sie sie aus</translation>
    </message>
    <message>
        <source>in one block</source>
        <translation>in einem Block</translation>
    </message>
    <message>
        <source>in blocks</source>
        <translation>in Blöcken</translation>
    </message>
    <message>
        <source>in one aligned group of %1</source>
        <translation>in einer ausgerichteten Gruppe (%1)</translation>
    </message>
    <message>
        <source>%1 aligned groups of %2</source>
        <translation>%1 ausgerichtete Gruppen (je %2)</translation>
    </message>
    <message>
        <source>in at most %1</source>
        <translation>verteilt auf höchstens %1</translation>
    </message>
    <message>
        <source>in at most %1 within one aligned group of %2</source>
        <translation>verteilt auf höchstens %1 innerhalb einer ausgerichteten %2er-Gruppe</translation>
    </message>
    <message>
        <source>With several segments, --nodelist must name all %1.</source>
        <translation>Bei mehreren Segmenten muss --nodelist alle %1 nennen.</translation>
    </message>
    <message>
        <source>, shared with no other job</source>
        <translation>, mit keinem anderen Job geteilt</translation>
    </message>
    <message>
        <source>It needs %1 of %2, each %3</source>
        <translation>Der Job braucht %1 zu je %2, jedes %3</translation>
    </message>
    <message>
        <source>It needs %1 %2</source>
        <translation>Der Job braucht %1 %2</translation>
    </message>
    <message>
        <source>%1, which the nodes of --nodelist do not allow.</source>
        <translation>%1, was die Knoten von --nodelist nicht zulassen.</translation>
    </message>
    <message>
        <source>%1; the best candidate has %2 free.</source>
        <translation>%1; die beste solche Stelle hat %2 frei.</translation>
    </message>
    <message>
        <source>%1; there is room for %2, and the next best block has %3 free.</source>
        <translation>%1; der Platz reicht für %2, und der nächstbeste Block hat %3 frei.</translation>
    </message>
    <message>
        <source>%1, and all in one aligned group; no group has room for all of them.</source>
        <translation>%1, und alle in einer ausgerichteten Gruppe; keine Gruppe hat Platz für alle.</translation>
    </message>
    <message>
        <source>%1; Slurm&apos;s search does not find that many places with enough room.</source>
        <translation>%1; die Suche von Slurm findet nicht so viele solche Stellen.</translation>
    </message>
    <message>
        <source>%1; the nodes are free, but Slurm&apos;s greedy search does not find them.</source>
        <translation>%1; die Knoten sind frei, aber die Greedy-Suche von Slurm findet sie nicht.</translation>
    </message>
    <message>
        <source>It needs %1, and can have only %2.</source>
        <translation>Der Job braucht %1, kann aber nur %2 erhalten.</translation>
    </message>
    <message>
        <source>%1, in slices of %2 that each stay within one %3,</source>
        <translation>%1, je %2 in einer %3-Einheit,</translation>
    </message>
    <message>
        <source>It needs room for %1 and the cluster has room for %2.</source>
        <translation>Der Job braucht Platz für %1 und der Cluster hat Platz für %2.</translation>
    </message>
    <message>
        <source>It needs room for %1 in one %2. The roomiest, %3, has room for %4.</source>
        <translation>Der Job braucht Platz für %1 in einer %2-Einheit. Die freieste, %3, hat Platz für %4.</translation>
    </message>
    <message>
        <source>The next has room for %1.</source>
        <translation>Die nächste hat Platz für %1.</translation>
    </message>
    <message>
        <source>On %1, CPUs, memory or pod slots run out before GPUs do.</source>
        <translation>Auf %1 gehen CPUs, Speicher oder Pod-Plätze vor den GPUs aus.</translation>
    </message>
    <message>
        <source>cordoned or not Ready</source>
        <translation>gesperrt (cordon) oder nicht Ready</translation>
    </message>
    <message>
        <source>tainted %1</source>
        <translation>mit Taint %1</translation>
    </message>
    <message>
        <source>not selected</source>
        <translation>nicht ausgewählt</translation>
    </message>
    <message>
        <source>without the label %1</source>
        <translation>ohne das Label %1</translation>
    </message>
    <message>
        <source>A pod needs %1, and no node has more than %2.</source>
        <translation>Ein Pod braucht %1, und kein Knoten hat mehr als %2.</translation>
    </message>
    <message>
        <source>Kueue would admit it, because Kueue adds up the free resources of all nodes in each %1, but only %2 of its %3 would find a node.</source>
        <translation>Kueue würde den Job zulassen, da es die Knoten jeder %1-Einheit addiert, aber nur für %2 von %3 fände sich ein Knoten.</translation>
    </message>
    <message>
        <source>Not counted: %1.</source>
        <translation>Nicht gezählt: %1.</translation>
    </message>
    <message>
        <source>%1 is not a level of the topology, which has %2.</source>
        <translation>%1 ist keine Ebene der Topologie; diese hat %2.</translation>
    </message>
    <message>
        <source>Kueue takes a required level or a preferred one, but not both.</source>
        <translation>Kueue akzeptiert eine zwingende oder eine bevorzugte Ebene, aber nicht beides.</translation>
    </message>
    <message>
        <source>The preferred level lies above the required one; choose a lower preferred level.</source>
        <translation>Die bevorzugte Ebene liegt über der zwingenden; wählen Sie eine tiefere bevorzugte Ebene.</translation>
    </message>
    <message>
        <source>The slice level lies above the job&apos;s own level; choose a lower slice level.</source>
        <translation>Die Slice-Ebene liegt über der des Jobs; wählen Sie eine tiefere Slice-Ebene.</translation>
    </message>
    <message>
        <source>The pod count, %1, is not a multiple of the slice size, %2.</source>
        <translation>Die Pod-Anzahl %1 ist kein Vielfaches der Slice-Größe %2.</translation>
    </message>
    <message>
        <source>The pods could not be listed, so it is unknown which GPUs are free. Get permission to list pods, or count the nodes as free to try the job anyway.</source>
        <translation>Die Pods ließen sich nicht auflisten, daher ist unbekannt, was frei ist. Beschaffen Sie das Recht dazu, oder zählen Sie Knoten als frei, um es trotzdem zu versuchen.</translation>
    </message>
    <message>
        <source>No source says how many GPUs the nodes have; add the output of kubectl get nodes -o json.</source>
        <translation>Keine Quelle nennt die Zahl der GPUs je Knoten; fügen Sie die Ausgabe von kubectl get nodes -o json hinzu.</translation>
    </message>
    <message>
        <source>Neither Kueue nor KAI queues it, so it is previewed as Kueue would place it.</source>
        <translation>Weder Kueue noch KAI reiht den Job ein, daher zeigt die Vorschau, wie Kueue ihn platzieren würde.</translation>
    </message>
    <message>
        <source>This assumes the node labels that would be exported.</source>
        <translation>Dies setzt die Knoten-Labels voraus, die exportiert würden.</translation>
    </message>
    <message>
        <source>Kueue picks only the domains, because the host name is not a topology level; the preview fills their nodes in name order.</source>
        <translation>Kueue wählt nur die Domänen, da der Hostname keine Ebene ist; deren Knoten werden hier in Namensreihenfolge gefüllt.</translation>
    </message>
    <message>
        <source>DRA devices are counted as if they were nvidia.com/gpu; Kueue itself may not count them.</source>
        <translation>DRA-Geräte werden wie nvidia.com/gpu gezählt; Kueue selbst zählt sie möglicherweise nicht.</translation>
    </message>
    <message>
        <source>The cluster has no partition called %1.</source>
        <translation>Der Cluster hat keine Partition namens %1.</translation>
    </message>
    <message>
        <source>There is no preview under topology/%1.</source>
        <translation>Unter topology/%1 gibt es keine Vorschau.</translation>
    </message>
    <message>
        <source>No source says how many nodes this request needs; add -N, --gpus-per-node or --ntasks-per-node.</source>
        <translation>Keine Quelle sagt, wie viele Knoten das erfordert; ergänzen Sie -N, --gpus-per-node oder --ntasks-per-node.</translation>
    </message>
    <message>
        <source>Partition %1 accepts no new jobs.</source>
        <translation>Partition %1 nimmt keine neuen Jobs an.</translation>
    </message>
    <message>
        <source>It needs %1 on a node, and none has more than %2.</source>
        <translation>Der Job braucht %1 auf einem Knoten, und keiner hat mehr als %2.</translation>
    </message>
    <message>
        <source>The node count, %1, is not a multiple of the segment size, %2.</source>
        <translation>Die Knotenzahl %1 ist kein Vielfaches der Segmentgröße %2.</translation>
    </message>
    <message>
        <source>Partition %1 is down.</source>
        <translation>Partition %1 ist down.</translation>
    </message>
    <message>
        <source>Not modelled: %1.</source>
        <translation>Nicht modelliert: %1.</translation>
    </message>
    <message>
        <source>Previewed as -N %1. Submit it with that: without a node count, Slurm may choose other nodes or refuse it.</source>
        <translation>Vorschau mit -N %1. Reichen Sie den Job so ein: Ohne Knotenzahl kann Slurm andere Knoten wählen oder ihn ablehnen.</translation>
    </message>
    <message>
        <source>Slurm refuses it unless a node has %1 CPUs for its tasks.</source>
        <translation>Slurm lehnt den Job ab, sofern kein Knoten %1 CPUs für seine Tasks hat.</translation>
    </message>
    <message>
        <source>No source lists partitions, so all nodes count as %1.</source>
        <translation>Keine Quelle führt Partitionen auf, daher zählen alle Knoten als %1.</translation>
    </message>
    <message>
        <source>No default partition is known, so all nodes count; name one with -p.</source>
        <translation>Keine Standardpartition bekannt, daher zählen alle Knoten; nennen Sie eine mit -p.</translation>
    </message>
    <message>
        <source>No effect under topology/%1: %2.</source>
        <translation>Ohne Wirkung unter topology/%1: %2.</translation>
    </message>
    <message>
        <source>The cluster has no node called %1.</source>
        <translation>Der Cluster hat keinen Knoten namens %1.</translation>
    </message>
    <message>
        <source>Both --nodelist and --exclude name %1.</source>
        <translation>Sowohl --nodelist als auch --exclude nennen %1.</translation>
    </message>
    <message>
        <source>Not every node of --nodelist is free: %1.</source>
        <translation>Nicht jeder Knoten aus --nodelist ist frei: %1.</translation>
    </message>
    <message>
        <source>This job crashes slurmctld 26.05.5, because the tree&apos;s leaves lie at different depths.</source>
        <translation>Dieser Job bringt slurmctld 26.05.5 zum Absturz, weil die Leaves des Baums unterschiedlich tief liegen.</translation>
    </message>
    <message>
        <source>It would not fit even an empty cluster. %1</source>
        <translation>Der Job würde nicht einmal in einen leeren Cluster passen. %1</translation>
    </message>
    <message>
        <source>It needs %1, which are free, but Slurm&apos;s search fails where leaves share nodes or trees share switches.</source>
        <translation>Der Job braucht %1; sie sind frei, aber die Suche von Slurm scheitert, wo Leaves Knoten oder Bäume Switches gemeinsam haben.</translation>
    </message>
    <message>
        <source>It needs %1 under one top switch; the best has %2 free.</source>
        <translation>Der Job braucht %1 unter einem obersten Switch; der beste hat %2 frei.</translation>
    </message>
    <message>
        <source>It needs %1 under a top switch that reaches all of --nodelist; the best has %2 free.</source>
        <translation>Der Job braucht %1 unter einem obersten Switch, der die ganze --nodelist erreicht; der beste hat %2 frei.</translation>
    </message>
    <message>
        <source>The nodes that Slurm picks span %1, but --switches allows %2, so the job waits until the maximum wait for fewer switches runs out.</source>
        <translation>Die Wahl von Slurm umfasst %1, --switches erlaubt aber %2; der Job wartet daher, bis seine Wartezeit dafür abläuft.</translation>
    </message>
    <message>
        <source>Jobs keep the segments that they have.</source>
        <translation>Jobs behalten ihre Segmente.</translation>
    </message>
    <message>
        <source>Jobs go without --segment.</source>
        <translation>Jobs laufen ohne --segment.</translation>
    </message>
    <message>
        <source>Jobs of %1 nodes or more</source>
        <translation>Jobs ab %1 Knoten</translation>
    </message>
    <message>
        <source>Where that does not divide a job, give the largest smaller size that does.</source>
        <translation>Ist ein Job dadurch nicht teilbar, geben Sie die nächstkleinere Größe an, die aufgeht.</translation>
    </message>
    <message>
        <source>Occupancy is %1, and from %2 to %3 over %4 seeds.</source>
        <translation>Die Belegung beträgt %1, über %4 Seeds zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>Occupancy is %1, in one run, so its spread is unknown.</source>
        <translation>Die Belegung beträgt %1 in einem einzigen Lauf, ihre Streuung ist daher unbekannt.</translation>
    </message>
    <message>
        <source>A job larger than a block spans %1 blocks and waits %2, on average.</source>
        <translation>Ein Job, der größer als ein Block ist, umfasst im Mittel %1 Blöcke und wartet %2.</translation>
    </message>
    <message>
        <source>%1 is the smallest cluster tried at which jobs wait at most an hour longer than the shortest wait, %2.</source>
        <translation>Von den getesteten Größen ist %1 die kleinste, bei der Jobs höchstens eine Stunde länger warten als das Minimum von %2.</translation>
    </message>
    <message>
        <source>A rack count stands for that many whole blocks of %1, without the nodes that are down now.</source>
        <translation>Eine Rack-Anzahl steht für ebenso viele ganze Blöcke zu je %1, ohne die derzeit ausgefallenen Knoten.</translation>
    </message>
    <message>
        <source>Even so, %1 would never fit.</source>
        <translation>Dennoch gäbe es für %1 nie Platz.</translation>
    </message>
    <message>
        <source>These figures assume a feature that Slurm does not have.</source>
        <translation>Diese Zahlen beruhen auf einer Was-wäre-wenn-Variante, die Slurm nicht bietet.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Large wait, h</source>
        <translation>Warten (groß), h</translation>
    </message>
    <message>
        <source>The mean wait of jobs larger than a block; jobs that are still queued count with their wait so far</source>
        <translation>Die mittlere Wartezeit der Jobs, die größer als ein Block sind, samt der bisherigen Zeit der noch wartenden</translation>
    </message>
    <message>
        <source>The mean number of blocks spanned by a job that is larger than one block</source>
        <translation>Die Blöcke, die ein Job, der größer als ein Block ist, im Mittel berührt</translation>
    </message>
    <message>
        <source>Occupancy, %</source>
        <translation>Belegung, %</translation>
    </message>
    <message>
        <source>The share of all node time in the measured period that jobs hold; nodes that are down count in the total</source>
        <translation>Von Jobs im Zeitfenster belegte Knotensekunden, bezogen auf die aller Knoten einschließlich der ausgefallenen</translation>
    </message>
    <message>
        <source>Stranded, %</source>
        <translation>Verschnitt, %</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Jobs that had not started by the end</source>
        <translation>Jobs, die bis zum Ende nicht gestartet waren</translation>
    </message>
    <message>
        <source>Wait, h</source>
        <translation>Warten, h</translation>
    </message>
    <message>
        <source>The mean wait of the jobs that started. It favours small jobs, so read it together with the other columns</source>
        <translation>Das Mittel der gestarteten Jobs. Es begünstigt kleine Jobs; betrachten Sie es daher nie allein</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Job restarts after a node failure, a swap to a spare node or a move</source>
        <translation>Neustarts von Jobs nach einem Knotenausfall, einem Tausch gegen einen Reserveknoten oder einer Verschiebung</translation>
    </message>
    <message>
        <source>Lost, %</source>
        <translation>Verlust, %</translation>
    </message>
    <message>
        <source>The percentage points of occupancy spent on making up for restarts</source>
        <translation>Die Prozentpunkte der Belegung, die nur Neustarts ausgeglichen haben</translation>
    </message>
    <message>
        <source>Never fit</source>
        <translation>Nie platzierbar</translation>
    </message>
    <message>
        <source>Nodes, up to</source>
        <translation>Knoten, bis</translation>
    </message>
    <message>
        <source>Median, h</source>
        <translation>Median, h</translation>
    </message>
    <message>
        <source>95 %, h</source>
        <translation>95 %, h</translation>
    </message>
    <message>
        <source>Still queued</source>
        <translation>Noch wartend</translation>
    </message>
    <message>
        <source>Longest, h</source>
        <translation>Längste, h</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>The mean over the random seeds, not counting time spent on making up for restarts</source>
        <translation>Das Mittel über die Seeds, ohne das, was nur Neustarts ausgeglichen hat</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Node-hours</source>
        <translation>Knotenstunden</translation>
    </message>
    <message>
        <source>Free GPUs that a pod could not use for this reason, averaged over the pods that ask for a GPU</source>
        <translation>Freie GPUs, die ein Pod aus diesem Grund nicht nutzen konnte, im Mittel über die Pods, die eine anfordern</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Allocated, %</source>
        <translation>Zugeteilt, %</translation>
    </message>
    <message>
        <source>The share of all GPUs that the placed pods ask for</source>
        <translation>Die von platzierten Pods angeforderten GPU-Anteile, bezogen auf alle GPUs</translation>
    </message>
    <message>
        <source>Gain, %</source>
        <translation>Gewinn, %</translation>
    </message>
    <message>
        <source>The gain over giving each pod whole GPUs</source>
        <translation>Der Gewinn gegenüber ganzen GPUs für jeden Pod</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Platziert</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>GPUs short of cores</source>
        <translation>GPUs ohne Kerne</translation>
    </message>
    <message>
        <source>GPUs short of memory</source>
        <translation>GPUs ohne Speicher</translation>
    </message>
    <message>
        <source>GPUs in slivers</source>
        <translation>GPUs in Resten</translation>
    </message>
    <message>
        <source>GPUs rounded up</source>
        <translation>GPUs aufgerundet</translation>
    </message>
    <message>
        <source>GPU capacity that is held but not needed, by pods that ask for only a share of a GPU</source>
        <translation>GPU-Kapazität, die Pods belegen, aber nicht brauchen, weil sie nur einen Anteil einer GPU anfordern</translation>
    </message>
    <message>
        <source>The queue is a model of Slurm&apos;s, not a copy: first come, first served with EASY backfill, without priorities, preemption or limits.</source>
        <translation>Die Warteschlange ist ein Modell der Slurm-Warteschlange, keine Kopie: Eingangsreihenfolge mit EASY-Backfill, ohne Prioritäten, Preemption oder Limits.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>day %1, %2</source>
        <translation>Tag %1, %2</translation>
    </message>
    <message>
        <source>A baseline that ignores topology, and takes the first free nodes.</source>
        <translation>Eine Vergleichsbasis, die die Topologie ignoriert und die ersten freien Knoten nimmt.</translation>
    </message>
    <message>
        <source>A policy that Slurm does not have: each segment goes to the fullest block that has room for it.</source>
        <translation>Eine Was-wäre-wenn-Variante, die Slurm nicht bietet: Jedes Segment kommt in den vollsten Block, in den es passt.</translation>
    </message>
    <message>
        <source>The nodes that Slurm picks, under this cluster&apos;s blocks or tree.</source>
        <translation>Die Knoten, die Slurm mit den Blöcken oder dem Baum dieses Clusters wählt.</translation>
    </message>
    <message>
        <source>A policy that Slurm does not have: it keeps room for large jobs in one piece, and does not backfill a small job that would break that room up.</source>
        <translation>Eine Was-wäre-wenn-Variante, die Slurm nicht bietet: Sie erhält große Slots und hält kleine Jobs vom Backfill zurück, wenn es einen zerteilen würde.</translation>
    </message>
    <message>
        <source>%1, for which the default partition has no room even with its %2 idle</source>
        <translation>%1, wofür die Standardpartition selbst im Leerlauf (%2) keinen Platz hat</translation>
    </message>
    <message>
        <source>%1, but its node count is not a multiple of that segment size</source>
        <translation>%1, was durch dieses Segment nicht teilbar ist</translation>
    </message>
    <message>
        <source>%1 could never start, and were left out of the simulation: %2. The first asks for %3</source>
        <translation>%1 ausgelassen, da nie startbar: %2. Der erste verlangt %3</translation>
    </message>
    <message>
        <source>the default partition has no nodes, or uses a ring or torus topology, for which Slurm&apos;s choice of nodes is not modelled</source>
        <translation>die Standardpartition hat keine Knoten oder einen Ring oder Torus, dessen Knotenwahl nicht modelliert ist</translation>
    </message>
    <message>
        <source>a block has only %1, so the number of spare nodes per block must be lower than that</source>
        <translation>ein Block hat %1; halten Sie daher weniger als Ersatz frei</translation>
    </message>
    <message>
        <source>every job has ended before measuring starts, at %1; start measuring earlier</source>
        <translation>alle Jobs sind beendet, bevor die Messung beginnt (%1); lassen Sie sie früher beginnen</translation>
    </message>
    <message>
        <source>%1 ran more than an hour past the time limit, although Slurm would have ended them</source>
        <translation>%1 mit über einer Stunde Laufzeit jenseits des Limits, bei dem Slurm abgebrochen hätte</translation>
    </message>
    <message>
        <source>segments and block sizes need NVLink domains, and the default partition has none; add a topology.conf for topology/block</source>
        <translation>Segmente und Blockgrößen brauchen NVLink-Domänen, doch die Standardpartition hat keine; fügen Sie eine topology.conf für topology/block hinzu</translation>
    </message>
    <message>
        <source>a rack count must be from 1 to %1</source>
        <translation>eine Rack-Anzahl muss zwischen 1 und %1 liegen</translation>
    </message>
    <message>
        <source>the first block size must be at most %1, as no block has more nodes</source>
        <translation>die erste Blockgröße darf höchstens %1 sein, da kein Block mehr Knoten hat</translation>
    </message>
    <message>
        <source>the policy &quot;none&quot; ignores segments; choose another policy</source>
        <translation>die Strategie none ignoriert Segmente; wählen Sie eine andere</translation>
    </message>
    <message>
        <source>block sizes matter only under the policy &quot;slurm&quot;</source>
        <translation>Blockgrößen wirken nur bei der Strategie slurm</translation>
    </message>
    <message>
        <source>there is nothing to try</source>
        <translation>es gibt nichts zu testen</translation>
    </message>
    <message>
        <source>write segment rules as given, none, one size such as 16, or FROM:SEGMENT pairs such as 8:4,32:16</source>
        <translation>schreiben Sie Segmentregeln als given, none, eine Größe wie 16 oder FROM:SEGMENT-Paare wie 8:4,32:16</translation>
    </message>
    <message>
        <source>write the mix as NODES:SEGMENT:JOBS, such as 2:2:5000,64:16:300, with at most %1 jobs</source>
        <translation>schreiben Sie den Mix als NODES:SEGMENT:JOBS, etwa 2:2:5000,64:16:300, mit höchstens %1 Jobs</translation>
    </message>
    <message>
        <source>the nodes %1 share a block, but the pattern gives it several names (%2); make the pattern capture less of the node names</source>
        <translation>die Knoten %1 liegen im selben Block, geben ihm aber die Namen %2; erfassen Sie weniger von ihren Namen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a block; use letters, digits, &apos;-&apos;, &apos;_&apos; and &apos;.&apos;, and write a capture as ${1}</source>
        <translation>„%1“ ist als Blockname unzulässig; verwenden Sie Buchstaben, Ziffern, „-“, „_“ und „.“, und schreiben Sie eine Capture-Gruppe als ${1}</translation>
    </message>
    <message>
        <source>the blocks of %1 and %2 would both be called %3; make the pattern capture more of the node names</source>
        <translation>die Blöcke von %1 und %2 hießen beide %3; erfassen Sie mehr von ihren Namen</translation>
    </message>
    <message>
        <source>the blocks of %1 are inferred; no source says that they share NVLink</source>
        <translation>die Blöcke von %1 sind abgeleitet; keine Quelle sagt, dass sie über NVLink verbunden sind</translation>
    </message>
    <message>
        <source>Slurm cannot read past a byte-order mark; save the file as UTF-8 without one</source>
        <translation>Slurm kann nicht über eine Byte-Order-Mark hinweg lesen; speichern Sie die Datei als UTF-8 ohne BOM</translation>
    </message>
    <message>
        <source>Include %1 nests too deeply; a file probably includes itself</source>
        <translation>Include %1 ist zu tief verschachtelt; vermutlich bindet eine Datei sich selbst ein</translation>
    </message>
    <message>
        <source>Include %1 goes past the limit of %2 includes or %3 MiB of them; include each file once</source>
        <translation>Include %1 überschreitet die Grenze von %2 Includes oder zusammen %3 MiB; binden Sie jede Datei nur einmal ein</translation>
    </message>
    <message>
        <source>cannot include %1: %2</source>
        <translation>%1 lässt sich nicht einbinden: %2</translation>
    </message>
    <message>
        <source>%1 is given twice and the later one counts; remove one</source>
        <translation>%1 ist doppelt angegeben, und die spätere Angabe gilt; entfernen Sie eine</translation>
    </message>
    <message>
        <source>skipped &quot;%1&quot;; Slurm would refuse the file with this line in it</source>
        <translation>„%1“ übersprungen; Slurm würde die Datei mit dieser Zeile ablehnen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not Key=Value; a value ends at the first space, so check for a stray space or a line cut short</source>
        <translation>„%1“ hat nicht die Form Key=Value; ein Wert endet am ersten Leerzeichen, suchen Sie also nach einem überzähligen Leerzeichen oder einer abgeschnittenen Zeile</translation>
    </message>
    <message>
        <source>a line cannot start with %1; it needs SwitchName, BlockName or BlockSizes</source>
        <translation>eine Zeile darf nicht mit %1 beginnen; sie braucht SwitchName, BlockName oder BlockSizes</translation>
    </message>
    <message>
        <source>topology/%1 does not know %2; keep each kind of topology in a file of its own</source>
        <translation>topology/%1 kennt %2 nicht; legen Sie jede Art von Topologie in eine eigene Datei</translation>
    </message>
    <message>
        <source>%1 cannot follow BlockSizes; give it a line of its own</source>
        <translation>%1 darf nicht auf BlockSizes folgen; setzen Sie es in eine eigene Zeile</translation>
    </message>
    <message>
        <source>Slurm %1 does not know %2; 23.11 takes BlockLevels, such as 0,2, and later releases BlockSizes, such as 18,72</source>
        <translation>Slurm %1 kennt %2 nicht; 23.11 erwartet BlockLevels, etwa 0,2, spätere Releases BlockSizes, etwa 18,72</translation>
    </message>
    <message>
        <source>BlockLevels is %1; write numbers or ranges from 0 to 15</source>
        <translation>BlockLevels ist %1; schreiben Sie Zahlen oder Bereiche von 0 bis 15</translation>
    </message>
    <message>
        <source>LinkSpeed is %1; write a whole number without a unit</source>
        <translation>LinkSpeed ist %1; schreiben Sie eine ganze Zahl ohne Einheit</translation>
    </message>
    <message>
        <source>%1 is not a key of this line; it takes %2</source>
        <translation>%1 ist kein Schlüssel dieser Zeile; sie erlaubt %2</translation>
    </message>
    <message>
        <source>The plugin changes from topology/%1 to topology/%2</source>
        <translation>Das Plugin wechselt von topology/%1 zu topology/%2</translation>
    </message>
    <message>
        <source>Block sizes change from %1 to %2</source>
        <translation>Die Blockgrößen ändern sich von %1 zu %2</translation>
    </message>
    <message>
        <source>The geometry or the options change</source>
        <translation>Die Geometrie oder die Optionen ändern sich</translation>
    </message>
    <message>
        <source>LinkSpeed of %1 changes</source>
        <translation>LinkSpeed von %1 ändert sich</translation>
    </message>
    <message>
        <source>%1 is renamed %2</source>
        <translation>%1 wird in %2 umbenannt</translation>
    </message>
    <message>
        <source>Added %1: %2</source>
        <translation>%1 hinzugefügt: %2</translation>
    </message>
    <message>
        <source>Removed %1: %2</source>
        <translation>%1 entfernt: %2</translation>
    </message>
    <message>
        <source>New in %1: %2</source>
        <translation>Neu in %1: %2</translation>
    </message>
    <message>
        <source>Gone from %1: %2</source>
        <translation>Nicht mehr in %1: %2</translation>
    </message>
    <message>
        <source>Moved from %1 to %2: %3</source>
        <translation>Von %1 nach %2 verschoben: %3</translation>
    </message>
    <message>
        <source>In a new position, which changes where jobs go: %1</source>
        <translation>An neuer Position, was die Platzierung von Jobs ändert: %1</translation>
    </message>
    <message>
        <source>The default topology changes from %1 to %2</source>
        <translation>Die Standardtopologie wechselt von %1 zu %2</translation>
    </message>
    <message>
        <source>Removed the topology %1</source>
        <translation>Topologie %1 entfernt</translation>
    </message>
    <message>
        <source>Added the topology %1, of topology/%2</source>
        <translation>Topologie %1 mit topology/%2 hinzugefügt</translation>
    </message>
    <message>
        <source>%1. It affects %2: %3</source>
        <translation>%1. Das betrifft %2: %3</translation>
    </message>
    <message>
        <source>Slurm %1 refuses a block smaller than the base block size, so the base size is lowered from %3 to %2; a job of more than %2 nodes may then span NVLink domains</source>
        <translation>Slurm %1 lehnt Blöcke unter der Basisgröße ab, daher ist diese %2 statt %3; ein Job mit mehr als %2 Knoten kann dann mehrere NVLink-Domänen umfassen</translation>
    </message>
    <message>
        <source>fewer than %1 in %2</source>
        <translation>weniger als %1 in %2</translation>
    </message>
    <message>
        <source>the base block size splits %1 into several blocks, in order of node name</source>
        <translation>die Basisgröße teilt %1 nach Knotennamen in mehrere Blöcke</translation>
    </message>
    <message>
        <source>jobs of the base block size, %1, leave %2 unused (stranded): %3</source>
        <translation>Jobs der Basisgröße %1 lassen %2 als Verschnitt übrig: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an sbatch option; write flags such as -N 32 --segment=16</source>
        <translation>„%1“ ist keine sbatch-Option; schreiben Sie Optionen wie -N 32 --segment=16</translation>
    </message>
    <message>
        <source>%1 needs a time such as 90, 1:30:00 or 2-12, not &quot;%2&quot;</source>
        <translation>%1 braucht eine Zeit wie 90, 1:30:00 oder 2-12, nicht „%2“</translation>
    </message>
    <message>
        <source>the GPU type %1</source>
        <translation>der GPU-Typ %1</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1 braucht einen Wert</translation>
    </message>
    <message>
        <source>%1 needs a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 braucht eine ganze Zahl von %2 bis %3, nicht „%4“</translation>
    </message>
    <message>
        <source>%1 names a file, which is not read; give its hosts as a list</source>
        <translation>%1 nennt eine Datei, die nicht gelesen wird; geben Sie deren Hosts als Liste an</translation>
    </message>
    <message>
        <source>a quote is not closed; add the closing quote</source>
        <translation>ein Anführungszeichen wird nicht geschlossen; ergänzen Sie das schließende</translation>
    </message>
    <message>
        <source>only the first component of a heterogeneous job is previewed</source>
        <translation>die Vorschau zeigt nur die erste Komponente eines heterogenen Jobs</translation>
    </message>
    <message>
        <source>sbatch ignores an indented #SBATCH line; move it to the margin</source>
        <translation>sbatch ignoriert eine eingerückte #SBATCH-Zeile; setzen Sie sie an den Zeilenanfang</translation>
    </message>
    <message>
        <source>sbatch ignores #SBATCH lines after the first command; move this one up</source>
        <translation>sbatch ignoriert #SBATCH-Zeilen nach dem ersten Befehl; verschieben Sie diese nach oben</translation>
    </message>
    <message>
        <source>there is no #SBATCH line before the first command; check that it is a batch script</source>
        <translation>vor dem ersten Befehl steht keine #SBATCH-Zeile; prüfen Sie, ob es ein Batch-Skript ist</translation>
    </message>
    <message>
        <source>Slurm %1 has no topology/ring, which came with 26.05</source>
        <translation>Slurm %1 hat kein topology/ring, das erst mit 26.05 kam</translation>
    </message>
    <message>
        <source>nothing is defined, and topology/%1 needs at least one switch, block, ring or torus</source>
        <translation>nichts ist definiert, und topology/%1 braucht mindestens einen Switch, Block, Ring oder Torus</translation>
    </message>
    <message>
        <source>%1 is already defined on line %2; rename one of them</source>
        <translation>%1 ist bereits in Zeile %2 definiert; ändern Sie einen der beiden Namen</translation>
    </message>
    <message>
        <source>Slurm drops %1, which the cluster&apos;s node list does not have; check spelling and zero padding</source>
        <translation>Slurm verwirft %1, da nicht in der Knotenliste des Clusters; prüfen Sie Schreibweise und führende Nullen</translation>
    </message>
    <message>
        <source>the topology leaves out %1, so no job can combine them with nodes that are in the topology: %2</source>
        <translation>die Topologie lässt %1 aus; kein Job kann diese dann mit den übrigen Knoten kombinieren: %2</translation>
    </message>
    <message>
        <source>%1 is empty, which Slurm allows only since 25.05; remove it</source>
        <translation>%1 ist leer, was Slurm erst seit 25.05 erlaubt; entfernen Sie den Eintrag</translation>
    </message>
    <message>
        <source>the number that ends %1 is too long for a host list, so Slurm may read it as another name; end the name with a letter</source>
        <translation>die Zahl am Ende von %1 ist für eine Hostliste zu lang, Slurm könnte also einen anderen Namen lesen; lassen Sie den Namen auf einen Buchstaben enden</translation>
    </message>
    <message>
        <source>%1 lists %2, and so does %3; Slurm places jobs badly unless each node is under one leaf switch</source>
        <translation>%1 führt %2 auf, ebenso %3; Slurm platziert Jobs schlecht, wenn nicht jeder Knoten genau ein Leaf hat</translation>
    </message>
    <message>
        <source>%1 lists %2, and so does %3; remove them from one of the two</source>
        <translation>%1 führt %2 auf, ebenso %3; entfernen Sie die Knoten an einer Stelle</translation>
    </message>
    <message>
        <source>%1 lists %2, and so does %3; Slurm accepts that, but a node has only one NVLink domain, so remove it from one of the two</source>
        <translation>%1 führt %2 auf, ebenso %3; Slurm akzeptiert das, aber ein Knoten hat nur eine NVLink-Domäne; entfernen Sie ihn an einer Stelle</translation>
    </message>
    <message>
        <source>no block has a node of the cluster; add nodes to at least one</source>
        <translation>kein Block enthält einen Knoten des Clusters; fügen Sie mindestens einem Block Knoten hinzu</translation>
    </message>
    <message>
        <source>Slurm reads block names as a host list, which %1 is not; remove the bracket</source>
        <translation>Slurm liest Blocknamen als Hostliste, und %1 ist keine; entfernen Sie die Klammer</translation>
    </message>
    <message>
        <source>%1 has %2, and Slurm %3 needs every block to have exactly %4; even them out, or use topology/tree</source>
        <translation>%1 hat %2, und Slurm %3 verlangt in jedem Block genau %4; gleichen Sie die Blöcke an, oder verwenden Sie topology/tree</translation>
    </message>
    <message>
        <source>%1 has %2, and Slurm %3 refuses a block below the base size, %4; lower that, or leave its nodes out</source>
        <translation>%1 hat %2, und Slurm %3 lehnt Blöcke unter der Basisgröße %4 ab; senken Sie diese, oder lassen Sie die Knoten des Blocks weg</translation>
    </message>
    <message>
        <source>ring %1 has more than %2; split it</source>
        <translation>Ring %1 hat mehr als %2; teilen Sie ihn</translation>
    </message>
    <message>
        <source>switch name %1 is longer than 64 characters; shorten it</source>
        <translation>der Switch-Name %1 ist länger als 64 Zeichen; kürzen Sie ihn</translation>
    </message>
    <message>
        <source>switch %1 has both Nodes and Switches; move its nodes to a leaf of their own</source>
        <translation>Switch %1 hat sowohl Nodes als auch Switches; verschieben Sie seine Knoten in ein eigenes Leaf</translation>
    </message>
    <message>
        <source>the empty Switches of %1 crashes slurmctld; remove the key</source>
        <translation>das leere Switches von %1 bringt slurmctld zum Absturz; entfernen Sie den Schlüssel</translation>
    </message>
    <message>
        <source>switch %1 is never defined; add a SwitchName line for it, or remove it from %2</source>
        <translation>Switch %1 ist nirgends definiert; fügen Sie eine SwitchName-Zeile dafür hinzu, oder entfernen Sie ihn aus %2</translation>
    </message>
    <message>
        <source>switch %1 lies below itself, a cycle; Switches must list only children</source>
        <translation>Switch %1 liegt unter sich selbst, ein Zyklus; Switches darf nur untergeordnete Switches aufführen</translation>
    </message>
    <message>
        <source>no switch reaches every node, so no job can span %1; that is right for separate fabrics</source>
        <translation>kein Switch erreicht alle Knoten, daher kann sich kein Job über %1 erstrecken; bei getrennten Fabrics ist das richtig</translation>
    </message>
    <message>
        <source>the leaves under %1 are at different depths, which makes some jobs crash slurmctld 26.05.5; add a switch above the shallower leaves</source>
        <translation>die Leaves unter %1 liegen unterschiedlich tief, wodurch manche Jobs slurmctld 26.05.5 zum Absturz bringen; fügen Sie über den weniger tiefen einen Switch ein</translation>
    </message>
    <message>
        <source>BlockSizes has %1, which is out of range; start with the nodes in one block, such as 18</source>
        <translation>BlockSizes enthält %1, was außerhalb des gültigen Bereichs liegt; beginnen Sie mit der Knotenzahl eines Blocks, etwa 18</translation>
    </message>
    <message>
        <source>BlockSizes has %1, which is not %2 times a power of two; use sizes such as %3</source>
        <translation>BlockSizes enthält %1, was nicht %2 mal eine Zweierpotenz ist; verwenden Sie Größen wie %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a block size; write whole numbers, such as 18,36</source>
        <translation>„%1“ ist keine Blockgröße; schreiben Sie ganze Zahlen, etwa 18,36</translation>
    </message>
    <message>
        <source>this layout takes its base size, %1, from the smallest domain, %2, though others have %3; give block sizes, or use the fabric layout</source>
        <translation>dieses Layout übernimmt seine Basisgröße %1 von der kleinsten Domäne, %2, obwohl andere %3 haben; geben Sie Blockgrößen an, oder verwenden Sie das Layout fabric</translation>
    </message>
    <message>
        <source>the base block size, %1, splits NVLink domains in order of node name, and leaves %2 stranded in incomplete blocks: %3</source>
        <translation>die Basisgröße %1 teilt Domänen nach Knotennamen und lässt %2 als Verschnitt in zu kleinen Blöcken: %3</translation>
    </message>
    <message>
        <source>the topograph layout needs block sizes that ascend, not %1</source>
        <translation>das Layout topograph braucht aufsteigende Blockgrößen, nicht %1</translation>
    </message>
    <message>
        <source>%1 must be a mapping of x, y and z</source>
        <translation>%1 muss ein Mapping aus x, y und z sein</translation>
    </message>
    <message>
        <source>dims make %1 cells, but there are %2 nodes; give exactly one for each cell</source>
        <translation>dims ergibt %1 Zellen, es gibt aber %2 Knoten; geben Sie genau einen je Zelle an</translation>
    </message>
    <message>
        <source>a region must have nodes, lie within the torus, and overlap no other</source>
        <translation>eine Region muss Knoten haben, im Torus liegen und darf keine andere überlappen</translation>
    </message>
    <message>
        <source>a placement needs dims above 0, and its dims, anchor_seed and anchor_spacing must lie within the torus</source>
        <translation>ein placement braucht dims über 0, und seine dims, anchor_seed und anchor_spacing müssen im Torus liegen</translation>
    </message>
    <message>
        <source>a torus needs a name, and dims with x, y and z above 0</source>
        <translation>ein Torus braucht einen Namen und dims mit x, y und z über 0</translation>
    </message>
    <message>
        <source>a torus has either nodes or regions; remove one of them</source>
        <translation>ein Torus hat entweder nodes oder regions; entfernen Sie eines davon</translation>
    </message>
    <message>
        <source>partition %1 asks for the topology &quot;%2&quot;, which this file does not define; add it, or change slurm.conf</source>
        <translation>Partition %1 verlangt die Topologie „%2“, die diese Datei nicht definiert; fügen Sie sie hinzu, oder ändern Sie slurm.conf</translation>
    </message>
    <message>
        <source>Slurm %1 ignores topology.yaml, which came with 25.05; use topology.conf</source>
        <translation>Slurm %1 ignoriert topology.yaml, die erst mit 25.05 kam; verwenden Sie topology.conf</translation>
    </message>
    <message>
        <source>Slurm ignores topology.conf until slurm.conf sets TopologyPlugin; set it, and validate with that plugin</source>
        <translation>Slurm ignoriert topology.conf, solange slurm.conf kein TopologyPlugin setzt; setzen Sie es, und prüfen Sie mit diesem Plugin</translation>
    </message>
    <message>
        <source>Slurm before 26.05 does not read this value of %1 as %2, and converts it; write the value in another form</source>
        <translation>Slurm vor 26.05 erkennt diesen Wert von %1 nicht als %2 und wandelt ihn um; schreiben Sie ihn anders</translation>
    </message>
    <message>
        <source>%1 must be a single value, not a list or a mapping; write a host list as one quoted text</source>
        <translation>%1 muss ein einzelner Wert sein, keine Liste und kein Mapping; schreiben Sie eine Hostliste als einen Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 takes whole numbers, not &quot;%2&quot;</source>
        <translation>%1 erwartet ganze Zahlen, nicht „%2“</translation>
    </message>
    <message>
        <source>%1 has no value; give it a list, or remove it</source>
        <translation>%1 hat keinen Wert; geben Sie eine Liste an, oder entfernen Sie den Schlüssel</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>each item of %1 must be a mapping of keys and values; check the indentation</source>
        <translation>jedes Element von %1 muss ein Mapping aus Schlüsseln und Werten sein; prüfen Sie die Einrückung</translation>
    </message>
    <message>
        <source>Slurm ignores the key %1; here it reads %2</source>
        <translation>Slurm ignoriert den Schlüssel %1; hier liest es %2</translation>
    </message>
    <message>
        <source>the file must be a list of topologies, each starting with &quot;- topology: NAME&quot;</source>
        <translation>die Datei muss eine Liste von Topologien sein, die jeweils mit „- topology: NAME“ beginnen</translation>
    </message>
    <message>
        <source>%1 must hold a mapping; check the indentation of the lines below it</source>
        <translation>%1 muss ein Mapping enthalten; prüfen Sie die Einrückung der Zeilen darunter</translation>
    </message>
    <message>
        <source>Slurm %1 needs topology &quot;%2&quot; to have exactly one of %3, and it has %4</source>
        <translation>Slurm %1 verlangt für die Topologie „%2“ genau eines von %3, sie hat aber %4</translation>
    </message>
    <message>
        <source>this item has no name; add &quot;%1: NAME&quot;</source>
        <translation>dieses Element hat keinen Namen; ergänzen Sie „%1: NAME“</translation>
    </message>
    <message>
        <source>switch %1 has both nodes and children, so Slurm ignores its children; remove one key</source>
        <translation>Switch %1 hat sowohl nodes als auch children, daher ignoriert Slurm children; entfernen Sie einen Schlüssel</translation>
    </message>
    <message>
        <source>an earlier topology is also called &quot;%1&quot;, so no partition can choose between them; rename one</source>
        <translation>eine frühere Topologie heißt ebenfalls „%1“, daher kann keine Partition zwischen ihnen wählen; benennen Sie eine um</translation>
    </message>
    <message>
        <source>an earlier topology is already the default, so &quot;%1&quot; is not; remove one cluster_default</source>
        <translation>eine frühere Topologie ist bereits der Standard, „%1“ daher nicht; entfernen Sie ein cluster_default</translation>
    </message>
    <message>
        <source>there is not enough memory; check that the input is the right one, or allow the program more</source>
        <translation>der Arbeitsspeicher reicht nicht; prüfen Sie, ob es die richtige Eingabe ist, oder erlauben Sie dem Programm mehr</translation>
    </message>
    <message>
        <source>there is no such file; check the path</source>
        <translation>diese Datei gibt es nicht; prüfen Sie den Pfad</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>Lesen nicht möglich: %1</translation>
    </message>
    <message>
        <source>it is larger than the limit of 1 GiB; check that it is the right file</source>
        <translation>die Datei überschreitet die Grenze von 1 GiB; prüfen Sie, ob es die richtige ist</translation>
    </message>
    <message>
        <source>this is a pipe or a device; name a file</source>
        <translation>dies ist eine Pipe oder ein Gerät; nennen Sie eine Datei</translation>
    </message>
    <message>
        <source>cannot write it: %1. Nothing was changed; check that the folder exists, is writable and has room</source>
        <translation>Schreiben nicht möglich: %1. Nichts wurde geändert; prüfen Sie, ob der Ordner existiert, beschreibbar ist und Platz hat</translation>
    </message>
    <message>
        <source>its subgraphs expand to more edges than the limit</source>
        <translation>die Teilgraphen stehen für mehr Kanten, als die Grenze erlaubt</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>zu tief verschachtelt</translation>
    </message>
    <message>
        <source>the reply of %1 was cut short; check the network and any proxy, and try again</source>
        <translation>die Antwort von %1 wurde abgeschnitten; prüfen Sie Netzwerk und Proxy, und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>cannot reach %1 (%2); check the address and the network</source>
        <translation>%1 ist nicht erreichbar (%2); prüfen Sie Adresse und Netzwerk</translation>
    </message>
    <message>
        <source>web address</source>
        <translation>Webadresse</translation>
    </message>
    <message>
        <source>this is not a whole address; write it as https://host/path</source>
        <translation>dies ist keine vollständige Adresse; schreiben Sie sie als https://host/path</translation>
    </message>
    <message>
        <source>%1 is a link-local or instance metadata address, which is never contacted; give the service&apos;s own address</source>
        <translation>%1 ist eine Link-Local- oder Instanzmetadaten-Adresse, die nie kontaktiert wird; geben Sie die eigene Adresse des Dienstes an</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form; choose the file of your certificate authority</source>
        <translation>%1 enthält kein Zertifikat im PEM-Format; wählen Sie die Datei Ihrer Zertifizierungsstelle</translation>
    </message>
    <message>
        <source>the certificate of %1 is not trusted (%2). It was issued to %3 by %4, and is valid until %5. Give the file of its certificate authority, or trust this SHA-256 fingerprint if you know that it is the server&apos;s: %6</source>
        <translation>das Zertifikat von %1 ist nicht vertrauenswürdig (%2). Es ist von %4 für %3 ausgestellt und gilt bis %5. Geben Sie die Datei seiner Zertifizierungsstelle an, oder vertrauen Sie diesem SHA-256-Fingerabdruck, falls es der des Servers ist: %6</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>der Vorgang wurde abgebrochen</translation>
    </message>
    <message>
        <source>a reply is larger than the limit of %1 MiB; check the address, or ask for less</source>
        <translation>eine Antwort überschreitet die Grenze von %1 MiB; prüfen Sie die Adresse, oder fordern Sie weniger an</translation>
    </message>
    <message>
        <source>%1 stopped answering for %2 s; check the network, or allow a longer time-out</source>
        <translation>%1 hat %2 s lang nicht mehr geantwortet; prüfen Sie das Netzwerk, oder erlauben Sie ein längeres Timeout</translation>
    </message>
    <message>
        <source>the server redirects to %1, and credentials are not sent after a redirect; if you trust that address, give it instead</source>
        <translation>der Server leitet zu %1 um, und Zugangsdaten werden dorthin nicht weitergegeben; wenn Sie dieser Adresse vertrauen, geben Sie stattdessen sie an</translation>
    </message>
    <message>
        <source>the server refused the login; renew the context&apos;s credentials, so that kubectl works</source>
        <translation>der Server hat die Anmeldung abgelehnt; erneuern Sie die Zugangsdaten des Kontexts, sodass kubectl funktioniert</translation>
    </message>
    <message>
        <source>the server answered with HTTP status %1; check the address and your access to it</source>
        <translation>der Server antwortete mit HTTP-Status %1; prüfen Sie die Adresse und Ihren Zugriff darauf</translation>
    </message>
    <message>
        <source>the server is not trusted (%1); check the kubeconfig&apos;s certificate-authority and tls-server-name</source>
        <translation>der Server ist nicht vertrauenswürdig (%1); prüfen Sie certificate-authority und tls-server-name in der Kubeconfig</translation>
    </message>
    <message>
        <source>this context logs in by running %1, which you have not allowed; on the command line, add --allow-exec</source>
        <translation>dieser Kontext führt zur Anmeldung %1 aus, was Sie nicht erlaubt haben; geben Sie auf der Kommandozeile --allow-exec an</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is not checked, as the kubeconfig has insecure-skip-tls-verify</source>
        <translation>das Zertifikat des Servers wird nicht geprüft, da die Kubeconfig insecure-skip-tls-verify enthält</translation>
    </message>
    <message>
        <source>the server is at a link-local or instance metadata address, which is never contacted; check the kubeconfig</source>
        <translation>der Server hat eine Link-Local- oder Instanzmetadaten-Adresse, die nie kontaktiert wird; prüfen Sie die Kubeconfig</translation>
    </message>
    <message>
        <source>the client key is missing, encrypted, or neither RSA nor EC; check the kubeconfig&apos;s user</source>
        <translation>der Client-Schlüssel fehlt, ist verschlüsselt oder weder RSA noch EC; prüfen Sie den user der Kubeconfig</translation>
    </message>
    <message>
        <source>the server repeats one page of the list; check any proxy in front of it</source>
        <translation>der Server wiederholt eine Seite der Liste; prüfen Sie einen etwaigen Proxy davor</translation>
    </message>
    <message>
        <source>no kubeconfig has a context; set KUBECONFIG, or name the file</source>
        <translation>keine Kubeconfig hat einen Kontext; setzen Sie KUBECONFIG, oder nennen Sie die Datei</translation>
    </message>
    <message>
        <source>there is no context &quot;%1&quot;; name one of: %2</source>
        <translation>es gibt keinen Kontext „%1“; nennen Sie einen von diesen: %2</translation>
    </message>
    <message>
        <source>%1:%2: this is not valid YAML; correct it, so that kubectl works</source>
        <translation>%1:%2: dies ist kein gültiges YAML; korrigieren Sie es, sodass kubectl funktioniert</translation>
    </message>
    <message>
        <source>the context names the %1 &quot;%2&quot;, which no kubeconfig defines; add it</source>
        <translation>der Kontext nennt den %1-Eintrag „%2“, den keine Kubeconfig definiert; fügen Sie ihn hinzu</translation>
    </message>
    <message>
        <source>%1:%2: the cluster&apos;s server is not an address; write it as https://host:port</source>
        <translation>%1:%2: der server des Clusters ist keine Adresse; schreiben Sie ihn als https://host:port</translation>
    </message>
    <message>
        <source>%1:%2: a login with %3 is not supported; use a token, a client certificate or an exec plug-in</source>
        <translation>%1:%2: eine Anmeldung mit %3 wird nicht unterstützt; verwenden Sie ein Token, ein Client-Zertifikat oder ein exec-Plugin</translation>
    </message>
    <message>
        <source>%1 gave no credential (%2); log in so that kubectl works without a prompt</source>
        <translation>%1 lieferte keine Zugangsdaten (%2); melden Sie sich an, sodass kubectl ohne Rückfrage funktioniert</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>cannot start %1 (%2); check that it is installed</source>
        <translation>%1 lässt sich nicht starten (%2); prüfen Sie, ob es installiert ist</translation>
    </message>
    <message>
        <source>%1 took more than %2 s, or printed more than 1 GiB; try it in a terminal</source>
        <translation>%1 brauchte mehr als %2 s oder gab mehr als 1 GiB aus; versuchen Sie es in einem Terminal</translation>
    </message>
    <message>
        <source>this is not a host for ssh; write HOST, USER@HOST or USER@HOST:PORT</source>
        <translation>dies ist kein Host für ssh; schreiben Sie HOST, USER@HOST oder USER@HOST:PORT</translation>
    </message>
    <message>
        <source>ssh failed (%1); check that &quot;ssh %2&quot; logs in without asking for anything</source>
        <translation>ssh ist fehlgeschlagen (%1); prüfen Sie, ob sich „ssh %2“ ohne Rückfrage anmeldet</translation>
    </message>
    <message>
        <source>a command failed (%1); check that it works in a terminal there</source>
        <translation>ein Befehl ist fehlgeschlagen (%1); prüfen Sie, ob er dort in einem Terminal funktioniert</translation>
    </message>
    <message>
        <source>The node table, as CSV</source>
        <translation>Knotentabelle als CSV</translation>
    </message>
    <message>
        <source>no source describes the fabric; add an ibnetdiscover dump or a tree topology.conf</source>
        <translation>keine Quelle beschreibt die Fabric; fügen Sie einen ibnetdiscover-Dump oder eine topology.conf mit Baum hinzu</translation>
    </message>
    <message>
        <source>The fabric, as Graphviz DOT</source>
        <translation>Fabric als Graphviz DOT</translation>
    </message>
    <message>
        <source>an open finding affects this export: %1</source>
        <translation>ein offener Befund betrifft diesen Export: %1</translation>
    </message>
    <message>
        <source>in all, %1 open findings affect this export; the Findings panel and the check command list them</source>
        <translation>insgesamt betreffen ihn %1 offene Befunde; der Bereich „Befunde“ und der Befehl check listen sie auf</translation>
    </message>
    <message>
        <source>no host has a name, so there is nothing to export; add a name map for the adapters</source>
        <translation>kein Host hat einen Namen, daher gibt es nichts zu exportieren; fügen Sie eine Namenszuordnung für die Adapter hinzu</translation>
    </message>
    <message>
        <source>this undo file is for the server %1, not %2; choose the context of that server</source>
        <translation>dies macht Änderungen auf %1 rückgängig, nicht auf %2; wählen Sie jenen Kontext</translation>
    </message>
    <message>
        <source>the result is empty, so nothing is applied and nothing is removed</source>
        <translation>das Ergebnis ist leer, daher wird nichts angewendet und nichts entfernt</translation>
    </message>
    <message>
        <source>the dry run was stopped, and nothing was changed</source>
        <translation>der Probelauf wurde gestoppt, nichts wurde geändert</translation>
    </message>
    <message>
        <source>; publish it under another name</source>
        <translation>; veröffentlichen Sie es unter einem anderen Namen</translation>
    </message>
    <message>
        <source>the cluster does not serve %1 in API version %2; install its controller, or choose a version that the cluster has</source>
        <translation>der Cluster bietet %1 in %2 nicht an; installieren Sie den Controller, oder wählen Sie die vorhandene Version</translation>
    </message>
    <message>
        <source>Rackwright does not apply %1</source>
        <translation>Rackwright wendet %1 nicht an</translation>
    </message>
    <message>
        <source>%1 left out, because the cluster does not have them and Rackwright never creates nodes: %2</source>
        <translation>%1 ausgelassen, da nicht im Cluster vorhanden und Knoten nie angelegt werden: %2</translation>
    </message>
    <message>
        <source>%1 left out, as they were replaced since the source was read; read it again: %2</source>
        <translation>%1 ausgelassen, da seit dem Lesen der Quelle ersetzt; lesen Sie die Quelle erneut: %2</translation>
    </message>
    <message>
        <source>the cluster has none of these nodes, so nothing is applied and nothing is removed; check the context</source>
        <translation>der Cluster hat keinen dieser Knoten, daher wird nichts angewendet und nichts entfernt; prüfen Sie den Kontext</translation>
    </message>
    <message>
        <source>the keys that Rackwright set earlier are removed from %1, which this export no longer includes: %2</source>
        <translation>unsere Schlüssel werden von %1 entfernt, da in diesem Export nicht mehr enthalten: %2</translation>
    </message>
    <message>
        <source>objects that Rackwright created earlier are deleted, because this export no longer includes them: %1</source>
        <translation>eigene Objekte werden gelöscht, da dieser Export sie nicht mehr enthält: %1</translation>
    </message>
    <message>
        <source>Rackwright&apos;s label %1 stays on %2, because the node labels are the only source of the fabric; add another source to have it removed</source>
        <translation>unser Label %1 bleibt auf %2, da außer den Labels keine Quelle die Fabric beschreibt; fügen Sie eine hinzu, damit es entfernt wird</translation>
    </message>
    <message>
        <source>the label %1, which %2 owns, stays on %3, although this topology has no such tier</source>
        <translation>das Label %1 von %2 bleibt auf %3, obwohl diese Topologie keine solche Ebene hat</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 anlegen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>%1, in conflict with %2</source>
        <translation>%1, im Konflikt mit %2</translation>
    </message>
    <message>
        <source>In %1 (%2): %3 to create, %4 to change, %5 to delete, %6 unchanged.</source>
        <translation>In %1 (%2): %3 anzulegen, %4 zu ändern, %5 zu löschen, %6 unverändert.</translation>
    </message>
    <message>
        <source>someone changed it after the dry run</source>
        <translation>jemand hat es nach dem Probelauf geändert</translation>
    </message>
    <message>
        <source>nothing was applied, as the dry run failed or was for another server</source>
        <translation>nichts wurde angewendet, da der Probelauf fehlschlug oder einem anderen Server galt</translation>
    </message>
    <message>
        <source>nothing was applied, because other field managers own fields that would change; to take those fields over on the command line, add --force-conflicts</source>
        <translation>nichts wurde angewendet, da das zu Ändernde anderen gehört; geben Sie zur Übernahme auf der Kommandozeile --force-conflicts an</translation>
    </message>
    <message>
        <source>nothing was applied, because this undo file already exists and may be needed to undo an earlier run; name another file</source>
        <translation>nichts wurde angewendet, da diese Datei existiert und womöglich einen früheren Lauf rückgängig macht; nennen Sie eine andere</translation>
    </message>
    <message>
        <source>you stopped it</source>
        <translation>von Ihnen gestoppt</translation>
    </message>
    <message>
        <source>the first %1 of %2 changes were made, and it stopped at %3 (%4). Apply again for the rest, or undo with the saved file</source>
        <translation>die ersten %1 von %2 Änderungen wurden vorgenommen, bei %3 wurde gestoppt (%4). Wenden Sie für den Rest erneut an, oder machen Sie sie mit der gespeicherten Datei rückgängig</translation>
    </message>
    <message>
        <source>%1 left out, as Kubernetes does not have them: %2</source>
        <translation>%1 ausgelassen, da in Kubernetes nicht vorhanden: %2</translation>
    </message>
    <message>
        <source>no source shows a node with the label %1; add the cluster&apos;s nodes, or check its spelling</source>
        <translation>keine Quelle zeigt einen Knoten mit dem Label %1; fügen Sie die Knoten des Clusters hinzu, oder prüfen Sie die Schreibweise</translation>
    </message>
    <message>
        <source>no selected node has a known place, so there is nothing to publish; add a source of topology</source>
        <translation>kein ausgewählter Knoten hat eine bekannte Position, daher gibt es nichts zu veröffentlichen; fügen Sie eine Topologiequelle hinzu</translation>
    </message>
    <message>
        <source>the nodes&apos; uids are unknown, so kubectl would create any that the cluster lacks; Rackwright&apos;s apply never does</source>
        <translation>die UIDs der Knoten sind unbekannt, daher würde kubectl im Cluster fehlende Knoten anlegen; das Anwenden mit Rackwright tut das nie</translation>
    </message>
    <message>
        <source>Kueue&apos;s API version must be v1beta2, or v1beta1 for Kueue 0.14</source>
        <translation>die API-Version von Kueue muss v1beta2 sein, oder v1beta1 für Kueue 0.14</translation>
    </message>
    <message>
        <source>the scheduler will ignore %1, for lack of the label of one topology level: %2</source>
        <translation>der Scheduler wird %1 ignorieren, da das Label einer Ebene fehlt: %2</translation>
    </message>
    <message>
        <source>these topology levels work only once the nodes have the matching labels; publish the node labels too</source>
        <translation>diese Ebenen wirken, sobald die Knoten ihre Labels haben; veröffentlichen Sie auch diese</translation>
    </message>
    <message>
        <source>the scheduler will split NVLink domains that lie under several values of %1: %2</source>
        <translation>der Scheduler wird NVLink-Domänen aufteilen, die unter mehreren Werten von %1 liegen: %2</translation>
    </message>
    <message>
        <source>the ResourceFlavor selects the nodes that the GPU Operator labels nvidia.com/gpu.present; give a node selector to use other nodes</source>
        <translation>der Flavor nimmt die Knoten, die der GPU Operator mit nvidia.com/gpu.present kennzeichnet; geben Sie für andere einen Knotenselektor an</translation>
    </message>
    <message>
        <source>Kueue Topology and ResourceFlavor</source>
        <translation>Kueue-Topology und ResourceFlavor</translation>
    </message>
    <message>
        <source>KAI Topology</source>
        <translation>KAI-Topology</translation>
    </message>
    <message>
        <source>the answer is not a whole Kubernetes list; check that the context&apos;s server is an API server</source>
        <translation>die Antwort ist keine vollständige Kubernetes-Liste; prüfen Sie, ob der Server des Kontexts ein API-Server ist</translation>
    </message>
    <message>
        <source>a Job manifest needs a queue and a container image; give both</source>
        <translation>ein Job-Manifest braucht eine Queue und ein Container-Image; geben Sie beides an</translation>
    </message>
    <message>
        <source>several pods share a node here, but each claims the ComputeDomain&apos;s channel; give each pod all GPUs of a node</source>
        <translation>hier teilen sich mehrere Pods einen Knoten, aber jeder beansprucht den Kanal der ComputeDomain; geben Sie jedem Pod alle GPUs eines Knotens</translation>
    </message>
    <message>
        <source>KAI forms slices only in a PyTorchJob or a LeaderWorkerSet; move the pod template into one of those</source>
        <translation>KAI bildet Slices nur in einem PyTorchJob oder LeaderWorkerSet; verschieben Sie das Pod-Template dorthin</translation>
    </message>
    <message>
        <source>%1 left out, as no source gives their place: %2</source>
        <translation>%1 ausgelassen, da keine Quelle die Position nennt: %2</translation>
    </message>
    <message>
        <source>names that cannot be label values are encoded, such as &quot;%1&quot; as %2</source>
        <translation>Namen, die keine Label-Werte sein können, werden kodiert, etwa „%1“ als %2</translation>
    </message>
    <message>
        <source>Kubernetes node labels</source>
        <translation>Kubernetes-Knoten-Labels</translation>
    </message>
    <message>
        <source>Node Feature Discovery objects</source>
        <translation>Objekte für Node Feature Discovery</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the value of the label %2, which has at most 63 letters, digits, &apos;-&apos;, &apos;_&apos; and &apos;.&apos;</source>
        <translation>„%1“ ist als Wert des Labels %2 unzulässig; erlaubt sind höchstens 63 Buchstaben, Ziffern, „-“, „_“ und „.“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a file in a ConfigMap; use letters, digits, &apos;-&apos;, &apos;_&apos; and &apos;.&apos;</source>
        <translation>„%1“ ist in einer ConfigMap als Dateiname unzulässig; verwenden Sie Buchstaben, Ziffern, „-“, „_“ und „.“</translation>
    </message>
    <message>
        <source>the ConfigMap would hold more than 1 MiB; export only the skeleton (no node lists), with dynamic nodes</source>
        <translation>die ConfigMap enthielte mehr als 1 MiB; exportieren Sie nur das Gerüst (ohne Knotenlisten), mit dynamischen Knoten</translation>
    </message>
    <message>
        <source>a ResourceFlavor needs from 1 to 8 node labels</source>
        <translation>ein ResourceFlavor braucht 1 bis 8 Knoten-Labels</translation>
    </message>
    <message>
        <source>Kubernetes takes only names of lower-case letters, digits, &apos;-&apos; and, outside namespaces, &apos;.&apos;</source>
        <translation>Kubernetes erlaubt nur Namen aus Kleinbuchstaben, Ziffern, „-“ und, außer bei Namespaces, „.“</translation>
    </message>
    <message>
        <source>two objects would have this name; rename one in its source</source>
        <translation>zwei Objekte hätten diesen Namen; benennen Sie eines in seiner Quelle um</translation>
    </message>
    <message>
        <source>%1 manages %2; stop it before you take these objects over, or it will write its own values back</source>
        <translation>%1 verwaltet %2; stoppen Sie es vor der Übernahme, sonst schreibt es sie zurück</translation>
    </message>
    <message>
        <source>%1 owns fields that would change in %2</source>
        <translation>%1 besitzt Felder, die sich in %2 ändern würden</translation>
    </message>
    <message>
        <source>this is not a whole undo file; name one that apply saved</source>
        <translation>dies ist keine vollständige Undo-Datei; nennen Sie eine, die apply gespeichert hat</translation>
    </message>
    <message>
        <source>without node lists, Slurm learns each node&apos;s place only from the annotations for dynamic nodes; turn those on</source>
        <translation>ohne Knotenlisten erfährt Slurm die Position jedes Knotens nur aus den Annotationen für dynamische Knoten; schalten Sie diese ein</translation>
    </message>
    <message>
        <source>no source lists slurmd pods, so the host names are used as Slurm&apos;s node names; add the Kubernetes cluster as a source to be sure of them</source>
        <translation>keine Quelle führt slurmd-Pods auf, daher gelten die Hostnamen als die von Slurm; fügen Sie den Cluster hinzu, um sicherzugehen</translation>
    </message>
    <message>
        <source>two slurmd pods share the node %1 or the name %2; give a pod selector that matches only one of them</source>
        <translation>zwei slurmd-Pods teilen sich den Knoten %1 oder den Namen %2; geben Sie einen Pod-Selektor an, der nur einen erfasst</translation>
    </message>
    <message>
        <source>no Ready slurmd pod is known in the namespace %1; check the namespace and the selectors, and that the sources include the pods</source>
        <translation>im Namespace %1 ist kein slurmd-Pod im Zustand Ready bekannt; prüfen Sie ihn, die Selektoren und ob die Quellen die Pods enthalten</translation>
    </message>
    <message>
        <source>%1 has both nodes and a pod selector; give one</source>
        <translation>%1 hat sowohl Knoten als auch einen Pod-Selektor; geben Sie nur eines an</translation>
    </message>
    <message>
        <source>no source gives the nodes of partition %1, so it is taken to be the NodeSet of that name; add sinfo&apos;s output, or give a pod selector</source>
        <translation>keine Quelle nennt die Knoten der Partition %1, daher gilt sie als das gleichnamige NodeSet; fügen Sie die Ausgabe von sinfo hinzu, oder geben Sie einen Pod-Selektor an</translation>
    </message>
    <message>
        <source>Slinky ConfigMap</source>
        <translation>Slinky-ConfigMap</translation>
    </message>
    <message>
        <source>this is not valid JSON; check quotes and commas</source>
        <translation>dies ist kein gültiges JSON; prüfen Sie Anführungszeichen und Kommas</translation>
    </message>
    <message>
        <source>the JSON nests too deeply; check that it is the right file</source>
        <translation>das JSON ist zu tief verschachtelt; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>%1 has the wrong type; use the type that Topograph expects for it</source>
        <translation>%1 hat den falschen Typ; er muss dem entsprechen, den Topograph erwartet</translation>
    </message>
    <message>
        <source>trimTiers is larger than any fabric; write how many tiers to leave out, such as 1</source>
        <translation>trimTiers ist größer als jede Fabric; geben Sie an, wie viele Ebenen entfallen sollen, etwa 1</translation>
    </message>
    <message>
        <source>%1 may have only matchLabels</source>
        <translation>%1 darf nur matchLabels enthalten</translation>
    </message>
    <message>
        <source>configUpdateMode must be skeleton-only or none</source>
        <translation>configUpdateMode muss skeleton-only oder none sein</translation>
    </message>
    <message>
        <source>topology %1 needs a plugin: topology/tree, topology/block or topology/flat</source>
        <translation>Topologie %1 braucht ein Plugin: topology/tree, topology/block oder topology/flat</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Gone: %1</source>
        <translation>Entfallen: %1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>The existing file has exactly this text.</source>
        <translation>Die vorhandene Datei hat genau diesen Text.</translation>
    </message>
    <message>
        <source>The existing file is of another kind, or cannot be read. All of it is replaced.</source>
        <translation>Die vorhandene Datei ist von anderer Art oder nicht lesbar. Sie wird vollständig ersetzt.</translation>
    </message>
    <message>
        <source>The existing file means the same; only its wording differs.</source>
        <translation>Die vorhandene Datei bedeutet dasselbe; nur ihre Schreibweise weicht ab.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) to the existing file.</source>
        <translation>
            <numerusform>%Ln Änderung an der vorhandenen Datei.</numerusform>
            <numerusform>%Ln Änderungen an der vorhandenen Datei.</numerusform>
        </translation>
    </message>
    <message>
        <source>not written, because the export has errors</source>
        <translation>nicht geschrieben, weil der Export Fehler enthält</translation>
    </message>
    <message>
        <source>not written, because Slurm would read a file of this name in another format; call it %1</source>
        <translation>nicht geschrieben, weil Slurm eine Datei dieses Namens in einem anderen Format lesen würde; nennen Sie sie %1</translation>
    </message>
    <message>
        <source>cannot keep a backup: %1. Nothing was changed; check that the folder is writable and has room</source>
        <translation>Sicherung nicht möglich: %1. Nichts wurde geändert; prüfen Sie, ob der Ordner beschreibbar ist und Platz hat</translation>
    </message>
    <message>
        <source>no source gives NVLink domains; add a topology.conf for topology/block, group hosts by name, export the inferred groups (on the command line, --accept-inferred), or export the tree</source>
        <translation>keine Quelle nennt NVLink-Domänen; fügen Sie eine topology.conf für topology/block hinzu, gruppieren Sie Hosts nach Namen, exportieren Sie die abgeleiteten Gruppen (auf der Kommandozeile --accept-inferred), oder exportieren Sie den Baum</translation>
    </message>
    <message>
        <source>Slurm would misread the name &quot;%1&quot;; correct it in its source</source>
        <translation>Slurm würde den Namen „%1“ falsch lesen; korrigieren Sie ihn in seiner Quelle</translation>
    </message>
    <message>
        <source>no switch is known for %1, so the file puts them under &quot;%2&quot;: %3</source>
        <translation>für %1 ist kein Switch bekannt, daher führt die Datei sie unter „%2“: %3</translation>
    </message>
    <message>
        <source>Slurm has TopologyPlugin=topology/%1; set it to topology/%2 when you deploy this file</source>
        <translation>Slurm hat TopologyPlugin=topology/%1; setzen Sie es auf topology/%2, wenn Sie diese Datei ausrollen</translation>
    </message>
    <message>
        <source>the hosts of %1 are left out, because their names are unknown; add a name map</source>
        <translation>für %1 fehlen die Hosts, da sie keinen Namen haben; fügen Sie eine Namenszuordnung hinzu</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be misread as a host list; correct it in its source</source>
        <translation>„%1“ würde fälschlich als Hostliste gelesen; korrigieren Sie den Namen in seiner Quelle</translation>
    </message>
    <message>
        <source>Topograph&apos;s graph JSON</source>
        <translation>Topograph-Graph als JSON</translation>
    </message>
    <message>
        <source>Topograph&apos;s model YAML</source>
        <translation>Topograph-Modell als YAML</translation>
    </message>
    <message>
        <source>Slurm 23.11 takes the base size from the blocks, so it cannot be %1; leave the sizes out</source>
        <translation>Slurm 23.11 übernimmt die Basisgröße von den Blöcken, sie kann daher nicht %1 sein; lassen Sie die Größen weg</translation>
    </message>
    <message>
        <source>topology.conf for topology/tree</source>
        <translation>topology.conf für topology/tree</translation>
    </message>
    <message>
        <source>topology.conf for topology/block</source>
        <translation>topology.conf für topology/block</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a topology; give each a name of its own, of letters, digits, &apos;-&apos;, &apos;_&apos; and &apos;.&apos;</source>
        <translation>„%1“ ist als Topologiename unzulässig; geben Sie jeder einen eigenen Namen aus Buchstaben, Ziffern, „-“, „_“ und „.“</translation>
    </message>
    <message>
        <source>%1 has a pod selector, which only the Slinky export takes; list its nodes</source>
        <translation>%1 hat einen Pod-Selektor, den nur der Slinky-Export annimmt; führen Sie die Knoten auf</translation>
    </message>
    <message>
        <source>%1 leaves out %2, which the cluster does not have</source>
        <translation>%1 lässt %2 aus, da nicht im Cluster vorhanden</translation>
    </message>
    <message>
        <source>no source gives the nodes of partition %1; add slurm.conf or sinfo&apos;s output, or list the nodes</source>
        <translation>keine Quelle nennt die Knoten der Partition %1; fügen Sie slurm.conf oder die Ausgabe von sinfo hinzu, oder führen Sie die Knoten auf</translation>
    </message>
    <message>
        <source>%1 is kept as its source has it, so its blocks are not renamed</source>
        <translation>%1 bleibt wie in der Quelle, die Blöcke werden daher nicht umbenannt</translation>
    </message>
    <message>
        <source>the topologies are kept as their source has them, so the NVLink domains of %1 are not used; to use them, define a new block topology in the export</source>
        <translation>die Topologien bleiben wie in ihrer Quelle, daher werden die NVLink-Domänen von %1 nicht verwendet; legen Sie dafür eine Blocktopologie neu an</translation>
    </message>
    <message>
        <source>Rackwright cannot build a topology/%1; it can only keep one that a source defines, under the same name</source>
        <translation>topology/%1 lässt sich nur aus einer Quelle übernehmen, unter dem dortigen Namen</translation>
    </message>
    <message>
        <source>the topology %1 is written as topology/flat, because none of its nodes has a known place under topology/%2</source>
        <translation>%1 hat unter topology/%2 keinen Knoten mit bekannter Position und ist daher flach</translation>
    </message>
    <message>
        <source>topology.yaml, with a topology for each partition</source>
        <translation>topology.yaml, mit einer Topologie je Partition</translation>
    </message>
    <message>
        <source>%1 has more than 4,096 ports; check its name</source>
        <translation>%1 hat mehr als 4.096 Ports; prüfen Sie den Namen</translation>
    </message>
    <message>
        <source>%1 already has another cable, which is kept; remove one of the two</source>
        <translation>%1 hat bereits ein anderes Kabel, das Vorrang hat; entfernen Sie eines der beiden</translation>
    </message>
    <message>
        <source>it is not available</source>
        <translation>es ist nicht verfügbar</translation>
    </message>
    <message>
        <source>the graph has no cables; write each as &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;gpu01&quot;:&quot;eth1&quot;</source>
        <translation>der Graph hat keine Kabel; schreiben Sie jedes als &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;gpu01&quot;:&quot;eth1&quot;</translation>
    </message>
    <message>
        <source>Graphviz cannot read it (%1); check that the file is whole, and that names are in quotes</source>
        <translation>Graphviz kann die Datei nicht lesen (%1); prüfen Sie, ob sie vollständig ist und Namen in Anführungszeichen stehen</translation>
    </message>
    <message>
        <source>these devices are treated as hosts, because nothing marks them as switches (add [function=&quot;leaf&quot;] to mark one): %1</source>
        <translation>diese gelten als Hosts, da nichts sie als Switches kennzeichnet, wie es [function=&quot;leaf&quot;] täte: %1</translation>
    </message>
    <message>
        <source>this line is damaged or cut short: %1. Run iblinkinfo again, and redirect it to a file</source>
        <translation>diese Zeile ist beschädigt oder abgeschnitten: %1. Führen Sie iblinkinfo erneut aus, und leiten Sie die Ausgabe in eine Datei um</translation>
    </message>
    <message>
        <source>several ports have the same LID and description as the far end of this link, as happens when no subnet manager runs; use ibnetdiscover, which gives GUIDs</source>
        <translation>mehrere Ports haben LID und Beschreibung dieser Gegenstelle, wie es ohne laufenden Subnet Manager vorkommt; verwenden Sie ibnetdiscover, das GUIDs liefert</translation>
    </message>
    <message>
        <source>the list is cut short or filtered: the far end of this cable, %1, has no line. Run iblinkinfo again</source>
        <translation>die Liste ist abgeschnitten oder gefiltert: Die Gegenstelle dieses Kabels, %1, hat keine Zeile. Führen Sie iblinkinfo erneut aus</translation>
    </message>
    <message>
        <source>this line is damaged or cut short: %1. Run ibnetdiscover -p again, and redirect it to a file</source>
        <translation>diese Zeile ist beschädigt oder abgeschnitten: %1. Führen Sie ibnetdiscover -p erneut aus, und leiten Sie die Ausgabe in eine Datei um</translation>
    </message>
    <message>
        <source>the report is cut short or filtered: line %1 has a cable to %2, but that port has no line. Run ibnetdiscover -p again</source>
        <translation>der Bericht ist abgeschnitten oder gefiltert: Zeile %1 hat ein Kabel zu %2, aber dieser Port hat keine Zeile. Führen Sie ibnetdiscover -p erneut aus</translation>
    </message>
    <message>
        <source>a cable needs a device and a port at both ends; complete this row, or remove it</source>
        <translation>ein Kabel braucht an beiden Enden ein Gerät und einen Port; vervollständigen oder entfernen Sie diese Zeile</translation>
    </message>
    <message>
        <source>these devices are treated as hosts because of their names or cables (a port name such as mlx5_0 would make that certain): %1</source>
        <translation>diese gelten wegen ihrer Namen oder Kabel als Hosts; ein Port wie mlx5_0 macht es eindeutig: %1</translation>
    </message>
    <message>
        <source>the graph has no devices; check the premises</source>
        <translation>der Graph hat keine Geräte; prüfen Sie die Premises</translation>
    </message>
    <message>
        <source>a link from &quot;%1&quot; to &quot;%2&quot; is left out, as the graph lacks one of them</source>
        <translation>ein Link von „%1“ zu „%2“ wird ausgelassen, da eines der beiden Geräte im Graphen fehlt</translation>
    </message>
    <message>
        <source>the list continues on a page that was not opened; open all its pages together</source>
        <translation>die Liste geht auf einer Seite weiter, die hier fehlt; öffnen Sie alle Seiten zusammen</translation>
    </message>
    <message>
        <source>the service could not reach %1, so the list is not whole; try again, or name one zone</source>
        <translation>der Dienst konnte %1 nicht erreichen, daher ist die Liste unvollständig; versuchen Sie es erneut, oder nennen Sie eine Zone</translation>
    </message>
    <message>
        <source>the list of instances has %1 that the topology lacks, so a page may be missing, or a filter too narrow: %2</source>
        <translation>die Instanzliste enthält %1 ohne Eintrag in der Topologie; vielleicht fehlt eine Seite, oder ein Filter ist zu eng: %2</translation>
    </message>
    <message>
        <source>the topology of %1 has an unknown form, and is left out: %2</source>
        <translation>die Topologie von %1 hat eine unbekannte Form und wird ausgelassen: %2</translation>
    </message>
    <message>
        <source>spare capacity is not shown, because no instance runs on it: %1 (%2)</source>
        <translation>Reservekapazität, auf der keine Instanz läuft und die nicht gezeigt wird: %1 (%2)</translation>
    </message>
    <message>
        <source>this is an error reply (%1); fetch the list again</source>
        <translation>dies ist eine Fehlerantwort (%1); rufen Sie die Liste erneut ab</translation>
    </message>
    <message>
        <source>it lists no instances; check the region, the project and any filter</source>
        <translation>die Liste enthält keine Instanzen; prüfen Sie Region, Projekt und etwaige Filter</translation>
    </message>
    <message>
        <source>this reply names instances, but gives no topology for them; check the region, and open it together with their topology list</source>
        <translation>die Liste nennt Instanzen, aber für keine die Topologie; prüfen Sie die Region, und öffnen Sie sie zusammen mit der Topologieliste</translation>
    </message>
    <message>
        <source>one in %1</source>
        <translation>einer in %1</translation>
    </message>
    <message>
        <source>the reply is damaged or cut short (%1); fetch or save it again, whole</source>
        <translation>die Antwort ist beschädigt oder abgeschnitten (%1); rufen Sie sie erneut ab, oder speichern Sie sie vollständig</translation>
    </message>
    <message>
        <source>it has a DOCTYPE, which no service sends</source>
        <translation>es enthält einen DOCTYPE, den kein Dienst sendet</translation>
    </message>
    <message>
        <source>a host may be missing (%1); collect it again once it answers</source>
        <translation>möglicherweise fehlt ein Host (%1); erfassen Sie ihn erneut, sobald er antwortet</translation>
    </message>
    <message>
        <source>this output expands to more than 20,000,000 lines; collect only the lines that are needed</source>
        <translation>dies steht für mehr als 20.000.000 Zeilen; erfassen Sie nur die benötigten Zeilen</translation>
    </message>
    <message>
        <source>no line says which host it came from; collect the output with pdsh or clush</source>
        <translation>keine Zeile sagt, von welchem Host sie stammt; erfassen Sie die Ausgabe mit pdsh oder clush</translation>
    </message>
    <message>
        <source>Demo cluster</source>
        <translation>Demo-Cluster</translation>
    </message>
    <message>
        <source>a host has an empty name; name it, or remove it</source>
        <translation>ein Host hat einen leeren Namen; benennen oder entfernen Sie ihn</translation>
    </message>
    <message>
        <source>saved pages do not show whether an earlier page is missing; check that these %1 pages are the whole list</source>
        <translation>gespeicherte Seiten zeigen nicht, ob vor der letzten eine fehlt; prüfen Sie, ob diese %1 alle sind</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>a file fetched from the web cannot include other files; save them all in one folder and open the file from there</source>
        <translation>eine abgerufene Datei darf keine anderen nennen; speichern Sie alle in einem Ordner, und öffnen Sie sie dort</translation>
    </message>
    <message>
        <source>the number of racks must be from 1 to %1</source>
        <translation>die Zahl der Racks muss zwischen 1 und %1 liegen</translation>
    </message>
    <message>
        <source>an NVLink domain of %1 takes %2, so ask for a multiple of that</source>
        <translation>eine NVLink-Domäne von %1 belegt %2; geben Sie daher ein Vielfaches davon an</translation>
    </message>
    <message>
        <source>%1 has NICs for 1 to %2 rails</source>
        <translation>%1 hat NICs für 1 bis %2 Rails</translation>
    </message>
    <message>
        <source>oversubscription must be a whole number from 1 to %1</source>
        <translation>die Überbuchung muss eine ganze Zahl von 1 bis %1 sein</translation>
    </message>
    <message>
        <source>%1 leaf</source>
        <translation>%1 Leaf</translation>
    </message>
    <message>
        <source>%1 spine</source>
        <translation>%1 Spine</translation>
    </message>
    <message>
        <source>%1 core</source>
        <translation>%1 Core</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Compute</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>not counted, as no source gives the cables</source>
        <translation>nicht gezählt, da keine Quelle die Kabel nennt</translation>
    </message>
    <message>
        <source>%1: %2 to nodes, %3 between switches</source>
        <translation>%1: %2 zu Knoten, %3 zwischen Switches</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>the dump is cut short: %1. Run ibnetdiscover again, or copy the whole file</source>
        <translation>der Dump ist abgeschnitten: %1. Führen Sie ibnetdiscover erneut aus, oder kopieren Sie die ganze Datei</translation>
    </message>
    <message>
        <source>the records have more than the limit of %1 ports; keep one dump of a fabric in a file</source>
        <translation>die Einträge haben mehr als die Grenze von %1 Ports; speichern Sie je Datei nur einen Dump einer Fabric</translation>
    </message>
    <message>
        <source>it ends in the middle of %1</source>
        <translation>er endet mitten in %1</translation>
    </message>
    <message>
        <source>this line is damaged or out of place: %1. Run ibnetdiscover again, and redirect it to a file</source>
        <translation>diese Zeile ist beschädigt oder an falscher Stelle: %1. Führen Sie ibnetdiscover erneut aus, und leiten Sie die Ausgabe in eine Datei um</translation>
    </message>
    <message>
        <source>it has no Switch or Ca record</source>
        <translation>er enthält keinen Switch- oder Ca-Datensatz</translation>
    </message>
    <message>
        <source>its last port line ends before the link speed</source>
        <translation>seine letzte Portzeile endet vor der Link-Geschwindigkeit</translation>
    </message>
    <message>
        <source>line %1 has a cable to %2, but that device has no record</source>
        <translation>Zeile %1 hat ein Kabel zu %2, aber dieses Gerät hat keinen Datensatz</translation>
    </message>
    <message>
        <source>its last record is unfinished</source>
        <translation>sein letzter Datensatz ist unvollständig</translation>
    </message>
    <message numerus="yes">
        <source>%Ln query(ies) failed or timed out, so discovery may have missed devices; run ibnetdiscover again to be sure</source>
        <translation>
            <numerusform>%Ln Abfrage endete mit Fehler oder Timeout, daher können Geräte fehlen; führen Sie ibnetdiscover sicherheitshalber erneut aus</numerusform>
            <numerusform>%Ln Abfragen endeten mit Fehler oder Timeout, daher können Geräte fehlen; führen Sie ibnetdiscover sicherheitshalber erneut aus</numerusform>
        </translation>
    </message>
    <message>
        <source>an earlier line has another cable on this port, and that one is kept (%1 in all); keep only one dump of a fabric in each file</source>
        <translation>eine frühere Zeile, die Vorrang hat, nennt an diesem Port ein anderes Kabel (insgesamt %1); speichern Sie je Datei nur einen Dump einer Fabric</translation>
    </message>
    <message>
        <source>a quote is never closed; check that the table is whole</source>
        <translation>ein Anführungszeichen wird nie geschlossen; prüfen Sie, ob die Tabelle vollständig ist</translation>
    </message>
    <message>
        <source>hosts overlap in their rack units; unless they share a chassis, check the positions of %1</source>
        <translation>Hosts überlappen sich in ihren Höheneinheiten; falls sie kein Gehäuse teilen, prüfen Sie die Positionen von %1</translation>
    </message>
    <message>
        <source>rows with these roles or names are treated as equipment, not hosts (a role that ends in &quot;server&quot; marks a host): %1</source>
        <translation>diese Rollen oder Namen gelten als sonstige Geräte; eine Rolle, die auf „server“ endet, ergibt einen Host: %1</translation>
    </message>
    <message>
        <source>no row is a host; check the columns</source>
        <translation>keine Zeile ist ein Host; prüfen Sie die Spalten</translation>
    </message>
    <message>
        <source>sheet %1: %2</source>
        <translation>Blatt %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a rack unit from 1 to 100, so the position is left unknown</source>
        <translation>„%1“ ist keine Höheneinheit von 1 bis 100, daher bleibt die Position unbekannt</translation>
    </message>
    <message>
        <source>the %1 is a formula without a saved value, and is left out; save the workbook from a spreadsheet program</source>
        <translation>das Feld %1 ist eine Formel ohne gespeicherten Wert und wird ausgelassen; speichern Sie die Arbeitsmappe in einer Tabellenkalkulation</translation>
    </message>
    <message>
        <source>the %1 is the spreadsheet error %2, and is left out; correct that cell</source>
        <translation>das Feld %1 enthält den Fehler %2 und wird ausgelassen; korrigieren Sie diese Zelle</translation>
    </message>
    <message>
        <source>an earlier row puts %1 elsewhere, and that row is used; remove one of the two</source>
        <translation>eine frühere Zeile, die Vorrang hat, führt %1 an anderer Stelle; entfernen Sie eine der beiden</translation>
    </message>
    <message>
        <source>this table lacks the columns that you chose, so its own headings are used</source>
        <translation>die gewählten Spalten fehlen hier, daher gelten die eigenen Überschriften</translation>
    </message>
    <message>
        <source>&amp;Host name</source>
        <translation>&amp;Hostname</translation>
    </message>
    <message>
        <source>Lowest &amp;unit</source>
        <translation>Unterste H&amp;E</translation>
    </message>
    <message>
        <source>H&amp;eight in units</source>
        <translation>Höhe &amp;in HE</translation>
    </message>
    <message>
        <source>Ro&amp;w or hall</source>
        <translation>Reihe oder Ha&amp;lle</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>&amp;Standort</translation>
    </message>
    <message>
        <source>R&amp;ole</source>
        <translation>R&amp;olle</translation>
    </message>
    <message>
        <source>St&amp;atus</source>
        <translation>St&amp;atus</translation>
    </message>
    <message>
        <source>if this is an inventory, it is unclear which column gives the %1. Its headings are: %2. Choose them, as with --columns host=HEADING,rack=HEADING</source>
        <translation>falls dies ein Inventar ist, ist unklar, welche Spalte für %1 steht. Die Überschriften sind: %2. Wählen Sie die Spalten, etwa mit --columns host=HEADING,rack=HEADING</translation>
    </message>
    <message>
        <source>this row looks like a total, and is left out</source>
        <translation>diese Zeile gilt als Summe und wird ausgelassen</translation>
    </message>
    <message>
        <source>this row does not fit the %1 columns of the heading; check that it is whole, and put a list of nodes in quotes</source>
        <translation>diese Zeile passt nicht zu den %1 Spalten der Kopfzeile; prüfen Sie, ob sie vollständig ist, und setzen Sie eine Knotenliste in Anführungszeichen</translation>
    </message>
    <message>
        <source>a job needs a name, and either its nodes or, if it is waiting, a size</source>
        <translation>ein Job braucht einen Namen und seine Knoten oder, wenn er wartet, eine Größe</translation>
    </message>
    <message>
        <source>the job&apos;s %1 nodes are not a multiple of its segment, %2</source>
        <translation>die %1 Knoten des Jobs sind kein Vielfaches seiner Segmentgröße %2</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not &quot;%2&quot;</source>
        <translation>%1 muss eine ganze Zahl sein, nicht „%2“</translation>
    </message>
    <message>
        <source>movable must be true or false, not &quot;%1&quot;</source>
        <translation>movable muss true oder false sein, nicht „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty</source>
        <translation>„%1“ fehlt oder ist leer</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1 is expected</source>
        <translation>erwartet wird eine ganze Zahl von 0 bis %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known kind</source>
        <translation>„%1“ ist keine bekannte Art</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short (%1); save it again, whole</source>
        <translation>das JSON ist beschädigt oder abgeschnitten (%1); speichern Sie es erneut und vollständig</translation>
    </message>
    <message>
        <source>the JSON is not as its program writes it (%1); save it again, unedited</source>
        <translation>das JSON ist nicht so, wie sein Programm es schreibt (%1); speichern Sie es erneut, ohne es zu bearbeiten</translation>
    </message>
    <message>
        <source>all pods are in the namespace %1; if other namespaces use GPUs, save their pods too with kubectl get pods -A</source>
        <translation>alle Pods gehören zum Namespace %1; falls andere GPUs nutzen, speichern Sie sie mit kubectl get pods -A</translation>
    </message>
    <message>
        <source>you are not allowed to list the pods of all namespaces, so it is unknown which GPUs are free; ask for that permission</source>
        <translation>Sie dürfen nicht die Pods aller Namespaces auflisten, daher ist unbekannt, was frei ist; beantragen Sie dieses Recht</translation>
    </message>
    <message>
        <source>the ResourceClaims were not read, so the use of DRA GPUs is unknown; add them, or ask for the right to list them</source>
        <translation>die ResourceClaims wurden nicht gelesen, daher ist die Belegung der DRA-GPUs unbekannt; fügen Sie sie hinzu, oder beantragen Sie das Recht, sie aufzulisten</translation>
    </message>
    <message>
        <source>this is a kubeconfig; to read its cluster, use Connect, or the source kubernetes:// with --kubeconfig</source>
        <translation>dies ist eine Kubeconfig; um ihren Cluster zu lesen, verwenden Sie „Verbinden“ oder die Quelle kubernetes:// mit --kubeconfig</translation>
    </message>
    <message>
        <source>the list is cut short, because it does not end with its &quot;kind&quot; field; save the whole list again</source>
        <translation>die Liste ist abgeschnitten, da sie nicht mit ihrem kind endet; speichern Sie sie erneut und vollständig</translation>
    </message>
    <message>
        <source>this is only the first page of a list; save all of it with kubectl get</source>
        <translation>dies ist nur die erste Seite einer Liste; speichern Sie sie mit kubectl get vollständig</translation>
    </message>
    <message>
        <source>this holds no nodes, pods or GPU devices; save them with kubectl get nodes,pods -A -o json</source>
        <translation>dies enthält keine Knoten, Pods oder GPU-Geräte; speichern Sie sie mit kubectl get nodes,pods -A -o json</translation>
    </message>
    <message>
        <source>objects of these kinds are not read: %1</source>
        <translation>Objekte dieser Arten werden nicht gelesen: %1</translation>
    </message>
    <message>
        <source>you are not allowed to list ResourceSlices, so GPUs that only DRA hands out are not counted</source>
        <translation>Sie dürfen keine ResourceSlices auflisten, daher werden GPUs, die nur DRA vergibt, nicht gezählt</translation>
    </message>
    <message>
        <source>an object has no name</source>
        <translation>ein Objekt hat keinen Namen</translation>
    </message>
    <message>
        <source>the Kubernetes objects are damaged or cut short (%1); save them again, whole</source>
        <translation>die Kubernetes-Objekte sind beschädigt oder abgeschnitten (%1); speichern Sie sie erneut und vollständig</translation>
    </message>
    <message>
        <source>no node has the label %1; check its spelling</source>
        <translation>kein Knoten hat das Label %1; prüfen Sie die Schreibweise</translation>
    </message>
    <message>
        <source>none of the node labels is a known topology label; choose the label keys that give the topology, or add another source</source>
        <translation>kein Label ist als Topologie-Label bekannt; wählen Sie die passenden Schlüssel, oder fügen Sie eine weitere Quelle hinzu</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a quantity</source>
        <translation>„%1“ ist keine Mengenangabe</translation>
    </message>
    <message>
        <source>Running scontrol…</source>
        <translation>scontrol wird ausgeführt…</translation>
    </message>
    <message>
        <source>Runs scontrol to read nodes, partitions, topology and jobs. It changes nothing. Your own ssh settings apply, and ssh must log in without a prompt.</source>
        <translation>Führt scontrol aus, um Knoten, Partitionen, Topologie und Jobs zu lesen. Ändert nichts. Es gelten Ihre eigenen ssh-Einstellungen, und ssh muss sich ohne Rückfrage anmelden.</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>&amp;Host</translation>
    </message>
    <message>
        <source>user@login-node, or empty for this machine</source>
        <translation>user@login-node, oder leer für diesen Rechner</translation>
    </message>
    <message>
        <source>Reads the nodes, pods and GPU devices. It changes nothing.</source>
        <translation>Liest die Knoten, Pods und GPU-Geräte. Ändert nichts.</translation>
    </message>
    <message>
        <source>Default: the current one</source>
        <translation>Standard: der aktuelle</translation>
    </message>
    <message>
        <source>A file on a web server</source>
        <translation>Datei auf einem Webserver</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>this profile takes its keys from a metadata service, which is never contacted; use another</source>
        <translation>dieses Profil bezieht seine Schlüssel von einem Metadatendienst, der nie kontaktiert wird; verwenden Sie ein anderes</translation>
    </message>
    <message>
        <source>run aws sso login or aws configure, or set AWS_ACCESS_KEY_ID</source>
        <translation>führen Sie aws sso login oder aws configure aus, oder setzen Sie AWS_ACCESS_KEY_ID</translation>
    </message>
    <message>
        <source>region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>run aws sso login, or check the keys and this machine&apos;s clock</source>
        <translation>führen Sie aws sso login aus, oder prüfen Sie die Schlüssel und die Uhr dieses Rechners</translation>
    </message>
    <message>
        <source>Reads EC2&apos;s network nodes and UltraServers. Keys come from the environment, ~/.aws or the aws command. It needs ec2:DescribeInstanceTopology and, for host names, ec2:DescribeInstances.</source>
        <translation>Liest die Netzwerkknoten und UltraServer von EC2. Die Schlüssel kommen aus der Umgebung, ~/.aws oder vom Befehl aws. Benötigt ec2:DescribeInstanceTopology und, für Hostnamen, ec2:DescribeInstances.</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>&amp;Region</translation>
    </message>
    <message>
        <source>Default: the profile&apos;s</source>
        <translation>Standard: die des Profils</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <translation>&amp;Profil</translation>
    </message>
    <message>
        <source>Default: $AWS_PROFILE, or the default profile</source>
        <translation>Standard: $AWS_PROFILE oder das Standardprofil</translation>
    </message>
    <message>
        <source>Instance t&amp;ype</source>
        <translation>Instanzt&amp;yp</translation>
    </message>
    <message>
        <source>Default: all. For example: p6e-*</source>
        <translation>Standard: alle. Beispiel: p6e-*</translation>
    </message>
    <message>
        <source>Take &amp;host names from the Name tag or private DNS name</source>
        <translation>&amp;Hostnamen aus dem Name-Tag oder privaten DNS-Namen übernehmen</translation>
    </message>
    <message>
        <source>Placement group</source>
        <translation>Placement-Gruppe</translation>
    </message>
    <message>
        <source>Default: all</source>
        <translation>Standard: alle</translation>
    </message>
    <message>
        <source>must be a whole address, such as https://host:port</source>
        <translation>muss eine vollständige Adresse sein, etwa https://host:port</translation>
    </message>
    <message>
        <source>must start with https://, as credentials are sent to it</source>
        <translation>muss mit https:// beginnen, da Zugangsdaten dorthin gesendet werden</translation>
    </message>
    <message>
        <source>must have no user, password or query</source>
        <translation>darf weder Benutzer noch Passwort oder Query-String enthalten</translation>
    </message>
    <message>
        <source>is needed</source>
        <translation>ist erforderlich</translation>
    </message>
    <message>
        <source>may have only letters, digits and . _ : -</source>
        <translation>darf nur Buchstaben, Ziffern und . _ : - enthalten</translation>
    </message>
    <message>
        <source>must be HOST, USER@HOST or USER@HOST:PORT</source>
        <translation>muss HOST, USER@HOST oder USER@HOST:PORT sein</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>must be a number of seconds, up to 600</source>
        <translation>muss eine Sekundenzahl bis 600 sein</translation>
    </message>
    <message>
        <source>the source must be one of: %1</source>
        <translation>die Quelle muss eine von diesen sein: %1</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;, and a secret is never one; %2 has: %3</source>
        <translation>es gibt keine Einstellung „%1“, und ein Secret ist nie eine; %2 hat: %3</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>Zertifizierungsstelle</translation>
    </message>
    <message>
        <source>Optional: a PEM file to trust as well</source>
        <translation>Optional: eine PEM-Datei, der zusätzlich vertraut wird</translation>
    </message>
    <message>
        <source>Trusted certificate</source>
        <translation>Vertrauenswürdiges Zertifikat</translation>
    </message>
    <message>
        <source>Optional: a certificate&apos;s SHA-256 fingerprint</source>
        <translation>Optional: der SHA-256-Fingerabdruck eines Zertifikats</translation>
    </message>
    <message>
        <source>Time-out in seconds</source>
        <translation>Timeout in Sekunden</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>%1 has no keys for the profile %2; run crusoe config init, or set CRUSOE_ACCESS_KEY_ID and CRUSOE_SECRET_KEY</source>
        <translation>%1 hat keine Schlüssel für das Profil %2; führen Sie crusoe config init aus, oder setzen Sie CRUSOE_ACCESS_KEY_ID und CRUSOE_SECRET_KEY</translation>
    </message>
    <message>
        <source>check the keys and this machine&apos;s clock</source>
        <translation>prüfen Sie die Schlüssel und die Uhr dieses Rechners</translation>
    </message>
    <message>
        <source>to list the project&apos;s instances</source>
        <translation>das Recht, die Instanzen des Projekts aufzulisten</translation>
    </message>
    <message>
        <source>project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Reads a project&apos;s instances, with their pods, InfiniBand partitions and NVLink domains. Keys come from the environment or ~/.crusoe/config. It needs to list instances.</source>
        <translation>Liest die Instanzen eines Projekts mit ihren Pods, InfiniBand-Partitionen und NVLink-Domänen. Die Schlüssel kommen aus der Umgebung oder ~/.crusoe/config. Benötigt das Recht, Instanzen aufzulisten.</translation>
    </message>
    <message>
        <source>&amp;Project id</source>
        <translation>&amp;Projekt-ID</translation>
    </message>
    <message>
        <source>&amp;Location</source>
        <translation>&amp;Standort</translation>
    </message>
    <message>
        <source>Pro&amp;file</source>
        <translation>Pro&amp;fil</translation>
    </message>
    <message>
        <source>Default: the one that the file names</source>
        <translation>Standard: das in der Datei genannte</translation>
    </message>
    <message>
        <source>%1 is not a Google credentials file; choose the JSON key of a service account</source>
        <translation>%1 ist keine Google-Zugangsdatei; wählen Sie den JSON-Schlüssel eines Dienstkontos</translation>
    </message>
    <message>
        <source>run gcloud auth login, or give a key file</source>
        <translation>führen Sie gcloud auth login aus, oder geben Sie eine Schlüsseldatei an</translation>
    </message>
    <message>
        <source>the key file has no usable RSA key; download it again</source>
        <translation>die Schlüsseldatei enthält keinen verwendbaren RSA-Schlüssel; laden Sie sie erneut herunter</translation>
    </message>
    <message>
        <source>run gcloud auth login, or check the key file</source>
        <translation>führen Sie gcloud auth login aus, oder prüfen Sie die Schlüsseldatei</translation>
    </message>
    <message>
        <source>Reads Compute Engine&apos;s clusters, blocks and sub-blocks. Credentials come from a key file, the application default or gcloud. It needs compute.instances.list.</source>
        <translation>Liest Cluster, Blöcke und Unterblöcke der Compute Engine. Die Zugangsdaten kommen aus einer Schlüsseldatei, den Application Default Credentials oder von gcloud. Benötigt compute.instances.list.</translation>
    </message>
    <message>
        <source>that a sub-block of A4X machines is one NVLink domain</source>
        <translation>dass ein Unterblock aus A4X-Maschinen eine NVLink-Domäne ist</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>Default: the key&apos;s, or gcloud&apos;s</source>
        <translation>Standard: das des Schlüssels oder von gcloud</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>&amp;Zone</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filter</translation>
    </message>
    <message>
        <source>For example: labels.cluster=train</source>
        <translation>Beispiel: labels.cluster=train</translation>
    </message>
    <message>
        <source>&amp;Key file</source>
        <translation>&amp;Schlüsseldatei</translation>
    </message>
    <message>
        <source>adapters must be written as mlx5_0 or mlx5_0:1, with commas between them</source>
        <translation>Adapter sind als mlx5_0 oder mlx5_0:1 zu schreiben, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Running ibnetdiscover…</source>
        <translation>ibnetdiscover wird ausgeführt…</translation>
    </message>
    <message>
        <source>%1. It usually needs root: turn sudo on</source>
        <translation>%1. Meist sind Root-Rechte nötig: Schalten Sie sudo ein</translation>
    </message>
    <message>
        <source>Runs ibnetdiscover, which only reads. It needs the right to use /dev/infiniband/umad*, usually root&apos;s. Your own ssh settings apply; neither ssh nor sudo may ask for a password.</source>
        <translation>Führt ibnetdiscover aus, das nur liest. Benötigt Zugriff auf /dev/infiniband/umad*, den meist nur root hat. Es gelten Ihre eigenen ssh-Einstellungen; weder ssh noch sudo darf nach einem Passwort fragen.</translation>
    </message>
    <message>
        <source>user@host, or empty for this machine</source>
        <translation>user@host, oder leer für diesen Rechner</translation>
    </message>
    <message>
        <source>&amp;Adapters</source>
        <translation>&amp;Adapter</translation>
    </message>
    <message>
        <source>Default: the first. For two fabrics: mlx5_0, mlx5_8:1</source>
        <translation>Standard: der erste. Für zwei Fabrics: mlx5_0, mlx5_8:1</translation>
    </message>
    <message>
        <source>Name ma&amp;p</source>
        <translation>Namens&amp;zuordnung</translation>
    </message>
    <message>
        <source>Optional: a path on that host</source>
        <translation>Optional: ein Pfad auf jenem Host</translation>
    </message>
    <message>
        <source>Run it with s&amp;udo</source>
        <translation>Mit s&amp;udo ausführen</translation>
    </message>
    <message>
        <source>make a new API key in Lambda&apos;s console</source>
        <translation>erstellen Sie in der Lambda-Konsole einen neuen API-Schlüssel</translation>
    </message>
    <message>
        <source>access to the workspace</source>
        <translation>Zugriff auf den Workspace</translation>
    </message>
    <message>
        <source>Reads a workspace&apos;s network paths and NVLink domains. It needs an API key.</source>
        <translation>Liest die Netzwerkpfade und NVLink-Domänen eines Workspace. Benötigt einen API-Schlüssel.</translation>
    </message>
    <message>
        <source>the topology API call, which is known only from Topograph&apos;s source code</source>
        <translation>der gesamte Topologie-Aufruf, der nur aus Topograph bekannt ist</translation>
    </message>
    <message>
        <source>&amp;Workspace id</source>
        <translation>&amp;Workspace-ID</translation>
    </message>
    <message>
        <source>Take &amp;host names from the instances</source>
        <translation>&amp;Hostnamen von den Instanzen übernehmen</translation>
    </message>
    <message>
        <source>API &amp;key</source>
        <translation>API-&amp;Schlüssel</translation>
    </message>
    <message>
        <source>run nebius profile create, or give a token or a key file</source>
        <translation>führen Sie nebius profile create aus, oder geben Sie ein Token oder eine Schlüsseldatei an</translation>
    </message>
    <message>
        <source>%1 has no subject-credentials with an RSA key; choose the credentials file of a service account</source>
        <translation>%1 enthält keine subject-credentials mit RSA-Schlüssel; wählen Sie die Zugangsdatei eines Dienstkontos</translation>
    </message>
    <message>
        <source>check that it lists instances in a terminal</source>
        <translation>prüfen Sie, ob der Befehl in einem Terminal Instanzen auflistet</translation>
    </message>
    <message>
        <source>get a new token with nebius iam get-access-token</source>
        <translation>holen Sie mit nebius iam get-access-token ein neues Token</translation>
    </message>
    <message>
        <source>the viewer role in the project</source>
        <translation>die Rolle viewer im Projekt</translation>
    </message>
    <message>
        <source>Reads a project&apos;s instances, with their InfiniBand paths and NVLink groups. Credentials come from a token, a service account&apos;s file or the nebius command. It needs to list instances.</source>
        <translation>Liest die Instanzen eines Projekts mit ihren InfiniBand-Pfaden und NVLink-Gruppen. Die Zugangsdaten kommen aus einem Token, der Datei eines Dienstkontos oder vom Befehl nebius. Benötigt das Recht, Instanzen aufzulisten.</translation>
    </message>
    <message>
        <source>the address of the REST API, which is not needed if you use the nebius command</source>
        <translation>die REST-Adresse; der Befehl nebius kommt ohne sie aus</translation>
    </message>
    <message>
        <source>Optional: a service account&apos;s key file</source>
        <translation>Optional: die Schlüsseldatei eines Dienstkontos</translation>
    </message>
    <message>
        <source>&amp;List them with the nebius command</source>
        <translation>Mit dem Befehl nebius auf&amp;listen</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Default: the nebius command&apos;s own</source>
        <translation>Standard: das des Befehls nebius</translation>
    </message>
    <message>
        <source>Token endpoint</source>
        <translation>Token-Endpunkt</translation>
    </message>
    <message>
        <source>T&amp;oken</source>
        <translation>T&amp;oken</translation>
    </message>
    <message>
        <source>this account has no such premises; it has: %1</source>
        <translation>dieses Konto hat keine solchen Premises; es hat: %1</translation>
    </message>
    <message>
        <source>check the user name and password</source>
        <translation>prüfen Sie Benutzername und Passwort</translation>
    </message>
    <message>
        <source>the user role in that premises</source>
        <translation>die Rolle user in diesen Premises</translation>
    </message>
    <message>
        <source>to read compute nodes</source>
        <translation>das Recht, Rechenknoten zu lesen</translation>
    </message>
    <message>
        <source>NMX counts %1 compute nodes, but listed %2; try again</source>
        <translation>NMX zählt %1 Rechenknoten, hat aber %2 aufgelistet; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Benutzer</translation>
    </message>
    <message>
        <source>P&amp;remises</source>
        <translation>P&amp;remises</translation>
    </message>
    <message>
        <source>Default: all that are set up</source>
        <translation>Standard: alle eingerichteten</translation>
    </message>
    <message>
        <source>Reads a Spectrum-X fabric&apos;s switches, hosts and cables. It needs an account that may view the premises.</source>
        <translation>Liest Switches, Hosts und Kabel einer Spectrum-X-Fabric. Benötigt ein Konto, das die Premises einsehen darf.</translation>
    </message>
    <message>
        <source>choosing a premises and the topology graph, which are known only from Topograph</source>
        <translation>die Wahl der Premises und der Topologiegraph, die nur aus Topograph bekannt sind</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
    <message>
        <source>Reads each compute node&apos;s NVLink domain and rack from NetQ NVLink (NMX). It needs an account that may read.</source>
        <translation>Liest NVLink-Domäne und Rack jedes Rechenknotens aus NetQ NVLink (NMX). Benötigt ein Konto mit Leserecht.</translation>
    </message>
    <message>
        <source>the service ignores the page offset, so it is unknown whether the list is complete; use the reservation API</source>
        <translation>der Dienst ignoriert den Offset, daher ist unbekannt, ob die Liste vollständig ist; verwenden Sie die Reservierungs-API</translation>
    </message>
    <message>
        <source>make a new token in Nscale&apos;s console</source>
        <translation>erstellen Sie in der Nscale-Konsole ein neues Token</translation>
    </message>
    <message>
        <source>to read the organization&apos;s topology and instances</source>
        <translation>das Recht, Topologie und Instanzen der Organisation zu lesen</translation>
    </message>
    <message>
        <source>Reads pods and NVLink domains from the reservation API or, given its address, whole paths from Radar. It needs a token that may read the organization.</source>
        <translation>Liest Pods und NVLink-Domänen aus der Reservierungs-API oder ganze Pfade aus Radar, wenn dessen Adresse angegeben ist. Benötigt ein Token mit Leserecht für die Organisation.</translation>
    </message>
    <message>
        <source>the whole Radar API, and the default endpoints</source>
        <translation>alles zu Radar und die üblichen Endpunkte</translation>
    </message>
    <message>
        <source>&amp;Organization id</source>
        <translation>&amp;Organisations-ID</translation>
    </message>
    <message>
        <source>&amp;Region id</source>
        <translation>&amp;Regions-ID</translation>
    </message>
    <message>
        <source>Default: all. Radar needs one</source>
        <translation>Standard: alle. Radar braucht eine</translation>
    </message>
    <message>
        <source>Ra&amp;dar address</source>
        <translation>Ra&amp;dar-Adresse</translation>
    </message>
    <message>
        <source>Optional: without it, the reservation API is read</source>
        <translation>Optional: ohne sie wird die Reservierungs-API gelesen</translation>
    </message>
    <message>
        <source>With Radar, take host names from the compute API</source>
        <translation>Mit Radar Hostnamen aus der Compute-API übernehmen</translation>
    </message>
    <message>
        <source>Default: the reservation API or, with Radar, the compute API</source>
        <translation>Standard: die Reservierungs-API oder, mit Radar, die Compute-API</translation>
    </message>
    <message>
        <source>To&amp;ken</source>
        <translation>To&amp;ken</translation>
    </message>
    <message>
        <source>%1 has no profile %2; run oci setup config, or oci session authenticate</source>
        <translation>%1 hat kein Profil %2; führen Sie oci setup config oder oci session authenticate aus</translation>
    </message>
    <message>
        <source>%1 is not an RSA key in PEM form, or its passphrase is wrong; check the profile</source>
        <translation>%1 ist kein RSA-Schlüssel im PEM-Format, oder die Passphrase ist falsch; prüfen Sie das Profil</translation>
    </message>
    <message>
        <source>tenancy</source>
        <translation>Tenancy</translation>
    </message>
    <message>
        <source>run oci session refresh, or check the key and this machine&apos;s clock</source>
        <translation>führen Sie oci session refresh aus, oder prüfen Sie den Schlüssel und die Uhr dieses Rechners</translation>
    </message>
    <message>
        <source>to inspect compute hosts in the tenancy, and instances in the compartment</source>
        <translation>das Recht inspect für Compute-Hosts in der Tenancy und Instanzen im Compartment</translation>
    </message>
    <message>
        <source>Reads Oracle Cloud&apos;s compute hosts, with their blocks and GPU memory fabrics. Credentials come from ~/.oci/config. It needs to inspect compute hosts in the tenancy, and instances for host names.</source>
        <translation>Liest die Compute-Hosts der Oracle Cloud mit ihren Blöcken und GPU-Memory-Fabrics. Die Zugangsdaten kommen aus ~/.oci/config. Benötigt das Recht inspect für Compute-Hosts in der Tenancy und, für Hostnamen, für Instanzen.</translation>
    </message>
    <message>
        <source>the minimum IAM policy, and which field gives a host&apos;s rack</source>
        <translation>die minimal nötige Policy, und wo das Rack eines Hosts angegeben ist</translation>
    </message>
    <message>
        <source>C&amp;ompartment</source>
        <translation>C&amp;ompartment</translation>
    </message>
    <message>
        <source>Ask for each host&apos;s rac&amp;k (one request per host)</source>
        <translation>Rac&amp;k jedes Hosts abfragen, je eine Anfrage</translation>
    </message>
    <message>
        <source>Availability domain</source>
        <translation>Availability-Domain</translation>
    </message>
    <message>
        <source>Configuration file</source>
        <translation>Konfigurationsdatei</translation>
    </message>
    <message>
        <source>Key passphras&amp;e</source>
        <translation>Schlüssel-Passphras&amp;e</translation>
    </message>
    <message>
        <source>these replies were saved by a newer Rackwright, or were edited; upgrade Rackwright</source>
        <translation>diese Antworten stammen von einem neueren Rackwright oder wurden bearbeitet; aktualisieren Sie Rackwright</translation>
    </message>
    <message>
        <source>Kubernetes replies are not saved, because pods may hold secrets; save the output of kubectl get nodes,pods -A -o json instead</source>
        <translation>Antworten von Kubernetes werden nicht gespeichert, da Pods Secrets enthalten können; speichern Sie stattdessen kubectl get nodes,pods -A -o json</translation>
    </message>
    <message>
        <source>Trying again in %1 s…</source>
        <translation>Neuer Versuch in %1 s…</translation>
    </message>
    <message>
        <source>no usable %1 is set in the connection, the environment or the profile; give it in the connection</source>
        <translation>weder Verbindung noch Umgebung oder Profil enthalten einen verwendbaren Wert für %1; geben Sie ihn in der Verbindung an</translation>
    </message>
    <message>
        <source>its secret (%1) is not known; type it in the Connect dialog, or set %2</source>
        <translation>das Secret (%1) ist nicht bekannt; geben Sie es im Dialog „Verbinden“ ein, oder setzen Sie %2</translation>
    </message>
    <message numerus="yes">
        <source>after %Ln reply(ies), which are not used: </source>
        <translation>
            <numerusform>nach %Ln Antwort, die nicht verwendet wird: </numerusform>
            <numerusform>nach %Ln Antworten, die nicht verwendet werden: </numerusform>
        </translation>
    </message>
    <message>
        <source>HTTP status %1</source>
        <translation>HTTP-Status %1</translation>
    </message>
    <message>
        <source>HTTP status %1, %2</source>
        <translation>HTTP-Status %1, %2</translation>
    </message>
    <message>
        <source>the service goes on throttling (%1); try again later</source>
        <translation>der Dienst drosselt weiterhin (%1); versuchen Sie es später erneut</translation>
    </message>
    <message>
        <source>the service does not accept the credential (%1); %2</source>
        <translation>der Dienst akzeptiert die Zugangsdaten nicht (%1); %2</translation>
    </message>
    <message>
        <source>the service refuses (%1); the account needs %2</source>
        <translation>der Dienst verweigert den Zugriff (%1); das Konto braucht %2</translation>
    </message>
    <message>
        <source>the service failed (%1); try again later</source>
        <translation>der Dienst meldet einen Fehler (%1); versuchen Sie es später erneut</translation>
    </message>
    <message>
        <source>the service answered with %1; check the address, the settings and your access</source>
        <translation>der Dienst antwortete mit %1; prüfen Sie Adresse, Einstellungen und Ihren Zugriff</translation>
    </message>
    <message>
        <source>credentials are sent only over https; change the address of %1</source>
        <translation>Zugangsdaten werden nur über https gesendet; ändern Sie die Adresse von %1</translation>
    </message>
    <message>
        <source>Logging in…</source>
        <translation>Anmeldung läuft…</translation>
    </message>
    <message>
        <source>the log-in at %1 gave no token; check the address</source>
        <translation>die Anmeldung bei %1 lieferte kein Token; prüfen Sie die Adresse</translation>
    </message>
    <message>
        <source>the list goes on past the limit of %1 replies or 1 GiB; ask for less of it</source>
        <translation>die Liste überschreitet die Grenze von %1 Antworten oder 1 GiB; fordern Sie weniger an</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln reply(ies)…</source>
        <translation>
            <numerusform>%Ln Antwort gelesen…</numerusform>
            <numerusform>%Ln Antworten gelesen…</numerusform>
        </translation>
    </message>
    <message>
        <source>reply %1 is cut short, or is not the service&apos;s; check the address and any proxy, and try again</source>
        <translation>Antwort %1 ist abgeschnitten oder stammt nicht vom Dienst; prüfen Sie Adresse und Proxy, und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>the service hands out the same page again, so the list has no end; try again later</source>
        <translation>der Dienst liefert dieselbe Seite erneut, die Liste hat also kein Ende; versuchen Sie es später noch einmal</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>%1 wird ausgeführt…</translation>
    </message>
    <message>
        <source>%1 did not work (%2); %3</source>
        <translation>%1 hat nicht funktioniert (%2); %3</translation>
    </message>
    <message>
        <source>this is not a saved connection, or it is damaged; save one from the Connect dialog, or with rackwright-cli connections add</source>
        <translation>dies ist keine gespeicherte Verbindung, oder sie ist beschädigt; speichern Sie eine im Dialog „Verbinden“ oder mit rackwright-cli connections add</translation>
    </message>
    <message>
        <source>a newer Rackwright saved this connection; upgrade it</source>
        <translation>ein neueres Rackwright hat diese Verbindung gespeichert; aktualisieren Sie Rackwright</translation>
    </message>
    <message>
        <source>there is no such file or saved connection; rackwright-cli connections lists them</source>
        <translation>eine solche Datei oder gespeicherte Verbindung gibt es nicht; rackwright-cli connections listet die Verbindungen auf</translation>
    </message>
    <message>
        <source>a saved connection needs a name of up to 60 letters</source>
        <translation>eine gespeicherte Verbindung braucht einen Namen mit bis zu 60 Zeichen</translation>
    </message>
    <message>
        <source>an address with a password or a query is not saved, as either may be a secret</source>
        <translation>eine Adresse mit Passwort oder Query-String wird nicht gespeichert, da beides geheim sein kann</translation>
    </message>
    <message>
        <source>there is no unlocked keychain, so the secret was not kept; type it each time, or set %1</source>
        <translation>es gibt keinen entsperrten Schlüsselbund, daher wurde das Secret nicht gespeichert; geben Sie es jedes Mal ein, oder setzen Sie %1</translation>
    </message>
    <message>
        <source>Waiting for Topograph…</source>
        <translation>Warten auf Topograph…</translation>
    </message>
    <message>
        <source>Topograph had no result after five minutes; look at its log</source>
        <translation>Topograph hatte nach fünf Minuten kein Ergebnis; sehen Sie in dessen Log nach</translation>
    </message>
    <message>
        <source>Topograph gave no NVLink domains (%1); if the cluster has none, do not ask for them</source>
        <translation>Topograph lieferte keine NVLink-Domänen (%1); wenn der Cluster keine hat, fragen Sie sie nicht ab</translation>
    </message>
    <message>
        <source>Topograph&apos;s reply is not a topology.conf: &quot;%1&quot;; check the address</source>
        <translation>die Antwort von Topograph ist keine topology.conf: „%1“; prüfen Sie die Adresse</translation>
    </message>
    <message>
        <source>Topograph lists no nodes; check its provider, and that scontrol works where it runs</source>
        <translation>Topograph führt keine Knoten auf; prüfen Sie dessen Provider und ob scontrol dort funktioniert, wo es läuft</translation>
    </message>
    <message>
        <source>Asks a running Topograph for its tree and blocks, whichever provider it uses. It writes no file and reconfigures nothing. The answer comes after the server&apos;s delay, usually 15 s.</source>
        <translation>Fragt Baum und Blöcke bei einem laufenden Topograph ab, gleich mit welchem Provider. Schreibt keine Datei und konfiguriert nichts um. Die Antwort kommt nach der Verzögerung des Servers, meist 15 s.</translation>
    </message>
    <message>
        <source>the whole API, which is known only from Topograph&apos;s source code</source>
        <translation>alles, da es dem Quelltext von Topograph entnommen ist</translation>
    </message>
    <message>
        <source>&amp;Provider</source>
        <translation>&amp;Provider</translation>
    </message>
    <message>
        <source>Default: the one that Topograph is set up for</source>
        <translation>Standard: der, für den Topograph eingerichtet ist</translation>
    </message>
    <message>
        <source>Ask for the &amp;fabric</source>
        <translation>&amp;Fabric abfragen</translation>
    </message>
    <message>
        <source>Ask for NVLink &amp;domains</source>
        <translation>NVLink-&amp;Domänen abfragen</translation>
    </message>
    <message>
        <source>hosts in this source were renamed or moved in another source, so what this source says about them may be lost or misplaced; read this source again too</source>
        <translation>Hosts, die diese Quelle beschreibt, haben in einer anderen Quelle Namen oder Position geändert, daher können ihre Angaben dazu verloren oder falsch zugeordnet sein; lesen Sie auch sie erneut</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>only the scenario %1 is taken from this project, because it was added to other sources; open the project first to get all of its scenarios</source>
        <translation>ein Projekt, das zu anderen Quellen hinzugefügt wird, liefert nur sein Szenario %1; öffnen Sie es zuerst, um alle zu erhalten</translation>
    </message>
    <message>
        <source>this file gives names but no topology; open it together with the fabric dump or instance list that it belongs to</source>
        <translation>die Datei liefert Namen, aber keine Topologie; öffnen Sie sie zusammen mit dem zugehörigen Dump oder der zugehörigen Liste</translation>
    </message>
    <message>
        <source>no source has nodes; add the output of kubectl get nodes -o json</source>
        <translation>keine Quelle enthält Knoten; fügen Sie die Ausgabe von kubectl get nodes -o json hinzu</translation>
    </message>
    <message>
        <source>%1 is already named %2; remove one of the two lines</source>
        <translation>%1 heißt bereits %2; entfernen Sie eine der beiden Zeilen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a GUID or instance id followed by a name; write it as 0x0002c9030004e938 gpu01</source>
        <translation>„%1“ ist keine GUID oder Instanz-ID gefolgt von einem Namen; schreiben Sie es als 0x0002c9030004e938 gpu01</translation>
    </message>
    <message>
        <source>the last line seems to stop within the clique&apos;s number, and is left out; collect the output again</source>
        <translation>die letzte Zeile scheint mitten in der Clique-Nummer abzubrechen und wird ausgelassen; erfassen Sie die Ausgabe erneut</translation>
    </message>
    <message>
        <source>the GPUs of %1 are not all in one NVLink domain, so they are put in none; check nvidia-smi -q there</source>
        <translation>die GPUs von %1 liegen nicht alle in einer NVLink-Domäne und werden daher keiner zugeordnet; prüfen Sie dort nvidia-smi -q</translation>
    </message>
    <message>
        <source>there is no ClusterUUID and CliqueId from %1; check that nvidia-smi works there</source>
        <translation>von %1 fehlen ClusterUUID und CliqueId; prüfen Sie, ob nvidia-smi dort funktioniert</translation>
    </message>
    <message>
        <source>an IMEX list may be written for one job, and so be smaller than the NVLink domain; the output of nvidia-smi is more reliable</source>
        <translation>eine IMEX-Liste kann für einen einzelnen Job geschrieben und daher kleiner als die NVLink-Domäne sein; nvidia-smi ist verlässlicher</translation>
    </message>
    <message>
        <source>the project is damaged or cut short (%1); restore it from a copy</source>
        <translation>das Projekt ist beschädigt oder abgeschnitten (%1); stellen Sie es aus einer Kopie wieder her</translation>
    </message>
    <message>
        <source>this project has format version %1, and this Rackwright reads up to %2; upgrade it</source>
        <translation>dieses Projekt hat Formatversion %1, dieses Rackwright liest nur bis %2; aktualisieren Sie Rackwright</translation>
    </message>
    <message>
        <source>the project is damaged at %1 (%2); restore it from a copy</source>
        <translation>das Projekt ist bei %1 beschädigt (%2); stellen Sie es aus einer Kopie wieder her</translation>
    </message>
    <message>
        <source>there is no sheet &quot;%1&quot;; choose one of: %2</source>
        <translation>es gibt kein Blatt „%1“; wählen Sie eines von diesen: %2</translation>
    </message>
    <message>
        <source>these sheets are not read with the rest; save each as CSV and open it too: %1</source>
        <translation>diese Blätter werden nicht mitgelesen; speichern Sie jedes als CSV, und öffnen Sie es zusätzlich: %1</translation>
    </message>
    <message>
        <source>the format is not recognised; it starts with &quot;%1&quot;. Open an InfiniBand dump, the files or output of Slurm, kubectl, Topograph or nvidia-smi, a cloud&apos;s or NetQ&apos;s reply, an inventory, a cabling plan or a project</source>
        <translation>das Format wird nicht erkannt; es beginnt mit „%1“. Öffnen Sie einen InfiniBand-Dump, Dateien oder Ausgaben von Slurm, kubectl, Topograph oder nvidia-smi, die Antwort einer Cloud oder von NetQ, ein Inventar, einen Verkabelungsplan oder ein Projekt</translation>
    </message>
    <message>
        <source>Slurm cannot read a byte-order mark or UTF-16; deploy an export, not this file</source>
        <translation>Slurm kann weder eine Byte-Order-Mark noch UTF-16 lesen; rollen Sie einen Export aus, nicht diese Datei</translation>
    </message>
    <message>
        <source>the snapshot is cut short; take it again</source>
        <translation>der Snapshot ist abgeschnitten; erstellen Sie ihn erneut</translation>
    </message>
    <message>
        <source>this is Slurm %1, and the preview follows %2; segments and one-node jobs in particular may differ</source>
        <translation>dies ist Slurm %1, die Vorschau folgt aber %2; besonders Segmente und Ein-Knoten-Jobs können abweichen</translation>
    </message>
    <message>
        <source>this record ends before its %1; save the output again, whole</source>
        <translation>dieser Datensatz endet vor seinem Feld %1; speichern Sie die Ausgabe erneut und vollständig</translation>
    </message>
    <message>
        <source>skipped this job, as its record is not whole</source>
        <translation>dieser Job wurde übersprungen, da sein Datensatz unvollständig ist</translation>
    </message>
    <message>
        <source>this line ends before the children of %1; unset SLURM_TOPO_LEN and save the output again</source>
        <translation>diese Zeile endet vor den untergeordneten Einträgen von %1; entfernen Sie die Variable SLURM_TOPO_LEN, und speichern Sie die Ausgabe erneut</translation>
    </message>
    <message>
        <source>the listing lacks switch %1; save the whole output of scontrol show topology</source>
        <translation>in der Auflistung fehlt Switch %1; speichern Sie die ganze Ausgabe von scontrol show topology</translation>
    </message>
    <message>
        <source>%1. Nodes or partitions may be missing</source>
        <translation>%1. Knoten oder Partitionen können fehlen</translation>
    </message>
    <message>
        <source>the name %1 seems to include other settings; check its quotes</source>
        <translation>der Name %1 enthält weitere Einstellungen; prüfen Sie seine Anführungszeichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not Key=Value; check for a stray space or a line cut short</source>
        <translation>„%1“ hat nicht die Form Key=Value; suchen Sie nach einem überzähligen Leerzeichen oder einer abgeschnittenen Zeile</translation>
    </message>
    <message>
        <source>%1 gives a node more than %2 GPUs, so only that many are counted</source>
        <translation>%1 gibt einem Knoten mehr als %2 GPUs; nur so viele werden gezählt</translation>
    </message>
    <message>
        <source>the command that wrote this failed (%1); run it again</source>
        <translation>der Befehl, der dies geschrieben hat, ist fehlgeschlagen (%1); führen Sie ihn erneut aus</translation>
    </message>
    <message>
        <source>the GUID is not hexadecimal</source>
        <translation>die GUID ist nicht hexadezimal</translation>
    </message>
    <message>
        <source>an amount is out of range</source>
        <translation>ein Wert liegt außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
        <source>a cable must join two known ports, as in &quot;s0/1 a7/1 4xNDR 0&quot;</source>
        <translation>ein Kabel muss zwei bekannte Ports verbinden, wie in „s0/1 a7/1 4xNDR 0“</translation>
    </message>
    <message>
        <source>this spreadsheet is encrypted, or is in xls or ods format; save it as xlsx or CSV</source>
        <translation>diese Tabelle ist verschlüsselt oder im Format xls oder ods; speichern Sie sie als xlsx oder CSV</translation>
    </message>
    <message>
        <source>this is a compressed file, not text; unpack it first</source>
        <translation>dies ist eine komprimierte Datei, kein Text; entpacken Sie sie zuerst</translation>
    </message>
    <message>
        <source>the file is empty; check that the command that wrote it succeeded</source>
        <translation>die Datei ist leer; prüfen Sie, ob der Befehl, der sie geschrieben hat, erfolgreich war</translation>
    </message>
    <message>
        <source>instance %1 is listed twice; remove one</source>
        <translation>Instanz %1 ist doppelt aufgeführt; entfernen Sie einen Eintrag</translation>
    </message>
    <message>
        <source>the model has no blocks of nodes; check that it is whole</source>
        <translation>das Modell hat keine Knotenblöcke; prüfen Sie, ob es vollständig ist</translation>
    </message>
    <message>
        <source>%1 must be a list; check the indentation</source>
        <translation>%1 muss eine Liste sein; prüfen Sie die Einrückung</translation>
    </message>
    <message>
        <source>%1 must be a mapping; check the indentation</source>
        <translation>%1 muss ein Mapping sein; prüfen Sie die Einrückung</translation>
    </message>
    <message>
        <source>switch %1 is never defined; list it under switches</source>
        <translation>Switch %1 ist nirgends definiert; führen Sie ihn unter switches auf</translation>
    </message>
    <message>
        <source>this block has no nodes; add them, or remove it</source>
        <translation>dieser Block hat keine Knoten; fügen Sie welche hinzu, oder entfernen Sie ihn</translation>
    </message>
    <message>
        <source>a host list that starts with a bracket must be quoted</source>
        <translation>eine Hostliste, die mit einer eckigen Klammer beginnt, muss in Anführungszeichen stehen</translation>
    </message>
    <message>
        <source>%1 is already in a block; remove it from one</source>
        <translation>%1 ist bereits in einem Block; entfernen Sie einen der Einträge</translation>
    </message>
    <message>
        <source>switch %1 is under both %2 and %3, but this format holds a tree; remove one link</source>
        <translation>Switch %1 hängt unter %2 und %3, dieses Format enthält aber einen Baum; entfernen Sie einen Link</translation>
    </message>
    <message>
        <source>switch %1 lies below itself, a cycle; remove one link</source>
        <translation>Switch %1 liegt unter sich selbst, ein Zyklus; entfernen Sie einen Link</translation>
    </message>
    <message>
        <source>switch %1 has more than 32 tiers above it, or lies in a cycle; check its parents</source>
        <translation>Switch %1 hat mehr als 32 Ebenen über sich oder liegt in einem Zyklus; prüfen Sie die übergeordneten Switches</translation>
    </message>
    <message>
        <source>the workbook has no visible sheet with any text; check that it is the right file, and that the sheet is not hidden</source>
        <translation>die Arbeitsmappe hat kein sichtbares Blatt mit Text; prüfen Sie, ob es die richtige Datei ist und das Blatt nicht ausgeblendet ist</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than the limit of 128 MiB; save the one sheet that is needed as CSV</source>
        <translation>die Arbeitsmappe überschreitet entpackt die Grenze von 128 MiB; speichern Sie das benötigte Blatt als CSV</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short at %1; save it again as xlsx or CSV</source>
        <translation>die Arbeitsmappe ist bei %1 beschädigt oder abgeschnitten; speichern Sie sie erneut als xlsx oder CSV</translation>
    </message>
    <message>
        <source>this is not a list of pods. Give CSV with cpu_milli, memory_mib, num_gpu and, for a share of one GPU, gpu_milli</source>
        <translation>dies ist keine Pod-Liste. Geben Sie CSV mit cpu_milli, memory_mib, num_gpu und, für einen Anteil einer Karte, gpu_milli an</translation>
    </message>
    <message>
        <source>an amount is missing, out of range or not a whole number</source>
        <translation>ein Wert fehlt, liegt außerhalb des gültigen Bereichs oder ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>this file does not pair GPUs with cores for any node. Give a gres.conf with Cores=, or the output of nvidia-smi topo -m, for nodes with the same number of GPUs</source>
        <translation>die Datei ordnet den GPUs keines Knotens Kerne zu. Geben Sie eine gres.conf mit Cores= oder die Ausgabe von nvidia-smi topo -m an, für Knoten mit ebenso vielen GPUs</translation>
    </message>
    <message>
        <source>this file pairs the GPUs of %1 with cores</source>
        <translation>die Datei ordnet den GPUs von %1 Kerne zu</translation>
    </message>
    <message>
        <source>a quote is never closed, which hides the rest of the file</source>
        <translation>ein Anführungszeichen wird nie geschlossen, was den Rest der Datei verdeckt</translation>
    </message>
    <message>
        <source>it is a total</source>
        <translation>es handelt sich um eine Summe</translation>
    </message>
    <message numerus="yes">
        <source>left out %Ln row(s), as %1 (line %2)</source>
        <translation>
            <numerusform>%Ln Zeile ausgelassen: %1 (Zeile %2)</numerusform>
            <numerusform>%Ln Zeilen ausgelassen: %1 (Zeilen %2)</numerusform>
        </translation>
    </message>
    <message>
        <source>it has no row that can be used</source>
        <translation>die Datei hat keine verwendbare Zeile</translation>
    </message>
    <message>
        <source>the job did not run</source>
        <translation>der Job ist nicht gelaufen</translation>
    </message>
    <message>
        <source>the job has not ended, so its duration is unknown</source>
        <translation>der Job ist nicht beendet, seine Dauer daher unbekannt</translation>
    </message>
    <message>
        <source>this is not a list of failures. Give CSV with node_index (or node), down_s and up_s</source>
        <translation>dies ist keine Liste von Ausfällen. Geben Sie CSV mit node_index (oder node), down_s und up_s an</translation>
    </message>
    <message>
        <source>the times are not numbers, or the node comes back up before it goes down</source>
        <translation>die Zeiten sind keine Zahlen, oder der Knoten läuft wieder, bevor er ausfällt</translation>
    </message>
    <message>
        <source>the cluster has no such node</source>
        <translation>der Cluster hat keinen solchen Knoten</translation>
    </message>
    <message>
        <source>No host has a name. Add a name map to see the hosts.</source>
        <translation>Kein Host hat einen Namen. Fügen Sie eine Namenszuordnung hinzu, um die Hosts zu sehen.</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>Unter %1</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>%1 NVSwitch chips, %2 GB/s for each GPU</source>
        <translation>%1 NVSwitch-Chips, %2 GB/s je GPU</translation>
    </message>
    <message>
        <source>NVLink switch</source>
        <translation>NVLink-Switch</translation>
    </message>
    <message>
        <source>Power shelf</source>
        <translation>Power-Shelf</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>Management</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>All rails</source>
        <translation>Alle Rails</translation>
    </message>
    <message>
        <source>Segment size</source>
        <translation>Segmentgröße</translation>
    </message>
    <message>
        <source>Placement policy</source>
        <translation>Platzierungsstrategie</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>Who chooses a job&apos;s nodes. Pack is a what-if that keeps large slots whole; real Slurm follows it only with --nodelist.</source>
        <translation>Wer die Knoten eines Jobs wählt. Pack ist eine Was-wäre-wenn-Variante, die große Slots erhält; das echte Slurm folgt ihr nur mit --nodelist.</translation>
    </message>
    <message>
        <source>Group by host name…</source>
        <translation>Nach Hostname gruppieren…</translation>
    </message>
    <message>
        <source>Order of the domains</source>
        <translation>Reihenfolge der Domänen</translation>
    </message>
    <message>
        <source>Slurm&apos;s order</source>
        <translation>Slurm-Reihenfolge</translation>
    </message>
    <message>
        <source>Most room first</source>
        <translation>Freieste zuerst</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Rail</translation>
    </message>
    <message>
        <source>Neighbours only</source>
        <translation>Nur Nachbarn</translation>
    </message>
    <message>
        <source>Show only the selection and what is one cable from it</source>
        <translation>Nur die Auswahl zeigen und was ein Kabel davon entfernt ist</translation>
    </message>
    <message>
        <source>known GPUs</source>
        <translation>bekannte GPUs</translation>
    </message>
    <message>
        <source>The fabric&apos;s order</source>
        <translation>Fabric-Reihenfolge</translation>
    </message>
    <message>
        <source>No source gives the racks of %1. Dashed groups are inferred, not physical racks.</source>
        <translation>Keine Quelle nennt die Racks von %1. Gestrichelte Gruppen sind abgeleitet, keine physischen Racks.</translation>
    </message>
    <message>
        <source>In these systems NVLink ends at the node. Dashed groups only show neighbours.</source>
        <translation>In diesen Systemen endet NVLink am Knoten. Gestrichelte Gruppen zeigen nur Nachbarn.</translation>
    </message>
    <message>
        <source>No source gives the NVLink domains of %1. Dashed groups are inferred, and the preview does not use them.</source>
        <translation>Keine Quelle nennt die NVLink-Domänen von %1. Gestrichelte Gruppen sind abgeleitet, und die Vorschau verwendet sie nicht.</translation>
    </message>
    <message>
        <source>the name must end in .png, .svg or .pdf</source>
        <translation>der Name muss auf .png, .svg oder .pdf enden</translation>
    </message>
    <message>
        <source>not a real switch</source>
        <translation>kein echter Switch</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Laying out the fabric…</source>
        <translation>Fabric wird angeordnet…</translation>
    </message>
    <message>
        <source>No source describes the fabric. Add an ibnetdiscover dump or a tree topology.conf.</source>
        <translation>Keine Quelle beschreibt die Fabric. Fügen Sie einen ibnetdiscover-Dump oder eine topology.conf mit Baum hinzu.</translation>
    </message>
    <message>
        <source>No switch known</source>
        <translation>Kein Switch bekannt</translation>
    </message>
    <message>
        <source>%1 cannot be previewed</source>
        <translation>Keine Vorschau für %1 möglich</translation>
    </message>
    <message>
        <source>%1 would wait</source>
        <translation>%1 würde warten</translation>
    </message>
    <message>
        <source>%1 would be rejected</source>
        <translation>%1 würde abgelehnt</translation>
    </message>
    <message>
        <source>Moving %1 lets %2 start</source>
        <translation>Nach Verschieben von %1 kann %2 starten</translation>
    </message>
    <message>
        <source>Pin %1 to %2: %3</source>
        <translation>%1 an %2 anheften: %3</translation>
    </message>
    <message>
        <source>%1 gives %2 %3</source>
        <translation>%1 gibt „%2“ %3</translation>
    </message>
    <message>
        <source>%1&apos;s own choice is outlined.</source>
        <translation>Die eigene Wahl von %1 ist umrandet.</translation>
    </message>
    <message>
        <source>That keeps %1 than Slurm&apos;s choice, which is outlined.</source>
        <translation>Das erhält %1 als die umrandete Wahl von Slurm.</translation>
    </message>
    <message>
        <source>To move: %1.</source>
        <translation>Zu verschieben: %1.</translation>
    </message>
    <message>
        <source>Moving jobs does not make room. %1</source>
        <translation>Das Verschieben von Jobs schafft keinen Platz. %1</translation>
    </message>
    <message>
        <source>No partition known</source>
        <translation>Keine Partition bekannt</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>Abgeleitet</translation>
    </message>
    <message>
        <source>Some GPUs free</source>
        <translation>Einige GPUs frei</translation>
    </message>
    <message>
        <source>Use unknown</source>
        <translation>Belegung unbekannt</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Other work</source>
        <translation>Andere Last</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Estimated 20% to 100% of the rack&apos;s budget</source>
        <translation>Geschätzt 20 % bis 100 % des Rack-Budgets</translation>
    </message>
    <message>
        <source>Over it</source>
        <translation>Darüber</translation>
    </message>
    <message>
        <source>No budget known</source>
        <translation>Kein Budget bekannt</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>Under a marked switch</source>
        <translation>Unter einem markierten Switch</translation>
    </message>
    <message>
        <source>Inferred: these nodes share an NVLink domain</source>
        <translation>Abgeleitet: Diese Knoten teilen sich eine NVLink-Domäne</translation>
    </message>
    <message>
        <source>Inferred: these nodes share a rack</source>
        <translation>Abgeleitet: Diese Knoten teilen sich ein Rack</translation>
    </message>
    <message>
        <source>Inferred: these nodes share leaf switches</source>
        <translation>Abgeleitet: Diese Knoten teilen sich Leaf-Switches</translation>
    </message>
    <message>
        <source>No source places these nodes</source>
        <translation>Keine Quelle nennt die Position dieser Knoten</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>an edit that the scenario makes</comment>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Whole cluster</source>
        <translation>Gesamter Cluster</translation>
    </message>
    <message>
        <source>%1, unit %2</source>
        <translation>%1, HE %2</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Instanz</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>physical rack</source>
        <translation>physisches Rack</translation>
    </message>
    <message>
        <source>inferred rack</source>
        <translation>abgeleitetes Rack</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>%1 GB/s for each GPU</source>
        <translation>%1 GB/s je GPU</translation>
    </message>
    <message>
        <source>NVSwitches</source>
        <translation>NVSwitches</translation>
    </message>
    <message>
        <source>inferred domain</source>
        <translation>abgeleitete Domäne</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Its hosts follow another fabric</source>
        <translation>Die Hosts folgen einer anderen Fabric</translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation>%1-Gruppe</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>%1 belegt</translation>
    </message>
    <message>
        <source>%1 of %2 in use</source>
        <translation>%1 von %2 belegt</translation>
    </message>
    <message>
        <source>GUID</source>
        <translation>GUID</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anforderung</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>by you; its manifest names these nodes</source>
        <translation>von Ihnen; das Manifest nennt diese Knoten</translation>
    </message>
    <message>
        <source>by you; Slurm needs --nodelist to do the same</source>
        <translation>von Ihnen; Slurm braucht dafür --nodelist</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>whether a job may be moved</comment>
        <translation>Verschiebbar</translation>
    </message>
    <message>
        <source>never; it stays in place</source>
        <translation>nie; bleibt am Platz</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Einreichen</translation>
    </message>
    <message>
        <source>running job</source>
        <translation>laufender Job</translation>
    </message>
    <message>
        <source>waiting job</source>
        <translation>wartender Job</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>ausgewählt</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>Set by you in this scenario (%1)</source>
        <translation>Von Ihnen in diesem Szenario festgelegt (%1)</translation>
    </message>
    <message>
        <source>Estimated from the catalogue</source>
        <translation>Aus dem Katalog geschätzt</translation>
    </message>
    <message>
        <source>Set by you with %1</source>
        <translation>Von Ihnen festgelegt mit %1</translation>
    </message>
    <message>
        <source>Inferred from %1</source>
        <translation>Abgeleitet aus %1</translation>
    </message>
    <message>
        <source>In this plan</source>
        <translation>In diesem Plan</translation>
    </message>
    <message>
        <source>Assumed: no source gives a state</source>
        <translation>Angenommen: Keine Quelle nennt einen Zustand</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Inferred, to keep the tree connected and even</source>
        <translation>Abgeleitet, damit der Baum zusammenhängend und gleichmäßig tief bleibt</translation>
    </message>
    <message>
        <source>%1, out of service</source>
        <translation>%1, außer Betrieb</translation>
    </message>
    <message>
        <source>Draining</source>
        <translation>Draining</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 ist ausgefallen</translation>
    </message>
    <message>
        <source>%1 is drained</source>
        <translation>%1 steht auf Drain</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>%1 × %2 GB</source>
        <translation>%1 × %2 GB</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NICs</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Schätzungen</translation>
    </message>
    <message>
        <source>(inferred)</source>
        <translation>(abgeleitet)</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Paint all</source>
        <translation>Alle markieren</translation>
    </message>
    <message>
        <source>End the comparison</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Findings or differences</source>
        <translation>Befunde oder Unterschiede</translation>
    </message>
    <message>
        <source>Accepted on %1: %2</source>
        <translation>Akzeptiert am %1: %2</translation>
    </message>
    <message>
        <source>Findings: %1</source>
        <translation>Befunde: %1</translation>
    </message>
    <message>
        <source>Show %1 accepted</source>
        <translation>%1 akzeptierte zeigen</translation>
    </message>
    <message>
        <source>From %1 to the open cluster. %2</source>
        <translation>Von %1 zum geöffneten Cluster. %2</translation>
    </message>
    <message>
        <source>Edit or reopen…</source>
        <translation>Bearbeiten oder wieder öffnen…</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>Akzeptieren…</translation>
    </message>
    <message>
        <source>Save the fix list…</source>
        <translation>Reparaturliste speichern…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>What fits</source>
        <translation>Was passt</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Drag a size to try it</source>
        <translation>Größe zum Testen ziehen</translation>
    </message>
    <message>
        <source>Waiting (%1)</source>
        <translation>Wartend (%1)</translation>
    </message>
    <message>
        <source>Running (%1)</source>
        <translation>Laufend (%1)</translation>
    </message>
    <message>
        <source>%1, unmovable</source>
        <translation>%1, nicht verschiebbar</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1, angeheftet</translation>
    </message>
    <message>
        <source>%1 of %2, through DRA</source>
        <translation>%1 von %2, über DRA</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Assumed: no source lists pods</source>
        <translation>Angenommen: Keine Quelle führt Pods auf</translation>
    </message>
    <message>
        <source>Taint</source>
        <translation>Taint</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Recognised as %1&apos;s</source>
        <translation>Erkannt als Labels von %1</translation>
    </message>
    <message>
        <source>Would take</source>
        <translation>Würde belegen</translation>
    </message>
    <message>
        <source>Moved from</source>
        <translation>Verschoben von</translation>
    </message>
    <message>
        <source>Moved to</source>
        <translation>Verschoben nach</translation>
    </message>
    <message>
        <source>%1&apos;s choice</source>
        <translation>Wahl von %1</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>Text der Datei</translation>
    </message>
    <message numerus="yes">
        <source>%Ln leaf group(s)</source>
        <translation>
            <numerusform>%Ln Leaf-Gruppe</numerusform>
            <numerusform>%Ln Leaf-Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>at most %1, meeting at %2</source>
        <translation>höchstens %1, über %2</translation>
    </message>
    <message>
        <source>no known switch joins them all</source>
        <translation>kein bekannter Switch verbindet alle</translation>
    </message>
    <message>
        <source>Narrowest</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>%1 a node, above %2</source>
        <translation>%1 je Knoten, oberhalb von %2</translation>
    </message>
    <message>
        <source>%1 a node, on its own links</source>
        <translation>%1 je Knoten, auf seinen eigenen Links</translation>
    </message>
    <message>
        <source>about %1, over its budget of %2</source>
        <translation>etwa %1, über dem Budget von %2</translation>
    </message>
    <message>
        <source>about %1 of %2</source>
        <translation>etwa %1 von %2</translation>
    </message>
    <message>
        <source>Drained %1</source>
        <translation>Auf Drain gesetzt: %1</translation>
    </message>
    <message>
        <source>Failed %1</source>
        <translation>Ausgefallen: %1</translation>
    </message>
    <message>
        <source>Reserved %1</source>
        <translation>Reserviert: %1</translation>
    </message>
    <message>
        <source>Counted %1 as free</source>
        <translation>Als frei gezählt: %1</translation>
    </message>
    <message>
        <source>the cable in %1 port %2</source>
        <translation>das Kabel an %1 Port %2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Try instead</source>
        <translation>Alternativen</translation>
    </message>
    <message>
        <source>List moves…</source>
        <translation>Verschiebungen…</translation>
    </message>
    <message>
        <source>Find the running jobs to restart elsewhere, with the fewest nodes moved</source>
        <translation>Die laufenden Jobs finden, die anderswo neu zu starten sind, mit möglichst wenigen verschobenen Knoten</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Planung läuft…</translation>
    </message>
    <message>
        <source>Make room</source>
        <translation>Platz schaffen</translation>
    </message>
    <message>
        <source>Usable nodes</source>
        <translation>Nutzbare Knoten</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 down</translation>
    </message>
    <message>
        <source>Reverses at %1</source>
        <translation>Umkehr bei %1</translation>
    </message>
    <message>
        <source>%1 has lost %2.</source>
        <translation>%1 hat %2 verloren.</translation>
    </message>
    <message>
        <source>Its rack has too few spares.</source>
        <translation>Sein Rack hat zu wenige Ersatzknoten.</translation>
    </message>
    <message>
        <source>Spare in the same rack: %1.</source>
        <translation>Ersatz im selben Rack: %1.</translation>
    </message>
    <message>
        <source>In all, %1 have lost nodes.</source>
        <translation>Insgesamt sind %1 von Knotenverlust betroffen.</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln spare(s)</source>
        <translation>
            <numerusform>%Ln Ersatzknoten nutzen</numerusform>
            <numerusform>%Ln Ersatzknoten nutzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter by words or a host list</source>
        <translation>Nach Wörtern oder Hostliste filtern</translation>
    </message>
    <message>
        <source>Unsorted</source>
        <translation>Unsortiert</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1, aufsteigend</translation>
    </message>
    <message>
        <source>%1, descending</source>
        <translation>%1, absteigend</translation>
    </message>
    <message>
        <source>Capacity report</source>
        <translation>Kapazitätsbericht</translation>
    </message>
    <message>
        <source>In short</source>
        <translation>In Kürze</translation>
    </message>
    <message>
        <source>What this scenario assumes</source>
        <translation>Annahmen dieses Szenarios</translation>
    </message>
    <message>
        <source>No source gives the running jobs, so every node counts as free.</source>
        <translation>Keine Quelle nennt die laufenden Jobs, daher zählt jeder Knoten als frei.</translation>
    </message>
    <message>
        <source>The largest such job that could start now has %1.</source>
        <translation>Der größte solche Job, der jetzt starten könnte, hat %1.</translation>
    </message>
    <message>
        <source>The largest job that could start now has %1.</source>
        <translation>Der größte Job, der jetzt starten könnte, hat %1.</translation>
    </message>
    <message>
        <source>Of %1 waiting, %2 would start now.</source>
        <translation>Wartend: %1; davon jetzt startbar: %2.</translation>
    </message>
    <message>
        <source>Each cell is a node. Dashed groups are inferred, not physical racks.</source>
        <translation>Jede Zelle ist ein Knoten. Gestrichelte Gruppen sind abgeleitet, keine physischen Racks.</translation>
    </message>
    <message>
        <source>Where the room is</source>
        <translation>Wo Platz ist</translation>
    </message>
    <message>
        <source>How many more jobs of each size would start.</source>
        <translation>Wie viele weitere Jobs jeder Größe starten würden.</translation>
    </message>
    <message>
        <source>This is the room once all other waiting jobs have started.</source>
        <translation>Stand nach dem Start aller anderen wartenden Jobs.</translation>
    </message>
    <message>
        <source>When nodes fail</source>
        <translation>Wenn Knoten ausfallen</translation>
    </message>
    <message>
        <source>A segment is the part of a job that must stay within one NVLink domain.</source>
        <translation>Ein Segment ist der Teil eines Jobs, der innerhalb einer NVLink-Domäne bleiben muss.</translation>
    </message>
    <message>
        <source>The figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Simulated runs</source>
        <translation>Simulierte Läufe</translation>
    </message>
    <message>
        <source>Placement follows %1.</source>
        <translation>Die Platzierung folgt %1.</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Make it a scenario</source>
        <translation>Als Szenario übernehmen</translation>
    </message>
    <message>
        <source>With the running jobs, the nodes that are down, and the first %1 jobs of the queue.</source>
        <translation>Mit den laufenden Jobs, den ausgefallenen Knoten und den ersten %1 Jobs der Warteschlange.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>This cluster lacks %1 of the run</source>
        <translation>In diesem Cluster nicht vorhanden: %1 des Laufs</translation>
    </message>
    <message>
        <source>Queued jobs</source>
        <translation>Wartende Jobs</translation>
    </message>
    <message>
        <source>Median wait, h</source>
        <translation>Wartezeit (Median), h</translation>
    </message>
    <message>
        <source>95 % wait, h</source>
        <translation>Wartezeit (95 %), h</translation>
    </message>
    <message>
        <source>Small jobs&apos; work, %</source>
        <translation>Last kleiner Jobs, %</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>Waits by size</source>
        <translation>Wartezeit nach Größe</translation>
    </message>
    <message>
        <source>Use by position</source>
        <translation>Belegung nach Position</translation>
    </message>
    <message>
        <source>Waits are those of jobs that started. A size that starves shows as jobs still queued at the end.</source>
        <translation>Die Wartezeiten sind die der gestarteten Jobs. Eine Größe, die nie zum Zug kommt, zeigt sich an Jobs, die am Ende noch warten.</translation>
    </message>
    <message>
        <source>Where jobs of one or two nodes run. Beside large segments, they gather on the nodes that those leave over.</source>
        <translation>Wo Jobs mit einem oder zwei Knoten laufen. Neben großen Segmenten sammeln sie sich auf den Knoten, die diese übrig lassen.</translation>
    </message>
    <message>
        <source>Days</source>
        <comment>a time axis</comment>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Nodes of the job</source>
        <translation>Knoten des Jobs</translation>
    </message>
    <message>
        <source>Node within its block</source>
        <translation>Knoten innerhalb seines Blocks</translation>
    </message>
    <message>
        <source>Do not keep the block sizes and topologies of the file that is replaced.</source>
        <translation>Blockgrößen und Topologien der ersetzten Datei nicht beibehalten.</translation>
    </message>
    <message>
        <source>this is the what-if scenario %1, not the real cluster</source>
        <translation>dies ist das Was-wäre-wenn-Szenario %1, nicht der echte Cluster</translation>
    </message>
    <message>
        <source>%1 keeps</source>
        <translation>%1 erhält</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 since you opened it. That version stays as it is, and yours is saved beside it as %2.</source>
        <translation>Ein anderes Fenster oder Programm hat %1 geändert, seit Sie die Datei geöffnet haben. Jene Version bleibt unverändert, Ihre wird daneben als %2 gespeichert.</translation>
    </message>
    <message>
        <source>&amp;That is right: apply it all the same</source>
        <translation>Das stimmt: &amp;trotzdem anwenden</translation>
    </message>
    <message>
        <source>This exports a what-if, not the real cluster.</source>
        <translation>Dies exportiert ein Was-wäre-wenn-Szenario, nicht den echten Cluster.</translation>
    </message>
    <message>
        <source>Do not keep the file&apos;s block sizes and topologies</source>
        <translation>Blockgrößen und Topologien der Datei nicht beibehalten</translation>
    </message>
    <message>
        <source>That is right: replace it all the same</source>
        <translation>Das stimmt: trotzdem ersetzen</translation>
    </message>
    <message>
        <source>Scenari&amp;o</source>
        <translation>Szenari&amp;o</translation>
    </message>
    <message>
        <source>%1: the real cluster</source>
        <translation>%1: der echte Cluster</translation>
    </message>
    <message>
        <source>%1: a what-if</source>
        <translation>%1: ein Was-wäre-wenn-Szenario</translation>
    </message>
    <message>
        <source>%1, as the file has them</source>
        <translation>%1, wie in der Datei angegeben</translation>
    </message>
    <message>
        <source>A quote in the command is not closed.</source>
        <translation>Ein Anführungszeichen im Befehl wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>Opening the scenario…</source>
        <translation>Szenario wird geöffnet…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>The language changes when Rackwright restarts. You can save your work first, and a saved project opens again.</source>
        <translation>Die Sprache ändert sich beim Neustart von Rackwright. Sie können Ihre Arbeit vorher speichern; ein gespeichertes Projekt wird wieder geöffnet.</translation>
    </message>
    <message>
        <source>Edit the job mix</source>
        <translation>Job-Mix bearbeiten</translation>
    </message>
    <message>
        <source>every scenario of this project had racks removed, so the real cluster lacks those racks; read this source again to bring them back</source>
        <translation>in jedem Szenario dieses Projekts wurden Racks entfernt, daher fehlen sie im echten Cluster; lesen Sie diese Quelle erneut ein</translation>
    </message>
    <message>
        <source>Real cluster</source>
        <translation>Echter Cluster</translation>
    </message>
    <message>
        <source>a what-if scenario refers to records that the real cluster&apos;s scenario does not have</source>
        <translation>ein Szenario verweist auf mehr, als das erste enthält</translation>
    </message>
    <message>
        <source>the first scenario may not add or remove nodes</source>
        <translation>das erste Szenario darf keine Knoten hinzufügen oder entfernen</translation>
    </message>
    <message>
        <source>its nodes are not in the order of their names</source>
        <translation>die Knoten sind nicht nach Namen sortiert</translation>
    </message>
    <message>
        <source>this snapshot is damaged (%1); restore the project from a copy</source>
        <translation>dieser Snapshot ist beschädigt (%1); stellen Sie das Projekt aus einer Kopie wieder her</translation>
    </message>
    <message>
        <source>another program is still writing this file; try again when it has finished, or have it write to a temporary file and then rename that</source>
        <translation>ein anderes Programm schreibt die Datei noch; versuchen Sie es danach erneut, oder lassen Sie es eine andere Datei schreiben und diese umbenennen</translation>
    </message>
    <message>
        <source>the text is wrapped in ``` lines, as when it is copied from a chat or a web page; remove those two lines</source>
        <translation>der Text steht zwischen den ```-Zeilen eines Chats oder einer Webseite; entfernen Sie diese beiden Zeilen</translation>
    </message>
    <message>
        <source>What-if %1</source>
        <translation>Was wäre, wenn %1</translation>
    </message>
    <message>
        <source>not written, because another program has just changed it; export again</source>
        <translation>nicht geschrieben, da ein anderes Programm die Datei gerade geändert hat; exportieren Sie erneut</translation>
    </message>
    <message>
        <source>%1 of %2 would lose their place in the topology, which is over the limit of %3 % (%4)</source>
        <translation>%1 von %2 verlören ihre Position, mehr als die Grenze von %3 % (%4)</translation>
    </message>
    <message>
        <source>only an instance id or address is known for %1, such as %2, and a scheduler needs host names. Add the cloud&apos;s list of instances or a name map; if the scheduler does use these names, confirm them with --nodes or its own node list</source>
        <translation>für %1, etwa %2, ist nur eine Instanz-ID oder Adresse bekannt, ein Scheduler braucht aber Hostnamen. Fügen Sie die Instanzliste der Cloud oder eine Namenszuordnung hinzu; falls der Scheduler diese Namen doch verwendet, bestätigen Sie sie mit --nodes oder seiner eigenen Knotenliste</translation>
    </message>
    <message>
        <source>a page of the instance list is missing: %1 are running but are not in the list. Open all its pages together, or list the scheduler&apos;s nodes with --nodes</source>
        <translation>eine Seite der Liste fehlt, denn %1 laufen und stehen nicht darin. Öffnen Sie alle Seiten zusammen, oder geben Sie die Knoten des Schedulers mit --nodes an</translation>
    </message>
    <message>
        <source>over several exports, the topology would have shrunk from %1 to %2, which is more than the limit of %3 %</source>
        <translation>die Topologie wäre schrittweise von %1 auf %2 geschrumpft, um mehr als die Grenze von %3 %</translation>
    </message>
    <message>
        <source>the tree has lost upper switches, so jobs could no longer span the same leaves; check that the source is whole</source>
        <translation>der Baum hat obere Switches verloren, sodass Jobs sich nicht mehr über dieselben Leaves erstrecken könnten; prüfen Sie, ob die Quelle vollständig ist</translation>
    </message>
    <message>
        <source>the project was not saved, because the saved file could not be opened again (%1). Nothing was changed; undo your last steps, and report this bug</source>
        <translation>die Datei ließe sich nicht mehr öffnen (%1). Nichts wurde geändert; machen Sie Ihre letzten Schritte rückgängig, und melden Sie diesen Fehler</translation>
    </message>
    <message>
        <source>this is binary data, or UTF-16 without a byte-order mark; check that it is the right file, and save text as UTF-8</source>
        <translation>dies sind Binärdaten oder UTF-16 ohne BOM; prüfen Sie, ob es die richtige Datei ist, und speichern Sie Text als UTF-8</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a character that is not UTF-8; save the file as UTF-8 (in Excel, as CSV UTF-8)</source>
        <translation>„%1“ enthält ein Zeichen, das nicht UTF-8 ist; speichern Sie die Datei als UTF-8 (in Excel als CSV UTF-8)</translation>
    </message>
    <message>
        <source>the merge key &lt;&lt; cannot be used here; write its contents out</source>
        <translation>der Merge-Schlüssel &lt;&lt; ist hier nicht verwendbar; schreiben Sie seinen Inhalt aus</translation>
    </message>
    <message>
        <source>%1. The fix list has all %2</source>
        <translation>%1. Die Reparaturliste enthält alle %2</translation>
    </message>
    <message>
        <source>the jobs in this source name %1, which the cluster does not have, so the nodes that were meant may show as free; check spelling and zero padding</source>
        <translation>die Jobs nennen %1, was es im Cluster nicht gibt, daher können die gemeinten Knoten als frei erscheinen; prüfen Sie Schreibweise und führende Nullen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host name, so this entry and any like it are ignored; write the name that the scheduler uses</source>
        <translation>„%1“ ist kein Hostname, daher bezeichnen dieser und ähnliche Einträge nichts; schreiben Sie den Namen, den der Scheduler verwendet</translation>
    </message>
    <message>
        <source>No source gives the GPUs of %1, so the job&apos;s GPUs are not checked there.</source>
        <translation>Keine Quelle nennt die GPUs von %1, daher werden die GPUs des Jobs dort nicht geprüft.</translation>
    </message>
    <message>
        <source>cannot write it, as its group %1 could no longer read it. Nothing was changed; run this as root, or as a member of that group</source>
        <translation>die Datei kann nicht geschrieben werden, da ihre Gruppe %1 sie dann nicht mehr lesen könnte. Nichts wurde geändert; führen Sie dies als root oder als Mitglied dieser Gruppe aus</translation>
    </message>
    <message>
        <source>Fetches any file that can be opened, such as a dump or a topology.conf. A password, a query or a token in the address is never stored.</source>
        <translation>Ruft jede Datei ab, die sich öffnen lässt, etwa einen Dump oder eine topology.conf. Ein Passwort, Query-String oder Token in der Adresse wird nie gespeichert.</translation>
    </message>
    <message>
        <source>has a part that was not stored, as it may be a token; type the whole address again</source>
        <translation>hat einen Teil, der nicht gespeichert wurde, da er ein Token sein könnte; geben Sie die ganze Adresse erneut ein</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Eingereicht</translation>
    </message>
    <message>
        <source>Ends by</source>
        <translation>Endet spätestens</translation>
    </message>
    <message>
        <source>The %1 policy would keep %2.</source>
        <translation>Die Strategie %1 würde %2 erhalten.</translation>
    </message>
    <message>
        <source>The %1 policy finds nothing better.</source>
        <translation>Die Strategie %1 findet nichts Besseres.</translation>
    </message>
    <message>
        <source>the file ends in the middle of a line, as if it were half written; write it again, or end it with a line break</source>
        <translation>sie endet mitten in einer Zeile, als wäre sie erst halb geschrieben; schreiben Sie sie neu, oder schließen Sie sie mit einem Zeilenumbruch ab</translation>
    </message>
    <message>
        <source>the file has changed since it was read, so it may have been half written; read it again</source>
        <translation>sie hat sich seit dem Lesen geändert und war vielleicht erst halb geschrieben; lesen Sie sie neu</translation>
    </message>
    <message>
        <source>this line has a no-break space, as text from a web page often does; replace each with a blank</source>
        <translation>diese Zeile enthält ein geschütztes Leerzeichen, wie oft bei Text von einer Webseite; ersetzen Sie jedes durch ein gewöhnliches Leerzeichen</translation>
    </message>
    <message>
        <source>%1. If that is right, run once with --max-drop 100, or accept it in the Export dialog</source>
        <translation>%1. Wenn das stimmt, führen Sie den Befehl einmal mit --max-drop 100 aus, oder bestätigen Sie es im Exportdialog</translation>
    </message>
    <message>
        <source>Leave out the hosts that are guessed to be login, management or storage hosts.</source>
        <translation>Hosts ausnehmen, die vermutlich Login-, Management- oder Storage-Hosts sind.</translation>
    </message>
    <message>
        <source>Take racks from host names, by a pattern such as &apos;gb-r{group}-* =&gt; rack{group}&apos;.</source>
        <translation>Racks aus Hostnamen ableiten, nach einem Muster wie &apos;gb-r{group}-* =&gt; rack{group}&apos;.</translation>
    </message>
    <message>
        <source>Take NVLink domains from host names, by a pattern such as &apos;gpu{group/18}&apos;.</source>
        <translation>NVLink-Domänen aus Hostnamen ableiten, nach einem Muster wie &apos;gpu{group/18}&apos;.</translation>
    </message>
    <message>
        <source>--columns takes KEY=HEADING, where KEY is host, rack, unit, height, row, face, site, role, model, status, domain or sheet</source>
        <translation>--columns erwartet KEY=HEADING, wobei KEY host, rack, unit, height, row, face, site, role, model, status, domain oder sheet ist</translation>
    </message>
    <message>
        <source>no source has a host named %1; check the spelling</source>
        <translation>keine Quelle enthält %1; prüfen Sie die Schreibweise</translation>
    </message>
    <message>
        <source>%1, and an unknown number on %2</source>
        <translation>%1, dazu eine unbekannte Anzahl auf %2</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgenommen</translation>
    </message>
    <message>
        <source>Leave o&amp;ut of the cluster</source>
        <translation>Aus de&amp;m Cluster ausnehmen</translation>
    </message>
    <message>
        <source>Ser&amp;vice hosts...</source>
        <translation>Service-H&amp;osts...</translation>
    </message>
    <message>
        <source>as the hosts start; or such as rack-{group}, or row${1}-rack${2}</source>
        <translation>wie die Hostnamen beginnen; oder etwa rack-{group} oder row${1}-rack${2}</translation>
    </message>
    <message>
        <source>Service hosts</source>
        <translation>Service-Hosts</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>You have left them out</source>
        <translation>Von Ihnen ausgenommen</translation>
    </message>
    <message>
        <source>Inferred: %1</source>
        <translation>Abgeleitet: %1</translation>
    </message>
    <message>
        <source>Leave out %1</source>
        <translation>%1 ausnehmen</translation>
    </message>
    <message>
        <source>Choose the service hosts</source>
        <translation>Service-Hosts wählen</translation>
    </message>
    <message>
        <source>this is a list of failures; give it to simulate --failures</source>
        <translation>dies ist eine Liste von Ausfällen; übergeben Sie sie an simulate --failures</translation>
    </message>
    <message>
        <source>this is a batch script; give it to place --script, or read it in the Add a job dialog</source>
        <translation>dies ist ein Batch-Skript; übergeben Sie es an place --script, oder lesen Sie es im Dialog „Job hinzufügen“ ein</translation>
    </message>
    <message>
        <source>this is an export profile; give it to watch --profile</source>
        <translation>dies ist ein Exportprofil; übergeben Sie es an watch --profile</translation>
    </message>
    <message>
        <source>this is a saved connection; give it to --connect</source>
        <translation>dies ist eine gespeicherte Verbindung; übergeben Sie sie an --connect</translation>
    </message>
    <message>
        <source>this file undoes an apply; give it to apply --undo, or use File &gt; Undo an apply</source>
        <translation>diese Datei macht ein Anwenden rückgängig; übergeben Sie sie an apply --undo, oder verwenden Sie „Datei &gt; Anwenden rückgängig machen“</translation>
    </message>
    <message>
        <source>these are Topograph&apos;s parameters; give them to export --params, or load them in the Export dialog</source>
        <translation>dies sind Parameter von Topograph; übergeben Sie sie an export --params, oder laden Sie sie im Exportdialog</translation>
    </message>
    <message>
        <source>this is a web page, perhaps a login or an error page; save the raw file instead</source>
        <translation>dies ist eine Webseite, vielleicht eine Anmelde- oder Fehlerseite; speichern Sie stattdessen die Rohdatei</translation>
    </message>
    <message>
        <source>this file holds an error message instead of a command&apos;s output; fix that error and run the command again</source>
        <translation>hier steht eine Fehlermeldung statt der Ausgabe eines Befehls; beheben Sie den genannten Fehler, und führen Sie den Befehl erneut aus</translation>
    </message>
    <message>
        <source>this is the output of ibhosts, ibswitches or ibnodes, which lists no cables; save the output of ibnetdiscover instead</source>
        <translation>dies ist die Ausgabe von ibhosts, ibswitches oder ibnodes, die keine Kabel aufführt; speichern Sie die von ibnetdiscover</translation>
    </message>
    <message>
        <source>this describes one host&apos;s adapters, and no cables; save the output of ibnetdiscover</source>
        <translation>dies beschreibt die Adapter eines Hosts, aber keine Kabel; speichern Sie die Ausgabe von ibnetdiscover</translation>
    </message>
    <message>
        <source>Rackwright does not read this ibdiagnet file; open ibdiagnet2.ibnetdiscover from the same run, or the output of ibnetdiscover</source>
        <translation>diese Datei von ibdiagnet wird nicht gelesen; öffnen Sie dessen ibdiagnet2.ibnetdiscover oder die Ausgabe von ibnetdiscover</translation>
    </message>
    <message>
        <source>this output of nvidia-smi has no NVLink domain; collect nvidia-smi -q from every node with pdsh or clush</source>
        <translation>diese Ausgabe von nvidia-smi enthält keine NVLink-Domäne; sammeln Sie nvidia-smi -q mit pdsh oder clush von allen Knoten</translation>
    </message>
    <message>
        <source>this is kubectl&apos;s human-readable output; save the output of kubectl get nodes,pods -A -o json instead</source>
        <translation>dies ist die menschenlesbare Ausgabe von kubectl; speichern Sie die von kubectl get nodes,pods -A -o json</translation>
    </message>
    <message>
        <source>this configuration file of Slurm has no nodes; open slurm.conf</source>
        <translation>diese Konfigurationsdatei von Slurm enthält keine Knoten; öffnen Sie slurm.conf</translation>
    </message>
    <message>
        <source>this is a reply of NetBox&apos;s API; export its devices as CSV instead</source>
        <translation>dies ist eine Antwort der NetBox-API; exportieren Sie die Geräte stattdessen als CSV</translation>
    </message>
    <message>
        <source>this is a plain list of hosts; give it to --nodes as @FILE, beside a source. If it is an IMEX list, put # IMEX on its first line</source>
        <translation>dies ist eine einfache Hostliste; übergeben Sie sie als @FILE an --nodes, zusätzlich zu einer Quelle. Ist es eine IMEX-Liste, schreiben Sie # IMEX in ihre erste Zeile</translation>
    </message>
    <message>
        <source>this is a source (%1); give it as a SOURCE, as in rackwright-cli inspect FILE</source>
        <translation>dies ist eine Quelle (%1); geben Sie sie als SOURCE an, wie in rackwright-cli inspect FILE</translation>
    </message>
    <message>
        <source>some hosts look like login, management or storage hosts, but they count as capacity and are exported. To leave them out, use Cluster &gt; Service hosts or --no-service-hosts. This applies to %1: %2</source>
        <translation>mutmaßliche Login-, Management- oder Storage-Hosts zählen als Kapazität und werden exportiert; „Cluster &gt; Service-Hosts“ oder --no-service-hosts nimmt sie aus. Vermutlich betrifft das %1: %2</translation>
    </message>
    <message>
        <source>the project would be over the limit of 1 GiB. Nothing was changed; delete snapshots or simulation runs first</source>
        <translation>die Grenze von 1 GiB würde überschritten. Nichts wurde geändert; löschen Sie zuerst Snapshots oder Simulationsläufe</translation>
    </message>
    <message>
        <source>this describes a cluster (%1), not its jobs over time; open it as a source (on the command line, name it before the options), and give a log such as sacct&apos;s as the workload</source>
        <translation>dies beschreibt einen Cluster (%1), nicht seine Jobs im Zeitverlauf; öffnen Sie es als Quelle (auf der Kommandozeile vor den Optionen nennen), und geben Sie als Workload ein Protokoll wie das von sacct an</translation>
    </message>
    <message>
        <source>Slurm reads the no-break space or other odd blank in %1 as part of the name; remove it</source>
        <translation>Slurm liest das geschützte Leerzeichen oder sonstige ungewöhnliche Leerzeichen in %1 als Teil des Namens; entfernen Sie es</translation>
    </message>
    <message>
        <source>Slurm treats the extra characters beside the number in %1 as padding, and reads it as %2; remove them</source>
        <translation>Slurm zählt, was in %1 neben der Zahl steht, als Füllstellen und liest sie als %2; entfernen Sie es</translation>
    </message>
    <message>
        <source>there is a list or a mapping where a key should be; check the brackets, and fill in any template placeholders</source>
        <translation>eine Liste oder ein Mapping steht, wo ein Schlüssel hingehört; prüfen Sie die Klammern, und füllen Sie etwaige Vorlagen aus</translation>
    </message>
    <message>
        <source>the inventory gives the role %1</source>
        <translation>das Inventar nennt die Rolle %1</translation>
    </message>
    <message>
        <source>the name is that of a login, management or storage host</source>
        <translation>der Name ist der eines Login-, Management- oder Storage-Hosts</translation>
    </message>
    <message>
        <source>few hosts have such a name, and most have more links (%2, not %1)</source>
        <translation>wenige Hosts haben einen solchen Namen, und die meisten haben mehr Links (%2 statt %1)</translation>
    </message>
    <message>
        <source>few hosts have such a name, and it is cabled to a spine</source>
        <translation>wenige Hosts haben einen solchen Namen, und er ist mit einem Spine verkabelt</translation>
    </message>
    <message>
        <source>the number of GPUs is %1 on %3, but %2 on similar nodes. Check for a failed GPU, and check the node&apos;s configuration</source>
        <translation>die Anzahl der GPUs ist %1 auf %3 und %2 auf vergleichbaren Knoten. Prüfen Sie, ob eine GPU ausgefallen ist und wie der Knoten konfiguriert ist</translation>
    </message>
    <message>
        <source>%1 is cabled to %2, but similar hosts have that link on %3. Leave it if it is meant as a second path</source>
        <translation>%1 hängt an %2, vergleichbare Hosts haben diesen Link an %3. Belassen Sie es dabei, wenn er als zweiter Pfad gedacht ist</translation>
    </message>
    <message>
        <source>%1, but %2 has no free port for it</source>
        <translation>%1, aber %2 hat dafür keinen freien Port</translation>
    </message>
    <message>
        <source>no traffic passes over %1, whose ports are up but not active: %2. Check the subnet manager&apos;s log, and the drivers of the hosts</source>
        <translation>über %1 läuft kein Verkehr, da die Ports verbunden, aber nicht aktiv sind: %2. Prüfen Sie das Protokoll des Subnet-Managers und die Treiber der Hosts</translation>
    </message>
    <message>
        <source>iblinkinfo shows %1 running at %2, although both ends support %3: %4. Check what the cables are rated for, and the ports&apos; settings</source>
        <translation>iblinkinfo zeigt %1 mit %2, obwohl beide Enden %3 unterstützen: %4. Prüfen Sie, wofür die Kabel ausgelegt sind, und die Einstellungen der Ports</translation>
    </message>
    <message>
        <source>%1 has %2 down and %3 up, while similar switches have %4 down and %5 up, so jobs there get less bandwidth. Add uplinks, or move hosts to another switch</source>
        <translation>%1 hat %2 nach unten und %3 nach oben, vergleichbare haben %4 und %5, daher erhalten Jobs dort weniger Bandbreite. Fügen Sie Uplinks hinzu, oder stecken Sie Hosts auf einen vergleichbaren Switch um</translation>
    </message>
    <message>
        <source>The pattern has no capture %1. Before a letter, write one as ${1}.</source>
        <translation>Das Muster hat keine Capture-Gruppe %1. Schreiben Sie eine solche vor einem Buchstaben als ${1}.</translation>
    </message>
    <message>
        <source>The name needs {group} or a capture such as ${1}, as in rack-{group}.</source>
        <translation>Der Name braucht {group} oder eine Capture-Gruppe wie ${1}, etwa rack-{group}.</translation>
    </message>
    <message>
        <source>Topology= puts %1 in %2, but the topology has no such block or leaf; check the name</source>
        <translation>Topology= ordnet %1 in %2 ein, doch die Topologie hat keinen solchen Block und kein solches Leaf; prüfen Sie den Namen</translation>
    </message>
    <message>
        <source>Left out %1</source>
        <translation>%1 ausgenommen</translation>
    </message>
    <message>
        <source>--gpu-resource must be the name of a resource, such as amd.com/gpu</source>
        <translation>--gpu-resource muss der Name einer Ressource sein, etwa amd.com/gpu</translation>
    </message>
    <message>
        <source>The resource name of the GPUs, such as amd.com/gpu; by default the one that the cluster uses.</source>
        <translation>Ihr Ressourcenname, etwa amd.com/gpu; Standard: der des Clusters.</translation>
    </message>
    <message>
        <source>Taints of individual DRA devices to tolerate, written like the node taints.</source>
        <translation>Zu tolerierende Taints einzelner DRA-Geräte, in gleicher Schreibweise.</translation>
    </message>
    <message>
        <source>handed out in parts</source>
        <translation>in Teilen vergeben</translation>
    </message>
    <message>
        <source>offered as %1</source>
        <translation>angeboten als %1</translation>
    </message>
    <message>
        <source>The scheduler treats nodes with %1=%2 as neighbours, although their place in the topology is unknown.</source>
        <translation>Der Scheduler hält Knoten mit %1=%2 für Nachbarn, obwohl ihr Ort unbekannt ist.</translation>
    </message>
    <message>
        <source>Its pods ask for %1, and the preview places only whole GPUs.</source>
        <translation>Die Pods des Jobs fordern %1 an, und die Vorschau platziert nur ganze GPUs.</translation>
    </message>
    <message>
        <source>It needs GPUs, and none of the nodes that it may use has any.</source>
        <translation>Der Job braucht GPUs, und keiner der Knoten, die er nutzen darf, hat welche.</translation>
    </message>
    <message>
        <source>--gpus must give each node at least one GPU.</source>
        <translation>--gpus muss für jeden Knoten mindestens eine GPU ergeben.</translation>
    </message>
    <message>
        <source>The partition is assumed to be %1; Slurm&apos;s listing may have cut its name short.</source>
        <translation>Als Partition wird %1 angenommen, deren Name in einer Auflistung gekürzt worden sein kann.</translation>
    </message>
    <message>
        <source>No source says which of the nodes that it may use are free; add the output of sinfo --all.</source>
        <translation>Keine Quelle nennt, welche der Knoten, die der Job nutzen darf, frei sind; fügen Sie die Ausgabe von sinfo --all hinzu.</translation>
    </message>
    <message>
        <source>No source says what runs on %1 that the job may use. They count as busy, so Slurm may decide differently.</source>
        <translation>Für %1 unter denen, die der Job nutzen darf, nennt keine Quelle die Belegung. Sie zählen als belegt, daher entscheidet Slurm womöglich anders.</translation>
    </message>
    <message>
        <source>Nodes of unknown use</source>
        <translation>Knoten mit unbekannter Belegung</translation>
    </message>
    <message>
        <source>Slurm knows Include only at the very start of a line; remove the indent</source>
        <translation>Slurm erkennt Include nur ganz am Zeilenanfang; entfernen Sie die Einrückung</translation>
    </message>
    <message>
        <source>Slurm reads the size %1 as %2; write a plain number</source>
        <translation>Slurm liest die Größe %1 als %2; schreiben Sie eine einfache Zahl</translation>
    </message>
    <message>
        <source>the number that ends %1 is too long for a host list, so Slurm looks for the switch %2; end the name with a letter</source>
        <translation>die Zahl am Ende von %1 ist zu lang für eine Hostliste, daher sucht Slurm den Switch %2; beenden Sie den Namen mit einem Buchstaben</translation>
    </message>
    <message>
        <source>Slurm gives up on %1, because more than %2 tiers of switches are listed before their children; list child switches first</source>
        <translation>Slurm gibt bei %1 auf, da mehr als %2 Ebenen vor ihren untergeordneten Switches stehen; schreiben Sie die untergeordneten zuerst</translation>
    </message>
    <message>
        <source>%1 is given twice, and Slurm misreads all that follows; join the two</source>
        <translation>%1 ist doppelt angegeben, und Slurm liest alles Folgende falsch; führen Sie beide zusammen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not match the YAML type tag before it; remove the tag</source>
        <translation>„%1“ ist nicht das, was das Tag davor angibt; entfernen Sie das Tag</translation>
    </message>
    <message>
        <source>the server refused the kubeconfig&apos;s id-token; run any kubectl command, which renews it</source>
        <translation>der Server hat das id-token der Kubeconfig abgelehnt; führen Sie einen beliebigen kubectl-Befehl aus, um es zu erneuern</translation>
    </message>
    <message>
        <source>no kubeconfig has a current-context; name one of: %1</source>
        <translation>keine Kubeconfig hat einen current-context; nennen Sie einen von diesen: %1</translation>
    </message>
    <message>
        <source>%1:%2: the %3 &quot;%4&quot; is defined twice in this file; remove one, so that kubectl works</source>
        <translation>%1:%2: %3 „%4“ ist in dieser Datei doppelt definiert; entfernen Sie einen Eintrag, sodass kubectl funktioniert</translation>
    </message>
    <message>
        <source>%1:%2: the proxy-url is not an address; start it with http://, https:// or socks5://</source>
        <translation>%1:%2: die proxy-url ist keine Adresse; beginnen Sie sie mit http://, https:// oder socks5://</translation>
    </message>
    <message>
        <source>several as-groups</source>
        <translation>mehrere as-groups</translation>
    </message>
    <message>
        <source>cannot use the proxy %1 (%2); check its address and its certificate authority</source>
        <translation>der Proxy %1 ist nicht nutzbar (%2); prüfen Sie seine Adresse und seine Zertifizierungsstelle</translation>
    </message>
    <message>
        <source>on %1, the label of a topology level is only a placeholder, but the scheduler will treat them as neighbours: %2</source>
        <translation>das Label einer Ebene nennt auf %1 keinen Ort, doch der Scheduler wird sie für Nachbarn halten: %2</translation>
    </message>
    <message>
        <source>Kueue admits this Job only once resources.deviceClassMappings in its configuration maps %1 to a resource, and the ClusterQueue has quota for that; the manifest&apos;s opening comment shows both</source>
        <translation>Kueue lässt diesen Job erst zu, wenn resources.deviceClassMappings in seiner Konfiguration %1 einer Ressource zuordnet und die ClusterQueue dafür ein Kontingent hat; der Kommentar am Anfang des Manifests zeigt beides</translation>
    </message>
    <message>
        <source>Slurm would misread the name &quot;%1&quot;, whose number is too long; end it with a letter</source>
        <translation>Slurm würde den Namen „%1“ falsch lesen, da seine Zahl zu lang ist; beenden Sie ihn mit einem Buchstaben</translation>
    </message>
    <message>
        <source>the far end of this link did not answer (%1 in all), so devices may be missing; run iblinkinfo again to be sure</source>
        <translation>die Gegenstelle dieses Links hat nicht geantwortet (insgesamt %1), daher können Geräte fehlen; führen Sie iblinkinfo zur Sicherheit erneut aus</translation>
    </message>
    <message>
        <source>on %1, the resource %3 counts shares or parts of GPUs, and no label gives the number of physical GPUs, so they are not counted: %2</source>
        <translation>%3 zählt auf %1 Anteile oder Teile von GPUs, und kein Label nennt die Anzahl der GPUs, daher werden sie nicht gezählt: %2</translation>
    </message>
    <message>
        <source>no GPUs are offered on %1, although the labels count some: %2; check the device plug-in or, under DRA, add the ResourceSlices</source>
        <translation>auf %1 werden keine GPUs angeboten, obwohl die Labels welche zählen: %2; prüfen Sie das Device-Plugin, oder fügen Sie bei DRA die ResourceSlices hinzu</translation>
    </message>
    <message>
        <source>only %3 of %4 GPUs are allocatable on %1: %2; look for failed ones with the vendor&apos;s tool, such as nvidia-smi</source>
        <translation>auf %1 sind nur %3 von %4 GPUs zuteilbar: %2; suchen Sie mit dem Werkzeug des Herstellers, etwa nvidia-smi, nach ausgefallenen</translation>
    </message>
    <message>
        <source>GPUs are shared as replicas on %1: %2; each GPU counts once, and is in use as soon as a pod may be on it</source>
        <translation>auf %1 werden GPUs als Replikate gemeinsam genutzt: %2; jede GPU zählt einmal und gilt als belegt, sobald ein Pod auf ihr liegen könnte</translation>
    </message>
    <message>
        <source>GPUs with the taint %3 are not counted on %1: %2</source>
        <translation>GPUs mit dem Taint %3 werden auf %1 nicht gezählt: %2</translation>
    </message>
    <message>
        <source>only pods that tolerate the taint %3 can use the GPUs of %1: %2</source>
        <translation>nur Pods, die den Taint %3 tolerieren, können die GPUs von %1 nutzen: %2</translation>
    </message>
    <message>
        <source>you are not allowed to list DeviceTaintRules, so a GPU that such a rule takes out of service still counts</source>
        <translation>Sie dürfen DeviceTaintRules nicht auflisten, daher zählt eine GPU weiter, die eine solche Regel außer Betrieb nimmt</translation>
    </message>
    <message>
        <source>a label such as %1 is only a placeholder, so that level of the topology is unknown for %2: %3</source>
        <translation>ein Label wie %1 nennt keinen Ort, daher ist dieser Ort für %2 unbekannt: %3</translation>
    </message>
    <message>
        <source>AWS_DEFAULT_PROFILE (%1) is used, but version 2 of the aws command would take AWS_PROFILE (%2); name the profile in the connection</source>
        <translation>AWS_DEFAULT_PROFILE (%1) wird verwendet, doch Version 2 des Befehls aws nähme AWS_PROFILE (%2); nennen Sie das Profil in der Verbindung</translation>
    </message>
    <message>
        <source>the environment</source>
        <translation>die Umgebung</translation>
    </message>
    <message>
        <source>AWS&apos;s config and credentials files have no profile %1; run aws configure, or name another</source>
        <translation>die AWS-Dateien config und credentials enthalten kein Profil %1; führen Sie aws configure aus, oder nennen Sie ein anderes</translation>
    </message>
    <message>
        <source>AWS&apos;s credentials file</source>
        <translation>die AWS-Datei credentials</translation>
    </message>
    <message>
        <source>AWS&apos;s config file</source>
        <translation>die AWS-Datei config</translation>
    </message>
    <message>
        <source>%1 has an access key&apos;s id without its secret; give both, or neither</source>
        <translation>%1 enthält die ID eines Zugriffsschlüssels ohne sein Secret; geben Sie beides oder keines von beiden an</translation>
    </message>
    <message>
        <source>%1 takes its identity from a metadata service, which is never contacted; use another key file</source>
        <translation>%1 bezieht die Identität von einem Metadatendienst, der nie kontaktiert wird; verwenden Sie eine andere Schlüsseldatei</translation>
    </message>
    <message>
        <source>a key file of the type %1 needs it</source>
        <translation>eine Schlüsseldatei des Typs %1 erfordert es</translation>
    </message>
    <message>
        <source>OCI_CLI_AUTH asks for %1, but only a key or a session token is used; name a profile in the connection</source>
        <translation>OCI_CLI_AUTH verlangt %1, doch verwendet wird nur ein Schlüssel oder ein Sitzungstoken; nennen Sie ein Profil in der Verbindung</translation>
    </message>
    <message>
        <source>the address of this tenancy&apos;s realm is not known; give the endpoint in the connection</source>
        <translation>die Adresse des Realms dieser Tenancy ist nicht bekannt; geben Sie den Endpunkt in der Verbindung an</translation>
    </message>
    <message>
        <source>the instances of %1 could not be read, so their names and states are unknown; allow reading instances in their compartments</source>
        <translation>die Instanzen von %1 konnten nicht gelesen werden, daher sind ihre Namen und Zustände unbekannt; erlauben Sie das Lesen von Instanzen in ihren Compartments</translation>
    </message>
    <message>
        <source>Default: those that the hosts&apos; instances are in</source>
        <translation>Standard: die, in denen die Instanzen der Hosts liegen</translation>
    </message>
    <message>
        <source>a GPU cannot use the NVLink fabric (%1), so no domain is given to %2; check nvidia-smi -q there</source>
        <translation>eine GPU kann die NVLink-Fabric nicht nutzen (%1), daher wird für %2 keine Domäne vergeben; prüfen Sie dort nvidia-smi -q</translation>
    </message>
    <message>
        <source>%1 is not gpu[:type]:count, so the number of GPUs is unknown</source>
        <translation>%1 hat nicht die Form gpu[:type]:count, daher ist die Anzahl der GPUs unbekannt</translation>
    </message>
    <message>
        <source>%1 is not on this machine, so %2 is read in its place</source>
        <translation>%1 ist auf diesem Rechner nicht vorhanden, daher wird stattdessen %2 gelesen</translation>
    </message>
    <message>
        <source>the node state &quot;%1&quot; is not known, or is cut at its column&apos;s width, so the use of %2 is unknown</source>
        <translation>der Knotenzustand „%1“ ist nicht bekannt oder auf die Spaltenbreite gekürzt, daher ist die Belegung von %2 unbekannt</translation>
    </message>
    <message>
        <source>this lists several clusters (%1), and a project holds one cluster; use: %2 -M %3</source>
        <translation>hier sind mehrere Cluster aufgeführt (%1), ein Projekt enthält aber nur einen; verwenden Sie: %2 -M %3</translation>
    </message>
    <message>
        <source>the job state &quot;%1&quot; is not known, so the nodes of job %2 count as busy</source>
        <translation>der Jobzustand „%1“ ist nicht bekannt, daher zählen die Knoten von Job %2 als belegt</translation>
    </message>
    <message>
        <source>scontrol shows --segment only since Slurm 25.05, so waiting jobs are previewed without it</source>
        <translation>scontrol zeigt --segment erst seit Slurm 25.05, daher fehlt es in der Vorschau wartender Jobs</translation>
    </message>
    <message>
        <source>this listing does not show options such as --segment, so waiting jobs are previewed without them; squeue --json has them, and so has scontrol show jobs since Slurm 25.05</source>
        <translation>diese Auflistung zeigt Optionen wie --segment nicht, daher fehlen sie in der Vorschau wartender Jobs; squeue --json enthält sie, seit Slurm 25.05 auch scontrol show jobs</translation>
    </message>
    <message>
        <source>this listing names nodes without their state, so they do not count as free; add the output of plain sinfo</source>
        <translation>diese Auflistung nennt Knoten ohne ihren Zustand, daher zählen sie nicht als frei; fügen Sie die Ausgabe von sinfo ohne Optionen hinzu</translation>
    </message>
    <message>
        <source>%1 fills the whole width of column %2, so it may be cut short, here and in similar rows; to be sure, use: %3</source>
        <translation>%1 füllt die Breite der Spalte %2 aus und kann daher gekürzt sein, hier und in ähnlichen Zeilen; verwenden Sie zur Sicherheit: %3</translation>
    </message>
    <message>
        <source>%1 seems to be cut short at the width of column %2, so the rest is unknown, here and in similar rows; use: %3</source>
        <translation>%1 scheint auf die Breite der Spalte %2 gekürzt, daher ist der Rest unbekannt, hier und in ähnlichen Zeilen; verwenden Sie: %3</translation>
    </message>
    <message>
        <source>this listing has no column %1, or its heading touches another; use: %2</source>
        <translation>diese Auflistung hat keine Spalte %1, oder deren Überschrift stößt an eine andere; verwenden Sie: %2</translation>
    </message>
    <message>
        <source>this line does not fit the columns %1: it is cut short or wrapped, or a cell fills its width or holds the separator; use: %2</source>
        <translation>diese Zeile passt nicht zu den Spalten %1: Sie ist abgeschnitten oder umbrochen, oder eine Zelle füllt ihre Breite aus oder enthält das Trennzeichen; verwenden Sie: %2</translation>
    </message>
    <message>
        <source>rows are left out of this listing, so it is unknown whether the nodes that no source lists are in use</source>
        <translation>hier sind Zeilen ausgelassen, daher ist die Belegung der Knoten unbekannt, die keine Quelle aufführt</translation>
    </message>
    <message>
        <source>the line counts %1 nodes but names %2, so it is cut or wrapped; use: %3</source>
        <translation>die Zeile zählt %1 Knoten, nennt aber %2, ist also abgeschnitten oder umbrochen; verwenden Sie: %3</translation>
    </message>
    <message>
        <source>this looks like Slurm&apos;s output, but no heading names its columns; use: %1</source>
        <translation>dies sieht wie eine Ausgabe von Slurm aus, doch keine Kopfzeile benennt die Spalten; verwenden Sie: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln server(s) without a name, such as this one, are drawn as equipment; name them to have them count</source>
        <translation>
            <numerusform>%Ln Server ohne Namen, nämlich dieser, wird als sonstiges Gerät gezeichnet; benennen Sie ihn, damit er zählt</numerusform>
            <numerusform>%Ln Server ohne Namen, etwa dieser, werden als sonstige Geräte gezeichnet; benennen Sie sie, damit sie zählen</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Face or bay</source>
        <translation>Seite oder Einschu&amp;b</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>sacct has cut %1 to the width of its column; run it with -P</source>
        <translation>sacct hat %1 auf die Spaltenbreite gekürzt; führen Sie es mit -P aus</translation>
    </message>
    <message>
        <source>%1 is unknown</source>
        <translation>%1 ist unbekannt</translation>
    </message>
    <message>
        <source>%1 is not written like 2026-01-31T10:00:00, so its date is in doubt; save it so (for sacct, with SLURM_TIME_FORMAT=standard)</source>
        <translation>%1 ist nicht wie 2026-01-31T10:00:00 geschrieben, daher ist das Datum unsicher; speichern Sie es in dieser Form (bei sacct mit SLURM_TIME_FORMAT=standard)</translation>
    </message>
    <message>
        <source>its end time is before its start time, or too long after it</source>
        <translation>das Ende des Jobs liegt vor seinem Start oder zu lange danach</translation>
    </message>
    <message>
        <source>Elapsed is not written like 01:00:00 or 2-01:00:00</source>
        <translation>Elapsed ist nicht wie 01:00:00 oder 2-01:00:00 geschrieben</translation>
    </message>
    <message>
        <source>the job&apos;s nodes</source>
        <translation>die Knoten des Jobs</translation>
    </message>
    <message>
        <source>sacct has rounded its count of nodes; run it with --noconvert</source>
        <translation>sacct hat die Knotenanzahl gerundet; führen Sie es mit --noconvert aus</translation>
    </message>
    <message>
        <source>its count of nodes is unknown</source>
        <translation>die Knotenanzahl ist unbekannt</translation>
    </message>
    <message>
        <source>every row is a job step, such as 7.0, and none is a job itself; save the jobs with %1</source>
        <translation>jede Zeile ist ein Job-Schritt, etwa 7.0, und keine ist selbst ein Job; speichern Sie die Jobs mit %1</translation>
    </message>
    <message>
        <source>this output lists no jobs; by default sacct shows only your own jobs of today. Run %1</source>
        <translation>es ist kein Job aufgeführt, da sacct ohne weitere Angaben nur Ihre eigenen von heute zeigt; führen Sie %1 aus</translation>
    </message>
    <message>
        <source>it repeats an earlier job</source>
        <translation>die Zeile wiederholt einen früheren Job</translation>
    </message>
    <message>
        <source>the jobs of several clusters, such as %1 and %2, share one queue here; choose one with sacct -M</source>
        <translation>die Jobs mehrerer Cluster, etwa %1 und %2, teilen sich hier eine Warteschlange; wählen Sie einen mit sacct -M</translation>
    </message>
    <message>
        <source>where a job&apos;s Timelimit is cut short or not written like 01:00:00, its duration is used as its limit; run %1</source>
        <translation>ein Job, dessen Timelimit gekürzt oder nicht wie 01:00:00 geschrieben ist, wird nach seiner Dauer geplant; führen Sie %1 aus</translation>
    </message>
    <message>
        <source>without JobID, steps cannot be told from jobs, so each row counts as a job; run %1</source>
        <translation>ohne JobID sind Schritte nicht von Jobs zu unterscheiden, daher zählt jede Zeile als Job; führen Sie %1 aus</translation>
    </message>
    <message>
        <source>this output of sacct lacks %1; run %2</source>
        <translation>diese Ausgabe von sacct enthält %1 nicht; führen Sie %2 aus</translation>
    </message>
    <message>
        <source>the jobs have no column %1; add it</source>
        <translation>die Jobs haben keine Spalte %1; fügen Sie sie hinzu</translation>
    </message>
    <message>
        <source>it has more cells than the heading, and they cannot be told apart; run sacct without JobName and other free text, or with --delimiter=&apos;^|^&apos;</source>
        <translation>die Zeile hat mehr Zellen als die Kopfzeile, und sie lassen sich nicht auseinanderhalten; führen Sie sacct ohne JobName und anderen Freitext aus, oder mit --delimiter=&apos;^|^&apos;</translation>
    </message>
    <message>
        <source>it has fewer cells than the heading</source>
        <translation>die Zeile hat weniger Zellen als die Kopfzeile</translation>
    </message>
    <message>
        <source>no row can be used, as %1</source>
        <translation>keine Zeile ist verwendbar: %1</translation>
    </message>
    <message>
        <source>sacct reported an error (%1); run it again</source>
        <translation>sacct hat einen Fehler gemeldet (%1); führen Sie es erneut aus</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>die Zeile ist abgeschnitten</translation>
    </message>
    <message>
        <source>its count of processors is unknown</source>
        <translation>die Prozessoranzahl ist unbekannt</translation>
    </message>
    <message>
        <source>its submit time is unknown</source>
        <translation>die Einreichungszeit ist unbekannt</translation>
    </message>
    <message>
        <source>its run time is unknown</source>
        <translation>die Laufzeit ist unbekannt</translation>
    </message>
    <message>
        <source>no header says how many processors a node has, so each processor counts as a node; give the number of cores per node (on the command line, --cores-per-node)</source>
        <translation>kein Header nennt, wie viele Prozessoren ein Knoten hat, daher zählt jeder als Knoten; geben Sie die Kerne eines Knotens an (auf der Kommandozeile mit --cores-per-node)</translation>
    </message>
    <message>
        <source>%1 is missing, out of range or not a number of its kind</source>
        <translation>%1 fehlt, liegt außerhalb des gültigen Bereichs oder ist keine Zahl der passenden Art</translation>
    </message>
    <message>
        <source>the job ran, but its count of nodes is 0</source>
        <translation>der Job lief, doch seine Knotenanzahl ist 0</translation>
    </message>
    <message>
        <source>this is a list of pods; give it to fill --workload</source>
        <translation>dies ist eine Liste von Pods; übergeben Sie sie an fill --workload</translation>
    </message>
    <message>
        <source>this is a list of machines; give it to fill as the cluster, before --workload</source>
        <translation>dies ist eine Liste von Maschinen; übergeben Sie sie als Cluster an fill, vor --workload</translation>
    </message>
    <message>
        <source>this is a log of jobs; give it to simulate --workload</source>
        <translation>dies ist ein Job-Protokoll; übergeben Sie es an simulate --workload</translation>
    </message>
    <message>
        <source>this looks like sacct&apos;s output, but no heading names its columns; save it with %1</source>
        <translation>dies sieht wie eine Ausgabe von sacct aus, doch keine Kopfzeile benennt die Spalten; speichern Sie sie mit %1</translation>
    </message>
    <message>
        <source>this is not a workload. Give CSV with job_id,submit_s,nodes,duration_s,limit_s,segment; SWF; an Acme or Helios trace; or the output of %1</source>
        <translation>dies ist kein Workload. Geben Sie CSV mit job_id,submit_s,nodes,duration_s,limit_s,segment an, SWF, einen Acme- oder Helios-Trace oder die Ausgabe von %1</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ausnehmen</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln likely login, management or storage host(s) count as capacity.</source>
        <translation>
            <numerusform>%Ln mutmaßlicher Login-, Management- oder Storage-Host zählt als Kapazität.</numerusform>
            <numerusform>%Ln mutmaßliche Login-, Management- oder Storage-Hosts zählen als Kapazität.</numerusform>
        </translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Likely a service host</source>
        <translation>Vermutlich ein Service-Host</translation>
    </message>
    <message>
        <source>Offered as</source>
        <translation>Angeboten als</translation>
    </message>
    <message>
        <source>Handed out in parts</source>
        <translation>In Teilen vergeben</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Gemeinsame Nutzung</translation>
    </message>
    <message>
        <source>Several pods may use each GPU</source>
        <translation>Mehrere Pods können jede GPU nutzen</translation>
    </message>
    <message>
        <source>Taint of a GPU</source>
        <translation>Taint einer GPU</translation>
    </message>
    <message>
        <source>Target this Slurm release: %1. The default is the sources&apos; release, or else the latest.</source>
        <translation>Für dieses Slurm-Release schreiben: %1. Standard ist das Release der Quellen, sonst das neueste.</translation>
    </message>
    <message>
        <source>Set Slurm&apos;s BlockSizes, such as 18,36. By default the existing sizes are kept, or sizes are inferred.</source>
        <translation>Die BlockSizes von Slurm festlegen, etwa 18,36. Standardmäßig bleiben vorhandene Größen erhalten, sonst werden sie abgeleitet.</translation>
    </message>
    <message>
        <source>Choose the block layout: fabric (the default), or topograph for Topograph&apos;s block order, sizes and padding.</source>
        <translation>Das Block-Layout wählen: fabric (Standard) oder topograph für Blockreihenfolge, Größen und Auffüllung wie bei Topograph.</translation>
    </message>
    <message>
        <source>Leave out this many of the top switch tiers.</source>
        <translation>So viele der oberen Switch-Ebenen weglassen.</translation>
    </message>
    <message>
        <source>Do not pad the fabric layout with empty blocks.</source>
        <translation>Das Layout fabric nicht mit leeren Blöcken auffüllen.</translation>
    </message>
    <message>
        <source>If a node has this label, take its NVLink domain from the label.</source>
        <translation>Hat ein Knoten dieses Label, seine NVLink-Domäne daraus übernehmen.</translation>
    </message>
    <message>
        <source>The name of the Kubernetes Topology or ConfigMap to write.</source>
        <translation>Der Name der zu schreibenden Kubernetes-Topology oder -ConfigMap.</translation>
    </message>
    <message>
        <source>The Kubernetes namespace of nfd-master, or of Slinky&apos;s pods.</source>
        <translation>Der Kubernetes-Namespace von nfd-master oder der Pods von Slinky.</translation>
    </message>
    <message>
        <source>The Kueue API version to write: v1beta2 (the default), or v1beta1 for Kueue 0.14.</source>
        <translation>Die zu schreibende Kueue-API-Version: v1beta2 (Standard) oder v1beta1 für Kueue 0.14.</translation>
    </message>
    <message>
        <source>For slinky: the topology plugin, tree or block. The default is block if NVLink domains are known.</source>
        <translation>Für slinky: das Topologie-Plugin, tree oder block. Standard ist block, falls NVLink-Domänen bekannt sind.</translation>
    </message>
    <message>
        <source>For slinky: write the switches and blocks without their node lists.</source>
        <translation>Für slinky: die Switches und Blöcke ohne ihre Knotenlisten schreiben.</translation>
    </message>
    <message>
        <source>For slinky: annotate each Kubernetes node with its place in the Slurm topology.</source>
        <translation>Für slinky: jeden Kubernetes-Knoten mit seinem Platz in der Slurm-Topologie annotieren.</translation>
    </message>
    <message>
        <source>Leave these hosts out of the cluster&apos;s capacity and out of exports.</source>
        <translation>Diese Hosts aus der Kapazität des Clusters und aus Exporten ausnehmen.</translation>
    </message>
    <message>
        <source>Choose the network fabric to schedule by: name one of its switches or sources. The default is the fastest fabric.</source>
        <translation>Die Netzwerk-Fabric für das Scheduling wählen: Nennen Sie einen ihrer Switches oder eine ihrer Quellen. Standard ist die schnellste Fabric.</translation>
    </message>
    <message>
        <source>Name the columns of an inventory table, as host=HEADING,rack=HEADING. The other keys are unit, height, row, face, site, role, model, status, domain and sheet.</source>
        <translation>Die Spalten einer Inventartabelle angeben, als host=HEADING,rack=HEADING. Die weiteren Schlüssel sind unit, height, row, face, site, role, model, status, domain und sheet.</translation>
    </message>
    <message>
        <source>Treat these nodes as busy with other jobs.</source>
        <translation>Diese Knoten als von anderen Jobs belegt behandeln.</translation>
    </message>
    <message>
        <source>Treat these nodes as down or drained.</source>
        <translation>Diese Knoten als down oder drained behandeln.</translation>
    </message>
    <message>
        <source>Use this scenario of the project. The default is the one that was open, but exports for a scheduler default to the real cluster.</source>
        <translation>Dieses Szenario des Projekts verwenden. Standard ist das zuletzt geöffnete, bei Exporten für einen Scheduler jedoch der echte Cluster.</translation>
    </message>
    <message>
        <source>The kubeconfig file for kubernetes://CONTEXT. The default is the files that kubectl reads.</source>
        <translation>Die kubeconfig-Datei für kubernetes://CONTEXT. Standard sind die Dateien, die kubectl liest.</translation>
    </message>
    <message>
        <source>Read each node&apos;s switches from these label keys, closest switch first. By default, known keys are detected.</source>
        <translation>Die Switches jedes Knotens aus diesen Label-Schlüsseln lesen, den nächsten Switch zuerst. Standardmäßig werden bekannte Schlüssel erkannt.</translation>
    </message>
    <message>
        <source>Read each node&apos;s NVLink domain from this label key. By default, known keys are detected.</source>
        <translation>Die NVLink-Domäne jedes Knotens aus diesem Label-Schlüssel lesen. Standardmäßig werden bekannte Schlüssel erkannt.</translation>
    </message>
    <message>
        <source>Refuse the export if more than this percentage of the published nodes would lose their place in the topology. The default is 10; 100 accepts any change.</source>
        <translation>Den Export ablehnen, wenn mehr als dieser Prozentsatz der veröffentlichten Knoten den Platz in der Topologie verlöre. Standard ist 10; 100 akzeptiert jede Änderung.</translation>
    </message>
    <message>
        <source>Summarise the sources, and give each node&apos;s place in the topology.</source>
        <translation>Die Quellen zusammenfassen und den Platz jedes Knotens in der Topologie angeben.</translation>
    </message>
    <message>
        <source>Print the findings as a CSV list of fixes, for a technician.</source>
        <translation>Die Befunde als CSV-Reparaturliste für Techniker ausgeben.</translation>
    </message>
    <message>
        <source>Exit with status 1 on warnings as well as errors.</source>
        <translation>Nicht nur bei Fehlern, sondern auch bei Warnungen mit Status 1 beenden.</translation>
    </message>
    <message>
        <source>Compare two topologies: snapshots, a plan and the cluster, or the cluster and what is deployed.</source>
        <translation>Zwei Topologien vergleichen: Snapshots, einen Plan und den Cluster oder den Cluster und den ausgerollten Stand.</translation>
    </message>
    <message>
        <source>Add this source, such as the running jobs, to both sides of the comparison.</source>
        <translation>Diese Quelle, etwa die laufenden Jobs, beiden Seiten des Vergleichs hinzufügen.</translation>
    </message>
    <message>
        <source>Use one of the project&apos;s snapshots in place of A. Give its name, or its number counting from 1.</source>
        <translation>Einen Snapshot des Projekts anstelle von A verwenden. Geben Sie seinen Namen oder seine Nummer an, gezählt ab 1.</translation>
    </message>
    <message>
        <source>Check whether slurmctld would accept a topology.conf or topology.yaml.</source>
        <translation>Prüfen, ob slurmctld eine topology.conf oder topology.yaml akzeptieren würde.</translation>
    </message>
    <message>
        <source>The topology plugin: tree, block or ring. By default it comes from --against, or is inferred from the file.</source>
        <translation>Das Topologie-Plugin: tree, block oder ring. Standardmäßig stammt es aus --against oder wird aus der Datei abgeleitet.</translation>
    </message>
    <message>
        <source>The kubeconfig context to apply to. The default is that of a kubernetes:// source, or else the current context.</source>
        <translation>Der kubeconfig-Kontext, auf den angewendet wird. Standard ist der einer kubernetes://-Quelle, sonst der aktuelle Kontext.</translation>
    </message>
    <message>
        <source>Show what would change in the cluster, and change nothing.</source>
        <translation>Anzeigen, was sich im Cluster ändern würde, ohne etwas zu ändern.</translation>
    </message>
    <message>
        <source>Take over Kubernetes fields that another field manager owns.</source>
        <translation>Kubernetes-Felder übernehmen, die einem anderen Field Manager gehören.</translation>
    </message>
    <message>
        <source>Save the undo file under this new name. By default it goes in the current folder.</source>
        <translation>Die Undo-Datei unter diesem neuen Namen speichern. Standardmäßig liegt sie im aktuellen Ordner.</translation>
    </message>
    <message>
        <source>Undo an earlier apply, using the undo file that it saved.</source>
        <translation>Ein früheres apply mit der dabei gespeicherten Undo-Datei rückgängig machen.</translation>
    </message>
    <message>
        <source>Keep an export up to date: reread the sources on a timer or a trigger, and publish only real changes.</source>
        <translation>Einen Export aktuell halten: die Quellen per Timer oder Auslöser neu lesen und nur echte Änderungen veröffentlichen.</translation>
    </message>
    <message>
        <source>Read the sources, format and options from a profile that the Export dialog saved.</source>
        <translation>Quellen, Format und Optionen aus einem Profil lesen, das der Export-Dialog gespeichert hat.</translation>
    </message>
    <message>
        <source>The kubeconfig context for --apply. The default is the current context.</source>
        <translation>Der kubeconfig-Kontext für --apply. Standard ist der aktuelle Kontext.</translation>
    </message>
    <message>
        <source>Run this command after each published change, without a shell.</source>
        <translation>Diesen Befehl nach jeder veröffentlichten Änderung ausführen, ohne Shell.</translation>
    </message>
    <message>
        <source>Wait this long between runs if no trigger comes. The default is 300; 0 turns the timer off.</source>
        <translation>So lange zwischen Läufen warten, wenn kein Auslöser kommt. Standard ist 300; 0 schaltet den Timer aus.</translation>
    </message>
    <message>
        <source>Start a run when this file is touched. SIGHUP, a changed source file and a Kubernetes event are triggers too.</source>
        <translation>Einen Lauf starten, wenn diese Datei berührt wird (touch). Auch SIGHUP, eine geänderte Quelldatei und ein Kubernetes-Ereignis sind Auslöser.</translation>
    </message>
    <message>
        <source>After a trigger, wait until no other has come for this long. The default is 5.</source>
        <translation>Nach einem Auslöser warten, bis so lange kein weiterer gekommen ist. Standard ist 5.</translation>
    </message>
    <message>
        <source>Run at most this long after a trigger, even if more keep coming. The default is 60.</source>
        <translation>Spätestens so lange nach einem Auslöser starten, auch wenn ständig weitere kommen. Standard ist 60.</translation>
    </message>
    <message>
        <source>Write the watcher&apos;s status to this file, in Prometheus&apos;s text format.</source>
        <translation>Den Status der Überwachung im Textformat von Prometheus in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>Keep the state of the last run in this file. The default is a hidden file beside the output.</source>
        <translation>Den Zustand des letzten Laufs in dieser Datei speichern. Standard ist eine versteckte Datei neben der Ausgabe.</translation>
    </message>
    <message>
        <source>Run once and exit. The exit status is 1 if the output is not up to date.</source>
        <translation>Einmal ausführen und beenden. Der Exit-Status ist 1, wenn die Ausgabe nicht aktuell ist.</translation>
    </message>
    <message>
        <source>Read the job&apos;s options from this batch script&apos;s #SBATCH lines; --job overrides them.</source>
        <translation>Die Optionen des Jobs aus den #SBATCH-Zeilen dieses Batch-Skripts lesen; --job hat Vorrang.</translation>
    </message>
    <message>
        <source>The placement policy: slurm (the default), kueue, kai, or pack, which keeps room for large jobs.</source>
        <translation>Die Platzierungsstrategie: slurm (Standard), kueue, kai oder pack, das Platz für große Jobs frei hält.</translation>
    </message>
    <message>
        <source>Print the group of pods as a Kubernetes Job manifest, ready to submit.</source>
        <translation>Die Pod-Gruppe als Kubernetes-Job-Manifest ausgeben, fertig zum Einreichen.</translation>
    </message>
    <message>
        <source>Show the expected capacity of an idle cluster with this share of its nodes down, such as 0.02.</source>
        <translation>Die erwartete Kapazität eines unbelegten Clusters anzeigen, wenn dieser Anteil seiner Knoten down ist, etwa 0.02.</translation>
    </message>
    <message>
        <source>Set the jobs&apos; segment sizes: given (the default) keeps the workload&apos;s; or use none, one size, or FROM:SEGMENT pairs such as 8:4,32:16, where FROM is a job&apos;s node count.</source>
        <translation>Die Segmentgrößen der Jobs festlegen: given (Standard) behält die des Workloads; sonst none, eine Größe oder FROM:SEGMENT-Paare wie 8:4,32:16, wobei FROM die Knotenzahl eines Jobs ist.</translation>
    </message>
    <message>
        <source>The random seed for generated jobs and failures. The default is 1.</source>
        <translation>Der Zufalls-Seed für generierte Jobs und Ausfälle. Standard ist 1.</translation>
    </message>
    <message>
        <source>Write each job&apos;s id and first start time to this file.</source>
        <translation>Die ID und die erste Startzeit jedes Jobs in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>Try these segment rules, written as for simulate. Repeat the option to try more; without it, the usual rules are tried.</source>
        <translation>Diese Segmentregeln testen, geschrieben wie für simulate. Wiederholen Sie die Option für weitere; ohne sie werden die üblichen Regeln getestet.</translation>
    </message>
    <message>
        <source>Try clusters with these numbers of racks (one block each), such as 32,40,48.</source>
        <translation>Cluster mit so vielen Racks (je ein Block) testen, etwa 32,40,48.</translation>
    </message>
    <message>
        <source>The random seeds to run each setup with. The default is 1-3.</source>
        <translation>Die Zufalls-Seeds, mit denen jede Variante läuft. Standard ist 1-3.</translation>
    </message>
    <message>
        <source>Give up at most this many percentage points of occupancy so that large jobs span fewer blocks. The default is 1.</source>
        <translation>Höchstens so viele Prozentpunkte Belegung aufgeben, damit sich große Jobs über weniger Blöcke erstrecken. Standard ist 1.</translation>
    </message>
    <message>
        <source>Save each finished run in this folder, and reuse the runs that are already there.</source>
        <translation>Jeden fertigen Lauf in diesem Ordner speichern und dort vorhandene Läufe wiederverwenden.</translation>
    </message>
    <message>
        <source>The most tasks that the --write-array job array may have. The default is 100.</source>
        <translation>Die Höchstzahl der Tasks im Job-Array von --write-array. Standard ist 100.</translation>
    </message>
    <message>
        <source>Run only this part of the sweep, such as 2/8, save it in --dir, and print nothing.</source>
        <translation>Nur diesen Teil des Sweeps ausführen, etwa 2/8, ihn in --dir speichern und nichts ausgeben.</translation>
    </message>
    <message>
        <source>Print the result from the runs saved in --dir, and fail if any is missing.</source>
        <translation>Das Ergebnis der in --dir gespeicherten Läufe ausgeben und fehlschlagen, wenn einer fehlt.</translation>
    </message>
    <message>
        <source>Fill the cluster with pods that ask for whole or shared GPUs, cores and memory, and show what is left unusable.</source>
        <translation>Den Cluster mit Pods füllen, die ganze oder geteilte GPUs, Kerne und Speicher anfordern, und anzeigen, was unbrauchbar übrig bleibt.</translation>
    </message>
    <message>
        <source>Read the pods from this CSV file, with the columns cpu_milli, memory_mib, num_gpu and gpu_milli.</source>
        <translation>Die Pods aus dieser CSV-Datei lesen, mit den Spalten cpu_milli, memory_mib, num_gpu und gpu_milli.</translation>
    </message>
    <message>
        <source>The packing policy: whole (no GPU sharing), shared, or fgd (fragmentation gradient descent). By default all three are run.</source>
        <translation>Die Packstrategie: whole (kein GPU-Sharing), shared oder fgd (Fragmentation Gradient Descent). Standardmäßig laufen alle drei.</translation>
    </message>
    <message>
        <source>Shuffle the pods, then copy or drop some until they ask for N times the cluster&apos;s GPUs.</source>
        <translation>Die Pods mischen, dann einige kopieren oder weglassen, bis sie das N-Fache der GPUs des Clusters anfordern.</translation>
    </message>
    <message>
        <source>The random seed for --load. The default is 1.</source>
        <translation>Der Zufalls-Seed für --load. Standard ist 1.</translation>
    </message>
    <message>
        <source>Read which CPUs each GPU is paired with from a gres.conf, or the output of nvidia-smi topo -m. By default they are paired evenly.</source>
        <translation>Aus einer gres.conf oder der Ausgabe von nvidia-smi topo -m lesen, welchen CPUs jede GPU zugeordnet ist. Standardmäßig werden sie gleichmäßig zugeordnet.</translation>
    </message>
    <message>
        <source>For add: set one of the connection&apos;s settings.</source>
        <translation>Für add: eine Einstellung der Verbindung festlegen.</translation>
    </message>
    <message>
        <source>The number of host links for each uplink of a leaf switch. The default is 1.</source>
        <translation>Die Zahl der Host-Links je Uplink eines Leaf-Switches. Standard ist 1.</translation>
    </message>
    <message>
        <source>Expand a Slurm host list to one name per line, or fold names into a host list.</source>
        <translation>Eine Slurm-Hostliste zu einem Namen je Zeile expandieren oder Namen zu einer Hostliste zusammenfassen.</translation>
    </message>
    <message>
        <source>Read the jobs from this file: CSV, Standard Workload Format (SWF) or sacct&apos;s output. By default a week of jobs is generated.</source>
        <translation>Die Jobs aus dieser Datei lesen: CSV, Standard Workload Format (SWF) oder die Ausgabe von sacct. Standardmäßig werden Jobs für eine Woche generiert.</translation>
    </message>
    <message>
        <source>Generate this mix of jobs, written as NODES:SEGMENT:JOBS,...</source>
        <translation>Diesen Job-Mix generieren, geschrieben als NODES:SEGMENT:JOBS,...</translation>
    </message>
    <message>
        <source>The cores per node, which turn an SWF workload&apos;s processors into nodes. By default the file&apos;s header decides.</source>
        <translation>Die Kerne je Knoten, mit denen die Prozessoren eines SWF-Workloads in Knoten umgerechnet werden. Standardmäßig entscheidet der Dateikopf.</translation>
    </message>
    <message>
        <source>Read node failures from this CSV file, with the columns node_index (or node), down_s and up_s.</source>
        <translation>Knotenausfälle aus dieser CSV-Datei lesen, mit den Spalten node_index (oder node), down_s und up_s.</translation>
    </message>
    <message>
        <source>With --down-rate, generate this many failures per 1,000 node-days. The default is 4.2.</source>
        <translation>Mit --down-rate so viele Ausfälle je 1.000 Knotentage generieren. Standard ist 4.2.</translation>
    </message>
    <message>
        <source>Start measuring at this simulated time, such as 86400 or 1d. The default is 0, or 1d for a generated week.</source>
        <translation>Die Messung zu dieser simulierten Zeit beginnen, etwa 86400 oder 1d. Standard ist 0, bei einer generierten Woche 1d.</translation>
    </message>
    <message>
        <source>End the run at this simulated time. By default it ends with the last job, or after a generated week.</source>
        <translation>Den Lauf zu dieser simulierten Zeit beenden. Standardmäßig endet er mit dem letzten Job oder nach einer generierten Woche.</translation>
    </message>
    <message>
        <source>Let backfill examine this many waiting jobs in each pass, like bf_max_job_test. The default is 500.</source>
        <translation>Backfill je Durchgang so viele wartende Jobs prüfen lassen, wie bf_max_job_test. Standard ist 500.</translation>
    </message>
    <message>
        <source>Keep this many nodes of each block idle, and swap one in when a node fails. Slurm does not do this.</source>
        <translation>So viele Knoten je Block frei halten und bei einem Knotenausfall einen davon einwechseln. Slurm tut das nicht.</translation>
    </message>
    <message>
        <source>Restart small jobs elsewhere if the first job in the queue can then start. Slurm does not do this.</source>
        <translation>Kleine Jobs anderswo neu starten, wenn dann der erste Job der Warteschlange starten kann. Slurm tut das nicht.</translation>
    </message>
    <message>
        <source>No snapshots yet. One is kept whenever a refresh changes the topology.</source>
        <translation>Noch keine Snapshots. Ändert eine Aktualisierung die Topologie, wird einer angelegt.</translation>
    </message>
    <message>
        <source>A named snapshot is kept until you delete it.</source>
        <translation>Ein benannter Snapshot bleibt erhalten, bis Sie ihn löschen.</translation>
    </message>
    <message>
        <source>The job keeps %1 of its nodes, and runs on %2.</source>
        <translation>Der Job behält %1 seiner Knoten und läuft auf %2.</translation>
    </message>
    <message>
        <source>The job keeps waiting, at the new size.</source>
        <translation>Der Job wartet weiter, mit der neuen Größe.</translation>
    </message>
    <message>
        <source>The job stays on %1. If you change its request, it waits again.</source>
        <translation>Der Job bleibt auf %1. Wenn Sie seine Anforderung ändern, wartet er wieder.</translation>
    </message>
    <message>
        <source>Drag, arrow keys or the minimap</source>
        <translation>Ziehen, Pfeiltasten oder Minikarte</translation>
    </message>
    <message>
        <source>Changes made: %1 of %2. To revert them, choose File &gt; Undo an apply and open %3.</source>
        <translation>Ausgeführte Änderungen: %1 von %2. Um sie zurückzunehmen, wählen Sie „Datei &gt; Anwenden rückgängig machen“ und öffnen Sie %3.</translation>
    </message>
    <message>
        <source>With this profile, rackwright-cli watch --profile FILE reads %1, and publishes only real changes. The profile holds no secrets.</source>
        <translation>Mit diesem Profil liest rackwright-cli watch --profile FILE %1 und veröffentlicht nur echte Änderungen. Das Profil enthält keine Secrets.</translation>
    </message>
    <message>
        <source>&amp;Search or command</source>
        <translation>&amp;Suche oder Befehl</translation>
    </message>
    <message>
        <source>O&amp;verview</source>
        <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Forw&amp;ard</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Findin&amp;gs</source>
        <translation>Bef&amp;unde</translation>
    </message>
    <message>
        <source>So&amp;urces</source>
        <translation>&amp;Quellen</translation>
    </message>
    <message>
        <source>&amp;Jobs panel</source>
        <translation>&amp;Jobleiste</translation>
    </message>
    <message>
        <source>Ins&amp;pector</source>
        <translation>&amp;Inspektor</translation>
    </message>
    <message>
        <source>Rename &amp;rack...</source>
        <translation>&amp;Rack umbenennen...</translation>
    </message>
    <message>
        <source>Rename &amp;NVLink domain...</source>
        <translation>&amp;NVLink-Domäne umbenennen...</translation>
    </message>
    <message>
        <source>Matching commands and things</source>
        <translation>Passende Befehle und Objekte</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>best match</source>
        <translation>bester Treffer</translation>
    </message>
    <message>
        <source>Type a command, a host list, a GUID, a label, or the name of a node, rack, domain, switch, job or user.</source>
        <translation>Geben Sie einen Befehl, eine Hostliste, eine GUID, ein Label oder den Namen von Knoten, Rack, Domäne, Switch, Job oder Benutzer ein.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s)</source>
        <translation>
            <numerusform>%Ln Befund</numerusform>
            <numerusform>%Ln Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best settings</source>
        <translation>Beste Werte finden</translation>
    </message>
    <message>
        <source>Apply the advice</source>
        <translation>Empfehlung anwenden</translation>
    </message>
    <message>
        <source>Which segment size, block sizes and number of racks suit this workload?</source>
        <translation>Welche Segmentgröße, Blockgrößen und Rack-Anzahl passen zu diesem Workload?</translation>
    </message>
    <message>
        <source>The rule: among the settings within one point of the best occupancy, the advice is the one whose large jobs span the fewest blocks.</source>
        <translation>Die Regel: Von den Einstellungen, die höchstens einen Punkt unter der besten Belegung liegen, wird die empfohlen, bei der sich große Jobs über die wenigsten Blöcke erstrecken.</translation>
    </message>
    <message>
        <source>The advisor runs the workload on the left under the first policy that is ticked, for each rule, block size, rack count and seed. Smaller segments fill the cluster better, but spread a job over more racks.</source>
        <translation>Der Berater simuliert den Workload links mit der ersten angehakten Strategie, für jede Regel, Blockgröße, Rack-Anzahl und jeden Seed. Kleinere Segmente füllen den Cluster besser, verteilen einen Job aber auf mehr Racks.</translation>
    </message>
    <message>
        <source>Pods go onto the empty cluster one by one, and take cores and memory from the CPU that their GPUs are paired with. The policy &quot;whole&quot; rounds each share up to a card, &quot;shared&quot; takes the first node with room, and &quot;fgd&quot; the one where least becomes useless.</source>
        <translation>Die Pods kommen nacheinander auf den leeren Cluster und nehmen Kerne und Speicher von der CPU, der ihre GPUs zugeordnet sind. Die Strategie „whole“ rundet jeden Anteil auf eine Karte auf, „shared“ nimmt den ersten Knoten mit Platz und „fgd“ den, auf dem am wenigsten unbrauchbar wird.</translation>
    </message>
    <message>
        <source>Jobs keep %1 of the nodes busy, and wait %2 on average.</source>
        <translation>Jobs belegen %1 der Knoten und warten im Mittel %2.</translation>
    </message>
    <message>
        <source>These are the figures of the run &quot;%1&quot;.</source>
        <translation>Dies sind die Kennzahlen des Laufs „%1“.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; reaches %2.</source>
        <translation>Der Lauf „%1“ erreicht %2.</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Wartezeit (Ø)</translation>
    </message>
    <message>
        <source>Wait of large jobs</source>
        <translation>Wartezeit (groß)</translation>
    </message>
    <message>
        <source>jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>topology ignored</source>
        <translation>Topologie ignoriert</translation>
    </message>
    <message>
        <source>Keep these runs</source>
        <translation>Läufe behalten</translation>
    </message>
    <message>
        <source>GPU sharing</source>
        <translation>GPU-Sharing</translation>
    </message>
    <message>
        <source>The results follow the settings. Kept runs stay in the project, to be compared with later ones.</source>
        <translation>Die Ergebnisse folgen den Einstellungen. Behaltene Läufe bleiben zum Vergleich mit späteren im Projekt.</translation>
    </message>
    <message>
        <source>The chart shows the last four, or those that you select.</source>
        <translation>Das Diagramm zeigt die letzten vier oder die von Ihnen ausgewählten.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation läuft…</translation>
    </message>
    <message>
        <source>Cores per node</source>
        <translation>Kerne je Knoten</translation>
    </message>
    <message>
        <source>Slurm&apos;s settings</source>
        <translation>Slurm-Einstellungen</translation>
    </message>
    <message>
        <source>idle per block</source>
        <translation>frei je Block</translation>
    </message>
    <message>
        <source>own mix</source>
        <translation>eigener Mix</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln Tag</numerusform>
            <numerusform>%Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>warm-up %1 h</source>
        <translation>Vorlauf %1 h</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>restarts of %1</source>
        <translation>Neustarts zu je %1</translation>
    </message>
    <message>
        <source>{group} matches the part of a name that a group shares, {group/18} groups serial numbers by 18, and * matches anything. A regular expression with one capture works too.</source>
        <translation>{group} steht für den Namensteil, den eine Gruppe gemeinsam hat, {group/18} fasst je 18 laufende Nummern zusammen, und * passt auf alles. Auch ein regulärer Ausdruck mit einer Erfassungsgruppe ist möglich.</translation>
    </message>
    <message>
        <source>Ticked hosts do not count as capacity in any scenario, and are not exported. Their cables stay.</source>
        <translation>Angehakte Hosts zählen in keinem Szenario als Kapazität und werden nicht exportiert. Ihre Kabel bleiben.</translation>
    </message>
    <message>
        <source>Rename rack</source>
        <translation>Rack umbenennen</translation>
    </message>
    <message>
        <source>Rename NVLink domain</source>
        <translation>NVLink-Domäne umbenennen</translation>
    </message>
    <message>
        <source>These columns give %1 in %2.</source>
        <translation>Diese Spalten ergeben %1 in %2.</translation>
    </message>
    <message>
        <source>Only a named connection can use the keychain. Otherwise the secret stays in memory until you quit Rackwright.</source>
        <translation>Nur eine benannte Verbindung kann den Schlüsselbund nutzen. Sonst bleibt das Secret im Arbeitsspeicher, bis Sie Rackwright beenden.</translation>
    </message>
    <message>
        <source>These labels give %1 a switch, and %2 an NVLink domain. An empty field uses the detected keys.</source>
        <translation>Diese Labels ergeben für %1 einen Switch und für %2 eine NVLink-Domäne. Ein leeres Feld verwendet die erkannten Schlüssel.</translation>
    </message>
    <message>
        <source>Job previews and exports use this fabric. A host that is only on another fabric stays on that one.</source>
        <translation>Jobvorschauen und Exporte verwenden diese Fabric. Ein Host, der nur an einer anderen Fabric hängt, bleibt dort.</translation>
    </message>
    <message>
        <source>this is a gres.conf, which says which cores belong to each GPU; give it to fill --pairing, or choose it under Simulate &gt; GPU sharing. A cluster&apos;s nodes are in slurm.conf</source>
        <translation>dies ist eine gres.conf, die die Kerne jeder GPU angibt; übergeben Sie sie an fill --pairing, oder wählen Sie sie unter „Simulieren &gt; GPU-Sharing“. Die Knoten eines Clusters stehen in slurm.conf</translation>
    </message>
    <message>
        <source>this is one node&apos;s GPU matrix, which says which cores belong to each GPU but names no NVLink domain; give it to fill --pairing, or choose it under Simulate &gt; GPU sharing</source>
        <translation>dies ist die GPU-Matrix eines Knotens, die die Kerne jeder GPU angibt, aber keine NVLink-Domäne; übergeben Sie sie an fill --pairing, oder wählen Sie sie unter „Simulieren &gt; GPU-Sharing“</translation>
    </message>
    <message>
        <source>this is a list of pods; give it to fill --workload, or choose it under Simulate &gt; GPU sharing</source>
        <translation>dies ist eine Liste von Pods; übergeben Sie sie an fill --workload, oder wählen Sie sie unter „Simulieren &gt; GPU-Sharing“</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Held by a job, also on a node that is being drained.</source>
        <translation>Von einem Job belegt, auch auf einem Knoten im Draining.</translation>
    </message>
    <message>
        <source>Idle, and ready for a job.</source>
        <translation>Unbelegt und bereit für einen Job.</translation>
    </message>
    <message>
        <source>Idle, but left over when its NVLink domain is cut into segments of the chosen size.</source>
        <translation>Unbelegt, aber übrig, wenn die NVLink-Domäne in Segmente der gewählten Größe geteilt wird.</translation>
    </message>
    <message>
        <source>Idle, but kept from others by a job that asked for its whole block.</source>
        <translation>Unbelegt, aber für andere gesperrt, weil ein Job den ganzen Block angefordert hat.</translation>
    </message>
    <message>
        <source>Idle, but set aside by a reservation.</source>
        <translation>Unbelegt, aber durch eine Reservierung zurückgehalten.</translation>
    </message>
    <message>
        <source>Failed, or drained and without a job.</source>
        <translation>Ausgefallen, oder drained und ohne Job.</translation>
    </message>
    <message>
        <source>No source says what runs there, so it does not count as free.</source>
        <translation>Keine Quelle gibt an, was dort läuft, daher zählt es nicht als frei.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>block size %1</source>
        <translation>Blockgröße %1</translation>
    </message>
    <message>
        <source>block sizes %1 and %2</source>
        <translation>Blockgrößen %1 und %2</translation>
    </message>
    <message>
        <source>Nodes in use</source>
        <translation>Belegte Knoten</translation>
    </message>
    <message>
        <source>Blocked or reserved nodes</source>
        <translation>Blockierte oder reservierte Knoten</translation>
    </message>
    <message>
        <source>Use %1, with %2.</source>
        <translation>Empfehlung: %1, mit %2.</translation>
    </message>
    <message>
        <source>With %1, occupancy reaches %2, but that gain is within the variation between random seeds.</source>
        <translation>Die Variante „%1“ erreicht eine Belegung von %2, was innerhalb der Streuung der Seeds liegt.</translation>
    </message>
    <message>
        <source>With %1 and %2, occupancy reaches %3, but such a job spans %4 blocks.</source>
        <translation>Die Variante „%1“ mit %2 erreicht eine Belegung von %3, aber ein solcher Job erstreckt sich über %4 Blöcke.</translation>
    </message>
    <message>
        <source>the segments that jobs ask for</source>
        <translation>Segmente wie angefordert</translation>
    </message>
    <message>
        <source>no segments</source>
        <translation>keine Segmente</translation>
    </message>
    <message>
        <source>segments of %1</source>
        <translation>Segmentgröße %1</translation>
    </message>
    <message>
        <source>the segment rule %1</source>
        <translation>Segmentregel %1</translation>
    </message>
    <message>
        <source>Has a finding</source>
        <translation>Mit Befund</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Unit %1</source>
        <translation>HE %1</translation>
    </message>
    <message>
        <source>No source gives its GPUs</source>
        <translation>Keine Quelle nennt seine GPUs</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>NIC %1</source>
        <translation>NIC %1</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1-node block %2</source>
        <translation>%1-Knoten-Block %2</translation>
    </message>
    <message>
        <source>%1, %2 up, %3</source>
        <translation>%1, %2 Uplink, %3</translation>
    </message>
    <message>
        <source>Sound switch</source>
        <translation>Intakter Switch</translation>
    </message>
    <message>
        <source>Thin uplinks</source>
        <translation>Schwache Uplinks</translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es) to check</source>
        <translation>
            <numerusform>%Ln Switch zu prüfen</numerusform>
            <numerusform>%Ln Switches zu prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Who uses what</source>
        <translation>Wer nutzt was</translation>
    </message>
    <message>
        <source>Waste by cause</source>
        <translation>Ungenutzt nach Ursache</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppieren nach</translation>
    </message>
    <message>
        <source>By job</source>
        <translation>Nach Job</translation>
    </message>
    <message>
        <source>By user</source>
        <translation>Nach Benutzer</translation>
    </message>
    <message>
        <source>By account</source>
        <translation>Nach Account</translation>
    </message>
    <message>
        <source>By partition</source>
        <translation>Nach Partition</translation>
    </message>
    <message>
        <source>Use over time</source>
        <translation>Belegung im Zeitverlauf</translation>
    </message>
    <message>
        <source>%1 of the capacity</source>
        <translation>%1 der Kapazität</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>By namespace</source>
        <translation>Nach Namespace</translation>
    </message>
    <message>
        <source>Waste: %1</source>
        <translation>Ungenutzt: %1</translation>
    </message>
    <message>
        <source>fits now</source>
        <translation>passt jetzt</translation>
    </message>
    <message>
        <source>behind others</source>
        <translation>hinter anderen</translation>
    </message>
    <message>
        <source>no room</source>
        <translation>kein Platz</translation>
    </message>
    <message>
        <source>The cluster has %1, and no source says what runs on it.</source>
        <translation>Der Cluster hat %1, und keine Quelle gibt an, was darauf läuft.</translation>
    </message>
    <message>
        <source>%1 of %2 are in use.</source>
        <translation>%1 von %2 sind belegt.</translation>
    </message>
    <message>
        <source>%1 are blocked.</source>
        <translation>%1 sind blockiert.</translation>
    </message>
    <message>
        <source>%1 are reserved.</source>
        <translation>%1 sind reserviert.</translation>
    </message>
    <message>
        <source>%1 are down.</source>
        <translation>%1 sind down.</translation>
    </message>
    <message>
        <source>The use of %1 is unknown.</source>
        <translation>Die Belegung von %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>It has %1 in %2.</source>
        <translation>Er hat %1 in %2.</translation>
    </message>
    <message>
        <source>NVLink joins them into %1.</source>
        <translation>NVLink verbindet sie zu %1.</translation>
    </message>
    <message numerus="yes">
        <source>The fabric has %1 on %Ln tier(s).</source>
        <translation>
            <numerusform>Die Fabric hat %1 auf %Ln Ebene.</numerusform>
            <numerusform>Die Fabric hat %1 auf %Ln Ebenen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change since %1</source>
        <translation>Unverändert seit %1</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1 seit %2</translation>
    </message>
    <message>
        <source>The checks found nothing wrong.</source>
        <translation>Die Prüfungen ergaben keine Befunde.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>No running job depends on it</source>
        <translation>Kein laufender Job hängt davon ab</translation>
    </message>
    <message>
        <source>Jobs that depend on it</source>
        <translation>Abhängige Jobs</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>Namespaces</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>%1 draining</source>
        <translation>%1 im Draining</translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s)</source>
        <translation>
            <numerusform>%Ln Quelle</numerusform>
            <numerusform>%Ln Quellen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, not all current</source>
        <translation>%1, nicht alle aktuell</translation>
    </message>
    <message>
        <source>%1, the oldest %2</source>
        <translation>%1, älteste: %2</translation>
    </message>
    <message>
        <source>The cluster has %1: %2 in use, %3 free, and %4 stranded, set aside, down or unknown.</source>
        <translation>Der Cluster hat %1: %2 belegt, %3 frei und %4 Verschnitt, zurückgehalten, down oder unbekannt.</translation>
    </message>
    <message>
        <source>No source gives the use of %1, so they do not count as free.</source>
        <translation>Keine Quelle nennt die Belegung von %1, daher zählen sie nicht als frei.</translation>
    </message>
    <message>
        <source>%1 are idle but stranded: too few are left in their NVLink domain for a segment of %2 nodes.</source>
        <translation>%1 sind unbelegt, aber Verschnitt: In ihrer NVLink-Domäne bleiben zu wenige für ein Segment aus %2 Knoten.</translation>
    </message>
    <message>
        <source>Each card is a rack, and each cell a node in the colour of its job.</source>
        <translation>Jede Karte ist ein Rack, jede Zelle ein Knoten in der Farbe seines Jobs.</translation>
    </message>
    <message>
        <source>Downlinks</source>
        <translation>Downlinks</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>Uplinks</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Datenrate</translation>
    </message>
    <message>
        <source>Out of service</source>
        <translation>Außer Betrieb</translation>
    </message>
    <message>
        <source>cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>%1 has no room for %2</source>
        <translation>%1 hat keinen Platz für %2</translation>
    </message>
    <message>
        <source>It is larger than %1, so it is not pinned there.</source>
        <translation>Der Job ist größer als %1 und wird daher nicht dort angeheftet.</translation>
    </message>
    <message>
        <source>Drop it on another place to pin it there, or on this bar to let %1 choose.</source>
        <translation>Legen Sie den Job anderswo ab, um ihn dort anzuheften, oder auf dieser Leiste, damit %1 wählt.</translation>
    </message>
    <message>
        <source>Assumed free</source>
        <translation>Als frei angenommen</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>% of the known capacity</source>
        <translation>% der bekannten Kapazität</translation>
    </message>
    <message>
        <source>cannot tell</source>
        <translation>nicht zu sagen</translation>
    </message>
    <message>
        <source>would be rejected</source>
        <translation>würde abgelehnt</translation>
    </message>
    <message>
        <source>These are only your own jobs, as no source says what runs.</source>
        <translation>Das sind nur Ihre eigenen Jobs, da keine Quelle angibt, was läuft.</translation>
    </message>
    <message>
        <source>No source names all the jobs that may depend on it</source>
        <translation>Keine Quelle nennt alle Jobs, die davon abhängen können</translation>
    </message>
    <message>
        <source>Stranded if idle</source>
        <translation>Verschnitt im Leerlauf</translation>
    </message>
    <message>
        <source>Switch to check</source>
        <translation>Zu prüfender Switch</translation>
    </message>
    <message>
        <source>%2 are stranded for jobs in segments of %1 nodes.</source>
        <translation>%2 sind für Jobs in Segmenten zu %1 Knoten Verschnitt.</translation>
    </message>
    <message>
        <source>Also give likely starts, from the run times in this log of sacct&apos;s.</source>
        <translation>Auch wahrscheinliche Startzeiten angeben, anhand der Laufzeiten in diesem sacct-Protokoll.</translation>
    </message>
    <message>
        <source>The share of power to add for storage, management and the other networks. The default is 10%.</source>
        <translation>Der Leistungszuschlag für Speicher, Management und die übrigen Netze. Standard ist 10%.</translation>
    </message>
    <message>
        <source>The moment of the snapshot, in ISO 8601; by default the sources&apos; own. Times without a zone are read in its zone.</source>
        <translation>Der Zeitpunkt des Snapshots in ISO 8601; Standard: der der Quellen. Zeiten ohne Zeitzone werden in seiner Zeitzone gelesen.</translation>
    </message>
    <message>
        <source>For --format csv: the table to write, which is nodes (the default), jobs, racks, cables or netbox-cables.</source>
        <translation>Für --format csv: die zu schreibende Tabelle, also nodes (Standard), jobs, racks, cables oder netbox-cables.</translation>
    </message>
    <message>
        <source>Also give the job&apos;s slowdown, if it has this traffic profile.</source>
        <translation>Auch die Verlangsamung des Jobs angeben, wenn er dieses Verkehrsprofil hat.</translation>
    </message>
    <message>
        <source>Also give its start, its slowdown and the GPUs that it strands for each segment size.</source>
        <translation>Für jede Segmentgröße auch seinen Start, seine Verlangsamung und seinen GPU-Verschnitt angeben.</translation>
    </message>
    <message>
        <source>Show when and where each waiting Slurm job would start, and what it waits for.</source>
        <translation>Zeigen, wann und wo jeder wartende Slurm-Job starten würde und worauf er wartet.</translation>
    </message>
    <message>
        <source>Show what a placement costs a collective or a job, or hold a log of nccl-tests against that.</source>
        <translation>Zeigen, was eine Platzierung eine Kollektivoperation oder einen Job kostet, oder ein Protokoll von nccl-tests daran messen.</translation>
    </message>
    <message>
        <source>The job&apos;s hosts. All their GPUs take part.</source>
        <translation>Die Hosts des Jobs. Alle ihre GPUs nehmen teil.</translation>
    </message>
    <message>
        <source>The size of the buffer, such as 512M. The default is 1G.</source>
        <translation>Die Puffergröße, etwa 512M. Standard ist 1G.</translation>
    </message>
    <message>
        <source>Use ring, tree or nvls. The default is the fastest that the hardware has.</source>
        <translation>ring, tree oder nvls verwenden. Standard ist der schnellste Algorithmus, den die Hardware bietet.</translation>
    </message>
    <message>
        <source>Give the slowdown of a job with this traffic profile.</source>
        <translation>Die Verlangsamung eines Jobs mit diesem Verkehrsprofil angeben.</translation>
    </message>
    <message>
        <source>Write the best rank order to this file, and show the srun line that uses it.</source>
        <translation>Die beste Rank-Reihenfolge in diese Datei schreiben und die srun-Zeile zeigen, die sie verwendet.</translation>
    </message>
    <message>
        <source>Compare this log of nccl-tests with what its hosts should reach.</source>
        <translation>Dieses Protokoll von nccl-tests mit dem vergleichen, was seine Hosts erreichen sollten.</translation>
    </message>
    <message>
        <source>Show the load that the running jobs put on the fabric&apos;s uplinks, and who shares them.</source>
        <translation>Zeigen, wie stark die laufenden Jobs die Uplinks der Fabric belasten und wer sie sich teilt.</translation>
    </message>
    <message>
        <source>Also follow the static routes in this output of dump_fts.</source>
        <translation>Auch den statischen Routen in dieser Ausgabe von dump_fts folgen.</translation>
    </message>
    <message>
        <source>Show what each job loses if the cable in this switch&apos;s port is slow or fails.</source>
        <translation>Zeigen, was jeder Job verliert, wenn das Kabel an diesem Switch-Port langsam ist oder ausfällt.</translation>
    </message>
    <message>
        <source>Give this traffic profile to the jobs that have none.</source>
        <translation>Den Jobs ohne Verkehrsprofil dieses Profil geben.</translation>
    </message>
    <message>
        <source>Show what a maintenance window costs, the cheapest one, and the line that reserves it.</source>
        <translation>Zeigen, was ein Wartungsfenster kostet, welches am günstigsten ist und welche Zeile es reserviert.</translation>
    </message>
    <message>
        <source>A rack to take out of service; repeat it for more.</source>
        <translation>Ein Rack, das außer Betrieb gehen soll; für weitere wiederholen.</translation>
    </message>
    <message>
        <source>Nodes to take out of service.</source>
        <translation>Knoten, die außer Betrieb gehen sollen.</translation>
    </message>
    <message>
        <source>A switch to take out of service; repeat it for more.</source>
        <translation>Ein Switch, der außer Betrieb gehen soll; für weitere wiederholen.</translation>
    </message>
    <message>
        <source>The start, such as 2026-03-02T08:00:00Z. The default is the cheapest.</source>
        <translation>Der Beginn, etwa 2026-03-02T08:00:00Z. Standard ist der günstigste.</translation>
    </message>
    <message>
        <source>How long the window lasts, such as 90m or 4h.</source>
        <translation>Die Dauer des Fensters, etwa 90m oder 4h.</translation>
    </message>
    <message>
        <source>The reservation&apos;s name. The default is maintenance.</source>
        <translation>Der Name der Reservierung. Standard ist maintenance.</translation>
    </message>
    <message>
        <source>The users who may run jobs in the reservation. The default is root.</source>
        <translation>Die Benutzer, die in der Reservierung Jobs ausführen dürfen. Standard ist root.</translation>
    </message>
    <message>
        <source>Start with the running jobs, waiting jobs and reservations of the sources. It implies --policy site.</source>
        <translation>Mit den laufenden Jobs, wartenden Jobs und Reservierungen der Quellen beginnen. Schließt --policy site ein.</translation>
    </message>
    <message>
        <source>In place of --racks: as many nodes or NVLink domains as give this many GPUs.</source>
        <translation>Statt --racks: so viele Knoten oder NVLink-Domänen, dass sich diese Zahl an GPUs ergibt.</translation>
    </message>
    <message>
        <source>In place of --racks: as many as draw this much at peak, with their fabric and the overhead.</source>
        <translation>Statt --racks: so viele Racks, dass sie samt Fabric und Zuschlag diese Spitzenleistung aufnehmen.</translation>
    </message>
    <message>
        <source>A phase: its month and perhaps its share of the racks, as in 2027-03:24. Repeat it for each.</source>
        <translation>Eine Phase: ihr Monat und optional ihr Anteil an den Racks, etwa 2027-03:24. Für jede Phase wiederholen.</translation>
    </message>
    <message>
        <source>The hall&apos;s power limit.</source>
        <translation>Das Leistungslimit der Halle.</translation>
    </message>
    <message>
        <source>The hall&apos;s rows.</source>
        <translation>Die Zahl der Reihen in der Halle.</translation>
    </message>
    <message>
        <source>How many racks a row holds.</source>
        <translation>Wie viele Racks in eine Reihe passen.</translation>
    </message>
    <message>
        <source>Show the bill of materials of a design, by phase, with its peak power.</source>
        <translation>Die Stückliste eines Entwurfs nach Phasen zeigen, samt Spitzenleistung.</translation>
    </message>
    <message>
        <source>The share of spare switches, transceivers and cables. The default is the project&apos;s, or 2%.</source>
        <translation>Der Anteil an Ersatz-Switches, -Transceivern und -Kabeln. Standard ist der des Projekts, sonst 2%.</translation>
    </message>
    <message>
        <source>Use no copper cables.</source>
        <translation>Keine Kupferkabel verwenden.</translation>
    </message>
    <message>
        <source>Write the items as CSV.</source>
        <translation>Die Positionen als CSV schreiben.</translation>
    </message>
    <message>
        <source>Simulate a growing demand through a design&apos;s phases, and show when capacity runs out.</source>
        <translation>Einen wachsenden Bedarf über die Phasen eines Entwurfs simulieren und zeigen, wann die Kapazität erschöpft ist.</translation>
    </message>
    <message>
        <source>The demand at the start, as a share of the capacity then.</source>
        <translation>Der Bedarf zu Beginn, als Anteil der dann vorhandenen Kapazität.</translation>
    </message>
    <message>
        <source>By how much the demand grows in a year.</source>
        <translation>Um wie viel der Bedarf in einem Jahr wächst.</translation>
    </message>
    <message>
        <source>How many months to simulate.</source>
        <translation>Wie viele Monate simuliert werden.</translation>
    </message>
    <message>
        <source>--collective must be one of: %1</source>
        <translation>--collective muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>--algorithm must be one of: %1</source>
        <translation>--algorithm muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>--bytes needs a size such as 1048576, 512M or 8G</source>
        <translation>--bytes braucht eine Größe wie 1048576, 512M oder 8G</translation>
    </message>
    <message>
        <source>no source has a node called %1; check its name</source>
        <translation>keine Quelle kennt einen Knoten namens %1; prüfen Sie den Namen</translation>
    </message>
    <message>
        <source>name the job&apos;s hosts with --on, or give a log of nccl-tests with --log</source>
        <translation>nennen Sie die Hosts des Jobs mit --on, oder geben Sie mit --log ein Protokoll von nccl-tests an</translation>
    </message>
    <message>
        <source>Run it with</source>
        <translation>Starten mit</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>Busbandbreite</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Limit</source>
        <comment>what limits a speed</comment>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>Test %1 of the log is left out.</source>
        <translation>Test %1 des Protokolls wird ausgelassen.</translation>
    </message>
    <message>
        <source>ask about one thing: a collective, a job with --traffic, or a log with --log</source>
        <translation>fragen Sie nur nach einem: einer Kollektivoperation, einem Job mit --traffic oder einem Protokoll mit --log</translation>
    </message>
    <message>
        <source>--table must be one of: %1</source>
        <translation>--table muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Likely start</source>
        <translation>Erwarteter Start</translation>
    </message>
    <message>
        <source>No Slurm job is waiting.</source>
        <translation>Es wartet kein Slurm-Job.</translation>
    </message>
    <message>
        <source>give each --phase a later month than the last, and a share to all or to none, as in 2027-03:24</source>
        <translation>geben Sie jeder --phase einen späteren Monat als der vorigen und allen oder keiner einen Anteil, etwa 2027-03:24</translation>
    </message>
    <message>
        <source>give the size with one of --racks, --gpus and --megawatts</source>
        <translation>geben Sie die Größe mit genau einer der Optionen --racks, --gpus und --megawatts an</translation>
    </message>
    <message>
        <source>--now needs a time such as 2026-03-02T08:00:00Z or 2026-03-02T09:00:00+01:00, not &quot;%1&quot;</source>
        <translation>--now braucht eine Zeit wie 2026-03-02T08:00:00Z oder 2026-03-02T09:00:00+01:00, nicht „%1“</translation>
    </message>
    <message>
        <source>no cable is at %1; give a switch and its port, as in leaf-1:33</source>
        <translation>an %1 steckt kein Kabel; geben Sie einen Switch und seinen Port an, etwa leaf-1:33</translation>
    </message>
    <message>
        <source>If it is slow</source>
        <translation>Wenn langsam</translation>
    </message>
    <message>
        <source>If it fails</source>
        <translation>Bei Ausfall</translation>
    </message>
    <message>
        <source>These figures assume that traffic spreads evenly over the other cables.</source>
        <translation>Diese Zahlen setzen voraus, dass sich der Verkehr gleichmäßig auf die übrigen Kabel verteilt.</translation>
    </message>
    <message>
        <source>No running job is slowed without this cable, if traffic spreads evenly.</source>
        <translation>Ohne dieses Kabel wird kein laufender Job langsamer, sofern sich der Verkehr gleichmäßig verteilt.</translation>
    </message>
    <message>
        <source>No job&apos;s traffic is known, so what this cable is worth cannot be told.</source>
        <translation>Von keinem Job ist der Verkehr bekannt, daher lässt sich nicht sagen, wie wichtig dieses Kabel ist.</translation>
    </message>
    <message>
        <source>No traffic is known to cross an uplink of a known rate.</source>
        <translation>Es ist kein Verkehr bekannt, der über einen Uplink mit bekannter Datenrate läuft.</translation>
    </message>
    <message>
        <source>Even spread</source>
        <translation>Gleichverteilt</translation>
    </message>
    <message>
        <source>Static routes</source>
        <translation>Statische Routen</translation>
    </message>
    <message>
        <source>No job is slowed by another.</source>
        <translation>Kein Job wird von einem anderen gebremst.</translation>
    </message>
    <message>
        <source>--duration must be given, and be at least a minute, such as 90m or 4h</source>
        <translation>--duration muss angegeben werden und mindestens eine Minute betragen, etwa 90m oder 4h</translation>
    </message>
    <message>
        <source>--start needs a time such as 2026-03-02T08:00:00Z or 2026-03-02T09:00:00+01:00, not &quot;%1&quot;</source>
        <translation>--start braucht eine Zeit wie 2026-03-02T08:00:00Z oder 2026-03-02T09:00:00+01:00, nicht „%1“</translation>
    </message>
    <message>
        <source>there is no rack called %1; the racks are %2</source>
        <translation>es gibt kein Rack namens %1; die Racks sind %2</translation>
    </message>
    <message>
        <source>This line makes the reservation. Its time is in UTC, and Rackwright does not run it.</source>
        <translation>Diese Zeile legt die Reservierung an. Ihre Zeit ist in UTC angegeben, und Rackwright führt sie nicht aus.</translation>
    </message>
    <message>
        <source>Planned nodes</source>
        <translation>Geplante Knoten</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Delays</source>
        <translation>Verzögert</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Kontingent</translation>
    </message>
    <message>
        <source>Segments need a Slurm job under topology/block.</source>
        <translation>Segmente brauchen einen Slurm-Job unter topology/block.</translation>
    </message>
    <message>
        <source>The placement policy: slurm (the default), or none, best-fit or pack, which Slurm does not have. For simulate, site runs the site&apos;s own queue, with partitions, priorities and shared nodes.</source>
        <translation>Die Platzierungsstrategie: slurm (Standard) oder none, best-fit oder pack, die Slurm nicht bietet. Bei simulate bildet site die Warteschlange des Standorts nach, mit Partitionen, Prioritäten und gemeinsam genutzten Knoten.</translation>
    </message>
    <message>
        <source>Give every job this traffic profile, so that it runs longer by what its placement costs it.</source>
        <translation>Jedem Job dieses Verkehrsprofil geben, sodass er um so viel länger läuft, wie ihn seine Platzierung kostet.</translation>
    </message>
    <message>
        <source>A profile is dense, moe or inference, and then perhaps sizes, as in moe,expert=32,hidden=60.</source>
        <translation>Ein Profil ist dense, moe oder inference, optional gefolgt von Größen, etwa moe,expert=32,hidden=60.</translation>
    </message>
    <message>
        <source>Where no source gives the nodes&apos; GPUs or NICs, take them from this system: %1.</source>
        <translation>Wo keine Quelle die GPUs oder NICs der Knoten nennt, sie von diesem System übernehmen: %1.</translation>
    </message>
    <message>
        <source>Fit the traffic model to the first test in this log of nccl-tests.</source>
        <translation>Das Verkehrsmodell an den ersten Test in diesem Protokoll von nccl-tests anpassen.</translation>
    </message>
    <message>
        <source>Name their system with --system: %1.</source>
        <translation>Nennen Sie ihr System mit --system: %1.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1 of the GPUs are in use</source>
        <translation>%1 der GPUs sind belegt</translation>
    </message>
    <message>
        <source>%1 of the nodes are in use</source>
        <translation>%1 der Knoten sind belegt</translation>
    </message>
    <message>
        <source>%1, the same as on %2.</source>
        <translation>%1, genauso viel wie am %2.</translation>
    </message>
    <message>
        <source>%1, up from %2 on %3.</source>
        <translation>%1, mehr als die %2 am %3.</translation>
    </message>
    <message>
        <source>%1, down from %2 on %3.</source>
        <translation>%1, weniger als die %2 am %3.</translation>
    </message>
    <message>
        <source>Segments of %1 leave %2 stranded.</source>
        <translation>Segmentgröße %1 lässt %2 als Verschnitt übrig.</translation>
    </message>
    <message>
        <source>The chart shows what the schedulers reported at each refresh, without your own jobs and marks. Dashed lines are snapshots.</source>
        <translation>Das Diagramm zeigt, was die Scheduler bei jeder Aktualisierung gemeldet haben, ohne Ihre eigenen Jobs und Markierungen. Gestrichelte Linien sind Snapshots.</translation>
    </message>
    <message>
        <source>Pods in &amp;an inner slice</source>
        <translation>Pods je inne&amp;rem Slice</translation>
    </message>
    <message>
        <source>Each inner s&amp;lice in one</source>
        <translation>Innerer S&amp;lice innerhalb</translation>
    </message>
    <message>
        <source>namespace/name</source>
        <translation>Namespace/Name</translation>
    </message>
    <message>
        <source>Add %1 to the queue</source>
        <translation>%1 einreihen</translation>
    </message>
    <message>
        <source>Load a job history from sacct</source>
        <translation>Jobverlauf aus sacct laden</translation>
    </message>
    <message>
        <source>Load a job history</source>
        <translation>Jobverlauf laden</translation>
    </message>
    <message>
        <source>Waiting jobs now get a likely start, from the run times of %1.</source>
        <translation>Wartende Jobs erhalten jetzt einen erwarteten Start, anhand der Laufzeiten von %1.</translation>
    </message>
    <message>
        <source>No source gives the running jobs, so this assumes an empty cluster, apart from your own jobs.</source>
        <translation>Keine Quelle nennt die laufenden Jobs, daher gilt der Cluster bis auf Ihre eigenen Jobs als leer.</translation>
    </message>
    <message>
        <source>overview, racks, domains, fabric, timeline or simulate.</source>
        <translation>overview, racks, domains, fabric, timeline oder simulate.</translation>
    </message>
    <message>
        <source>--view must be overview, racks, domains, fabric, timeline or simulate</source>
        <translation>--view muss overview, racks, domains, fabric, timeline oder simulate sein</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Vorausschauen</translation>
    </message>
    <message>
        <source>Click the timeline&apos;s axis, or press the full stop and comma keys there</source>
        <translation>Auf die Achse der Zeitleiste klicken oder dort die Tasten Punkt und Komma drücken</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Copper where it reaches</source>
        <translation>Kupfer, wo es reicht</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>The bill…</source>
        <translation>Stückliste…</translation>
    </message>
    <message>
        <source>The cable list for installers…</source>
        <translation>Kabelliste für die Montage…</translation>
    </message>
    <message>
        <source>The cables for NetBox…</source>
        <translation>Kabel für NetBox…</translation>
    </message>
    <message>
        <source>Double-click a price to type it.</source>
        <translation>Doppelklicken Sie auf einen Preis, um ihn einzugeben.</translation>
    </message>
    <message>
        <source>It draws %1.</source>
        <translation>Die Leistungsaufnahme beträgt %1.</translation>
    </message>
    <message>
        <source>Growing demand</source>
        <translation>Wachsender Bedarf</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Demand at the start</source>
        <translation>Bedarf zu Beginn</translation>
    </message>
    <message>
        <source>Growth a year</source>
        <translation>Wachstum pro Jahr</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Halls and power</source>
        <translation>Hallen und Leistung</translation>
    </message>
    <message>
        <source>Keep the racks where I moved them</source>
        <translation>Verschobene Racks an ihrem Platz lassen</translation>
    </message>
    <message>
        <source>Give the hall a limit, and then drag racks into it on the floor plan.</source>
        <translation>Geben Sie der Halle ein Limit, und ziehen Sie dann im Grundriss Racks hinein.</translation>
    </message>
    <message>
        <source>Change the halls</source>
        <translation>Hallen ändern</translation>
    </message>
    <message>
        <source>Change the bill of materials</source>
        <translation>Stückliste ändern</translation>
    </message>
    <message>
        <source>Change the demand</source>
        <translation>Bedarf ändern</translation>
    </message>
    <message>
        <source>Working out the export…</source>
        <translation>Export wird berechnet…</translation>
    </message>
    <message>
        <source>Saving makes a new file.</source>
        <translation>Beim Speichern entsteht eine neue Datei.</translation>
    </message>
    <message>
        <source>One update may &amp;drop</source>
        <translation>Max. &amp;Verlust je Update</translation>
    </message>
    <message>
        <source>% of the nodes at most</source>
        <translation>% der Knoten</translation>
    </message>
    <message>
        <source>Change the report&apos;s text</source>
        <translation>Berichtstext ändern</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>What should the reader decide?</source>
        <translation>Was soll entschieden werden?</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Also include</source>
        <translation>Auch aufnehmen</translation>
    </message>
    <message>
        <source>The answer, the figures of the real cluster, the open findings and the sources are always there.</source>
        <translation>Die Antwort, die Kennzahlen des echten Clusters, die offenen Befunde und die Quellen sind immer enthalten.</translation>
    </message>
    <message>
        <source>Scenario: %1</source>
        <translation>Szenario: %1</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation>Lauf: %1</translation>
    </message>
    <message>
        <source>%1, without segments</source>
        <translation>%1, ohne Segmente</translation>
    </message>
    <message>
        <source>%1 and %2 have the same figures.</source>
        <translation>%1 und %2 haben dieselben Kennzahlen.</translation>
    </message>
    <message>
        <source>%1: %2 in %3, against %4 in %5.</source>
        <translation>%1: %2 in %3 gegenüber %4 in %5.</translation>
    </message>
    <message>
        <source>Jobs without segments can use stranded nodes as well as free ones.</source>
        <translation>Jobs ohne Segmente können neben den freien Knoten auch den Verschnitt nutzen.</translation>
    </message>
    <message>
        <source>Nodes that differ are outlined.</source>
        <translation>Abweichende Knoten sind umrandet.</translation>
    </message>
    <message>
        <source>With %1 down, segments of %2 can use %3 more nodes than segments of %4 (%5 against %6).</source>
        <translation>Bei %1 Ausfall kann Segmentgröße %2 um %3 mehr Knoten nutzen als Segmentgröße %4 (%5 gegenüber %6).</translation>
    </message>
    <message>
        <source>Tim&amp;eline</source>
        <translation>Zeit&amp;leiste</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>Spee&amp;d and rank order...</source>
        <translation>Temp&amp;o und Rank-Reihenfolge...</translation>
    </message>
    <message>
        <source>Load a job &amp;history...</source>
        <translation>&amp;Jobverlauf laden...</translation>
    </message>
    <message>
        <source>Plan ma&amp;intenance...</source>
        <translation>Wartung &amp;planen...</translation>
    </message>
    <message>
        <source>Halls and power...</source>
        <translation>Hallen und Leistung...</translation>
    </message>
    <message>
        <source>Chec&amp;k an nccl-tests log...</source>
        <translation>n&amp;ccl-tests-Protokoll prüfen...</translation>
    </message>
    <message>
        <source>Load routing tables...</source>
        <translation>Routingtabellen laden...</translation>
    </message>
    <message>
        <source>Traffic model...</source>
        <translation>Verkehrsmodell...</translation>
    </message>
    <message>
        <source>&amp;Bill of materials...</source>
        <translation>&amp;Stückliste...</translation>
    </message>
    <message>
        <source>&amp;Growing demand...</source>
        <translation>&amp;Wachsender Bedarf...</translation>
    </message>
    <message>
        <source>as the jobs ask</source>
        <translation>wie angefordert</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>%1 to %2 by job size</source>
        <translation>%1 bis %2 je nach Jobgröße</translation>
    </message>
    <message>
        <source>Nodes per segment</source>
        <translation>Knoten je Segment</translation>
    </message>
    <message>
        <source>Default: as now. Or: 18; 18, 144</source>
        <translation>Standard: wie jetzt. Oder: 18; 18, 144</translation>
    </message>
    <message>
        <source>Gives this segment rule to the simulation and to the scenario&apos;s waiting jobs. Other block sizes or another number of racks go into a what-if.</source>
        <translation>Übernimmt diese Segmentregel für die Simulation und die wartenden Jobs des Szenarios. Andere Blockgrößen oder eine andere Zahl von Racks kommen in ein Was-wäre-wenn-Szenario.</translation>
    </message>
    <message>
        <source>The rule: the advice is the setting with the most useful work.</source>
        <translation>Die Regel: Empfohlen wird die Einstellung mit der meisten Nutzarbeit.</translation>
    </message>
    <message>
        <source>Useful work, %</source>
        <translation>Nutzarbeit, %</translation>
    </message>
    <message>
        <source>Blocks per large job</source>
        <translation>Blöcke je großem Job</translation>
    </message>
    <message>
        <source>These jobs ask for %1 of the cluster&apos;s node-hours. They run from 22 minutes to 24 hours.</source>
        <translation>Diese Jobs fordern %1 der Knotenstunden des Clusters an. Sie laufen zwischen 22 Minuten und 24 Stunden.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; reaches %2, but spreads a large job over %3 blocks instead of %4.</source>
        <translation>Der Lauf „%1“ erreicht %2, verteilt einen großen Job aber auf %3 statt %4 Blöcke.</translation>
    </message>
    <message>
        <source>Useful work</source>
        <translation>Nutzarbeit</translation>
    </message>
    <message numerus="yes">
        <source>Point here for %Ln more note(s).</source>
        <translation>
            <numerusform>Für %Ln weiteren Hinweis hierher zeigen.</numerusform>
            <numerusform>Für %Ln weitere Hinweise hierher zeigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>With a profile, each job runs longer by what its placement costs it.</source>
        <translation>Mit einem Profil läuft jeder Job um so viel länger, wie ihn seine Platzierung kostet.</translation>
    </message>
    <message>
        <source>Start from now</source>
        <translation>Ab jetzt starten</translation>
    </message>
    <message>
        <source>Start with the scenario&apos;s running jobs, waiting jobs and reservations. Only the site&apos;s own queue can do that.</source>
        <translation>Mit den laufenden Jobs, wartenden Jobs und Reservierungen des Szenarios beginnen. Das kann nur die Warteschlange des Standorts.</translation>
    </message>
    <message>
        <source>Use what fits</source>
        <translation>Nehmen, was passt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Unit of the size</source>
        <translation>Einheit der Größe</translation>
    </message>
    <message>
        <source>MW at peak</source>
        <translation>MW Spitze</translation>
    </message>
    <message>
        <source>The fabric of %1 rests on second-hand figures, so have the vendor confirm its counts.</source>
        <translation>Die Fabric von %1 beruht auf Zahlen aus zweiter Hand; lassen Sie sich die Stückzahlen daher vom Hersteller bestätigen.</translation>
    </message>
    <message>
        <source>The counts include the scenario&apos;s other phases.</source>
        <translation>Die Stückzahlen schließen die übrigen Phasen des Szenarios ein.</translation>
    </message>
    <message>
        <source>MW</source>
        <translation>MW</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>Nach Bedarf</translation>
    </message>
    <message>
        <source>The power to add in every hall for storage, management and the other networks</source>
        <translation>Die Leistung, die in jeder Halle für Speicher, Management und die übrigen Netze hinzukommt</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>Leistungslimit</translation>
    </message>
    <message>
        <source>Racks in a row</source>
        <translation>Racks je Reihe</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Zuschlag</translation>
    </message>
    <message>
        <source>Maintenance window</source>
        <translation>Wartungsfenster</translation>
    </message>
    <message>
        <source>Add to the scenario</source>
        <translation>Ins Szenario aufnehmen</translation>
    </message>
    <message>
        <source>Use the c&amp;heapest window</source>
        <translation>&amp;Günstigstes Fenster wählen</translation>
    </message>
    <message>
        <source>Jobs that are hit or delayed</source>
        <translation>Betroffene oder verzögerte Jobs</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Remove from the scenario</source>
        <translation>Aus Szenario &amp;entfernen</translation>
    </message>
    <message>
        <source>New, for %1</source>
        <translation>Neu, für %1</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Start, in local time</source>
        <translation>&amp;Beginn, in Ortszeit</translation>
    </message>
    <message>
        <source>&amp;Duration</source>
        <translation>&amp;Dauer</translation>
    </message>
    <message>
        <source>Reservation&apos;s &amp;name</source>
        <translation>&amp;Name der Reservierung</translation>
    </message>
    <message>
        <source>&amp;Users who may run jobs in it</source>
        <translation>Darin &amp;zugelassene Benutzer</translation>
    </message>
    <message>
        <source>The scontrol line</source>
        <translation>Die scontrol-Zeile</translation>
    </message>
    <message>
        <source>Change in the scenario</source>
        <translation>Im Szenario ändern</translation>
    </message>
    <message>
        <source>There is nothing to drain or to reserve.</source>
        <translation>Es gibt nichts auf Drain zu setzen oder zu reservieren.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Running jobs hit</source>
        <translation>Betroffene Jobs</translation>
    </message>
    <message>
        <source>Jobs that may still be running when the window opens.</source>
        <translation>Jobs, die zu Beginn des Fensters noch laufen könnten.</translation>
    </message>
    <message>
        <source>Owners hit</source>
        <translation>Betroffene Eigentümer</translation>
    </message>
    <message>
        <source>Waiting jobs delayed</source>
        <translation>Verzögerte Jobs</translation>
    </message>
    <message>
        <source>Jobs that the forecast starts later with the window than without it.</source>
        <translation>Jobs, die laut Prognose mit dem Fenster später starten als ohne.</translation>
    </message>
    <message>
        <source>Remove the maintenance window</source>
        <translation>Wartungsfenster entfernen</translation>
    </message>
    <message>
        <source>Add a maintenance window</source>
        <translation>Wartungsfenster hinzufügen</translation>
    </message>
    <message>
        <source>Change the maintenance window</source>
        <translation>Wartungsfenster ändern</translation>
    </message>
    <message>
        <source>Matching the host names…</source>
        <translation>Hostnamen werden abgeglichen…</translation>
    </message>
    <message>
        <source>Month of phase %1</source>
        <translation>Monat von Phase %1</translation>
    </message>
    <message>
        <source>Share of phase %1</source>
        <translation>Anteil von Phase %1</translation>
    </message>
    <message>
        <source>Phase %1: %2</source>
        <translation>Phase %1: %2</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>Required, for example %1</source>
        <translation>Erforderlich, z. B. %1</translation>
    </message>
    <message>
        <source>Speed of %1</source>
        <translation>Tempo von %1</translation>
    </message>
    <message>
        <source>Segment sizes</source>
        <translation>Segmentgrößen</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>Kollektive</translation>
    </message>
    <message>
        <source>Save the best &amp;rank order…</source>
        <translation>Beste &amp;Rank-Reihenfolge speichern…</translation>
    </message>
    <message>
        <source>The nodes&apos; &amp;system</source>
        <translation>&amp;System der Knoten</translation>
    </message>
    <message>
        <source>Try this segment size</source>
        <translation>Segmentgröße testen</translation>
    </message>
    <message>
        <source>Save the host file</source>
        <translation>Hostdatei speichern</translation>
    </message>
    <message>
        <source>Its speed cannot be told.</source>
        <translation>Das Tempo des Jobs lässt sich nicht bestimmen.</translation>
    </message>
    <message>
        <source>The list names a host that the cluster does not have.</source>
        <translation>Die Liste nennt einen Host, den der Cluster nicht hat.</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>%1 prüfen</translation>
    </message>
    <message>
        <source>Calibrate the model</source>
        <translation>Modell kalibrieren</translation>
    </message>
    <message>
        <source>Size of the buffer</source>
        <translation>Puffergröße</translation>
    </message>
    <message>
        <source>As the log names them</source>
        <translation>Wie im Protokoll genannt</translation>
    </message>
    <message>
        <source>Bus bandwidth, GB/s</source>
        <translation>Busbandbreite, GB/s</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Test</translation>
    </message>
    <message>
        <source>&amp;Hosts</source>
        <translation>&amp;Hosts</translation>
    </message>
    <message>
        <source>Calibrated, the model would follow this log within %1 from 1 MiB on.</source>
        <translation>Kalibriert würde das Modell ab 1 MiB um höchstens %1 von diesem Protokoll abweichen.</translation>
    </message>
    <message>
        <source>That would build the shortfall into every answer, so mend its cause first if you can.</source>
        <translation>Damit ginge die Minderleistung in jede Antwort ein; beheben Sie also möglichst zuerst ihre Ursache.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Set the traffic of %1</source>
        <translation>Verkehr von %1 festlegen</translation>
    </message>
    <message>
        <source>Load routing tables</source>
        <translation>Routingtabellen laden</translation>
    </message>
    <message>
        <source>these tables are of other switches than the cluster&apos;s; save dump_fts and ibnetdiscover on the same fabric</source>
        <translation>diese Tabellen gehören zu anderen Switches als denen des Clusters; speichern Sie dump_fts und ibnetdiscover auf derselben Fabric</translation>
    </message>
    <message>
        <source>The fabric view now shows the load under the static routes of %1.</source>
        <translation>Die Fabric-Ansicht zeigt jetzt die Last bei den statischen Routen von %1.</translation>
    </message>
    <message>
        <source>The log was not read.</source>
        <translation>Das Protokoll wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>Traffic model</source>
        <translation>Verkehrsmodell</translation>
    </message>
    <message>
        <source>Change the traffic model</source>
        <translation>Verkehrsmodell ändern</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>Traffic profile</source>
        <translation>Verkehrsprofil</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>The GPUs that share each layer</source>
        <translation>Die GPUs, die sich jede Schicht teilen</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>The data-parallel ranks among which the experts are divided</source>
        <translation>Die datenparallelen Ranks, auf die die Experten verteilt sind</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>The stages among which the layers are divided</source>
        <translation>Die Stufen, auf die die Schichten verteilt sind</translation>
    </message>
    <message>
        <source>Data</source>
        <comment>data parallelism</comment>
        <translation>Daten</translation>
    </message>
    <message>
        <source>The copies of the model</source>
        <translation>Die Kopien des Modells</translation>
    </message>
    <message>
        <source>The share of all but the tensor traffic that compute hides</source>
        <translation>Der Anteil des Verkehrs, den die Rechenzeit verdeckt, ohne den Tensor-Verkehr</translation>
    </message>
    <message>
        <source>Only what the sources say</source>
        <translation>Nur laut den Quellen</translation>
    </message>
    <message>
        <source>Where no source gives the nodes&apos; GPUs or NICs, they are taken from this system.</source>
        <translation>Wo keine Quelle die GPUs oder NICs der Knoten nennt, werden sie von diesem System übernommen.</translation>
    </message>
    <message>
        <source>the advice needs more racks, and no source says which system these are; add them with Add racks, and then apply the advice again</source>
        <translation>die Empfehlung braucht mehr Racks, und keine Quelle nennt deren System; ergänzen Sie sie mit „Racks hinzufügen“, und wenden Sie die Empfehlung dann erneut an</translation>
    </message>
    <message>
        <source>these are routing tables; give them to links --routes, or choose Cluster &gt; Load routing tables</source>
        <translation>dies sind Routingtabellen; übergeben Sie sie an links --routes, oder wählen Sie Cluster &gt; Routingtabellen laden</translation>
    </message>
    <message>
        <source>this is a log of nccl-tests; give it to cost --log, or choose Cluster &gt; Check an nccl-tests log</source>
        <translation>dies ist ein Protokoll von nccl-tests; übergeben Sie es an cost --log, oder wählen Sie Cluster &gt; nccl-tests-Protokoll prüfen</translation>
    </message>
    <message>
        <source>this is a log of jobs, not a cluster; give it to simulate --workload or forecast --history, or choose it on the Simulate page or under Jobs &gt; Load a job history</source>
        <translation>dies ist ein Job-Protokoll, kein Cluster; übergeben Sie es an simulate --workload oder forecast --history, oder wählen Sie es auf der Seite „Simulieren“ oder unter Jobs &gt; Jobverlauf laden</translation>
    </message>
    <message>
        <source>This makes a new file.</source>
        <translation>Dabei entsteht eine neue Datei.</translation>
    </message>
    <message>
        <source>the log gives the time limits of %1, and %2 are needed; save a longer period, with the column Timelimit</source>
        <translation>das Protokoll nennt die Zeitlimits von %1, nötig sind aber %2; speichern Sie einen längeren Zeitraum, mit der Spalte Timelimit</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>the format of a month and its year</comment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 d %2 h</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>New: %1.</source>
        <translation>Neu: %1.</translation>
    </message>
    <message>
        <source>Gone: %1.</source>
        <translation>Entfallen: %1.</translation>
    </message>
    <message>
        <source>No other difference in %1.</source>
        <translation>Kein weiterer Unterschied. Verglichen wurden %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other difference(s), comparing %1.</source>
        <translation>
            <numerusform>%Ln weiterer Unterschied. Verglichen wurden %1.</numerusform>
            <numerusform>%Ln weitere Unterschiede. Verglichen wurden %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No LocalQueue matches %1; name another with --queue.</source>
        <translation>Keine LocalQueue passt zu %1; nennen Sie mit --queue eine andere.</translation>
    </message>
    <message>
        <source>The LocalQueue %1 is stopped.</source>
        <translation>Die LocalQueue %1 ist angehalten.</translation>
    </message>
    <message>
        <source>The LocalQueue %1 leads to the ClusterQueue %2, which no source lists.</source>
        <translation>Die LocalQueue %1 führt zur ClusterQueue %2, die keine Quelle aufführt.</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 is stopped.</source>
        <translation>Die ClusterQueue %1 ist angehalten.</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 admits nothing while its flavor %2 is missing.</source>
        <translation>Die ClusterQueue %1 lässt nichts zu, solange ihr Flavor %2 fehlt.</translation>
    </message>
    <message>
        <source>It asks for %1, which the ClusterQueue %2 does not cover.</source>
        <translation>Der Job fordert %1 an, was die ClusterQueue %2 nicht abdeckt.</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 has %2 and %3 in different resource groups, and Kueue places by topology only with one flavor for both.</source>
        <translation>Die ClusterQueue %1 führt %2 und %3 in verschiedenen Ressourcengruppen, und Kueue platziert nur mit einem gemeinsamen Flavor für beide nach Topologie.</translation>
    </message>
    <message>
        <source>It does not tolerate the taint %1 of the flavor %2.</source>
        <translation>Der Job toleriert den Taint %1 des Flavors %2 nicht.</translation>
    </message>
    <message>
        <source>Its selector for %1 rules out the flavor %2.</source>
        <translation>Der Selektor des Jobs für %1 schließt den Flavor %2 aus.</translation>
    </message>
    <message>
        <source>The flavor %1 has no topologyName, so Kueue cannot place by topology with it.</source>
        <translation>Der Flavor %1 hat keinen topologyName, daher kann Kueue mit ihm nicht nach Topologie platzieren.</translation>
    </message>
    <message>
        <source>It needs %1 of %2 in the flavor %3, and the whole quota of the ClusterQueue %4 is %5.</source>
        <translation>Der Job braucht %1 von %2 im Flavor %3, doch das gesamte Kontingent der ClusterQueue %4 beträgt %5.</translation>
    </message>
    <message>
        <source>It waits for quota: it needs %1 of %2 in the flavor %3, and the ClusterQueue %4 has %5 of its %6 left.</source>
        <translation>Der Job wartet auf freies Kontingent: Er braucht %1 von %2 im Flavor %3, und die ClusterQueue %4 hat noch %5 von %6 übrig.</translation>
    </message>
    <message>
        <source>No ClusterQueue gives the order of the flavors, so they are tried by name.</source>
        <translation>Keine ClusterQueue gibt die Reihenfolge der Flavors vor, daher werden sie nach Namen sortiert versucht.</translation>
    </message>
    <message>
        <source>None of its flavors has a topologyName, so kube-scheduler picks its nodes, and may pick others than these.</source>
        <translation>Keiner der Flavors des Jobs hat einen topologyName, daher wählt kube-scheduler die Knoten, womöglich andere als diese.</translation>
    </message>
    <message>
        <source>This assumes the ClusterQueue %1; choose a queue with --queue NAMESPACE/NAME.</source>
        <translation>Angenommen wird die ClusterQueue %1; wählen Sie eine Queue mit --queue NAMESPACE/NAME.</translation>
    </message>
    <message>
        <source>No source lists the ResourceFlavors, so this assumes that each flavor has all nodes.</source>
        <translation>Keine Quelle führt die ResourceFlavors auf, daher wird angenommen, dass jeder Flavor alle Knoten umfasst.</translation>
    </message>
    <message>
        <source>The quota for GPUs that DRA hands out is not checked.</source>
        <translation>Das Kontingent für GPUs, die DRA vergibt, wird nicht geprüft.</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 uses preemption, which the preview does not follow; Kueue may evict others for this job.</source>
        <translation>Die ClusterQueue %1 nutzt Preemption, was die Vorschau nicht nachbildet; Kueue kann für diesen Job andere verdrängen.</translation>
    </message>
    <message>
        <source>The namespaceSelector of the ClusterQueue %1 is not checked, and may refuse this job.</source>
        <translation>Der namespaceSelector der ClusterQueue %1 wird nicht geprüft und könnte diesen Job abweisen.</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 has admission checks, which the preview does not follow: %2.</source>
        <translation>Die ClusterQueue %1 hat Admission Checks, die die Vorschau nicht nachbildet: %2.</translation>
    </message>
    <message>
        <source>Added %1 of %2, for which %3 must be laid anew: %4</source>
        <translation>%1 vom Typ %2 hinzugefügt (%3 neu zu verlegen): %4</translation>
    </message>
    <message>
        <source>Set the block sizes to %1</source>
        <translation>Blockgrößen auf %1 festgelegt</translation>
    </message>
    <message>
        <source>--slice-size and --slice-level must list the same number of layers</source>
        <translation>--slice-size und --slice-level müssen gleich viele Stufen aufführen</translation>
    </message>
    <message>
        <source>--queue must be the name of a queue, as NAME or NAMESPACE/NAME</source>
        <translation>--queue muss der Name einer Queue sein, als NAME oder NAMESPACE/NAME</translation>
    </message>
    <message>
        <source>The number of pods in each slice; for Kueue&apos;s slices within slices, a list such as 16,4.</source>
        <translation>Die Zahl der Pods je Slice; für verschachtelte Slices in Kueue eine Liste wie 16,4.</translation>
    </message>
    <message>
        <source>Require each slice to be in one domain of this topology level; give one for each slice size.</source>
        <translation>Verlangen, dass jeder Slice in einer Domäne dieser Topologieebene liegt; je Slice-Größe eine Ebene angeben.</translation>
    </message>
    <message>
        <source>The gang&apos;s queue; for Kueue, a LocalQueue as NAME or NAMESPACE/NAME.</source>
        <translation>Die Queue der Gang; für Kueue eine LocalQueue als NAME oder NAMESPACE/NAME.</translation>
    </message>
    <message>
        <source>%1 needs an amount such as 64G or 4000M, not &quot;%2&quot;</source>
        <translation>%1 braucht eine Menge wie 64G oder 4000M, nicht „%2“</translation>
    </message>
    <message>
        <source>a traffic profile starts with one of: %1</source>
        <translation>ein Verkehrsprofil beginnt mit einem dieser Werte: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a part of a traffic profile; give tensor, expert, pipeline, data or hidden</source>
        <translation>„%1“ ist kein Teil eines Verkehrsprofils; geben Sie tensor, expert, pipeline, data oder hidden an</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>only the profile moe has experts</source>
        <translation>nur das Profil moe hat Experten</translation>
    </message>
    <message>
        <source>None</source>
        <comment>of traffic profiles</comment>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Dense training</source>
        <translation>Dense-Training</translation>
    </message>
    <message>
        <source>Mixture of experts</source>
        <translation>Mixture of Experts</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>No node has the feature %1.</source>
        <translation>Kein Knoten hat das Feature %1.</translation>
    </message>
    <message>
        <source>No node of the partition has the features %1.</source>
        <translation>Kein Knoten der Partition hat die Features %1.</translation>
    </message>
    <message>
        <source>--nodelist names nodes that are outside the partition, or that lack what the job asks for: %1.</source>
        <translation>--nodelist nennt Knoten, die außerhalb der Partition liegen oder denen fehlt, was der Job anfordert: %1.</translation>
    </message>
    <message>
        <source>No node of the partition has the CPUs, the memory and the GPUs that it asks of each.</source>
        <translation>Kein Knoten der Partition hat die CPUs, den Arbeitsspeicher und die GPUs, die der Job je Knoten anfordert.</translation>
    </message>
    <message>
        <source>Flavor %1: %2</source>
        <translation>Flavor %1: %2</translation>
    </message>
    <message>
        <source>%1 divided into slices of %2 within one %3,</source>
        <translation>%1 davon je %2 in einer %3-Einheit,</translation>
    </message>
    <message>
        <source>No node has the labels %1.</source>
        <translation>Kein Knoten hat die Labels %1.</translation>
    </message>
    <message>
        <source>KAI takes only one layer of slices.</source>
        <translation>KAI erlaubt nur eine Stufe von Slices.</translation>
    </message>
    <message>
        <source>Kueue takes at most %1 layers of slices.</source>
        <translation>Kueue erlaubt höchstens %1 Stufen von Slices.</translation>
    </message>
    <message>
        <source>Each layer of slices must lie below the one before it, and %1 does not lie below %2.</source>
        <translation>Jede Stufe von Slices muss unter der vorigen liegen, und %1 liegt nicht unter %2.</translation>
    </message>
    <message>
        <source>A slice of %1 cannot be divided into slices of %2.</source>
        <translation>Ein Slice der Größe %1 lässt sich nicht in Slices zu je %2 teilen.</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPUs</translation>
    </message>
    <message>
        <source>%1 CPUs</source>
        <translation>%1 CPUs</translation>
    </message>
    <message>
        <source>It needs %1, and Slurm looks for them in a part of the topology that is sized for %2; give -N.</source>
        <translation>Der Job braucht %1, und Slurm sucht sie in einem Teil der Topologie, der für %2 bemessen ist; geben Sie -N an.</translation>
    </message>
    <message>
        <source>It needs %1 on %2, and Slurm finds no such nodes together.</source>
        <translation>Der Job braucht %1 auf %2, und Slurm findet keine solchen Knoten beieinander.</translation>
    </message>
    <message>
        <source>Its nodes must all be of one of the kinds in %1, and no kind has enough.</source>
        <translation>Die Knoten des Jobs müssen alle von einer der Arten in %1 sein, und von keiner Art gibt es genug.</translation>
    </message>
    <message>
        <source>The partition has %1, which the preview does not follow.</source>
        <translation>Die Partition hat %1, was die Vorschau nicht nachbildet.</translation>
    </message>
    <message>
        <source>No source gives the default memory of a job, so it is taken to need all of each node&apos;s; add slurm.conf or --mem.</source>
        <translation>Keine Quelle nennt den Standard-Arbeitsspeicher eines Jobs, daher wird angenommen, dass er den ganzen jedes Knotens braucht; fügen Sie slurm.conf oder --mem hinzu.</translation>
    </message>
    <message>
        <source>The GPUs are tied to sockets, which the preview does not follow; among partly used nodes, Slurm may choose others.</source>
        <translation>Die GPUs sind an Sockel gebunden, was die Vorschau nicht nachbildet; unter teilweise belegten Knoten wählt Slurm womöglich andere.</translation>
    </message>
    <message>
        <source>No source lists Kueue&apos;s ClusterQueues, so this assumes that there is enough quota.</source>
        <translation>Keine Quelle führt die ClusterQueues von Kueue auf, daher wird angenommen, dass das Kontingent reicht.</translation>
    </message>
    <message>
        <source>%1 in the ClusterQueue %2</source>
        <translation>%1 in der ClusterQueue %2</translation>
    </message>
    <message>
        <source>without the inner slices</source>
        <translation>ohne die inneren Slices</translation>
    </message>
    <message>
        <source>a maintenance window needs racks, nodes or switches; choose some</source>
        <translation>ein Wartungsfenster braucht Racks, Knoten oder Switches; wählen Sie welche aus</translation>
    </message>
    <message>
        <source>no source has a switch called %1; check its name</source>
        <translation>keine Quelle kennt einen Switch namens %1; prüfen Sie den Namen</translation>
    </message>
    <message>
        <source>a maintenance window must last from a minute to 30 days</source>
        <translation>ein Wartungsfenster muss zwischen einer Minute und 30 Tagen dauern</translation>
    </message>
    <message>
        <source>the start must be in the year after %1, which is the time of the cluster&apos;s state</source>
        <translation>der Beginn muss innerhalb eines Jahres nach %1 liegen, dem Zeitpunkt des Clusterzustands</translation>
    </message>
    <message>
        <source>the reservation needs users, such as root, and neither they nor its name may have control characters</source>
        <translation>die Reservierung braucht Benutzer, etwa root, und weder diese noch ihr Name dürfen Steuerzeichen enthalten</translation>
    </message>
    <message>
        <source>there is a reservation called %1 already; choose another name</source>
        <translation>es gibt bereits eine Reservierung namens %1; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>A job with no known end counts as hit at any time.</source>
        <translation>Ein Job ohne bekanntes Ende gilt zu jeder Zeit als betroffen.</translation>
    </message>
    <message>
        <source>Where no source gives a job&apos;s start, only its work from now on counts as lost.</source>
        <translation>Wo keine Quelle den Start eines Jobs nennt, zählt nur seine Arbeit ab jetzt als verloren.</translation>
    </message>
    <message>
        <source>Work that no source lists may run on %1, and what it loses is not counted.</source>
        <translation>Auf %1 läuft womöglich Arbeit, die keine Quelle aufführt; deren Verlust wird nicht gezählt.</translation>
    </message>
    <message>
        <source>The window overlaps the reservation %1.</source>
        <translation>Das Fenster überschneidet sich mit der Reservierung %1.</translation>
    </message>
    <message>
        <source>This start has passed since the sources were read; read them again.</source>
        <translation>Dieser Beginn ist verstrichen, seit die Quellen gelesen wurden; lesen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Slurm&apos;s times have no zone, so they are read in this machine&apos;s. If the cluster is in another, the reservation is off by the difference; read it with slurm:// or give --now.</source>
        <translation>Die Zeiten von Slurm haben keine Zeitzone und werden daher in der dieses Rechners gelesen. Liegt der Cluster in einer anderen, verschiebt sich die Reservierung um die Differenz; lesen Sie ihn mit slurm:// ein, oder geben Sie --now an.</translation>
    </message>
    <message>
        <source>ddd d MMM HH:mm t</source>
        <extracomment>A date and time with its zone, in the letters of QDateTime::toString.</extracomment>
        <translation>ddd d. MMM HH:mm t</translation>
    </message>
    <message>
        <source>Of the quarter hours in the next 7 days, the cheapest start is the one that stops the fewest jobs, then loses the least, and then comes first.</source>
        <translation>Unter den Viertelstunden der nächsten 7 Tage ist der günstigste Beginn der, der die wenigsten Jobs abbricht; bei Gleichstand entscheidet der geringste Verlust, dann der früheste Zeitpunkt.</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU-Stunden</translation>
    </message>
    <message>
        <source>node-hours</source>
        <translation>Knotenstunden</translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU-Stunden</translation>
    </message>
    <message>
        <source>%1 node-hours</source>
        <translation>%1 Knotenstunden</translation>
    </message>
    <message>
        <source>This cuts off no node, and no running job depends on it then.</source>
        <translation>Das trennt keinen Knoten ab, und kein laufender Job ist dann darauf angewiesen.</translation>
    </message>
    <message>
        <source>This cuts off no node, but may slow the traffic of %1.</source>
        <translation>Das trennt keinen Knoten ab, kann aber den Verkehr von %1 bremsen.</translation>
    </message>
    <message>
        <source>Taking out %1 on %2 stops no listed job and loses %3.</source>
        <translation>Die Wartung von %1 am %2 bricht keinen aufgeführten Job ab und kostet %3.</translation>
    </message>
    <message>
        <source>Taking out %1 on %2 stops %3 and loses %4.</source>
        <translation>Die Wartung von %1 am %2 bricht %3 ab und kostet %4.</translation>
    </message>
    <message>
        <source>The window itself takes %1, draining idles up to %2, and stopped jobs lose %3.</source>
        <translation>Das Fenster selbst kostet %1, der Leerlauf beim Draining bis zu %2, und abgebrochene Jobs verlieren %3.</translation>
    </message>
    <message>
        <source>Start draining now, as no source gives a time limit.</source>
        <translation>Beginnen Sie jetzt mit dem Draining, da keine Quelle ein Zeitlimit nennt.</translation>
    </message>
    <message>
        <source>Start draining now.</source>
        <translation>Beginnen Sie jetzt mit dem Draining.</translation>
    </message>
    <message>
        <source>Start draining on %1.</source>
        <translation>Beginnen Sie am %1 mit dem Draining.</translation>
    </message>
    <message>
        <source>The partitions of these nodes let a job run for %1.</source>
        <translation>Die Partitionen dieser Knoten lassen einen Job %1 lang laufen.</translation>
    </message>
    <message>
        <source>The longest time limit of a listed job is %1.</source>
        <translation>Das längste Zeitlimit eines aufgeführten Jobs beträgt %1.</translation>
    </message>
    <message>
        <source>This is the cheapest window in the next week.</source>
        <translation>Dies ist das günstigste Fenster der nächsten sieben Tage.</translation>
    </message>
    <message>
        <source>The cheapest window starts on %1. It stops no listed job and loses %2.</source>
        <translation>Das günstigste Fenster beginnt am %1. Es bricht keinen aufgeführten Job ab und kostet %2.</translation>
    </message>
    <message>
        <source>The cheapest window starts on %1. It stops %2 and loses %3.</source>
        <translation>Das günstigste Fenster beginnt am %1. Es bricht %2 ab und kostet %3.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>May be slowed</source>
        <translation>Evtl. langsamer</translation>
    </message>
    <message>
        <source>Starts %1 later</source>
        <translation>Startet %1 später</translation>
    </message>
    <message>
        <source>Loses its planned start</source>
        <translation>Geplanter Start entfällt</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Eigentümer</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Folge</translation>
    </message>
    <message>
        <source>Would end</source>
        <translation>Würde enden</translation>
    </message>
    <message>
        <source>GPU-hours lost</source>
        <translation>Verlust, GPU-h</translation>
    </message>
    <message>
        <source>Node-hours lost</source>
        <translation>Verlust, Knoten-h</translation>
    </message>
    <message>
        <source>Jobs that fit: how many jobs of one size, without --segment, Slurm would start one after another. They can use stranded nodes too.</source>
        <translation>Passende Jobs: wie viele Jobs einer Größe Slurm ohne --segment nacheinander starten würde. Sie können auch den Verschnitt nutzen.</translation>
    </message>
    <message>
        <source>Idle nodes</source>
        <translation>Unbelegte Knoten</translation>
    </message>
    <message>
        <source>The free nodes and the stranded ones together</source>
        <translation>Die freien Knoten und der Verschnitt zusammen</translation>
    </message>
    <message>
        <source>Of them stranded</source>
        <translation>Davon Verschnitt</translation>
    </message>
    <message>
        <source>Busy nodes</source>
        <translation>Belegte Knoten</translation>
    </message>
    <message>
        <source>Draw with today&apos;s jobs, kW (estimate)</source>
        <translation>Leistung mit heutigen Jobs, kW (geschätzt)</translation>
    </message>
    <message>
        <source>Peak power of the nodes, kW</source>
        <translation>Spitzenleistung der Knoten, kW</translation>
    </message>
    <message>
        <source>%1, %2 and %3 GiB of each node</source>
        <translation>%1, %2 und %3 GiB je Knoten</translation>
    </message>
    <message>
        <source>%1, %2 and %3 GiB in all</source>
        <translation>insgesamt %1, %2 und %3 GiB</translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>limits on accounts</source>
        <translation>Limits für Accounts</translation>
    </message>
    <message>
        <source>magnetic reservations</source>
        <translation>magnetische Reservierungen</translation>
    </message>
    <message>
        <source>reservations of cores</source>
        <translation>Reservierungen von Kernen</translation>
    </message>
    <message>
        <source>The site uses %1, which the forecast does not follow.</source>
        <translation>Der Standort nutzt %1, was die Prognose nicht nachbildet.</translation>
    </message>
    <message>
        <source>No source lists reservations, so one may stand in the way; add the output of scontrol show reservations.</source>
        <translation>Keine Quelle führt Reservierungen auf, daher könnte eine im Weg stehen; fügen Sie die Ausgabe von scontrol show reservations hinzu.</translation>
    </message>
    <message>
        <source>No source gives the scheduler&apos;s settings, so Slurm&apos;s defaults are assumed, and a new job goes behind those that wait; add slurm.conf.</source>
        <translation>Keine Quelle nennt die Einstellungen des Schedulers, daher gelten die Standardwerte von Slurm, und ein neuer Job reiht sich hinter den wartenden ein; fügen Sie slurm.conf hinzu.</translation>
    </message>
    <message>
        <source>A new job is assumed to go behind those that wait in its partition.</source>
        <translation>Es wird angenommen, dass sich ein neuer Job hinter den wartenden seiner Partition einreiht.</translation>
    </message>
    <message>
        <source>No source gives the priorities of %1, so they are taken in the order of the listing.</source>
        <translation>Keine Quelle nennt die Prioritäten von %1, daher gilt die Reihenfolge der Auflistung.</translation>
    </message>
    <message>
        <source>No source gives a time limit for %1 in the queue, so the partition&apos;s default is assumed.</source>
        <translation>Für %1 in der Warteschlange nennt keine Quelle ein Zeitlimit, daher gilt der Standardwert der Partition.</translation>
    </message>
    <message>
        <source>Slurm plans only the next %1 tasks of a job array, so the jobs behind one may start later.</source>
        <translation>Slurm plant nur die nächsten %1 Tasks eines Job-Arrays, daher starten die Jobs dahinter womöglich später.</translation>
    </message>
    <message>
        <source>No source lists jobs, so none is known to run or to wait; add the output of scontrol show jobs.</source>
        <translation>Keine Quelle führt Jobs auf, daher sind weder laufende noch wartende bekannt; fügen Sie die Ausgabe von scontrol show jobs hinzu.</translation>
    </message>
    <message>
        <source>Waiting jobs are planned without regard to %1.</source>
        <translation>Wartende Jobs werden ohne Rücksicht auf %1 geplant.</translation>
    </message>
    <message>
        <source>Some of the running work has no known end, so jobs may start earlier.</source>
        <translation>Ein Teil der laufenden Arbeit hat kein bekanntes Ende, daher starten Jobs womöglich früher.</translation>
    </message>
    <message>
        <source>That is Slurm&apos;s plan, but it runs into the reservation %1, so the job may well start later.</source>
        <translation>So plant es Slurm, doch der Plan kollidiert mit der Reservierung %1; der Job kann also durchaus später starten.</translation>
    </message>
    <message>
        <source>It waits for %1 to end.</source>
        <translation>Der Job wartet auf das Ende von %1.</translation>
    </message>
    <message>
        <source>It waits for running jobs to end.</source>
        <translation>Der Job wartet auf das Ende laufender Jobs.</translation>
    </message>
    <message>
        <source>It waits for %1, which goes first.</source>
        <translation>Der Job wartet auf %1, der Vorrang hat.</translation>
    </message>
    <message>
        <source>It waits for jobs that go first.</source>
        <translation>Der Job wartet auf Jobs, die Vorrang haben.</translation>
    </message>
    <message>
        <source>It waits for the reservation %1.</source>
        <translation>Der Job wartet auf die Reservierung %1.</translation>
    </message>
    <message>
        <source>Slurm holds it back: %1.</source>
        <translation>Slurm hält den Job zurück: %1.</translation>
    </message>
    <message>
        <source>It waits behind work that has no known end.</source>
        <translation>Der Job wartet hinter Arbeit ohne bekanntes Ende.</translation>
    </message>
    <message>
        <source>no start known</source>
        <translation>Start unbekannt</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>in about %1</source>
        <translation>in etwa %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>in %1 or later</source>
        <translation>in %1 oder später</translation>
    </message>
    <message>
        <source>in %1 to %2</source>
        <translation>in %1 bis %2</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 um %2</translation>
    </message>
    <message>
        <source>%1 by an unknown time</source>
        <translation>%1 um unbekannte Zeit</translation>
    </message>
    <message>
        <source>No source lists reservations, so --reservation is not followed; add the output of scontrol show reservations.</source>
        <translation>Keine Quelle führt Reservierungen auf, daher bleibt --reservation unberücksichtigt; fügen Sie die Ausgabe von scontrol show reservations hinzu.</translation>
    </message>
    <message>
        <source>The cluster has no reservation called %1.</source>
        <translation>Der Cluster hat keine Reservierung namens %1.</translation>
    </message>
    <message>
        <source>The reservation %1 is not active.</source>
        <translation>Die Reservierung %1 ist nicht aktiv.</translation>
    </message>
    <message>
        <source>There is room, but it would still run when the reservation %1 begins, in %2.</source>
        <translation>Es ist Platz, doch der Job liefe noch, wenn in %2 die Reservierung %1 beginnt.</translation>
    </message>
    <message>
        <source>There would be room but for the reservation %1.</source>
        <translation>Ohne die Reservierung %1 wäre Platz.</translation>
    </message>
    <message>
        <source>There is room, but Slurm keeps it for jobs that wait before this one.</source>
        <translation>Es ist Platz, doch Slurm hält ihn für Jobs frei, die vor diesem warten.</translation>
    </message>
    <message>
        <source>On %3, that gives the most useful work, %1 of all node time, if every job has the traffic profile %2.</source>
        <translation>Auf %3 ergibt das die meiste Nutzarbeit, nämlich %1 der gesamten Knotenzeit, wenn jeder Job das Verkehrsprofil %2 hat.</translation>
    </message>
    <message>
        <source>Some jobs keep their run times, as the profile&apos;s sizes do not divide them or their hardware is not known.</source>
        <translation>Einige Jobs behalten ihre Laufzeit, da die Größen des Profils bei ihnen nicht aufgehen oder ihre Hardware unbekannt ist.</translation>
    </message>
    <message>
        <source>The jobs are generated, and run on the reference queue with no node down, so use the waits to compare plans.</source>
        <translation>Die Jobs sind generiert und laufen ohne Knotenausfälle in der Referenzwarteschlange; nutzen Sie die Wartezeiten daher zum Vergleich von Plänen.</translation>
    </message>
    <message>
        <source>Every node counts alike, although they are of different kinds.</source>
        <translation>Alle Knoten zählen gleich, obwohl sie von verschiedener Art sind.</translation>
    </message>
    <message>
        <source>Jobs may span fabrics that no cable joins, so real waits would be longer.</source>
        <translation>Jobs dürfen sich hier über Fabrics erstrecken, die kein Kabel verbindet; die echten Wartezeiten wären also länger.</translation>
    </message>
    <message>
        <source>the default partition has no nodes to simulate</source>
        <translation>die Standardpartition hat keine Knoten zum Simulieren</translation>
    </message>
    <message>
        <source>keeps growing</source>
        <comment>of a wait</comment>
        <translation>stetig wachsend</translation>
    </message>
    <message>
        <source>Capacity runs out in %1.</source>
        <translation>Die Kapazität ist im %1 erschöpft.</translation>
    </message>
    <message>
        <source>Capacity lasts for more than 30 years.</source>
        <translation>Die Kapazität reicht für mehr als 30 Jahre.</translation>
    </message>
    <message>
        <source>Capacity runs out in %1, before the next phase comes.</source>
        <translation>Die Kapazität ist im %1 erschöpft, bevor die nächste Phase kommt.</translation>
    </message>
    <message>
        <source>With all phases, it runs out in %1.</source>
        <translation>Mit allen Phasen ist sie im %1 erschöpft.</translation>
    </message>
    <message>
        <source>Without the order, it runs out in %1.</source>
        <translation>Ohne die Bestellung ist sie im %1 erschöpft.</translation>
    </message>
    <message>
        <source>The phase of %1 comes late: demand is beyond capacity from %2 on.</source>
        <translation>Die Phase im %1 kommt zu spät: Ab %2 übersteigt der Bedarf die Kapazität.</translation>
    </message>
    <message>
        <source>The phase of %1 takes the mean wait from %2 to %3.</source>
        <translation>Die Phase im %1 bringt die mittlere Wartezeit von %2 auf %3.</translation>
    </message>
    <message>
        <source>Demand is assumed to be %1 of the capacity in %2, and to grow by %3 a year.</source>
        <translation>Es wird angenommen, dass der Bedarf im %2 bei %1 der Kapazität liegt und jährlich um %3 wächst.</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Demand, %</source>
        <translation>Bedarf, %</translation>
    </message>
    <message>
        <source>The work that arrives, against what the nodes could do</source>
        <translation>Die eintreffende Arbeit im Verhältnis zu dem, was die Knoten leisten könnten</translation>
    </message>
    <message>
        <source>Mean wait without the order</source>
        <translation>Wartezeit (Ø) ohne Bestellung</translation>
    </message>
    <message>
        <source>Against the log&apos;s real starts, the mean wait is %1 where it really was %2, and the occupancy up to %3 is %4 where it really was %5. %6 of %7 start within two minutes of their real start.</source>
        <translation>Im Vergleich mit den echten Starts des Protokolls beträgt die mittlere Wartezeit %1 statt tatsächlich %2 und die Belegung bis %3 %4 statt tatsächlich %5. Bei %6 von %7 weicht der Start um höchstens zwei Minuten vom echten ab.</translation>
    </message>
    <message>
        <source>some jobs keep their run times, as their cost cannot be told. The cause for the first: %1</source>
        <translation>einige Jobs behalten ihre Laufzeit, da sich ihre Kosten nicht bestimmen lassen. Die Ursache beim ersten: %1</translation>
    </message>
    <message>
        <source>a traffic profile needs the nodes&apos; GPUs and NICs; name their system with --system, or under Cluster &gt; Traffic model</source>
        <translation>ein Verkehrsprofil braucht die GPUs und NICs der Knoten; nennen Sie ihr System mit --system oder unter Cluster &gt; Verkehrsmodell</translation>
    </message>
    <message>
        <source>The occupancy, less the time that jobs lose to their placement and to restarts</source>
        <translation>Die Belegung abzüglich der Zeit, die Jobs durch ihre Platzierung und durch Neustarts verlieren</translation>
    </message>
    <message>
        <source>The share of all nodes that are idle but left over when each block is cut into the largest segments</source>
        <translation>Der Anteil aller Knoten, die unbelegt sind, aber übrig bleiben, wenn jeder Block in die größten Segmente geteilt wird</translation>
    </message>
    <message>
        <source>Occupancy error, points</source>
        <translation>Belegungsfehler, Punkte</translation>
    </message>
    <message>
        <source>The run&apos;s occupancy less the log&apos;s, while jobs arrive</source>
        <translation>Die Belegung des Laufs minus die des Protokolls, solange Jobs eintreffen</translation>
    </message>
    <message>
        <source>Wait error, %</source>
        <translation>Wartezeitfehler, %</translation>
    </message>
    <message>
        <source>How much longer the run&apos;s mean wait is than the log&apos;s</source>
        <translation>Um wie viel die mittlere Wartezeit des Laufs über der des Protokolls liegt</translation>
    </message>
    <message>
        <source>Under every policy but &quot;site&quot;, the queue is first come, first served with EASY backfill, without priorities.</source>
        <translation>Bei jeder Strategie außer „site“ gilt in der Warteschlange die Eingangsreihenfolge mit EASY-Backfill, ohne Prioritäten.</translation>
    </message>
    <message>
        <source>The policy &quot;site&quot; models Slurm&apos;s two schedulers. A job&apos;s priority never changes, and there is no fair share, QOS or preemption.</source>
        <translation>Die Strategie „site“ bildet die beiden Scheduler von Slurm nach. Die Priorität eines Jobs ändert sich nie, und es gibt weder Fairshare noch QOS oder Preemption.</translation>
    </message>
    <message>
        <source>the site&apos;s own queue</source>
        <translation>Warteschlange des Standorts</translation>
    </message>
    <message>
        <source>Slurm&apos;s main scheduler and backfill, with the site&apos;s partitions, priorities and shared nodes.</source>
        <translation>Haupt-Scheduler und Backfill von Slurm, mit den Partitionen, Prioritäten und gemeinsam genutzten Knoten des Standorts.</translation>
    </message>
    <message>
        <source>the policy &quot;site&quot; is for single runs, and cannot be swept; choose the policy &quot;slurm&quot;</source>
        <translation>die Strategie „site“ ist für einzelne Läufe gedacht und erlaubt keinen Sweep; wählen Sie die Strategie „slurm“</translation>
    </message>
    <message>
        <source>only the policy &quot;site&quot; can start from now; choose it, or start from an empty cluster</source>
        <translation>nur die Strategie „site“ kann ab jetzt starten; wählen Sie sie, oder beginnen Sie mit einem leeren Cluster</translation>
    </message>
    <message>
        <source>no partition has any nodes</source>
        <translation>keine Partition hat Knoten</translation>
    </message>
    <message>
        <source>the policy &quot;site&quot; does only what Slurm does, so it keeps no spare nodes and moves no jobs; turn these off, or choose another policy</source>
        <translation>die Strategie „site“ tut nur, was Slurm tut, hält also keine Ersatzknoten vor und verschiebt keine Jobs; schalten Sie beides aus, oder wählen Sie eine andere Strategie</translation>
    </message>
    <message>
        <source>no listed job explains what is held on %1, so that stays held throughout and does not count as occupancy</source>
        <translation>kein aufgeführter Job erklärt, was auf %1 belegt ist; das bleibt daher durchgehend belegt und zählt nicht zur Belegung</translation>
    </message>
    <message>
        <source>jobs that Slurm holds back, or that are not Slurm&apos;s, were left out: %1</source>
        <translation>Jobs, die Slurm zurückhält oder die nicht zu Slurm gehören, wurden ausgelassen: %1</translation>
    </message>
    <message>
        <source>Its partition has no room for it even when idle.</source>
        <translation>Die Partition des Jobs hat selbst im Leerlauf keinen Platz für ihn.</translation>
    </message>
    <message>
        <source>No source gives the nodes&apos; CPUs, so jobs take whole nodes; add slurm.conf.</source>
        <translation>Keine Quelle nennt die CPUs der Knoten, daher belegen Jobs ganze Knoten; fügen Sie slurm.conf hinzu.</translation>
    </message>
    <message>
        <source>%1 could never start, and were left out of the simulation: %2. The cause for the first: %3</source>
        <translation>die Simulation lässt %1 aus, da ein Start nie möglich wäre: %2. Die Ursache beim ersten: %3</translation>
    </message>
    <message>
        <source>The run has no date, so it leaves out the reservations; start it from now to keep them.</source>
        <translation>Der Lauf hat kein Datum und lässt daher die Reservierungen aus; starten Sie ihn ab jetzt, um sie zu behalten.</translation>
    </message>
    <message>
        <source>The jobs that run or wait now are assumed to use their whole limits.</source>
        <translation>Es wird angenommen, dass die jetzt laufenden oder wartenden Jobs ihre Zeitlimits ausschöpfen.</translation>
    </message>
    <message>
        <source>Jobs without a known limit never end.</source>
        <translation>Jobs ohne bekanntes Zeitlimit enden nie.</translation>
    </message>
    <message>
        <source>The log&apos;s jobs met another cluster than the present one, so the run is not held against their real starts.</source>
        <translation>Die Jobs des Protokolls trafen auf einen anderen Cluster als den heutigen, daher wird der Lauf nicht an ihren echten Starts gemessen.</translation>
    </message>
    <message>
        <source>the policy &quot;site&quot; takes the backfill depth from bf_max_job_test in slurm.conf; change it there, or choose another policy</source>
        <translation>die Strategie „site“ entnimmt die Backfill-Tiefe bf_max_job_test in slurm.conf; ändern Sie sie dort, oder wählen Sie eine andere Strategie</translation>
    </message>
    <message>
        <source>The phases whose dates have passed count as delivered, and are left out.</source>
        <translation>Phasen, deren Termin verstrichen ist, gelten als geliefert und werden ausgelassen.</translation>
    </message>
    <message>
        <source>%1 rack</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>Node of an unknown kind</source>
        <translation>Knoten unbekannter Art</translation>
    </message>
    <message>
        <source>%1 node</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>The catalogue has no system called %1, so its racks and transceivers may be counted wrongly. Use the catalogue file that it was designed with.</source>
        <translation>Der Katalog kennt kein System namens %1, daher werden dessen Racks und Transceiver womöglich falsch gezählt. Verwenden Sie die Katalogdatei, mit der es entworfen wurde.</translation>
    </message>
    <message>
        <source>Rack for switches</source>
        <translation>Rack für Switches</translation>
    </message>
    <message>
        <source>Rack for nodes</source>
        <translation>Rack für Knoten</translation>
    </message>
    <message>
        <source>%1 switch</source>
        <translation>Switch %1</translation>
    </message>
    <message>
        <source>Switch with %1 ports</source>
        <translation>Switch mit %1 Ports</translation>
    </message>
    <message>
        <source>No switch in the catalogue has the name and the ports of these, so their power is left out: %1. Design the racks again, or add the part to your catalogue file.</source>
        <translation>Kein Switch im Katalog passt in Name und Ports zu diesen, daher fehlt ihre Leistung: %1. Entwerfen Sie die Racks neu, oder nehmen Sie das Teil in Ihre Katalogdatei auf.</translation>
    </message>
    <message>
        <source>No medium in the catalogue reaches for %1 at their rate. Move the racks closer, or add a medium to your catalogue file.</source>
        <translation>Für %1 reicht bei der jeweiligen Datenrate kein Medium im Katalog weit genug. Rücken Sie die Racks näher zusammen, oder nehmen Sie ein Medium in Ihre Katalogdatei auf.</translation>
    </message>
    <message>
        <source>Cable whose medium and length cannot be told</source>
        <translation>Kabel, Medium und Länge nicht bestimmbar</translation>
    </message>
    <message>
        <source>Cable, %1, %2, %3 m</source>
        <translation>Kabel, %1, %2, %3 m</translation>
    </message>
    <message>
        <source>Switch transceiver, %1, %2</source>
        <translation>Switch-Transceiver, %1, %2</translation>
    </message>
    <message>
        <source>Node transceiver, %1, %2</source>
        <translation>Knoten-Transceiver, %1, %2</translation>
    </message>
    <message>
        <source>No source gives the power of %1, so it is left out.</source>
        <translation>Keine Quelle nennt die Leistung von %1, daher ist sie nicht enthalten.</translation>
    </message>
    <message>
        <source>Cable lengths, media and the racks for switches are estimates from the floor plan, with trays 2.6 m high and 1 m of slack.</source>
        <translation>Kabellängen, Medien und die Racks für Switches sind aus dem Grundriss geschätzt, mit Kabeltrassen in 2,6 m Höhe und 1 m Reserve.</translation>
    </message>
    <message>
        <source>Only the compute fabric is counted. Storage, management and their networks are not, but the power has an overhead of %1 for them.</source>
        <translation>Gezählt wird nur die Compute-Fabric. Speicher, Management und deren Netze fehlen, doch die Leistung enthält dafür einen Zuschlag von %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a rate such as 4xNDR</source>
        <translation>„%1“ ist keine Datenrate wie 4xNDR</translation>
    </message>
    <message>
        <source>&quot;lengths_m&quot; needs lengths above 0</source>
        <translation>„lengths_m“ braucht Längen über 0</translation>
    </message>
    <message>
        <source>no entry under &quot;switches&quot; is called %1</source>
        <translation>kein Eintrag unter „switches“ heißt %1</translation>
    </message>
    <message>
        <source>&quot;nodes_per_leaf&quot; must divide &quot;nodes_per_unit&quot;, &quot;spines_per_rail&quot; must divide &quot;nodes_per_leaf&quot;, and a pod may fill only half of a spine&apos;s ports</source>
        <translation>„nodes_per_leaf“ muss ein Teiler von „nodes_per_unit“ sein, „spines_per_rail“ ein Teiler von „nodes_per_leaf“, und ein Pod darf nur die Hälfte der Ports eines Spines belegen</translation>
    </message>
    <message>
        <source>&quot;rack_from_bottom&quot; needs nodes, in at most 100 units, that make up whole NVLink domains or an even part of one</source>
        <translation>„rack_from_bottom“ braucht Knoten in höchstens 100 HE, die ganze NVLink-Domänen oder einen glatten Bruchteil einer Domäne ergeben</translation>
    </message>
    <message>
        <source>&quot;id&quot; and &quot;host_prefix&quot; may have only letters, digits and hyphens</source>
        <translation>„id“ und „host_prefix“ dürfen nur Buchstaben, Ziffern und Bindestriche enthalten</translation>
    </message>
    <message>
        <source>another system&apos;s node has the same &quot;name&quot;; give this one its own</source>
        <translation>der Knoten eines anderen Systems hat denselben Wert für „name“; geben Sie diesem einen eigenen</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is not known</source>
        <translation>der Schlüssel „%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>&quot;like&quot; names no earlier entry</source>
        <translation>„like“ nennt keinen früheren Eintrag</translation>
    </message>
    <message>
        <source>this catalogue file is not used, as it has a fault: %1</source>
        <translation>diese Katalogdatei wird nicht verwendet, da sie einen Fehler enthält: %1</translation>
    </message>
    <message>
        <source>it is larger than 1 MiB</source>
        <translation>sie ist größer als 1 MiB</translation>
    </message>
    <message>
        <source>it has none of &quot;systems&quot;, &quot;switches&quot;, &quot;media&quot; and &quot;prices&quot;</source>
        <translation>sie enthält weder „systems“ noch „switches“, „media“ oder „prices“</translation>
    </message>
    <message>
        <source>the fabric was not built for this size, so %1 between its switches must be laid anew</source>
        <translation>die Fabric wurde nicht für diese Größe gebaut, daher müssen Sie %1 zwischen ihren Switches neu verlegen</translation>
    </message>
    <message>
        <source>the new racks get a fabric of their own, which no cable joins to the present one; that would take %1 free %2 ports on its top tier, which has %3</source>
        <translation>die neuen Racks erhalten eine eigene Fabric, die kein Kabel mit der vorhandenen verbindet; dafür bräuchte deren oberste Ebene %1 freie %2-Ports, sie hat aber %3</translation>
    </message>
    <message>
        <source>Main hall</source>
        <translation>Haupthalle</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Watts each</source>
        <translation>Watt je Stück</translation>
    </message>
    <message>
        <source>At peak. The ratings of switches and nodes include their transceivers</source>
        <translation>Spitzenwert. Die Nennleistung von Switches und Knoten schließt ihre Transceiver ein</translation>
    </message>
    <message>
        <source>Price each</source>
        <translation>Stückpreis</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Switch racks</source>
        <translation>Switch-Racks</translation>
    </message>
    <message>
        <source>Peak, kW</source>
        <translation>Spitze, kW</translation>
    </message>
    <message>
        <source>Cost, at least</source>
        <translation>Mindestkosten</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <comment>racks, and their GPUs</comment>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>The cluster has %1, %2 and %3.</source>
        <translation>Der Cluster hat %1, %2 und %3.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>racks, and a month</comment>
        <translation>%1 im %2</translation>
    </message>
    <message>
        <source>The order has %1, %2 and %3, for %4.</source>
        <translation>Die Bestellung für %4 umfasst %1, %2 und %3.</translation>
    </message>
    <message>
        <source>The order has %1, %2 and %3. It brings %4.</source>
        <translation>Die Bestellung umfasst %1, %2 und %3. Sie bringt %4.</translation>
    </message>
    <message>
        <source>%1 at peak: %2 for the nodes, %3 for the fabric and %4 of overhead</source>
        <translation>%1 in der Spitze: %2 für die Knoten, %3 für die Fabric und %4 Zuschlag</translation>
    </message>
    <message>
        <source>%1 above the core</source>
        <translation>%1 über dem Core</translation>
    </message>
    <message>
        <source>%1: %2 for nodes, %3 for switches</source>
        <translation>%1: %2 für Knoten, %3 für Switches</translation>
    </message>
    <message>
        <source>%1: no source gives the power of its racks.</source>
        <translation>%1: Keine Quelle nennt die Leistung der Racks.</translation>
    </message>
    <message>
        <source>%1 draws %2 at peak, and its limit is not known.</source>
        <translation>%1 nimmt in der Spitze %2 auf; das Limit ist unbekannt.</translation>
    </message>
    <message>
        <source>%1 would draw %2 at peak, which is %3 over its limit of %4.</source>
        <translation>%1 würde in der Spitze %2 aufnehmen, also %3 mehr als das Limit von %4.</translation>
    </message>
    <message>
        <source>It is over from %1 on.</source>
        <comment>a month</comment>
        <translation>Ab %1 ist es überschritten.</translation>
    </message>
    <message>
        <source>%1 draws %2 at peak, of a limit of %3.</source>
        <translation>%1 nimmt in der Spitze %2 auf, bei einem Limit von %3.</translation>
    </message>
    <message>
        <source>That leaves out %1 whose power no source gives.</source>
        <translation>Nicht enthalten, da keine Quelle die Leistung nennt: %1.</translation>
    </message>
    <message>
        <source>%1 has no room for %2.</source>
        <translation>%1 hat keinen Platz für %2.</translation>
    </message>
    <message>
        <source>At peak, these racks draw more than their own limit: %1.</source>
        <translation>Diese Racks nehmen in der Spitze mehr auf, als ihr eigenes Limit erlaubt: %1.</translation>
    </message>
    <message>
        <source>The cost is not known, as no item has a price.</source>
        <translation>Die Kosten sind unbekannt, da keine Position einen Preis hat.</translation>
    </message>
    <message>
        <source>It costs %1, with the spares.</source>
        <translation>Die Kosten betragen %1, samt Ersatzteilen.</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>that power is too little for the smallest cluster of %1; give more</source>
        <translation>diese Leistung reicht nicht für den kleinsten Cluster aus %1; geben Sie mehr an</translation>
    </message>
    <message>
        <source>a phase&apos;s share is too small for any racks, so that phase is left out</source>
        <translation>der Anteil einer Phase reicht für kein Rack, daher entfällt diese Phase</translation>
    </message>
    <message>
        <source>The design has %1.</source>
        <translation>Der Entwurf hat %1.</translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <comment>a hall, and racks</comment>
        <translation>%1 reicht für %2.</translation>
    </message>
    <message>
        <source>%1 does not hold %2.</source>
        <comment>a hall, and racks</comment>
        <translation>%1 reicht nicht für %2.</translation>
    </message>
    <message>
        <source>Its rows have room for %1.</source>
        <translation>Die Reihen bieten Platz für %1.</translation>
    </message>
    <message>
        <source>Its %1 are enough for %2.</source>
        <comment>a power, and racks</comment>
        <translation>Die Leistung von %1 genügt für %2.</translation>
    </message>
    <message>
        <source>fair share</source>
        <translation>Fairshare</translation>
    </message>
    <message>
        <source>priority by job size</source>
        <translation>Priorität nach Jobgröße</translation>
    </message>
    <message>
        <source>preemption</source>
        <translation>Preemption</translation>
    </message>
    <message>
        <source>There are no GPUs in %1.</source>
        <translation>In %1 gibt es keine GPUs.</translation>
    </message>
    <message>
        <source>The model covers only GPUs on NVSwitch, and so not the %1 of %2.</source>
        <comment>a kind of GPU, and hosts</comment>
        <translation>Das Modell deckt nur GPUs an NVSwitch ab, also nicht die %1 von %2.</translation>
    </message>
    <message>
        <source>No source says which GPUs are in %1.</source>
        <translation>Keine Quelle nennt, welche GPUs in %1 stecken.</translation>
    </message>
    <message>
        <source>The job has no nodes.</source>
        <translation>Der Job hat keine Knoten.</translation>
    </message>
    <message>
        <source>No source gives the network links of %1.</source>
        <translation>Keine Quelle nennt die Netzwerk-Links von %1.</translation>
    </message>
    <message>
        <source>What the sources do not say of the nodes is taken from %1.</source>
        <translation>Was die Quellen über die Knoten nicht sagen, wird von %1 übernommen.</translation>
    </message>
    <message>
        <source>No source gives the NVLink domains, so they are inferred.</source>
        <translation>Keine Quelle nennt die NVLink-Domänen, daher werden sie abgeleitet.</translation>
    </message>
    <message>
        <source>No source gives the cables, so the fabric is assumed to have full bandwidth.</source>
        <translation>Keine Quelle nennt die Kabel, daher wird für die Fabric volle Bandbreite angenommen.</translation>
    </message>
    <message>
        <source>The model was not compared with measurements of %1.</source>
        <comment>a GPU</comment>
        <translation>Das Modell wurde nicht mit Messungen von %1 verglichen.</translation>
    </message>
    <message>
        <source>The job has no GPUs.</source>
        <translation>Der Job hat keine GPUs.</translation>
    </message>
    <message>
        <source>A collective needs at least two GPUs.</source>
        <translation>Eine Kollektivoperation braucht mindestens zwei GPUs.</translation>
    </message>
    <message>
        <source>These GPUs have no algorithm %1 for %2.</source>
        <comment>such as tree, and all-gather</comment>
        <translation>Diese GPUs haben keinen Algorithmus %1 für %2.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <comment>a figure and its range</comment>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>The traffic of %1 is left out.</source>
        <translation>Der Verkehr von %1 wird ausgelassen.</translation>
    </message>
    <message>
        <source>For %1 without a traffic profile, one all-reduce over all the GPUs is assumed.</source>
        <translation>Für %1 ohne Verkehrsprofil wird ein All-Reduce über alle GPUs angenommen.</translation>
    </message>
    <message>
        <source>The routing tables in %1 are of other switches than these.</source>
        <translation>Die Routingtabellen in %1 gehören zu anderen Switches als diesen.</translation>
    </message>
    <message>
        <source>The routing tables give no working path for %1 of %2 flows, so they are not used; load the present tables of all switches.</source>
        <translation>Die Routingtabellen nennen für %1 von %2 Datenströmen keinen funktionierenden Pfad und werden daher nicht verwendet; laden Sie die aktuellen Tabellen aller Switches.</translation>
    </message>
    <message>
        <source>The routing tables give no working path for %1 of %2 flows, which are left out; load newer tables.</source>
        <translation>Die Routingtabellen nennen für %1 von %2 Datenströmen keinen funktionierenden Pfad, diese werden ausgelassen; laden Sie neuere Tabellen.</translation>
    </message>
    <message>
        <source>All jobs are taken to communicate at once. No measurement confirms how much they slow each other.</source>
        <translation>Es wird angenommen, dass alle Jobs gleichzeitig kommunizieren. Keine Messung bestätigt, wie stark sie einander bremsen.</translation>
    </message>
    <message>
        <source>The cluster has no hosts called %1. Name the nodes on which the test ran.</source>
        <translation>Der Cluster hat keine Hosts namens %1. Nennen Sie die Knoten, auf denen der Test lief.</translation>
    </message>
    <message>
        <source>The log lists no hosts. Name the nodes on which the test ran.</source>
        <translation>Das Protokoll führt keine Hosts auf. Nennen Sie die Knoten, auf denen der Test lief.</translation>
    </message>
    <message>
        <source>The test ran on %1, so name as many.</source>
        <translation>Der Test lief auf %1; nennen Sie also ebenso viele.</translation>
    </message>
    <message>
        <source>The test ran on %1, which cannot be divided among these nodes.</source>
        <translation>Der Test lief auf %1, was sich nicht auf diese Knoten aufteilen lässt.</translation>
    </message>
    <message>
        <source>NVLS may be off, so that NCCL uses rings; check NCCL_NVLS_ENABLE and the fabric manager.</source>
        <translation>NVLS ist womöglich aus, sodass NCCL Ringe verwendet; prüfen Sie NCCL_NVLS_ENABLE und den Fabric Manager.</translation>
    </message>
    <message>
        <source>NVLink may not be in use between the nodes; check IMEX and NCCL_MNNVL_ENABLE.</source>
        <translation>NVLink wird zwischen den Knoten womöglich nicht genutzt; prüfen Sie IMEX und NCCL_MNNVL_ENABLE.</translation>
    </message>
    <message>
        <source>A NIC may run at half its rate or be shared by two GPUs, and the others keep its pace; check the links and NCCL_IB_HCA.</source>
        <translation>Womöglich läuft eine NIC mit halber Datenrate oder wird von zwei GPUs geteilt, und die übrigen folgen ihrem Tempo; prüfen Sie die Links und NCCL_IB_HCA.</translation>
    </message>
    <message>
        <source>Only one NIC of each node may be in use; check NCCL_IB_HCA.</source>
        <translation>Womöglich wird nur eine NIC je Knoten genutzt; prüfen Sie NCCL_IB_HCA.</translation>
    </message>
    <message>
        <source>The log says that NCCL used TCP sockets, and not RDMA; check the adapters&apos; drivers and NCCL_IB_HCA.</source>
        <translation>Laut Protokoll hat NCCL TCP-Sockets statt RDMA verwendet; prüfen Sie die Treiber der Adapter und NCCL_IB_HCA.</translation>
    </message>
    <message>
        <source>The log says that GPUDirect RDMA was off; check nvidia-peermem or DMA-BUF.</source>
        <translation>Laut Protokoll war GPUDirect RDMA aus; prüfen Sie nvidia-peermem oder DMA-BUF.</translation>
    </message>
    <message>
        <source>This is slower than one NIC, so NCCL may use TCP sockets or lack GPUDirect RDMA; run it again with NCCL_DEBUG=INFO.</source>
        <translation>Das ist langsamer als eine einzelne NIC, also nutzt NCCL womöglich TCP-Sockets, oder GPUDirect RDMA fehlt; wiederholen Sie den Test mit NCCL_DEBUG=INFO.</translation>
    </message>
    <message>
        <source>The test crossed the spines, where static routes or other jobs may have crowded a link; run it again within one leaf.</source>
        <translation>Der Test lief über die Spines, wo statische Routen oder andere Jobs einen Link überlastet haben könnten; wiederholen Sie ihn innerhalb eines Leafs.</translation>
    </message>
    <message>
        <source>No usual cause fits this figure. Test each half of the nodes, to find a slow GPU or link.</source>
        <translation>Keine übliche Ursache passt zu diesem Wert. Testen Sie jede Hälfte der Knoten, um eine langsame GPU oder einen langsamen Link zu finden.</translation>
    </message>
    <message>
        <source>At %1 the test reached %2, as it should: the model gives %3 to %4.</source>
        <translation>Bei %1 erreichte der Test wie erwartet %2: Das Modell ergibt %3 bis %4.</translation>
    </message>
    <message>
        <source>At %1 the test reached only %2, where this placement should reach %3 to %4.</source>
        <translation>Bei %1 erreichte der Test nur %2, obwohl diese Platzierung %3 bis %4 erreichen sollte.</translation>
    </message>
    <message>
        <source>At %1 the test reached %2, which is more than the model&apos;s %3 to %4.</source>
        <translation>Bei %1 erreichte der Test %2, also mehr als die %3 bis %4 des Modells.</translation>
    </message>
    <message>
        <source>The model leaves out reduction in the network&apos;s switches (SHARP).</source>
        <translation>Das Modell berücksichtigt keine Reduktion in den Switches des Netzes (SHARP).</translation>
    </message>
    <message>
        <source>In the best rank order, these nodes would reach %1.</source>
        <translation>In der besten Rank-Reihenfolge würden diese Knoten %1 erreichen.</translation>
    </message>
    <message>
        <source>The model is unsure of such small sizes; run the test up to 8 GiB.</source>
        <translation>Bei so kleinen Größen ist das Modell unsicher; führen Sie den Test bis 8 GiB aus.</translation>
    </message>
    <message>
        <source>Most is lost in tensor parallelism.</source>
        <translation>Am meisten geht bei der Tensorparallelität verloren.</translation>
    </message>
    <message>
        <source>Most is lost between the experts.</source>
        <translation>Am meisten geht zwischen den Experten verloren.</translation>
    </message>
    <message>
        <source>Most is lost in the pipeline.</source>
        <translation>Am meisten geht in der Pipeline verloren.</translation>
    </message>
    <message>
        <source>Most is lost in data parallelism.</source>
        <translation>Am meisten geht bei der Datenparallelität verloren.</translation>
    </message>
    <message>
        <source>A tensor group of %1 does not fit into one NVLink domain.</source>
        <translation>Eine Tensorgruppe aus %1 passt nicht in eine NVLink-Domäne.</translation>
    </message>
    <message>
        <source>An expert group of %1 does not fit into one NVLink domain.</source>
        <translation>Eine Expertengruppe aus %1 passt nicht in eine NVLink-Domäne.</translation>
    </message>
    <message>
        <source>Tensor groups straddle NVLink domains: %1 of %2.</source>
        <translation>Tensorgruppen reichen über die Grenzen von NVLink-Domänen: %1 von %2.</translation>
    </message>
    <message>
        <source>Expert groups straddle NVLink domains: %1 of %2.</source>
        <translation>Expertengruppen reichen über die Grenzen von NVLink-Domänen: %1 von %2.</translation>
    </message>
    <message>
        <source>Without a traffic profile, a step is one all-reduce of 8 GiB, with no compute to hide it.</source>
        <translation>Ohne Verkehrsprofil ist ein Schritt ein All-Reduce von 8 GiB, das keine Rechenzeit verdeckt.</translation>
    </message>
    <message>
        <source>The profile has %1, and compute hides %2 of all but the tensor traffic. No measurement of a whole job confirms such slowdowns, so use them to compare placements.</source>
        <translation>Das Profil hat %1, und die Rechenzeit verdeckt %2 des Verkehrs, den Tensor-Verkehr ausgenommen. Keine Messung eines ganzen Jobs bestätigt solche Verlangsamungen; nutzen Sie sie daher zum Vergleich von Platzierungen.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of two figures</comment>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>It runs as fast as on the best placement.</source>
        <translation>Der Job läuft so schnell wie bei der besten Platzierung.</translation>
    </message>
    <message>
        <source>Its steps take %1 longer than on the best placement.</source>
        <translation>Die Schritte des Jobs dauern %1 länger als bei der besten Platzierung.</translation>
    </message>
    <message>
        <source>The best rank order makes that %1.</source>
        <translation>Mit der besten Rank-Reihenfolge sind es %1.</translation>
    </message>
    <message>
        <source>tensor %1</source>
        <translation>Tensor %1</translation>
    </message>
    <message>
        <source>pipeline %1</source>
        <translation>Pipeline %1</translation>
    </message>
    <message>
        <source>data %1</source>
        <translation>Daten %1</translation>
    </message>
    <message>
        <source>expert %1</source>
        <translation>Experten %1</translation>
    </message>
    <message>
        <source>The profile&apos;s sizes do not fit %1: tensor, pipeline and data must multiply to that, and expert must divide data.</source>
        <translation>Die Größen des Profils passen nicht zu %1: Das Produkt aus tensor, pipeline und data muss diese Zahl ergeben, und expert muss ein Teiler von data sein.</translation>
    </message>
    <message>
        <source>It is limited by NVLink.</source>
        <translation>Der Engpass ist NVLink.</translation>
    </message>
    <message>
        <source>It is limited by latency, as the messages are small for so many GPUs.</source>
        <translation>Der Engpass ist die Latenz, da die Nachrichten für so viele GPUs klein sind.</translation>
    </message>
    <message>
        <source>It is limited by the number of NICs that one collective drives in a domain, which is about %1.</source>
        <translation>Der Engpass ist die Zahl der NICs, die eine Kollektivoperation in einer Domäne nutzt, nämlich etwa %1.</translation>
    </message>
    <message>
        <source>No working link leads from %1 to the job&apos;s other nodes.</source>
        <translation>Von %1 führt kein funktionierender Link zu den übrigen Knoten des Jobs.</translation>
    </message>
    <message>
        <source>It is limited by the uplinks of %1.</source>
        <translation>Der Engpass sind die Uplinks von %1.</translation>
    </message>
    <message>
        <source>It is limited by the NICs in the NVLink domain of %1, where the job has only %2.</source>
        <translation>Der Engpass sind die NICs in der NVLink-Domäne von %1, wo der Job nur %2 hat.</translation>
    </message>
    <message>
        <source>It is limited by the NICs of %1, which are fewer or slower than those of other nodes.</source>
        <translation>Der Engpass sind die NICs von %1, die weniger oder langsamer sind als die anderer Knoten.</translation>
    </message>
    <message>
        <source>It is limited by the NICs.</source>
        <translation>Der Engpass sind die NICs.</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>Verlangsamung</translation>
    </message>
    <message>
        <source>How much longer its steps take than on the best placement</source>
        <translation>Um wie viel die Schritte des Jobs länger dauern als bei der besten Platzierung</translation>
    </message>
    <message>
        <source>Change in stranded GPUs</source>
        <translation>Änderung GPU-Verschnitt</translation>
    </message>
    <message>
        <source>How many more GPUs are stranded once it has started. Below 0, it uses up stranded ones</source>
        <translation>Um wie viele GPUs der Verschnitt mit dem Start des Jobs wächst. Unter 0 braucht er Verschnitt auf</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>1 GiB over all its GPUs</source>
        <translation>1 GiB über alle GPUs des Jobs</translation>
    </message>
    <message>
        <source>Uplinks of</source>
        <translation>Uplinks von</translation>
    </message>
    <message>
        <source>Even spread, %</source>
        <translation>Gleichverteilt, %</translation>
    </message>
    <message>
        <source>Static routes, %</source>
        <translation>Statische Routen, %</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Measured, GB/s</source>
        <translation>Gemessen, GB/s</translation>
    </message>
    <message>
        <source>Expected, GB/s</source>
        <translation>Erwartet, GB/s</translation>
    </message>
    <message>
        <source>cut in two</source>
        <translation>in zwei Teile getrennt</translation>
    </message>
    <message>
        <source>no slower</source>
        <translation>nicht langsamer</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>this leaves out %1 with GPUs, where the namespace %2 has no slurmd pod or one that is not Ready: %3</source>
        <translation>das lässt %1 mit GPUs aus, wo der Namespace %2 keinen slurmd-Pod hat oder einen, der nicht Ready ist: %3</translation>
    </message>
    <message>
        <source>cables to patch panels, such as this one, are left out; export NetBox&apos;s interface connections, which run from end to end</source>
        <translation>Kabel zu Patchpanels wie dieses werden ausgelassen; exportieren Sie die Interface Connections von NetBox, die von Ende zu Ende reichen</translation>
    </message>
    <message>
        <source>this sheet has headings for cables, but no row gives one; check that it was saved whole</source>
        <translation>dieses Blatt hat Überschriften für Kabel, aber keine Zeile nennt eines; prüfen Sie, ob es vollständig gespeichert wurde</translation>
    </message>
    <message>
        <source>the file has only multicast tables; run dump_fts without -M</source>
        <translation>die Datei enthält nur Multicast-Tabellen; führen Sie dump_fts ohne -M aus</translation>
    </message>
    <message>
        <source>the file has no routing table; save the output of dump_fts on a host of the fabric</source>
        <translation>die Datei enthält keine Routingtabelle; speichern Sie die Ausgabe von dump_fts auf einem Host der Fabric</translation>
    </message>
    <message>
        <source>every routing table is empty; check that a subnet manager runs, and run dump_fts again</source>
        <translation>alle Routingtabellen sind leer; prüfen Sie, ob ein Subnet-Manager läuft, und führen Sie dump_fts erneut aus</translation>
    </message>
    <message>
        <source>a switch has a second table that differs from its first, and the last is used; save one dump to a file</source>
        <translation>ein Switch hat eine zweite Tabelle, die von seiner ersten abweicht, und die letzte wird verwendet; speichern Sie nur einen Dump je Datei</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged or cut short; save the output of dump_fts again, without its standard error</source>
        <translation>„%1“ ist beschädigt oder abgeschnitten; speichern Sie die Ausgabe von dump_fts erneut, ohne die Standardfehlerausgabe</translation>
    </message>
    <message>
        <source>this route follows no switch&apos;s heading; save the whole output of dump_fts</source>
        <translation>diese Route folgt auf keine Switch-Überschrift; speichern Sie die ganze Ausgabe von dump_fts</translation>
    </message>
    <message>
        <source>LID 0x%1 is above 0xbfff, the last unicast LID; save the output of dump_fts again</source>
        <translation>LID 0x%1 liegt über 0xbfff, der letzten Unicast-LID; speichern Sie die Ausgabe von dump_fts erneut</translation>
    </message>
    <message>
        <source>the LIDs of this table do not rise, so two tables are mixed; save one run of dump_fts to a file</source>
        <translation>die LIDs dieser Tabelle steigen nicht an, also sind zwei Tabellen vermischt; speichern Sie nur einen Lauf von dump_fts je Datei</translation>
    </message>
    <message>
        <source>the table&apos;s count of routes is %1, but it has %2; save the whole output of dump_fts</source>
        <translation>die Tabelle gibt die Zahl ihrer Routen mit %1 an, enthält aber %2; speichern Sie die ganze Ausgabe von dump_fts</translation>
    </message>
    <message>
        <source>the table that starts at line %1 is cut short; save the whole output of dump_fts</source>
        <translation>die Tabelle ab Zeile %1 ist abgeschnitten; speichern Sie die ganze Ausgabe von dump_fts</translation>
    </message>
    <message>
        <source>the tables take more than %1 MiB, at a byte for each switch and LID; save those of one fabric, once</source>
        <translation>die Tabellen brauchen mehr als %1 MiB, bei einem Byte je Switch und LID; speichern Sie nur die einer Fabric, und nur einmal</translation>
    </message>
    <message>
        <source>a Workload&apos;s topologyAssignment does not list as many domains as it counts</source>
        <translation>das topologyAssignment eines Workloads führt nicht so viele Domänen auf, wie es zählt</translation>
    </message>
    <message>
        <source>Kueue&apos;s %1 could not be listed, so previews do without them: %2</source>
        <translation>die %1 von Kueue ließen sich nicht auflisten, daher fehlen sie in der Vorschau: %2</translation>
    </message>
    <message>
        <source>you are not allowed to list Kueue&apos;s %1, so previews do without them</source>
        <translation>Sie dürfen die %1 von Kueue nicht auflisten, daher fehlen sie in der Vorschau</translation>
    </message>
    <message>
        <source>saved replies of slurmrestd</source>
        <translation>gespeicherte Antworten von slurmrestd</translation>
    </message>
    <message>
        <source>Slurm reports an error (%1); check that slurmctld runs, and that the token has not expired</source>
        <translation>Slurm meldet einen Fehler (%1); prüfen Sie, ob slurmctld läuft und das Token noch gültig ist</translation>
    </message>
    <message>
        <source>the reply has no list called %1; check that the address is slurmrestd&apos;s</source>
        <translation>die Antwort enthält keine Liste namens %1; prüfen Sie, ob die Adresse die von slurmrestd ist</translation>
    </message>
    <message>
        <source>make a new token with scontrol token, and check the user name</source>
        <translation>erzeugen Sie mit scontrol token ein neues Token, und prüfen Sie den Benutzernamen</translation>
    </message>
    <message>
        <source>to see nodes, partitions, jobs and reservations</source>
        <translation>das Recht, Knoten, Partitionen, Jobs und Reservierungen zu sehen</translation>
    </message>
    <message>
        <source>the server has none of the API versions %1; check the address, or set api_version to one that slurmrestd -d list names</source>
        <translation>der Server bietet keine der API-Versionen %1; prüfen Sie die Adresse, oder setzen Sie api_version auf eine, die slurmrestd -d list nennt</translation>
    </message>
    <message>
        <source>the replies must list nodes, partitions, jobs and reservations, in that order; fetch them again</source>
        <translation>die Antworten müssen Knoten, Partitionen, Jobs und Reservierungen in dieser Reihenfolge aufführen; rufen Sie sie erneut ab</translation>
    </message>
    <message>
        <source>Slurm&apos;s REST API</source>
        <translation>REST-API von Slurm</translation>
    </message>
    <message>
        <source>Reads nodes, partitions, jobs and reservations from slurmrestd, but not the topology. It needs a token from scontrol token.</source>
        <translation>Liest Knoten, Partitionen, Jobs und Reservierungen aus slurmrestd, aber nicht die Topologie. Benötigt ein Token von scontrol token.</translation>
    </message>
    <message>
        <source>the statuses with which slurmrestd refuses a token</source>
        <translation>die Statuscodes, mit denen slurmrestd ein Token ablehnt</translation>
    </message>
    <message>
        <source>Default: the token&apos;s own</source>
        <translation>Standard: der des Tokens</translation>
    </message>
    <message>
        <source>API version</source>
        <translation>API-Version</translation>
    </message>
    <message>
        <source>Default: the newest of v0.0.40 to v0.0.45</source>
        <translation>Standard: die neueste von v0.0.40 bis v0.0.45</translation>
    </message>
    <message>
        <source>&amp;Token</source>
        <translation>T&amp;oken</translation>
    </message>
    <message>
        <source>reservation %1 has no start and end such as 2026-03-02T08:00:00; unset SLURM_TIME_FORMAT, and save the output again, whole</source>
        <translation>Reservierung %1 hat keinen Beginn und kein Ende in der Form 2026-03-02T08:00:00; entfernen Sie SLURM_TIME_FORMAT aus der Umgebung, und speichern Sie die Ausgabe erneut und vollständig</translation>
    </message>
    <message>
        <source>Slurm has lost count of the GPUs of job %1, and will not give them out again, so they are guessed from its request and count as in use; give typed GPUs a File= in gres.conf</source>
        <translation>Slurm hat den Überblick über die GPUs von Job %1 verloren und vergibt sie nicht wieder, daher werden sie aus seiner Anforderung geschätzt und gelten als belegt; geben Sie GPUs mit Typ in gres.conf ein File=</translation>
    </message>
    <message>
        <source>this test ran in several groups at once, which cannot be compared; run it without NCCL_TESTS_SPLIT and NCCL_TESTS_SPLIT_MASK</source>
        <translation>dieser Test lief in mehreren Gruppen gleichzeitig, was sich nicht vergleichen lässt; führen Sie ihn ohne NCCL_TESTS_SPLIT und NCCL_TESTS_SPLIT_MASK aus</translation>
    </message>
    <message>
        <source>this table gives the CPU&apos;s time and not the collective&apos;s; run the test without -C</source>
        <translation>diese Tabelle nennt die Zeit der CPU und nicht die der Kollektivoperation; führen Sie den Test ohne -C aus</translation>
    </message>
    <message>
        <source>this table has no whole row with a size above 0; check that the test finished, and run it with larger sizes, such as -b 1M -e 8G -f 2</source>
        <translation>diese Tabelle hat keine vollständige Zeile mit einer Größe über 0; prüfen Sie, ob der Test zu Ende lief, und führen Sie ihn mit höheren Größen aus, etwa -b 1M -e 8G -f 2</translation>
    </message>
    <message>
        <source>this table is from %1, which is not modelled; run all_reduce_perf, all_gather_perf, reduce_scatter_perf or alltoall_perf</source>
        <translation>diese Tabelle stammt von %1, das nicht modelliert ist; führen Sie all_reduce_perf, all_gather_perf, reduce_scatter_perf oder alltoall_perf aus</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>this table could be from %1 or from %2; name the program in a line above it, such as &quot;# Collective test starting: %1&quot;</source>
        <translation>diese Tabelle könnte von %1 oder von %2 stammen; nennen Sie das Programm in einer Zeile darüber, etwa „# Collective test starting: %1“</translation>
    </message>
    <message>
        <source>rows that are cut short or mixed with other output are left out (%1 in this table); set NCCL_DEBUG_FILE to keep NCCL&apos;s own output apart</source>
        <translation>abgeschnittene oder mit anderer Ausgabe vermischte Zeilen werden ausgelassen (%1 in dieser Tabelle); setzen Sie NCCL_DEBUG_FILE, um die Ausgabe von NCCL getrennt zu halten</translation>
    </message>
    <message>
        <source>this test computed wrong values; find that fault before you rely on its times</source>
        <translation>dieser Test hat falsche Werte berechnet; finden Sie diesen Fehler, bevor Sie sich auf seine Zeiten verlassen</translation>
    </message>
    <message>
        <source>this test ran on one GPU, so nothing was sent; give it more with -g, or build nccl-tests with MPI=1 and start it with srun --mpi=pmix or mpirun</source>
        <translation>dieser Test lief auf einer einzigen GPU, daher wurde nichts gesendet; geben Sie ihm mit -g mehr, oder bauen Sie nccl-tests mit MPI=1 und starten Sie ihn mit srun --mpi=pmix oder mpirun</translation>
    </message>
    <message>
        <source>the list of devices has gaps or does not fit this table, so it is not used; save the whole log</source>
        <translation>die Geräteliste hat Lücken oder passt nicht zu dieser Tabelle und wird daher nicht verwendet; speichern Sie das ganze Protokoll</translation>
    </message>
    <message>
        <source>several processes are rank 0, so each ran a test of its own; build nccl-tests with MPI=1, and start it with srun --mpi=pmix or mpirun</source>
        <translation>mehrere Prozesse sind Rank 0, also hat jeder einen eigenen Test ausgeführt; bauen Sie nccl-tests mit MPI=1, und starten Sie es mit srun --mpi=pmix oder mpirun</translation>
    </message>
    <message>
        <source>the file has no table of results from nccl-tests; check that the test finished, and save the standard output of a program such as all_reduce_perf</source>
        <translation>die Datei enthält keine Ergebnistabelle von nccl-tests; prüfen Sie, ob der Test zu Ende lief, und speichern Sie die Standardausgabe eines Programms wie all_reduce_perf</translation>
    </message>
    <message>
        <source>where %1 is out of range or not a number of its kind, it counts as unknown; correct the cell or leave it empty</source>
        <translation>wo %1 außerhalb des gültigen Bereichs liegt oder keine passende Zahl ist, gilt der Wert als unbekannt; korrigieren Sie die Zelle, oder lassen Sie sie leer</translation>
    </message>
    <message>
        <source>Largest job without segments:</source>
        <translation>Größter Job ohne Segmente:</translation>
    </message>
    <message>
        <source>Largest job:</source>
        <translation>Größter Job:</translation>
    </message>
    <message>
        <source>In segments of %1:</source>
        <translation>Bei Segmentgröße %1:</translation>
    </message>
    <message>
        <source>only in segments</source>
        <translation>nur in Segmenten</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Usable capacity</source>
        <translation>Nutzbare Kapazität</translation>
    </message>
    <message>
        <source>Mean wait, h</source>
        <translation>Wartezeit (Ø), h</translation>
    </message>
    <message>
        <source>Without the order</source>
        <translation>Ohne Bestellung</translation>
    </message>
    <message>
        <source>Stranded nodes are idle, but left over when their block is cut into the largest segments. The totals count from the dashed line.</source>
        <translation>Verschnitt sind unbelegte Knoten, die übrig bleiben, wenn ihr Block in die größten Segmente geteilt wird. Die Summen zählen ab der gestrichelten Linie.</translation>
    </message>
    <message>
        <source>Light to full load</source>
        <translation>Leichte bis volle Last</translation>
    </message>
    <message>
        <source>Queue: %1</source>
        <translation>Warteschlange: %1</translation>
    </message>
    <message>
        <source>Queue: %1, of which %2 can start now</source>
        <translation>Warteschlange: %1, davon %2 sofort startbereit</translation>
    </message>
    <message>
        <source>It has %1. No source says which racks they are in.</source>
        <translation>Er hat %1. Keine Quelle nennt die zugehörigen Racks.</translation>
    </message>
    <message>
        <source>Show the halls from above. Drag a rack there to move it.</source>
        <translation>Die Hallen von oben zeigen. Ziehen Sie dort ein Rack, um es zu verschieben.</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>By rack</source>
        <translation>Nach Rack</translation>
    </message>
    <message>
        <source>By NVLink domain</source>
        <translation>Nach NVLink-Domäne</translation>
    </message>
    <message>
        <source>Load on the links</source>
        <translation>Last auf den Links</translation>
    </message>
    <message>
        <source>Colour the uplinks by the running jobs&apos; traffic. An even spread is the good case. Static routes are the bad one, and need routing tables.</source>
        <translation>Die Uplinks nach dem Verkehr der laufenden Jobs färben. Gleichverteilung ist der günstige Fall. Statische Routen sind der ungünstige und brauchen Routingtabellen.</translation>
    </message>
    <message>
        <source>Load not shown</source>
        <translation>Last ausgeblendet</translation>
    </message>
    <message>
        <source>Load, spread evenly</source>
        <translation>Last, gleichverteilt</translation>
    </message>
    <message>
        <source>Load, static routes</source>
        <translation>Last, statische Routen</translation>
    </message>
    <message>
        <source>Click the time axis to look ahead.</source>
        <translation>Klicken Sie auf die Zeitachse, um vorauszuschauen.</translation>
    </message>
    <message>
        <source>Name the nodes&apos; system under Cluster &gt; Traffic model.</source>
        <translation>Nennen Sie das System der Knoten unter Cluster &gt; Verkehrsmodell.</translation>
    </message>
    <message>
        <source>No findings, but the cabling is unchecked: no source gives the cables.</source>
        <translation>Keine Befunde, aber die Verkabelung ist ungeprüft: Keine Quelle nennt die Kabel.</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Zurück zu jetzt</translation>
    </message>
    <message>
        <source>This is the forecast for %1, which is %2 from now. It cannot be edited or saved.</source>
        <translation>Dies ist die Prognose für %1, also in %2. Sie lässt sich weder bearbeiten noch speichern.</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>je %1</translation>
    </message>
    <message>
        <source>Speed…</source>
        <translation>Tempo…</translation>
    </message>
    <message>
        <source>See what this placement costs the job, and compare segment sizes</source>
        <translation>Sehen, was diese Platzierung den Job kostet, und Segmentgrößen vergleichen</translation>
    </message>
    <message>
        <source>Add to queue</source>
        <translation>Einreihen</translation>
    </message>
    <message>
        <source>assumed free</source>
        <translation>als frei angenommen</translation>
    </message>
    <message>
        <source>stranded if idle</source>
        <translation>Verschnitt im Leerlauf</translation>
    </message>
    <message>
        <source>Nodes assumed idle</source>
        <translation>Vermutlich unbelegt</translation>
    </message>
    <message>
        <source>Power unknown</source>
        <translation>Leistung unbekannt</translation>
    </message>
    <message>
        <source>At least %1</source>
        <comment>a power</comment>
        <translation>Mindestens %1</translation>
    </message>
    <message>
        <source>%1 of %2 at peak</source>
        <translation>%1 von %2 in der Spitze</translation>
    </message>
    <message>
        <source>%1 at peak</source>
        <translation>%1 in der Spitze</translation>
    </message>
    <message>
        <source>No source gives any racks. Add an inventory, or group the nodes by host name.</source>
        <translation>Keine Quelle nennt Racks. Fügen Sie ein Inventar hinzu, oder gruppieren Sie die Knoten nach Hostname.</translation>
    </message>
    <message>
        <source>Over its limit at peak</source>
        <translation>Spitze über dem Limit</translation>
    </message>
    <message>
        <source>New in %1 (phase %2)</source>
        <comment>a month, and a number</comment>
        <translation>Neu im %1 (Phase %2)</translation>
    </message>
    <message>
        <source>What stands in the way</source>
        <translation>Was im Weg steht</translation>
    </message>
    <message>
        <source>Where it stands</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>An asterisk marks an estimate.</source>
        <translation>Ein Sternchen kennzeichnet eine Schätzung.</translation>
    </message>
    <message>
        <source>This is the cluster with all its phases built, and only today&apos;s jobs.</source>
        <translation>Dies ist der Cluster nach dem Ausbau aller Phasen, aber nur mit den heutigen Jobs.</translation>
    </message>
    <message>
        <source>Open findings</source>
        <translation>Offene Befunde</translation>
    </message>
    <message>
        <source>Peak power: every node and designed switch at its rating, and the overhead on top.</source>
        <translation>Spitzenleistung: jeder Knoten und jeder entworfene Switch mit seiner Nennleistung, zuzüglich des Zuschlags.</translation>
    </message>
    <message>
        <source>all of %1</source>
        <comment>some racks</comment>
        <translation>alle in %1</translation>
    </message>
    <message>
        <source>Of the order, %1 has the power for about %2 with %3.</source>
        <comment>a hall, racks, and their GPUs</comment>
        <translation>Von der Bestellung kann %1 etwa %2 mit %3 mit Strom versorgen.</translation>
    </message>
    <message>
        <source>%1, %2: %3 running; %4 busy, %5 idle, %6 down</source>
        <translation>%1, %2: %3 aktiv; %4 belegt, %5 unbelegt, %6 down</translation>
    </message>
    <message>
        <source>nodes in no known rack</source>
        <translation>Knoten ohne bekanntes Rack</translation>
    </message>
    <message>
        <source>nodes in no known domain</source>
        <translation>Knoten ohne bekannte Domäne</translation>
    </message>
    <message>
        <source>Idle, but stranded for segments of %1</source>
        <translation>Unbelegt, aber Verschnitt bei Segmentgröße %1</translation>
    </message>
    <message>
        <source>It delays %1.</source>
        <translation>Der Job verzögert %1.</translation>
    </message>
    <message>
        <source>Its turn in the queue has come.</source>
        <translation>Der Job ist in der Warteschlange an der Reihe.</translation>
    </message>
    <message>
        <source>%1 would start %2</source>
        <comment>a job, and a time such as: in 2 h</comment>
        <translation>%1 würde %2 starten</translation>
    </message>
    <message>
        <source>That rests on assumptions, which Speed lists.</source>
        <translation>Das beruht auf Annahmen, die unter „Tempo“ aufgeführt sind.</translation>
    </message>
    <message>
        <source>If jobs run as long as they used to, it starts %1.</source>
        <comment>a range such as: in 20 min to 2 h</comment>
        <translation>Wenn Jobs so lange laufen wie bisher, startet er %1.</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>Der Job belegt %1.</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <comment>a QDate format, for a day such as Thu 31 Dec</comment>
        <translation>ddd d. MMM</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>zurückgehalten</translation>
    </message>
    <message>
        <source>starts %1</source>
        <comment>a time such as: now, in 2 h, or a date</comment>
        <translation>startet %1</translation>
    </message>
    <message>
        <source>Forecast, with every job running to its time limit</source>
        <translation>Prognose, wenn jeder Job bis zu seinem Zeitlimit läuft</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Planned hosts</source>
        <translation>Geplante Hosts</translation>
    </message>
    <message>
        <source>%1, or %2 under static routes</source>
        <comment>such as: no slower, and 3 % slower</comment>
        <translation>%1, bei statischen Routen %2</translation>
    </message>
    <message>
        <source>Traffic model, with all jobs communicating at once; no measurement confirms it</source>
        <translation>Verkehrsmodell, wenn alle Jobs gleichzeitig kommunizieren; durch keine Messung bestätigt</translation>
    </message>
    <message>
        <source>Traffic model, against the best placement</source>
        <translation>Verkehrsmodell, im Vergleich zur besten Platzierung</translation>
    </message>
    <message>
        <source>Sharing links</source>
        <translation>Geteilte Links</translation>
    </message>
    <message>
        <source>Uplink load</source>
        <translation>Uplink-Last</translation>
    </message>
    <message>
        <source>What the running jobs ask of the uplinks, if it spreads evenly over them</source>
        <translation>Was die laufenden Jobs den Uplinks abverlangen, wenn es sich gleichmäßig auf sie verteilt</translation>
    </message>
    <message>
        <source>The load of the busiest cable among them, under the routing tables in %1</source>
        <translation>Die Last des am stärksten belasteten Kabels darunter, nach den Routingtabellen in %1</translation>
    </message>
    <message>
        <source>takes %1; %2</source>
        <comment>a share of a link, and such as: 3 % slower</comment>
        <translation>belegt %1; %2</translation>
    </message>
    <message>
        <source>%1 if it fails, and %2 if it is slow</source>
        <comment>such as: 3 % slower, and no slower</comment>
        <translation>%1, wenn es ausfällt, und %2, wenn es langsam ist</translation>
    </message>
    <message>
        <source>GPU</source>
        <comment>the unit after the figure 1</comment>
        <translation>GPU</translation>
    </message>
    <message>
        <source>node</source>
        <comment>the unit after the figure 1</comment>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>GPUs</source>
        <comment>the unit after a figure</comment>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>nodes</source>
        <comment>the unit after a figure</comment>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>No waiting job is listed.</source>
        <translation>Es ist kein wartender Job aufgeführt.</translation>
    </message>
    <message>
        <source>No start is known for any waiting job.</source>
        <translation>Für keinen wartenden Job ist ein Start bekannt.</translation>
    </message>
    <message>
        <source>Of %1 waiting jobs, %2 can start now.</source>
        <translation>Für %2 von %1 wartenden Jobs ist der Start jetzt möglich.</translation>
    </message>
    <message>
        <source>Of %1 waiting jobs, %2 can start within %3.</source>
        <translation>Für %2 von %1 wartenden Jobs ist der Start innerhalb von %3 möglich.</translation>
    </message>
    <message>
        <source>Every waiting job can start now.</source>
        <translation>Jeder wartende Job kann jetzt starten.</translation>
    </message>
    <message>
        <source>Every waiting job starts within %1.</source>
        <translation>Jeder wartende Job startet innerhalb von %1.</translation>
    </message>
    <message>
        <source>Of %1 waiting jobs, %2 can start now, and the last starts %3.</source>
        <translation>Für %2 von %1 wartenden Jobs ist der Start jetzt möglich, und der letzte startet %3.</translation>
    </message>
    <message>
        <source>job</source>
        <comment>the unit after the figure 1</comment>
        <translation>Job</translation>
    </message>
    <message>
        <source>jobs</source>
        <comment>the unit after a figure</comment>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Can start now</source>
        <translation>Startbereit</translation>
    </message>
    <message>
        <source>Last start in</source>
        <translation>Letzter Start in</translation>
    </message>
    <message>
        <source>No start known</source>
        <translation>Start unbekannt</translation>
    </message>
    <message>
        <source>Maintenance in</source>
        <translation>Wartung in</translation>
    </message>
    <message>
        <source>Next reservation in</source>
        <translation>Nächste Reservierung in</translation>
    </message>
    <message>
        <source>Every job is assumed to run to its time limit.</source>
        <translation>Es wird angenommen, dass jeder Job bis zu seinem Zeitlimit läuft.</translation>
    </message>
    <message>
        <source>Only Slurm&apos;s queue is forecast, so other waiting jobs are not shown.</source>
        <translation>Die Prognose gilt nur für die Warteschlange von Slurm, daher werden andere wartende Jobs nicht gezeigt.</translation>
    </message>
    <message>
        <source>Where no source gives racks, the tracks are inferred groups.</source>
        <translation>Wo keine Quelle Racks nennt, sind die Spuren abgeleitete Gruppen.</translation>
    </message>
    <message>
        <source>Where no source gives NVLink domains, the tracks are inferred groups.</source>
        <translation>Wo keine Quelle NVLink-Domänen nennt, sind die Spuren abgeleitete Gruppen.</translation>
    </message>
    <message>
        <source>Maintenance: %1</source>
        <translation>Wartung: %1</translation>
    </message>
    <message>
        <source>Reserved: %1</source>
        <translation>Reserviert: %1</translation>
    </message>
    <message>
        <source>%1, end unknown</source>
        <translation>%1, Ende unbekannt</translation>
    </message>
    <message>
        <source>Running, until its limit</source>
        <translation>Läuft, bis zum Limit</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Reservation</source>
        <translation>Reservierung</translation>
    </message>
    <message>
        <source>End unknown</source>
        <translation>Ende unbekannt</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Working out the forecast…</source>
        <translation>Prognose wird berechnet…</translation>
    </message>
    <message>
        <source>Spares</source>
        <comment>spare nodes</comment>
        <translation>Ersatzknoten</translation>
    </message>
    <message>
        <source>Keep the calibration within a domain, from %1 (%2)</source>
        <translation>Kalibrierung innerhalb einer Domäne behalten, aus %1 (%2)</translation>
    </message>
    <message>
        <source>Keep the calibration across domains, from %1 (%2)</source>
        <translation>Kalibrierung zwischen Domänen behalten, aus %1 (%2)</translation>
    </message>
    <message>
        <source>Keep the routing tables from %1 (%2)</source>
        <translation>Routingtabellen aus %1 behalten (%2)</translation>
    </message>
    <message>
        <source>Overlap</source>
        <comment>of communication with compute</comment>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Taking out %1 on %2 loses at least %3. No source lists the jobs that it would stop.</source>
        <translation>Die Wartung von %1 am %2 kostet mindestens %3. Keine Quelle nennt die Jobs, die sie abbrechen würde.</translation>
    </message>
    <message>
        <source>The window itself takes %1.</source>
        <translation>Das Fenster selbst kostet %1.</translation>
    </message>
    <message>
        <source>Without the jobs, the cheapest window cannot be told.</source>
        <translation>Ohne die Jobs lässt sich das günstigste Fenster nicht bestimmen.</translation>
    </message>
    <message>
        <source>Sum of the racks&apos; budgets, kW</source>
        <translation>Summe der Rack-Budgets, kW</translation>
    </message>
    <message>
        <source>Racks over their own budget at peak</source>
        <translation>Racks mit Spitze über dem eigenen Budget</translation>
    </message>
    <message>
        <source>From the run times of %1 in %2 (%3)</source>
        <comment>a number of jobs, a file, and an age such as: 2 days old</comment>
        <translation>Aus den Laufzeiten von %1 in %2 (%3)</translation>
    </message>
    <message>
        <source>That counts the phase of %1, which takes a hall over its power limit. With only what comes before it, capacity runs out in %2.</source>
        <translation>Dabei zählt die Phase im %1 mit, die eine Halle über ihr Leistungslimit bringt. Mit den früheren allein ist die Kapazität im %2 erschöpft.</translation>
    </message>
    <message>
        <source>Before the phase of %1, the mean wait is still under a minute.</source>
        <translation>Vor der Phase im %1 liegt die mittlere Wartezeit noch unter einer Minute.</translation>
    </message>
    <message>
        <source>The power is an estimate for: %1.</source>
        <translation>Die Leistung ist geschätzt für: %1.</translation>
    </message>
    <message>
        <source>On top of that come the racks for switches (%1) and the spare parts (%2).</source>
        <translation>Hinzu kommen die Racks für Switches (%1) und die Ersatzteile (%2).</translation>
    </message>
    <message>
        <source>It costs at least %1. There is no price yet for %2 of its %3 items.</source>
        <translation>Die Kosten betragen mindestens %1. Bei %2 von %3 Positionen fehlt noch der Preis.</translation>
    </message>
    <message>
        <source>The model is calibrated by %1 (%2).</source>
        <comment>a file, and an age such as: 2 days old</comment>
        <translation>Das Modell ist mit %1 kalibriert (%2).</translation>
    </message>
    <message>
        <source>no one block has room</source>
        <translation>passt in keinen Block</translation>
    </message>
    <message>
        <source>Overloaded uplinks</source>
        <translation>Überlastete Uplinks</translation>
    </message>
    <message>
        <source>Rows</source>
        <comment>of a table</comment>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Peak power</source>
        <translation>Spitzenleistung</translation>
    </message>
    <message>
        <source>Capacity runs out</source>
        <translation>Kapazität erschöpft</translation>
    </message>
    <message>
        <source>No source lists jobs, so there is nothing to forecast.</source>
        <translation>Keine Quelle nennt Jobs, daher gibt es nichts vorherzusagen.</translation>
    </message>
    <message>
        <source>Starts are forecast only for Slurm&apos;s jobs.</source>
        <translation>Starts werden nur für Slurm-Jobs vorhergesagt.</translation>
    </message>
    <message>
        <source>At that time, the cluster has %1 running and %2 waiting.</source>
        <translation>Zu dieser Zeit in Ausführung: %1; wartend: %2.</translation>
    </message>
    <message>
        <source>Runs out, if all is powered</source>
        <translation>Erschöpft, wenn alles Strom hat</translation>
    </message>
    <message>
        <source>The order covers only the racks and their compute fabric, and some of its figures are estimates.</source>
        <translation>Die Bestellung umfasst nur die Racks und ihre Compute-Fabric, und einige der Zahlen sind geschätzt.</translation>
    </message>
    <message>
        <source>the result would replace one of its inputs, or its other output; name another file</source>
        <translation>das Ergebnis würde eine seiner Eingaben oder seine andere Ausgabe ersetzen; nennen Sie eine andere Datei</translation>
    </message>
    <message>
        <source>--%1 needs a whole percentage, such as 3%</source>
        <translation>--%1 braucht einen ganzzahligen Prozentsatz, etwa 3%</translation>
    </message>
    <message>
        <source>No source says what runs, so the nodes are assumed to be free; add the output of sinfo, or give --busy.</source>
        <translation>Keine Quelle sagt, was läuft, daher gelten die Knoten als frei; fügen Sie die Ausgabe von sinfo hinzu oder geben Sie --busy an.</translation>
    </message>
    <message>
        <source>Lost at most</source>
        <translation>Höchstens verloren</translation>
    </message>
    <message>
        <source>not written, because this file is a project, or a source of another kind; name another</source>
        <translation>nicht geschrieben, weil diese Datei ein Projekt oder eine Quelle anderer Art ist; nennen Sie eine andere</translation>
    </message>
    <message>
        <source>slurm.conf sets no TopologyPlugin, so Slurm ignores topology.conf, and so does the preview</source>
        <translation>slurm.conf setzt kein TopologyPlugin, daher ignoriert Slurm topology.conf, und die Vorschau ebenso</translation>
    </message>
    <message>
        <source>The namespaceSelector of the ClusterQueue %1 leaves out the namespace %2.</source>
        <translation>Der namespaceSelector der ClusterQueue %1 schließt den Namespace %2 aus.</translation>
    </message>
    <message>
        <source>It waits for quota: it needs %1 of %2 in the flavor %3, and the ClusterQueue %4 can get %5 in its cohort.</source>
        <translation>Der Job wartet auf freies Kontingent: Er braucht %1 von %2 im Flavor %3, und die ClusterQueue %4 kann in ihrer Kohorte %5 bekommen.</translation>
    </message>
    <message>
        <source>The cohort %1 is taken to have no parent and no quota but that of its ClusterQueues.</source>
        <translation>Für die Kohorte %1 wird angenommen, dass sie keine übergeordnete hat und nur das Kontingent ihrer ClusterQueues.</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 is StrictFIFO, and a new job is taken to stand behind those that wait, whatever its priority.</source>
        <translation>Die ClusterQueue %1 ist StrictFIFO, und ein neuer Job wird unabhängig von seiner Priorität hinter den wartenden eingeordnet.</translation>
    </message>
    <message>
        <source>the cluster has none of the nodes that the jobs in this source name (%1), so the use of its own is unknown; check spelling and zero padding</source>
        <translation>der Cluster hat keinen der Knoten, die die Jobs dieser Quelle nennen (%1), daher ist die Nutzung seiner eigenen unbekannt; prüfen Sie Schreibweise und führende Nullen</translation>
    </message>
    <message>
        <source>It needs %1 and the cluster has %2</source>
        <translation>Der Job braucht %1, der Cluster hat aber %2</translation>
    </message>
    <message>
        <source>It needs %1 and partition %2 allows %3</source>
        <translation>Der Job braucht %1, Partition %2 erlaubt aber %3</translation>
    </message>
    <message>
        <source>Partition %1 starts only jobs of at least %2</source>
        <translation>Partition %1 startet nur Jobs mit mindestens %2</translation>
    </message>
    <message>
        <source>Its time limit is over the %1 minutes that partition %2 allows</source>
        <translation>Sein Zeitlimit liegt über den %1 Minuten, die Partition %2 erlaubt</translation>
    </message>
    <message>
        <source>Its memory is over the %1 MiB a node that partition %2 allows</source>
        <translation>Sein Speicher liegt über den %1 MiB je Knoten, die Partition %2 erlaubt</translation>
    </message>
    <message>
        <source>Partition %1 takes only jobs with --reservation.</source>
        <translation>Partition %1 nimmt nur Jobs mit --reservation an.</translation>
    </message>
    <message>
        <source>%1, and the site rejects such jobs.</source>
        <translation>%1; solche Jobs werden hier abgelehnt.</translation>
    </message>
    <message>
        <source>%1, so it would wait for ever.</source>
        <translation>%1; der Job würde also endlos warten.</translation>
    </message>
    <message>
        <source>If it went first, it would start now %1.</source>
        <translation>Käme er zuerst an die Reihe, würde der Job sofort starten: %1.</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 is StrictFIFO, and %2 waits there and cannot start.</source>
        <translation>Die ClusterQueue %1 ist StrictFIFO, und %2 wartet dort und kann nicht starten.</translation>
    </message>
    <message>
        <source>Slurm does not have the nodes of added racks, so they get no scontrol line.</source>
        <translation>Slurm kennt die Knoten hinzugefügter Racks nicht, daher bekommen sie keine scontrol-Zeile.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of amounts</comment>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Stranded: idle nodes, or their GPUs, that are left over when each NVLink domain&apos;s idle nodes are cut into segments of the chosen size.</source>
        <translation>Verschnitt: untätige Knoten oder deren GPUs, die übrig bleiben, wenn die untätigen Knoten jeder NVLink-Domäne in Segmente der gewählten Größe geteilt werden.</translation>
    </message>
    <message>
        <source>Nodes assumed free</source>
        <translation>Als frei angenommene Knoten</translation>
    </message>
    <message>
        <source>reservations that float</source>
        <translation>gleitende Reservierungen</translation>
    </message>
    <message>
        <source>This what-if counts the racks that are not yet due as built.</source>
        <translation>Dieses Was-wäre-wenn-Szenario zählt noch nicht fällige Racks als gebaut.</translation>
    </message>
    <message>
        <source>With --hold, it waits until it is released.</source>
        <translation>Mit --hold wartet der Job, bis er freigegeben wird.</translation>
    </message>
    <message>
        <source>The preview does not follow --contiguous, and the nodes that it would get without that are not in one run.</source>
        <translation>Die Vorschau folgt --contiguous nicht, und die Knoten, die der Job ohne diese Option bekäme, hängen nicht zusammen.</translation>
    </message>
    <message>
        <source>a price must be a number from 0 to %1, without quotes</source>
        <translation>ein Preis muss eine Zahl von 0 bis %1 sein, ohne Anführungszeichen</translation>
    </message>
    <message>
        <source>a list may have up to %1 entries</source>
        <translation>eine Liste darf bis zu %1 Einträge haben</translation>
    </message>
    <message>
        <source>a design may have up to %1 NICs; ask for fewer racks</source>
        <translation>ein Entwurf darf bis zu %1 NICs haben; verlangen Sie weniger Racks</translation>
    </message>
    <message>
        <source>The log&apos;s bandwidth is too far from what this hardware can do, so it cannot calibrate the model.</source>
        <translation>Die Bandbreite im Log liegt zu weit von dem entfernt, was diese Hardware leisten kann, daher kann es das Modell nicht kalibrieren.</translation>
    </message>
    <message>
        <source>reservation %1 ends before it starts; save the output again</source>
        <translation>Reservierung %1 endet vor ihrem Beginn; speichern Sie die Ausgabe erneut</translation>
    </message>
    <message>
        <source>it lists over %1 reservations; leave out those that do not matter</source>
        <translation>es sind über %1 Reservierungen aufgeführt; lassen Sie die unwichtigen weg</translation>
    </message>
    <message>
        <source>the log has over %1 tests or over %2 message sizes; cut it down to the tests that matter</source>
        <translation>das Log hat über %1 Tests oder über %2 Nachrichtengrößen; kürzen Sie es auf die wichtigen Tests</translation>
    </message>
    <message>
        <source>With the order</source>
        <translation>Mit Bestellung</translation>
    </message>
    <message>
        <source>Empty place</source>
        <translation>Freier Stellplatz</translation>
    </message>
    <message>
        <source>No cable joins the cluster&apos;s fabrics, so a job must stay within one of them. Give each a partition of its own, as blocks do not keep them apart, and nor do the figures for large jobs.</source>
        <translation>Kein Kabel verbindet die Fabrics des Clusters, daher muss ein Job innerhalb einer von ihnen bleiben. Geben Sie jeder eine eigene Partition, denn weder Blöcke noch die Zahlen für große Jobs halten sie auseinander.</translation>
    </message>
    <message>
        <source>That is if it goes first; in its turn, it gets %1.</source>
        <translation>Das gilt, wenn er zuerst drankommt; an seinem Platz in der Reihe bekommt er %1.</translation>
    </message>
    <message>
        <source>That is if it goes first; in its turn, it starts %1.</source>
        <comment>a time such as: in 2 h</comment>
        <translation>Das gilt, wenn er zuerst drankommt; an seinem Platz in der Reihe startet er %1.</translation>
    </message>
    <message>
        <source>The number of GPUs is worked out from the size of their parts.</source>
        <translation>Die Zahl der GPUs ist aus der Größe ihrer Teile errechnet.</translation>
    </message>
    <message>
        <source>The tray order, the power shelves and the fabric are assumed from GB200 NVL72. 66 kW a rack is an analyst&apos;s estimate.</source>
        <translation>Die Reihenfolge der Trays, die Power-Shelves und die Fabric sind von GB200 NVL72 übernommen. 66 kW je Rack sind die Schätzung eines Analysten.</translation>
    </message>
    <message>
        <source>Memory is 2 to 4 TB. Two nodes a rack are assumed. The fabric beyond 64 scalable units is an estimate. The rack&apos;s power budget is the sum of its nodes&apos; ratings.</source>
        <translation>Der Speicher beträgt 2 bis 4 TB. Angenommen sind zwei Knoten je Rack. Die Fabric über 64 Scalable Units hinaus ist geschätzt. Das Leistungsbudget des Racks ist die Summe der Nennleistungen seiner Knoten.</translation>
    </message>
    <message>
        <source>The tray order is NVIDIA&apos;s; rack unit numbers are estimates. Memory is the largest option. A busy rack draws about 120 kW; its budget is taken as four of the eight 33 kW shelves.</source>
        <translation>Die Reihenfolge der Trays stammt von NVIDIA; die Höheneinheiten sind geschätzt. Der Speicher ist die größte Variante. Ein ausgelastetes Rack zieht etwa 120 kW; als Budget gelten vier der acht Shelves zu 33 kW.</translation>
    </message>
    <message>
        <source>The tray order is NVIDIA&apos;s; rack unit numbers, and the fabric beyond 16 scalable units, are estimates. Memory is the largest option. Power is the quoted maximum, 142 kW a rack.</source>
        <translation>Die Reihenfolge der Trays stammt von NVIDIA; die Höheneinheiten und die Fabric über 16 Scalable Units hinaus sind geschätzt. Der Speicher ist die größte Variante. Die Leistung ist das genannte Maximum, 142 kW je Rack.</translation>
    </message>
    <message>
        <source>Published figures are unsettled: NVLink is quoted at both 3.0 and 3.6 TB/s. The tray order is assumed from GB200, and each GPU&apos;s 1.6 Tb/s is drawn as two rails of GB300&apos;s fabric. Power is estimated at 190 to 230 kW a rack; 210 is assumed.</source>
        <translation>Die veröffentlichten Zahlen schwanken: NVLink wird mit 3,0 und mit 3,6 TB/s angegeben. Die Reihenfolge der Trays ist von GB200 übernommen, und die 1,6 Tb/s jeder GPU sind als zwei Rails der Fabric von GB300 gezeichnet. Die Leistung wird auf 190 bis 230 kW je Rack geschätzt; angenommen sind 210.</translation>
    </message>
    <message>
        <source>Sites put 1, 2 or 4 nodes in a rack; 4 is assumed. The fabric beyond 64 scalable units is an estimate. The rack&apos;s power budget is the sum of its nodes&apos; ratings.</source>
        <translation>Üblich sind 1, 2 oder 4 Knoten je Rack; angenommen sind 4. Die Fabric über 64 Scalable Units hinaus ist geschätzt. Das Leistungsbudget des Racks ist die Summe der Nennleistungen seiner Knoten.</translation>
    </message>
    <message>
        <source>This is the Quantum-X800 edition. NVIDIA gives over 50 kW a rack; 14.5 kW a node, the height, the cores and the memory are not confirmed. The fabric beyond 18 scalable units is an estimate.</source>
        <translation>Dies ist die Ausführung mit Quantum-X800. NVIDIA nennt über 50 kW je Rack; 14,5 kW je Knoten, die Höhe, die Kerne und der Speicher sind nicht bestätigt. Die Fabric über 18 Scalable Units hinaus ist geschätzt.</translation>
    </message>
    <message>
        <source>No node of the partition has %1 beside the rest of what it asks for.</source>
        <translation>Kein Knoten der Partition hat %1 zusätzlich zu allem anderen, was der Job verlangt.</translation>
    </message>
    <message>
        <source>No source gives Kueue&apos;s flavors, so one is assumed to cover all kinds of GPU; add them, or choose a kind with --selector nvidia.com/gpu.product=NAME.</source>
        <translation>Keine Quelle nennt die Flavors von Kueue, daher wird einer für alle GPU-Typen angenommen; fügen Sie sie hinzu oder wählen Sie einen Typ mit --selector nvidia.com/gpu.product=NAME.</translation>
    </message>
    <message>
        <source>On %1, its pods get replicas or MIG instances in place of whole GPUs; keep them off such nodes with --selector.</source>
        <translation>Auf %1 erhalten die Pods Replikate oder MIG-Instanzen statt ganzer GPUs; halten Sie sie mit --selector von solchen Knoten fern.</translation>
    </message>
    <message>
        <source>Its nodes lie in fabrics that no known cable joins, and the scheduler does not keep it within one.</source>
        <translation>Seine Knoten liegen in Fabrics, die kein bekanntes Kabel verbindet, und der Scheduler hält ihn nicht in einer davon.</translation>
    </message>
    <message>
        <source>The answer depends on %1, which the preview does not follow; leave that out to see what the job would get now.</source>
        <translation>Die Antwort hängt von %1 ab, dem die Vorschau nicht folgt; lassen Sie es weg, um zu sehen, was der Job jetzt bekäme.</translation>
    </message>
    <message>
        <source>It would share a node, and the preview does not know how much of %1 the other jobs hold; add --exclusive to ask for idle nodes.</source>
        <translation>Er würde sich einen Knoten teilen, und die Vorschau weiß nicht, wie viel %1 die anderen Jobs belegen; fordern Sie mit --exclusive unbelegte Knoten an.</translation>
    </message>
    <message>
        <source>no item of a bill has this id; copy it from the output of bom --json</source>
        <translation>kein Posten einer Stückliste hat diese ID; kopieren Sie sie aus der Ausgabe von bom --json</translation>
    </message>
    <message>
        <source>GPUs are handed out as MIG instances, replicas or other parts on %1: %2; each GPU counts once</source>
        <translation>auf %1 werden GPUs als MIG-Instanzen, Replikate oder andere Teile vergeben: %2; jede GPU zählt einmal</translation>
    </message>
    <message>
        <source>CPUs that no listed job holds are assumed to count against MaxCPUsPerNode; add the output of scontrol show jobs.</source>
        <translation>CPUs, die kein aufgeführter Job belegt, werden auf MaxCPUsPerNode angerechnet; fügen Sie die Ausgabe von scontrol show jobs hinzu.</translation>
    </message>
</context>
</TS>
