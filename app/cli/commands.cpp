#include "app/cli/commands.h"

#include "app/cli/simulationoptions.h"
#include "app/engine/publish/formats.h"
#include "core/base/tr.h"
#include "core/simulation/fill.h"
#include "core/sizing/catalogue.h"
#include "exporters/writing/exporter.h"
#include "importers/live/connector.h"

namespace rackwright::cli {
namespace {

QCommandLineOption outputOption()
{
    return {{u"o"_s, u"output"_s}, Tr::tr("Write the result to this file, atomically."), u"FILE"_s};
}

QCommandLineOption jsonOption()
{
    return {u"json"_s, Tr::tr("Print one JSON document.")};
}

QCommandLineOption nodesOption()
{
    return {u"nodes"_s, Tr::tr("The cluster's node list, in Slurm's syntax or as @FILE."), u"HOSTLIST"_s};
}

QCommandLineOption connectOption()
{
    return {u"connect"_s, Tr::tr("Add a saved live connection, by its name or its file."), u"NAME"_s};
}

QCommandLineOption releaseOption()
{
    return {
        u"slurm-version"_s,
        Tr::tr("The Slurm release: %1. By default that of the sources, or the latest.").arg(releaseNames().join(u", ")),
        u"RELEASE"_s};
}

QList<QCommandLineOption> shapingOptions()
{
    return {
        {u"format"_s, Tr::tr("One of: %1.").arg(formatIds().join(u", ")), u"FORMAT"_s},
        {u"block-sizes"_s, Tr::tr("BlockSizes, such as 18,36; by default kept or inferred."), u"SIZES"_s},
        {u"accept-inferred"_s, Tr::tr("Export inferred NVLink domains as blocks.")},
        {u"layout"_s, Tr::tr("fabric (the default), or topograph for its block order, sizes and padding."), u"NAME"_s},
        {u"params"_s, Tr::tr("Topograph's engine parameters as JSON, such as blockSizes, topologies and fabricLabels."),
         u"FILE"_s},
        {u"trim-tiers"_s, Tr::tr("Leave out this many of the outermost tiers."), u"N"_s},
        {u"no-padding"_s, Tr::tr("Add no empty blocks in the fabric layout.")},
        releaseOption()};
}

/// Of the formats for Kubernetes.
QList<QCommandLineOption> publishingOptions()
{
    return {{u"fabric-keys"_s, Tr::tr("The label keys to write for switches, closest first; by default Topograph's."),
             u"KEYS"_s},
            {u"domain-key"_s, Tr::tr("The label key to write for the NVLink domain."), u"KEY"_s},
            {u"source-label"_s, Tr::tr("A label that already gives the domain of the nodes that have it."), u"KEY"_s},
            {u"node-selector"_s, Tr::tr("Publish only nodes with these labels, as KEY=VALUE,..."), u"LABELS"_s},
            {u"name"_s, Tr::tr("Of the Topology or the ConfigMap."), u"NAME"_s},
            {u"namespace"_s, Tr::tr("Of nfd-master, or of Slinky's pods."), u"NAME"_s},
            {u"kueue-version"_s, Tr::tr("v1beta2 (the default), or v1beta1 for Kueue 0.14."), u"VERSION"_s},
            {u"plugin"_s, Tr::tr("For slinky: tree or block; by default block, if domains are known."), u"NAME"_s},
            {u"pod-selector"_s, Tr::tr("For slinky: take only slurmd pods with these labels."), u"LABELS"_s},
            {u"skeleton"_s, Tr::tr("For slinky: leave the node lists out.")},
            {u"dynamic-nodes"_s, Tr::tr("For slinky: annotate each node with its place.")}};
}

QMap<QString, QStringList> exportChoices(const QStringList& formats)
{
    return {{u"format"_s, formats},
            {u"layout"_s, {u"fabric"_s, u"topograph"_s}},
            {u"slurm-version"_s, releaseNames()},
            {u"kueue-version"_s, {u"v1beta2"_s, u"v1beta1"_s}},
            {u"plugin"_s, {u"tree"_s, u"block"_s}},
            {u"table"_s, {u"nodes"_s, u"jobs"_s, u"racks"_s}}};
}

QStringList connectorIds()
{
    QStringList ids;
    for (const Connector* connector : connectors()) {
        ids.push_back(connector->id.toString());
    }
    return ids;
}

} // namespace

QStringList formatIds()
{
    QStringList ids;
    for (const Exporter* exporter : exporters()) {
        ids.push_back(exporter->id.toString());
    }
    return ids;
}

QStringList kubernetesFormatIds()
{
    QStringList ids = formatIds();
    ids.removeIf([](const QString& id) { return !findExporter(id)->uses.kubernetes; });
    return ids;
}

QStringList systemIds()
{
    QStringList ids;
    for (const SystemDesign& system : catalogue()) {
        ids.push_back(system.id);
    }
    return ids;
}

QStringList spellingsOf(const QCommandLineOption& option)
{
    QStringList spellings = option.names();
    for (QString& name : spellings) {
        name.prepend(name.size() == 1 ? u"-"_s : u"--"_s);
    }
    return spellings;
}

QList<QCommandLineOption> Command::optionsWithHelp() const
{
    QList<QCommandLineOption> all = options;
    if (std::ranges::any_of(options, [](const QCommandLineOption& option) { return option.names().contains(u"o"); })) {
        all.push_back({u"no-backup"_s, Tr::tr("With -o, keep no copy of the file that is replaced.")});
    }
    return all + QList{QCommandLineOption({u"h"_s, u"help"_s}, Tr::tr("Show this help."))};
}

QList<QCommandLineOption> commonOptions()
{
    return {
        connectOption(),
        nodesOption(),
        {u"leave-out"_s, Tr::tr("Hosts that are no part of the cluster's capacity, and are not exported."),
         u"HOSTLIST"_s},
        {u"no-service-hosts"_s,
         Tr::tr("Leave out the hosts that are guessed to be login, management or storage hosts.")},
        {u"racks-from"_s, Tr::tr("Take racks from host names, by a pattern such as 'gb-r{group}-* => rack{group}'."),
         u"PATTERN"_s},
        {u"domains-from"_s, Tr::tr("Take NVLink domains from host names, by a pattern such as 'gpu{group/18}'."),
         u"PATTERN"_s},
        {u"fabric"_s, Tr::tr("The fabric that schedules, by a switch or a source of it; by default the fastest."),
         u"NAME"_s},
        {u"columns"_s,
         Tr::tr(
             "An inventory's columns, as host=HEADING,rack=HEADING; also unit, height, row, face, site, role, model, status, domain and sheet."),
         u"PAIRS"_s},
        {u"busy"_s, Tr::tr("Nodes that run other jobs."), u"HOSTLIST"_s},
        {u"down"_s, Tr::tr("Nodes that are down or drained."), u"HOSTLIST"_s},
        {u"names"_s, Tr::tr("A map from GUIDs or instance ids to host names."), u"FILE"_s},
        {u"scenario"_s,
         Tr::tr(
             "One of a project's scenarios. By default it is the one that was open, but a format for a scheduler takes the real cluster."),
         u"NAME"_s},
        {u"kubeconfig"_s, Tr::tr("For kubernetes://CONTEXT; by default the files that kubectl reads."), u"FILE"_s},
        {u"allow-exec"_s, Tr::tr("Let the kubeconfig's exec plug-in run without asking.")},
        {u"read-fabric-keys"_s, Tr::tr("The node labels that give switches, closest first; by default recognised."),
         u"KEYS"_s},
        {u"read-domain-key"_s, Tr::tr("The node label that gives the NVLink domain; by default recognised."), u"KEY"_s},
        jsonOption(),
        outputOption()};
}

std::vector<Command> commands()
{
    using Options = QList<QCommandLineOption>;
    const QCommandLineOption output = outputOption();
    const QCommandLineOption json = jsonOption();
    const Options common = commonOptions();
    const Options exporting =
        shapingOptions() + publishingOptions()
        + Options{
            {u"fresh"_s, Tr::tr("Do not keep the block sizes and topologies of the file that is replaced.")},
            {u"max-drop"_s,
             Tr::tr(
                 "Refuse if a larger share of the published nodes would lose their place; by default 10. With 100, any change is accepted."),
             u"PERCENT"_s}};
    const QString sources = u"SOURCE..."_s;
    return {
        {u"inspect"_s, sources, Tr::tr("Count what the sources hold, and give each node's place."),
         u"fabric.ibnetdiscover --json"_s, common, runInspect},
        {u"check"_s, sources,
         Tr::tr("List miscabling, odd NVLink domains, and what the sources lack or disagree about."),
         u"fabric.ibnetdiscover domains.txt"_s,
         Options{{u"csv"_s, Tr::tr("Print the fix list, for a technician.")},
                 {u"strict"_s, Tr::tr("Exit with 1 for a warning too.")}}
             + common,
         runCheck},
        {u"diff"_s, u"A B..."_s,
         Tr::tr("List what differs in meaning: between snapshots, from a plan, or from what is deployed."),
         u"/etc/slurm/topology.conf fabric.ibnetdiscover --with squeue.txt"_s,
         Options{{u"with"_s, Tr::tr("A source for both sides, such as the running jobs."), u"SOURCE"_s},
                 {u"snapshot"_s,
                  Tr::tr("In place of A, one of the project's snapshots, by its name or its number from 1."),
                  u"NAME"_s},
                 {u"csv"_s, Tr::tr("Print the changes as CSV.")}}
             + common,
         runDiff},
        {u"validate"_s,
         u"FILE"_s,
         Tr::tr("Give slurmctld's verdict on a topology.conf or topology.yaml."),
         u"topology.conf --nodes 'gb[001-072]'"_s,
         {nodesOption(),
          {u"plugin"_s, Tr::tr("tree, block or ring; by default, that of --against, or told from the file."),
           u"NAME"_s},
          releaseOption(),
          {u"against"_s, Tr::tr("Take nodes, partitions, plugin and release from slurm.conf, saved state or slurm://."),
           u"SOURCE"_s},
          json,
          output},
         runValidate,
         {{u"plugin"_s, {u"tree"_s, u"block"_s, u"ring"_s}}, {u"slurm-version"_s, releaseNames()}}},
        {u"export"_s, sources,
         Tr::tr("Write a validated topology for Slurm or Kubernetes, one of Topograph's formats, DOT or a table."),
         u"fabric.ibnetdiscover --format slurm-tree -o topology.conf"_s,
         exporting
             + Options{{u"table"_s, Tr::tr("For csv: nodes (the default), jobs or racks."), u"NAME"_s},
                       {u"dry-run"_s, Tr::tr("With -o, only show what would change in that file.")}}
             + common,
         runExport, exportChoices(formatIds())},
        {u"apply"_s, sources,
         Tr::tr("Publish a Kubernetes export to a cluster, after a dry run and your confirmation."),
         u"fabric.ibnetdiscover --format k8s-labels --context prod"_s,
         Options{
             {u"context"_s, Tr::tr("Where to apply it; by default that of a kubernetes:// source, or the current one."),
              u"NAME"_s},
             {u"dry-run"_s, Tr::tr("Only show the difference.")},
             {u"yes"_s, Tr::tr("Confirm without being asked.")},
             {u"force-conflicts"_s, Tr::tr("Take over fields that others own.")},
             {u"save-undo"_s, Tr::tr("The new file that undoes it; by default one in the current folder."), u"FILE"_s},
             {u"undo"_s, Tr::tr("Apply such a file, in place of an export."), u"FILE"_s}}
             + exporting + common,
         runApply, exportChoices(kubernetesFormatIds())},
        {u"watch"_s, u"[SOURCE...]"_s,
         Tr::tr("Keep an export current: look again on a timer or a trigger, and publish only a real change."),
         u"--connect fabric --format slurm-tree -o /etc/slurm/topology.conf --exec 'scontrol reconfigure'"_s,
         Options{
             {u"profile"_s, Tr::tr("The sources, format and options, as the Export dialog saves them."), u"FILE"_s},
             {u"apply"_s, Tr::tr("Apply a Kubernetes format to a cluster.")},
             {u"context"_s, Tr::tr("For --apply; by default the current one."), u"NAME"_s},
             {u"exec"_s, Tr::tr("Run this after a change, without a shell."), u"COMMAND"_s},
             {u"interval"_s, Tr::tr("Between runs without a trigger; by default 300, and 0 for never."), u"SECONDS"_s},
             {u"trigger-file"_s,
              Tr::tr("Touching it is a trigger, as are SIGHUP, a changed source file and a Kubernetes event."),
              u"FILE"_s},
             {u"quiet-time"_s, Tr::tr("Run once no trigger has come for this long; by default 5."), u"SECONDS"_s},
             {u"max-wait"_s, Tr::tr("Run at the latest this long after a trigger; by default 60."), u"SECONDS"_s},
             {u"metrics"_s, Tr::tr("Write its status there, in Prometheus's text format."), u"FILE"_s},
             {u"state"_s, Tr::tr("Where it remembers its last run; by default a hidden file beside the output."),
              u"FILE"_s},
             {u"once"_s, Tr::tr("Run once and exit, with 1 if the output is not current.")}}
             + exporting + common,
         runWatch, exportChoices(formatIds())},
        {u"place"_s,
         sources,
         Tr::tr("Show the nodes that Slurm, Kueue or KAI would give a job."),
         u"topology.conf --busy 'gb[001-010]' --job '-N 32 --segment=16'"_s,
         Options{{u"as-exported"_s, Tr::tr("Use the topology that would be exported, not the one that Slurm has.")},
                 {u"job"_s, Tr::tr("The job's sbatch options."), u"FLAGS"_s},
                 {u"script"_s, Tr::tr("A batch script whose #SBATCH lines give them; --job overrides it."), u"FILE"_s},
                 {u"policy"_s, Tr::tr("slurm (the default), pack, which keeps large slots whole, kueue or kai."),
                  u"NAME"_s}}
             + gangOptions()
             + Options{{u"manifest"_s, Tr::tr("Print the gang as a Job to submit.")},
                       {u"name"_s, Tr::tr("The manifest's name."), u"NAME"_s},
                       {u"namespace"_s, Tr::tr("The manifest's namespace."), u"NAME"_s},
                       {u"queue"_s, Tr::tr("The manifest's queue."), u"NAME"_s},
                       {u"image"_s, Tr::tr("The manifest's container image."), u"IMAGE"_s}}
             + common,
         runPlace,
         {{u"policy"_s, placePolicyIds()}}},
        {u"capacity"_s, sources, Tr::tr("Count the nodes that segments of each size can use, now or under failures."),
         u"plan.rackwright --segment 16,18 --down-rate 0.02"_s,
         Options{{u"segment"_s, Tr::tr("Segment sizes, such as 16,18."), u"SIZES"_s},
                 {u"down-rate"_s, Tr::tr("Give the expectation for an idle cluster with this share of its nodes down."),
                  u"SHARE"_s}}
             + common,
         runCapacity},
        {u"simulate"_s,
         sources,
         Tr::tr("Run a workload through a model of Slurm's queue."),
         u"plan.rackwright --workload sacct.txt --policy slurm --segments 16 --down-rate 0.02"_s,
         simulationOptions()
             + Options{{u"segments"_s,
                        Tr::tr("given (the default), none, a size, or FROM:SEGMENT pairs such as 8:4,32:16."),
                        u"RULES"_s},
                       {u"seed"_s, Tr::tr("Of what is generated; by default 1."), u"N"_s},
                       {u"starts"_s, Tr::tr("Write each job's id and first start there."), u"FILE"_s},
                       {u"csv"_s, Tr::tr("Print totals, series, waits or positions as CSV."), u"TABLE"_s}}
             + common,
         runSimulate,
         {{u"policy"_s, sim::policyKeys()}, {u"csv"_s, runTableKeys()}}},
        {u"sweep"_s,
         sources,
         Tr::tr("Simulate segment rules, block sizes and rack counts over several seeds, and recommend one."),
         u"plan.rackwright --down-rate 0.02 --segments 16 --segments 8 --seeds 1-5 --dir sweep"_s,
         simulationOptions()
             + Options{{u"segments"_s,
                        Tr::tr("Rules to try, as for simulate; repeat it for more. By default the usual ones."),
                        u"RULES"_s},
                       {u"block-sizes"_s, Tr::tr("Slurm's BlockSizes to try, such as 18,144; repeat it for more."),
                        u"SIZES"_s},
                       {u"racks"_s, Tr::tr("Numbers of blocks to try, such as 32,40,48."), u"COUNTS"_s},
                       {u"seeds"_s, Tr::tr("By default 1-3."), u"SEEDS"_s},
                       {u"tolerance"_s, Tr::tr("The points of occupancy that narrower spans may cost; by default 1."),
                        u"POINTS"_s},
                       {u"dir"_s, Tr::tr("Keep each finished run there, and resume from those that it has."),
                        u"FOLDER"_s},
                       {u"write-array"_s, Tr::tr("Only write a Slurm job array that runs this sweep."), u"SCRIPT"_s},
                       {u"tasks"_s, Tr::tr("Of that array; by default up to 100."), u"N"_s},
                       {u"part"_s, Tr::tr("Run only this part, such as 2/8, and print nothing."), u"I/N"_s},
                       {u"merge"_s, Tr::tr("Run nothing, and fail unless --dir has every run.")},
                       {u"csv"_s, Tr::tr("Print the table as CSV.")}}
             + common,
         runSweep,
         {{u"policy"_s, sim::policyKeys()}}},
        {u"fill"_s,
         sources,
         Tr::tr("Pack pods that ask for GPUs or shares of one, cores and memory, and show what is stranded."),
         u"plan.rackwright --workload pods.csv --load 1.3"_s,
         Options{{u"workload"_s, Tr::tr("CSV with cpu_milli, memory_mib, num_gpu and gpu_milli."), u"PODS"_s},
                 {u"policy"_s, Tr::tr("whole, shared or fgd; by default all three."), u"POLICY"_s},
                 {u"load"_s,
                  Tr::tr("Shuffle the pods, and add copies or drop some to ask for this many times the GPUs."), u"N"_s},
                 {u"seed"_s, Tr::tr("For --load; by default 1."), u"N"_s},
                 {u"pairing"_s,
                  Tr::tr("A gres.conf, or the output of nvidia-smi topo -m; by default GPUs pair evenly with CPUs."),
                  u"FILE"_s},
                 {u"csv"_s, Tr::tr("Print the table as CSV.")}}
             + common,
         runFill,
         {{u"policy"_s, sim::fillPolicyKeys()}}},
        {u"defrag"_s, sources, Tr::tr("Plan the restarts that make room for a job, with the fewest nodes moved."),
         u"topology.conf --jobs squeue.txt --for '-N 32 --segment=16'"_s,
         Options{{u"for"_s, Tr::tr("The sbatch options of the job that needs room."), u"FLAGS"_s},
                 {u"jobs"_s, Tr::tr("The running jobs: squeue's output, or CSV with job,nodes,segment,movable."),
                  u"FILE"_s},
                 {u"keep"_s, Tr::tr("Names or ids of jobs that must not move."), u"JOBS"_s},
                 {u"csv"_s, Tr::tr("Print the moves as CSV.")}}
             + common,
         runDefrag},
        {u"connections"_s,
         u"[list|sources|add NAME|remove NAME]"_s,
         Tr::tr("List, save or remove named connections, or list the sources and their settings."),
         u"add prod --source aws --set region=us-west-2"_s,
         {{u"source"_s, Tr::tr("For add: the kind of source."), u"KIND"_s},
          {u"set"_s, Tr::tr("For add: one of its settings."), u"KEY=VALUE"_s},
          {u"keychain"_s,
           Tr::tr("For add: read its secret from standard input, and keep it in the system's keychain.")},
          json,
          output},
         runConnections,
         {{QString(), {u"list"_s, u"sources"_s, u"add"_s, u"remove"_s}}, {u"source"_s, connectorIds()}}},
        {u"fetch"_s,
         u"[ADDRESS]"_s,
         Tr::tr("Save a live source's raw replies, as a file that opens offline."),
         u"--connect prod -o prod.replies.json"_s,
         {connectOption(), output},
         runFetch},
        {u"generate"_s,
         {},
         Tr::tr("Design a cluster from the hardware catalogue, as a project file."),
         u"--system gb200-nvl72 --racks 32 -o plan.rackwright"_s,
         {{u"system"_s, Tr::tr("One of: %1.").arg(systemIds().join(u", ")), u"ID"_s},
          {u"racks"_s, Tr::tr("How many racks."), u"N"_s},
          {u"rails"_s, Tr::tr("How many rails; by default one for each NIC."), u"N"_s},
          {u"oversubscription"_s, Tr::tr("Host links for each uplink of a leaf; by default 1."), u"N"_s},
          json,
          output},
         runGenerate,
         {{u"system"_s, systemIds()}}},
        {u"hostlist"_s,
         u"expand|fold TEXT"_s,
         Tr::tr("Expand a Slurm host list to a name a line, or fold names into one."),
         u"expand 'gb[001-004,010]'"_s,
         {output},
         runHostList,
         {{QString(), {u"expand"_s, u"fold"_s}}}},
        {u"completion"_s,
         shellNames().join(u'|'),
         Tr::tr("Print a shell's completion script."),
         u"bash -o ~/.local/share/bash-completion/completions/rackwright-cli"_s,
         {output},
         runCompletion,
         {{QString(), shellNames()}}},
        {u"manual"_s, {}, Tr::tr("Print the manual page, as roff."), u"| man -l -"_s, {output}, runManual},
    };
}

} // namespace rackwright::cli
