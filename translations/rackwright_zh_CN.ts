<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Deleted %1. To keep it after all, connect with these settings.</source>
        <translation>已删除 %1。如仍想保留，请用这些设置连接。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>This connection now trusts that one certificate.</source>
        <translation>此连接现已信任该证书（仅此一张）。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Another connection is saved as %1. Give this one another name, or choose that one above to change it.</source>
        <translation>已有名为 %1 的连接。请换一个名称，或在上方选择该连接进行修改。</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>--undo takes no SOURCE and no --format</source>
        <translation>--undo 不接受 SOURCE 和 --format</translation>
    </message>
    <message>
        <source>--format must be one of: %1</source>
        <translation>--format 必须是以下之一：%1</translation>
    </message>
    <message>
        <source>Apply this to %1?</source>
        <translation>是否应用到 %1？</translation>
    </message>
    <message>
        <source>nothing was applied; answer yes in a terminal, or add --yes</source>
        <translation>未应用任何内容；请在终端中回答 yes，或加上 --yes</translation>
    </message>
    <message>
        <source>changes made: %1. To undo them, run rackwright-cli apply --undo with this file</source>
        <translation>已完成的变更：%1。如需撤销，请将此文件传给 apply --undo</translation>
    </message>
    <message>
        <source>-o and --save-undo must name different files</source>
        <translation>-o 和 --save-undo 必须指定不同的文件</translation>
    </message>
    <message>
        <source>Write the result to this file, atomically.</source>
        <translation>以原子方式将结果写入此文件。</translation>
    </message>
    <message>
        <source>Print one JSON document.</source>
        <translation>输出一个 JSON 文档。</translation>
    </message>
    <message>
        <source>The cluster&apos;s node list, in Slurm&apos;s syntax or as @FILE.</source>
        <translation>集群的节点列表，使用 Slurm 语法或 @FILE。</translation>
    </message>
    <message>
        <source>Add a saved live connection, by its name or its file.</source>
        <translation>按名称或文件添加已保存的在线连接。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>Export inferred NVLink domains as blocks.</source>
        <translation>将推断的 NVLink 域导出为块。</translation>
    </message>
    <message>
        <source>Topograph&apos;s engine parameters as JSON, such as blockSizes, topologies and fabricLabels.</source>
        <translation>JSON 格式的 Topograph 引擎参数，如 blockSizes、topologies 和 fabricLabels。</translation>
    </message>
    <message>
        <source>The label keys to write for switches, closest first; by default Topograph&apos;s.</source>
        <translation>要为交换机写入的标签键，由近及远；默认使用 Topograph 的键。</translation>
    </message>
    <message>
        <source>The label key to write for the NVLink domain.</source>
        <translation>要为 NVLink 域写入的标签键。</translation>
    </message>
    <message>
        <source>Publish only nodes with these labels, as KEY=VALUE,...</source>
        <translation>仅发布带有这些标签的节点，格式为 KEY=VALUE,...</translation>
    </message>
    <message>
        <source>For slinky: take only slurmd pods with these labels.</source>
        <translation>用于 slinky：仅选取带有这些标签的 slurmd Pod。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>A map from GUIDs or instance ids to host names.</source>
        <translation>从 GUID 或实例 ID 到主机名的映射。</translation>
    </message>
    <message>
        <source>Let the kubeconfig&apos;s exec plug-in run without asking.</source>
        <translation>允许 kubeconfig 的 exec 插件不经询问直接运行。</translation>
    </message>
    <message>
        <source>List miscabling, odd NVLink domains, and what the sources lack or disagree about.</source>
        <translation>列出布线错误、异常的 NVLink 域，以及数据源的缺漏或矛盾之处。</translation>
    </message>
    <message>
        <source>Print the changes as CSV.</source>
        <translation>以 CSV 格式输出变更。</translation>
    </message>
    <message>
        <source>Take nodes, partitions, plugin and release from slurm.conf, saved state or slurm://.</source>
        <translation>从 slurm.conf、已保存的状态或 slurm:// 获取节点、分区、插件和版本。</translation>
    </message>
    <message>
        <source>Write a validated topology for Slurm or Kubernetes, one of Topograph&apos;s formats, DOT or a table.</source>
        <translation>写出经过校验的 Slurm 或 Kubernetes 拓扑、某种 Topograph 格式、DOT 或表格。</translation>
    </message>
    <message>
        <source>With -o, only show what would change in that file.</source>
        <translation>与 -o 同用，仅显示该文件将发生的变更。</translation>
    </message>
    <message>
        <source>With -o, keep no copy of the file that is replaced.</source>
        <translation>与 -o 同用，不保留被替换文件的副本。</translation>
    </message>
    <message>
        <source>Publish a Kubernetes export to a cluster, after a dry run and your confirmation.</source>
        <translation>经试运行并确认后，将 Kubernetes 导出内容发布到集群。</translation>
    </message>
    <message>
        <source>Confirm without being asked.</source>
        <translation>直接确认，不再询问。</translation>
    </message>
    <message>
        <source>Apply a Kubernetes format to a cluster.</source>
        <translation>将 Kubernetes 格式应用到集群。</translation>
    </message>
    <message>
        <source>Show the nodes that Slurm, Kueue or KAI would give a job.</source>
        <translation>显示 Slurm、Kueue 或 KAI 会分配给作业的节点。</translation>
    </message>
    <message>
        <source>Use the topology that would be exported, not the one that Slurm has.</source>
        <translation>使用将要导出的拓扑，而非 Slurm 现有的拓扑。</translation>
    </message>
    <message>
        <source>The job&apos;s sbatch options.</source>
        <translation>作业的 sbatch 选项。</translation>
    </message>
    <message>
        <source>The manifest&apos;s name.</source>
        <translation>清单的名称。</translation>
    </message>
    <message>
        <source>The manifest&apos;s namespace.</source>
        <translation>清单的命名空间。</translation>
    </message>
    <message>
        <source>The manifest&apos;s container image.</source>
        <translation>清单的容器镜像。</translation>
    </message>
    <message>
        <source>Count the nodes that segments of each size can use, now or under failures.</source>
        <translation>统计各种段大小在当前或故障情况下可使用的节点数。</translation>
    </message>
    <message>
        <source>Segment sizes, such as 16,18.</source>
        <translation>段大小，如 16,18。</translation>
    </message>
    <message>
        <source>Run a workload through a model of Slurm&apos;s queue.</source>
        <translation>用 Slurm 队列模型运行工作负载。</translation>
    </message>
    <message>
        <source>Print totals, series, waits or positions as CSV.</source>
        <translation>以 CSV 格式输出 totals、series、waits 或 positions。</translation>
    </message>
    <message>
        <source>Simulate segment rules, block sizes and rack counts over several seeds, and recommend one.</source>
        <translation>用多个种子模拟各种分段规则、块大小和机柜数，并推荐一种配置。</translation>
    </message>
    <message>
        <source>Slurm&apos;s BlockSizes to try, such as 18,144; repeat it for more.</source>
        <translation>要尝试的 Slurm BlockSizes，如 18,144；可重复指定。</translation>
    </message>
    <message>
        <source>Only write a Slurm job array that runs this sweep.</source>
        <translation>仅写出用于执行此参数扫描的 Slurm 作业数组。</translation>
    </message>
    <message>
        <source>Print the table as CSV.</source>
        <translation>以 CSV 格式输出表格。</translation>
    </message>
    <message>
        <source>Plan the restarts that make room for a job, with the fewest nodes moved.</source>
        <translation>规划如何重启作业来为某个作业腾出空间，并使迁移的节点最少。</translation>
    </message>
    <message>
        <source>The sbatch options of the job that needs room.</source>
        <translation>需要空间的作业的 sbatch 选项。</translation>
    </message>
    <message>
        <source>The running jobs: squeue&apos;s output, or CSV with job,nodes,segment,movable.</source>
        <translation>运行中的作业：squeue 的输出，或含 job,nodes,segment,movable 的 CSV。</translation>
    </message>
    <message>
        <source>Names or ids of jobs that must not move.</source>
        <translation>不得迁移的作业的名称或 ID。</translation>
    </message>
    <message>
        <source>Print the moves as CSV.</source>
        <translation>以 CSV 格式输出迁移列表。</translation>
    </message>
    <message>
        <source>List, save or remove named connections, or list the sources and their settings.</source>
        <translation>列出、保存或移除命名连接，或列出数据源及其设置。</translation>
    </message>
    <message>
        <source>For add: the kind of source.</source>
        <translation>用于 add：数据源的类型。</translation>
    </message>
    <message>
        <source>For add: read its secret from standard input, and keep it in the system&apos;s keychain.</source>
        <translation>用于 add：从标准输入读取机密，并存入系统密钥环。</translation>
    </message>
    <message>
        <source>Save a live source&apos;s raw replies, as a file that opens offline.</source>
        <translation>将在线数据源的原始响应保存为可离线打开的文件。</translation>
    </message>
    <message>
        <source>Design a cluster from the hardware catalogue, as a project file.</source>
        <translation>根据硬件目录设计集群，并生成项目文件。</translation>
    </message>
    <message>
        <source>How many racks.</source>
        <translation>机柜数。</translation>
    </message>
    <message>
        <source>How many rails; by default one for each NIC.</source>
        <translation>轨道数；默认每块网卡一条。</translation>
    </message>
    <message>
        <source>Print a shell&apos;s completion script.</source>
        <translation>输出 shell 的补全脚本。</translation>
    </message>
    <message>
        <source>Print the manual page, as roff.</source>
        <translation>以 roff 格式输出手册页。</translation>
    </message>
    <message>
        <source>name one of these shells: %1</source>
        <translation>请指定以下 shell 之一：%1</translation>
    </message>
    <message>
        <source>No connection is saved.</source>
        <translation>没有已保存的连接。</translation>
    </message>
    <message>
        <source>Unconfirmed: %1.</source>
        <translation>尚未证实：%1。</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>yes or no, by default %1</source>
        <translation>yes 或 no，默认为 %1</translation>
    </message>
    <message>
        <source>Its secret comes from the keychain or from %1.</source>
        <translation>其机密来自密钥环或 %1。</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE; rackwright-cli connections sources lists the keys</source>
        <translation>--set 的格式为 KEY=VALUE；rackwright-cli connections sources 可列出各个键</translation>
    </message>
    <message>
        <source>this source has no secret of its own, so leave out --keychain</source>
        <translation>此数据源没有自己的机密，请去掉 --keychain</translation>
    </message>
    <message>
        <source>no connection is saved as &quot;%1&quot;</source>
        <translation>没有名为“%1”的已保存连接</translation>
    </message>
    <message>
        <source>give list, sources, add NAME or remove NAME</source>
        <translation>请指定 list、sources、add NAME 或 remove NAME</translation>
    </message>
    <message>
        <source>name one live source: an address, or --connect NAME</source>
        <translation>请指定一个在线数据源：地址或 --connect NAME</translation>
    </message>
    <message>
        <source>cannot write to standard output; check that the disk has room and that the pipe is still open</source>
        <translation>无法写入标准输出；请检查磁盘是否有空间，以及管道是否仍然打开</translation>
    </message>
    <message>
        <source>this source has no snapshots; a project gains them as it is refreshed</source>
        <translation>此数据源没有快照；项目在刷新时才会产生快照</translation>
    </message>
    <message>
        <source>--snapshot must be one of: %1</source>
        <translation>--snapshot 必须是以下之一：%1</translation>
    </message>
    <message>
        <source>name two sources, the earlier or deployed one first; or a project and --snapshot</source>
        <translation>请指定两个数据源，较早的或已部署的在前；或指定一个项目和 --snapshot</translation>
    </message>
    <message>
        <source>only the nodes were compared, because the two sides do not both describe leaf switches, NVLink domains or racks</source>
        <translation>仅比较了节点，因为两侧没有共同已知的 Leaf、域或机柜</translation>
    </message>
    <message>
        <source>the earlier file is kept as %1</source>
        <translation>原文件已保留为 %1</translation>
    </message>
    <message>
        <source>--dry-run needs -o FILE to compare with</source>
        <translation>--dry-run 需要用 -o FILE 指定比较对象</translation>
    </message>
    <message>
        <source>--plugin must be tree or block</source>
        <translation>--plugin 必须是 tree 或 block</translation>
    </message>
    <message>
        <source>--layout must be fabric or topograph</source>
        <translation>--layout 必须是 fabric 或 topograph</translation>
    </message>
    <message>
        <source>--trim-tiers must be a whole number</source>
        <translation>--trim-tiers 必须是整数</translation>
    </message>
    <message>
        <source>the parameter %1 has no effect on this export</source>
        <translation>参数 %1 对此导出不起作用</translation>
    </message>
    <message>
        <source>the export is refused, and nothing was written</source>
        <translation>导出被拒绝，未写入任何内容</translation>
    </message>
    <message>
        <source>--plugin must be tree, block or ring</source>
        <translation>--plugin 必须是 tree、block 或 ring</translation>
    </message>
    <message>
        <source>name one FILE to validate</source>
        <translation>请指定一个要校验的 FILE</translation>
    </message>
    <message>
        <source>Verdict of Slurm %1: %2</source>
        <translation>Slurm %1 的判定：%2</translation>
    </message>
    <message>
        <source>--system must be one of: %1</source>
        <translation>--system 必须是以下之一：%1</translation>
    </message>
    <message>
        <source>generate reads no file; name the one to write with -o</source>
        <translation>generate 不读取文件；请用 -o 指定要写入的文件</translation>
    </message>
    <message>
        <source>write hostlist expand TEXT, or hostlist fold TEXT</source>
        <translation>请写作 hostlist expand TEXT 或 hostlist fold TEXT</translation>
    </message>
    <message>
        <source>name a list of pods with --workload PODS. To run only one policy, add --policy with one of: %1</source>
        <translation>请指定 --workload PODS；若只用一种策略，请将 --policy 设为以下之一：%1</translation>
    </message>
    <message>
        <source>a simulation starts on an empty cluster, so no node can be busy; to leave nodes out, list them with --down</source>
        <translation>模拟从空集群开始，因此不能有节点处于占用状态；如需排除节点，请用 --down 指定</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>%1 on each of</source>
        <translation>每节点 %1 个</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Would start now</source>
        <translation>可立即启动</translation>
    </message>
    <message>
        <source>--job and --script describe a Slurm job; for Kueue and KAI, give --pods and --gpus-per-pod</source>
        <translation>--job 和 --script 描述的是 Slurm 作业；对于 Kueue 和 KAI，请指定 --pods 和 --gpus-per-pod</translation>
    </message>
    <message>
        <source>for pods, --policy must be kueue or kai</source>
        <translation>对于 Pod，--policy 必须是 kueue 或 kai</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>the host lists up to here add up to more than the limit of %1 names; check their ranges</source>
        <translation>到此为止的主机列表合计超过 %1 个名称的上限；请检查其中的范围</translation>
    </message>
    <message>
        <source>the cluster does not have %1; check spelling and zero padding</source>
        <translation>集群中没有 %1；请检查拼写和前导零</translation>
    </message>
    <message>
        <source>--slurm-version must be one of: %1</source>
        <translation>--slurm-version 必须是以下之一：%1</translation>
    </message>
    <message>
        <source>To log in, the kubeconfig runs: %1. Allow that?</source>
        <translation>为了登录，kubeconfig 将运行：%1。是否允许？</translation>
    </message>
    <message>
        <source>name at least one SOURCE: a file, an address, - for standard input, or --connect NAME</source>
        <translation>请至少指定一个 SOURCE：文件、地址、表示标准输入的 -，或 --connect NAME</translation>
    </message>
    <message>
        <source>--scenario must be one of: %1</source>
        <translation>--scenario 必须是以下之一：%1</translation>
    </message>
    <message>
        <source>Usage: rackwright-cli COMMAND [SOURCE...] [options]</source>
        <translation>用法：rackwright-cli COMMAND [SOURCE...] [选项]</translation>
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
        <translation>SOURCE 可以是文件（按内容识别）、网址，或表示标准输入的 -。多个数据源会被合并。
slurm:// 读取本机的 Slurm，slurm://USER@HOST 通过 ssh 读取远程 Slurm。
kubernetes://CONTEXT 通过你的 kubeconfig 读取集群。
--connect NAME 添加已保存的云、NetQ、InfiniBand 或 Topograph 连接。
退出状态：0 完成；1 发现错误级问题、判定为致命或导出被拒绝；2 用法错误或输入无法读取。
rackwright-cli COMMAND --help 可查看命令的选项。

示例：
  rackwright-cli export fabric.ibnetdiscover --format slurm-tree -o topology.conf
</translation>
    </message>
    <message>
        <source>Usage: rackwright-cli %1 [options]</source>
        <translation>用法：rackwright-cli %1 [选项]</translation>
    </message>
    <message>
        <source>Example:
  rackwright-cli %1 %2</source>
        <translation>示例：
  rackwright-cli %1 %2</translation>
    </message>
    <message>
        <source>did you mean %1?</source>
        <translation>你是想用 %1 吗？</translation>
    </message>
    <message>
        <source>name a command; rackwright-cli --help lists them</source>
        <translation>请指定命令；rackwright-cli --help 可列出所有命令</translation>
    </message>
    <message>
        <source>there is no command &quot;%1&quot;; rackwright-cli --help lists them</source>
        <translation>没有“%1”命令；rackwright-cli --help 可列出所有命令</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>没有 %1 这个选项。</translation>
    </message>
    <message>
        <source>%1 See rackwright-cli %2 --help.</source>
        <translation>%1 请参阅 rackwright-cli %2 --help。</translation>
    </message>
    <message>
        <source>describe the job with --job, as in --job &apos;-N 32 --segment=16&apos;, or with --script FILE</source>
        <translation>请用 --job 描述作业，如 --job &apos;-N 32 --segment=16&apos;，或使用 --script FILE</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to no option</source>
        <translation>“%1”不属于任何选项</translation>
    </message>
    <message>
        <source>--%1 must be a number from %2 to %3</source>
        <translation>--%1 必须是 %2 到 %3 之间的数</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3</source>
        <translation>--%1 必须是 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>--%1 must be a time such as 86400, 90m, 12h or 7d</source>
        <translation>--%1 必须是时间，如 86400、90m、12h 或 7d</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Slurm&apos;s choice</source>
        <translation>Slurm 的选择</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>--%1 needs --policy kueue or kai</source>
        <translation>--%1 需要 --policy kueue 或 kai</translation>
    </message>
    <message>
        <source>--segment takes whole numbers from 1, such as 16,18</source>
        <translation>--segment 接受从 1 起的整数，如 16,18</translation>
    </message>
    <message>
        <source>Segments of %1</source>
        <translation>段大小 %1</translation>
    </message>
    <message>
        <source>%1 usable nodes</source>
        <translation>%1 个可用节点</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 从 %2 到 %3</translation>
    </message>
    <message>
        <source>The job then gets</source>
        <translation>随后作业获得</translation>
    </message>
    <message>
        <source>segments need NVLink domains, and no source gives any; add a topology.conf for topology/block</source>
        <translation>分段需要 NVLink 域，但没有数据源提供；请添加用于 topology/block 的 topology.conf</translation>
    </message>
    <message>
        <source>name a SOURCE, and the job that needs room, as in --for &apos;-N 32 --segment=16&apos;</source>
        <translation>请指定 SOURCE 和需要空间的作业，如 --for &apos;-N 32 --segment=16&apos;</translation>
    </message>
    <message>
        <source>give either --csv or --json</source>
        <translation>--csv 和 --json 只能指定一个</translation>
    </message>
    <message>
        <source>--keep: no job has the name or id &quot;%1&quot;</source>
        <translation>--keep：没有名称或 ID 为“%1”的作业</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>已被停止</translation>
    </message>
    <message>
        <source>wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message numerus="yes">
        <source>wrote %1, with %Ln change(s): %2</source>
        <translation>
            <numerusform>已写入 %1，含 %Ln 项变更：%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>applied %Ln change(s) to %1</source>
        <translation>
            <numerusform>已将 %Ln 项变更应用到 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 failed (%2), and is run again next time</source>
        <translation>%1 失败（%2），下次将重新运行</translation>
    </message>
    <message>
        <source>ran %1</source>
        <translation>已运行 %1</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>统计区间</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>--csv must be one of: %1</source>
        <translation>--csv 必须是以下之一：%1</translation>
    </message>
    <message>
        <source>--policy must be one of: %1</source>
        <translation>--policy 必须是以下之一：%1</translation>
    </message>
    <message>
        <source>--until must come after --from</source>
        <translation>--until 必须晚于 --from</translation>
    </message>
    <message>
        <source>--workload and --mix cannot be used together, and --failure-rate needs --down-rate</source>
        <translation>--workload 和 --mix 只能指定一个；--failure-rate 只能与 --down-rate 同用</translation>
    </message>
    <message>
        <source>Generate failures that keep this share of nodes down, such as 0.02.</source>
        <translation>生成故障，使此比例的节点保持不可用，如 0.02。</translation>
    </message>
    <message>
        <source>The time that a job loses with each restart; by default 0.</source>
        <translation>作业每次重启损失的时间；默认为 0。</translation>
    </message>
    <message>
        <source>%1 known, %2 inferred</source>
        <translation>已知 %1，推断 %2</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>NVLink domains</source>
        <translation>NVLink 域</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Unnamed adapters</source>
        <translation>未命名的适配器</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Free GPUs</source>
        <translation>空闲 GPU</translation>
    </message>
    <message>
        <source>Other fabric</source>
        <translation>其他网络</translation>
    </message>
    <message>
        <source>Scheduled fabric</source>
        <translation>调度所用网络</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>日期不详</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>write --racks and --seeds as numbers and ranges, such as 1-5,9</source>
        <translation>请将 --racks 和 --seeds 写为数字和范围，如 1-5,9</translation>
    </message>
    <message>
        <source>the tasks of a job array cannot read this standard input; save it as a file</source>
        <translation>作业数组的任务无法读取此标准输入；请将其保存为文件</translation>
    </message>
    <message>
        <source>submit it with sbatch %1, and afterwards run sh %1 --merge</source>
        <translation>请用 sbatch %1 提交，完成后运行 sh %1 --merge</translation>
    </message>
    <message>
        <source>--dir must name a folder that exists or can be created; for a job array, every node must be able to reach it</source>
        <translation>--dir 必须指定可创建的文件夹，作业数组还要求所有节点都能访问它</translation>
    </message>
    <message>
        <source>write --part as 2/8, counting from 1</source>
        <translation>请将 --part 写成 2/8 的形式，从 1 开始计数</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>已运行 %1 次，共 %2 次</translation>
    </message>
    <message>
        <source>%1 of %2 runs are missing, or their input has changed; wait for the job array to finish, submit it again, or leave out --merge to run them here</source>
        <translation>%2 次运行中有 %1 次缺失或输入已变化；请等待作业数组完成、重新提交，或去掉 --merge 在本机运行</translation>
    </message>
    <message>
        <source>give either --profile, or --format and its options</source>
        <translation>请指定 --profile，或指定 --format 及其选项，二者择一</translation>
    </message>
    <message>
        <source>give --profile FILE, or a --format of: %1</source>
        <translation>请指定 --profile FILE，或将 --format 设为以下之一：%1</translation>
    </message>
    <message>
        <source>--apply needs a format for Kubernetes</source>
        <translation>--apply 需要 Kubernetes 格式</translation>
    </message>
    <message>
        <source>give -o FILE, or --apply</source>
        <translation>请指定 -o FILE 或 --apply</translation>
    </message>
    <message>
        <source>watch must be able to read its sources again, so a source cannot be standard input or its own output file</source>
        <translation>watch 需要重复读取数据源，因此数据源不能是标准输入或其自身的输出文件</translation>
    </message>
    <message>
        <source>--state and --metrics each need a file of their own, and %1 is already used for something else</source>
        <translation>--state 和 --metrics 各需单独的文件，而 %1 已另有用途</translation>
    </message>
    <message>
        <source>%1 is not a state file written by watch; name another file with --state</source>
        <translation>%1 不是 watch 的状态文件；请用 --state 另行指定</translation>
    </message>
    <message>
        <source>the last good output is kept, because %1</source>
        <translation>保留上次的有效输出，因为 %1</translation>
    </message>
    <message>
        <source>a newer Rackwright saved this profile; upgrade it</source>
        <translation>此配置由较新版本的 Rackwright 保存；请升级</translation>
    </message>
    <message>
        <source>this is not an export profile, or it is damaged; save one from the Export dialog</source>
        <translation>这不是导出配置，或已损坏；请从“导出”对话框保存一份</translation>
    </message>
    <message>
        <source>these keys are unknown, or have a value that does not fit: %1. Correct them, or save the profile again</source>
        <translation>以下键未知或取值不当：%1。请更正，或重新保存配置</translation>
    </message>
    <message>
        <source>no source gives the nodes&apos; GPUs, cores and memory; add slurm.conf or Kubernetes&apos;s nodes</source>
        <translation>没有数据源提供节点的 GPU、CPU 核和内存；请添加 slurm.conf 或 Kubernetes 的节点</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>A fabric dump, a scheduler&apos;s or a cloud&apos;s files, an inventory, or a project.</source>
        <translation>网络转储、调度器或云的文件、资产清单或项目。</translation>
    </message>
    <message>
        <source>Open recen&amp;t</source>
        <translation>打开最近的文件(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Add a source...</source>
        <translation>添加数据源(&amp;A)…</translation>
    </message>
    <message>
        <source>Remove a source &amp;from the project</source>
        <translation>从项目中移除数据源(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Connect...</source>
        <translation>连接(&amp;C)…</translation>
    </message>
    <message>
        <source>A running Slurm or Kubernetes, a cloud, InfiniBand, NetQ or Topograph.</source>
        <translation>运行中的 Slurm 或 Kubernetes、云、InfiniBand、NetQ 或 Topograph。</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>刷新(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep current</source>
        <translation>持续更新(&amp;K)</translation>
    </message>
    <message>
        <source>Follow &amp;Kubernetes&apos;s changes</source>
        <translation>跟踪 Kubernetes 的变更(&amp;K)</translation>
    </message>
    <message>
        <source>Refresh when a &amp;file changes</source>
        <translation>文件变化时刷新(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;No timer</source>
        <translation>不定时刷新(&amp;N)</translation>
    </message>
    <message numerus="yes">
        <source>Refresh every %Ln minute(s)</source>
        <translation>
            <numerusform>每 %Ln 分钟刷新</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Design a cluster...</source>
        <translation>设计集群(&amp;D)…</translation>
    </message>
    <message>
        <source>Racks, NVLink domains and fabric from the hardware catalogue.</source>
        <translation>根据硬件目录生成机柜、NVLink 域和网络。</translation>
    </message>
    <message>
        <source>Open the de&amp;mo</source>
        <translation>打开演示(&amp;M)</translation>
    </message>
    <message>
        <source>A busy GB200 cluster, with jobs waiting to be placed.</source>
        <translation>一个繁忙的 GB200 集群，有作业等待放置。</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;project as...</source>
        <translation>项目另存为(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Validate a topology file...</source>
        <translation>校验拓扑文件(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Undo an apply...</source>
        <translation>撤销应用(&amp;U)…</translation>
    </message>
    <message>
        <source>Save the vie&amp;w as a picture...</source>
        <translation>将视图保存为图片(&amp;W)…</translation>
    </message>
    <message>
        <source>Save the c&amp;hart as a picture...</source>
        <translation>将图表保存为图片(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy host list</source>
        <translation>复制主机列表(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;nothing</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Racks</source>
        <translation>机柜(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;NVLink domains</source>
        <translation>NVLink 域(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fabric</source>
        <translation>网络(&amp;F)</translation>
    </message>
    <message>
        <source>Si&amp;mulate</source>
        <translation>模拟(&amp;M)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Fit to &amp;window</source>
        <translation>适应窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Zoom to &amp;selection</source>
        <translation>缩放至所选内容(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表格(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Jobs</source>
        <translation>作业(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Add a job...</source>
        <translation>添加作业(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Place job</source>
        <translation>放置作业(&amp;P)</translation>
    </message>
    <message>
        <source>Make r&amp;oom for it</source>
        <translation>为其腾出空间(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Move job</source>
        <translation>迁移作业(&amp;M)</translation>
    </message>
    <message>
        <source>Resi&amp;ze job...</source>
        <translation>调整作业规模(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Edit job...</source>
        <translation>编辑作业(&amp;E)…</translation>
    </message>
    <message>
        <source>Re&amp;queue jobs</source>
        <translation>作业重新排队(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Remove jobs</source>
        <translation>移除作业(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep in place</source>
        <translation>保持原位(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Use spares for its lost nodes</source>
        <translation>用备用节点替换其失去的节点(&amp;U)</translation>
    </message>
    <message>
        <source>Copy its &amp;sbatch line</source>
        <translation>复制其 sbatch 命令行(&amp;S)</translation>
    </message>
    <message>
        <source>Export its mani&amp;fest...</source>
        <translation>导出其清单(&amp;F)…</translation>
    </message>
    <message>
        <source>Place all &amp;waiting jobs</source>
        <translation>放置所有等待中的作业(&amp;W)</translation>
    </message>
    <message>
        <source>Earl&amp;ier in the queue</source>
        <translation>在队列中前移(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Later in the queue</source>
        <translation>在队列中后移(&amp;L)</translation>
    </message>
    <message>
        <source>Remo&amp;ve all waiting jobs</source>
        <translation>移除所有等待中的作业(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>集群(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Drain</source>
        <translation>排空(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Fail</source>
        <translation>设为故障(&amp;F)</translation>
    </message>
    <message>
        <source>Re&amp;serve</source>
        <translation>预留(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;ount as free</source>
        <translation>视为空闲(&amp;O)</translation>
    </message>
    <message>
        <source>R&amp;estore</source>
        <translation>恢复(&amp;E)</translation>
    </message>
    <message>
        <source>Drain or fail &amp;cables...</source>
        <translation>排空线缆或设为故障(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Add racks...</source>
        <translation>添加机柜(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;move racks</source>
        <translation>移除机柜(&amp;M)</translation>
    </message>
    <message>
        <source>Set rack &amp;power...</source>
        <translation>设置机柜功率(&amp;P)…</translation>
    </message>
    <message>
        <source>Compare &amp;with...</source>
        <translation>与其他来源比较(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;History...</source>
        <translation>历史(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Group by host name...</source>
        <translation>按主机名分组(&amp;G)…</translation>
    </message>
    <message>
        <source>Choose the fa&amp;bric...</source>
        <translation>选择网络(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose &amp;label keys...</source>
        <translation>选择标签键(&amp;L)…</translation>
    </message>
    <message>
        <source>Preview with the &amp;topology to export</source>
        <translation>用待导出的拓扑预览(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>方案(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Duplicate...</source>
        <translation>创建副本(&amp;D)…</translation>
    </message>
    <message>
        <source>Re&amp;name...</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>Ne&amp;xt scenario</source>
        <translation>下一个方案(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Compare...</source>
        <translation>比较(&amp;C)…</translation>
    </message>
    <message>
        <source>Capacity under &amp;failure...</source>
        <translation>故障下的容量(&amp;F)…</translation>
    </message>
    <message>
        <source>Capacity &amp;report...</source>
        <translation>容量报告(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>手册(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>鼠标和按键(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Rackwright</source>
        <translation>关于 Rackwright(&amp;A)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work yourself: %1</source>
        <translation>自动保存失败，请手动保存：%1</translation>
    </message>
    <message>
        <source>Apply to a cluster</source>
        <translation>应用到集群</translation>
    </message>
    <message>
        <source>Undo an apply</source>
        <translation>撤销应用</translation>
    </message>
    <message>
        <source>&amp;Take over what others own</source>
        <translation>接管归他方所有的内容(&amp;T)</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>The difference appears here after the dry run.</source>
        <translation>试运行后，差异将显示在此处。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>试运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>A dry run asks %1 what would change. It changes nothing.</source>
        <translation>试运行会向 %1 查询将发生哪些变更，不会做任何更改。</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>正在查询服务器…</translation>
    </message>
    <message>
        <source>The dry run failed, and nothing was changed.</source>
        <translation>试运行失败，未做任何更改。</translation>
    </message>
    <message>
        <source>The cluster already has all of this.</source>
        <translation>集群中已包含全部这些内容。</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>正在应用…</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Cables of %1</source>
        <translation>%1 的线缆</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>端口 %1</translation>
    </message>
    <message>
        <source>%1 port %2</source>
        <translation>%1 端口 %2</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>已排空</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>A node that loses one of its own cables is out of service. A cable between switches takes only its bandwidth with it.</source>
        <translation>节点失去自身的任一线缆即停用。交换机之间的线缆中断只会损失相应的带宽。</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>%1 的列</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Read every sheet that has these columns</source>
        <translation>读取所有含这些列的工作表</translation>
    </message>
    <message>
        <source>Shee&amp;t</source>
        <translation>工作表(&amp;T)</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>To read this table as an inventory, check what its columns hold. Only the host name and the rack are needed.</source>
        <translation>要将此表作为资产清单读取，请核对各列的含义。只有主机名和机柜是必需的。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>Choose a column for the host name, and another for the rack.</source>
        <translation>请为主机名和机柜各选择一列。</translation>
    </message>
    <message>
        <source>Compare scenarios</source>
        <translation>比较方案</translation>
    </message>
    <message>
        <source>Figures of both scenarios</source>
        <translation>两个方案的指标</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Left scenario</source>
        <translation>左侧方案</translation>
    </message>
    <message>
        <source>Right scenario</source>
        <translation>右侧方案</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Still waiting once the queue is placed: %1</source>
        <translation>队列放置后仍在等待：%1</translation>
    </message>
    <message>
        <source>the switches of %1</source>
        <translation>其中 %1 个节点的交换机</translation>
    </message>
    <message>
        <source>It works, and gives %1.</source>
        <translation>连接正常，获取到 %1。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Add it to the open &amp;cluster</source>
        <translation>添加到当前集群(&amp;C)</translation>
    </message>
    <message>
        <source>Trust this certificate</source>
        <translation>信任此证书</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>测试连接(&amp;T)</translation>
    </message>
    <message>
        <source>Save raw replies…</source>
        <translation>保存原始响应…</translation>
    </message>
    <message>
        <source>Saved connection</source>
        <translation>已保存的连接</translation>
    </message>
    <message>
        <source>Optional: a name saves it, also for the command line</source>
        <translation>可选：命名后即会保存，命令行也可使用</translation>
    </message>
    <message>
        <source>Sa&amp;ved</source>
        <translation>已保存(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>数据源(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>A new connection</source>
        <translation>新建连接</translation>
    </message>
    <message>
        <source>Not yet tried on a live account.</source>
        <translation>尚未在真实账号上试用。</translation>
    </message>
    <message>
        <source>The keychain keeps a secret only for a connection that has a name.</source>
        <translation>密钥环只为已命名的连接保存机密。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Default: $%1</source>
        <translation>默认：$%1</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <translation>更多选项(&amp;M)</translation>
    </message>
    <message>
        <source>Keep it in the system&apos;s keycha&amp;in</source>
        <translation>保存到系统密钥环(&amp;I)</translation>
    </message>
    <message>
        <source>Choose a kubeconfig</source>
        <translation>选择 kubeconfig</translation>
    </message>
    <message>
        <source>Kubeconfig</source>
        <translation>Kubeconfig</translation>
    </message>
    <message>
        <source>Default: the files that kubectl reads</source>
        <translation>默认：kubectl 读取的文件</translation>
    </message>
    <message>
        <source>&amp;Kubeconfig</source>
        <translation>Kubeconfig(&amp;K)</translation>
    </message>
    <message>
        <source>Conte&amp;xt</source>
        <translation>上下文(&amp;X)</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>Add racks</source>
        <translation>添加机柜</translation>
    </message>
    <message>
        <source>Design a cluster</source>
        <translation>设计集群</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>A leaf&apos;s links to nodes, for each of its uplinks</source>
        <translation>Leaf 的每条上行链路对应的节点链路数</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>系统(&amp;S)</translation>
    </message>
    <message>
        <source>Rai&amp;ls</source>
        <translation>轨道数(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Oversubscription</source>
        <translation>收敛比(&amp;O)</translation>
    </message>
    <message>
        <source>Rackwright</source>
        <translation>Rackwright</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Copy text</source>
        <translation>复制文本</translation>
    </message>
    <message>
        <source>Apply to a cluster…</source>
        <translation>应用到集群…</translation>
    </message>
    <message>
        <source>Text or difference</source>
        <translation>文本或差异</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Load Topograph&apos;s parameters…</source>
        <translation>加载 Topograph 参数…</translation>
    </message>
    <message>
        <source>Keep it current…</source>
        <translation>持续更新…</translation>
    </message>
    <message>
        <source>Fil&amp;e</source>
        <translation>文件(&amp;E)</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>Load Topograph&apos;s parameters</source>
        <translation>加载 Topograph 参数</translation>
    </message>
    <message>
        <source>Some parameters were not used.</source>
        <translation>部分参数未被使用。</translation>
    </message>
    <message>
        <source>The parameters were not read.</source>
        <translation>未能读取参数。</translation>
    </message>
    <message>
        <source>this is a folder; name a file in it</source>
        <translation>这是文件夹；请指定其中的文件</translation>
    </message>
    <message>
        <source>A backup is kept.</source>
        <translation>将保留备份。</translation>
    </message>
    <message>
        <source>This export has errors, and will not be written.</source>
        <translation>此导出有错误，不会写入。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>未能写入文件。</translation>
    </message>
    <message>
        <source>&amp;Pad with empty blocks, to follow the fabric</source>
        <translation>用空块填充，以对齐网络结构(&amp;P)</translation>
    </message>
    <message>
        <source>Export &amp;inferred groups as NVLink domains</source>
        <translation>将推断的分组导出为 NVLink 域(&amp;I)</translation>
    </message>
    <message>
        <source>Follow the fabric</source>
        <translation>遵循网络结构</translation>
    </message>
    <message>
        <source>Match Topograph</source>
        <translation>与 Topograph 一致</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>kept or inferred; or such as 18,36</source>
        <translation>沿用或推断；或如 18,36</translation>
    </message>
    <message>
        <source>the domains&apos; names; or such as -r(\d+)-</source>
        <translation>域的名称；或如 -r(\d+)-</translation>
    </message>
    <message>
        <source>A regular expression that is searched for in each node&apos;s name</source>
        <translation>在每个节点名称中搜索的正则表达式</translation>
    </message>
    <message>
        <source>such as rack${1}</source>
        <translation>如 rack${1}</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>Slurm &amp;release</source>
        <translation>Slurm 版本(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>布局(&amp;L)</translation>
    </message>
    <message>
        <source>Top &amp;tiers left out</source>
        <translation>略去的顶层层数(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Block sizes</source>
        <translation>块大小(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Name blocks by</source>
        <translation>块命名依据(&amp;N)</translation>
    </message>
    <message>
        <source>Name them &amp;as</source>
        <translation>命名为(&amp;A)</translation>
    </message>
    <message>
        <source>Po&amp;ds</source>
        <translation>Pod 数(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;GPUs in each</source>
        <translation>每个 Pod 的 GPU 数(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;CPUs in each</source>
        <translation>每个 Pod 的 CPU 数(&amp;C)</translation>
    </message>
    <message>
        <source>Pods in a &amp;slice</source>
        <translation>每个切片的 Pod 数(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Required in one</source>
        <translation>必须位于同一(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Preferred in one</source>
        <translation>优先位于同一(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Each slice in one</source>
        <translation>每个切片位于同一(&amp;E)</translation>
    </message>
    <message>
        <source>nvidia.com/gpu, and these</source>
        <translation>除 nvidia.com/gpu 外还要容忍的污点</translation>
    </message>
    <message>
        <source>&amp;Tolerates</source>
        <translation>容忍(&amp;T)</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel, pinch or double click</source>
        <translation>滚轮、双指捏合或双击</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Click; Ctrl+click adds; Shift+drag takes an area</source>
        <translation>单击；Ctrl+单击加选；Shift+拖动框选</translation>
    </message>
    <message>
        <source>Trace a path</source>
        <translation>追踪路径</translation>
    </message>
    <message>
        <source>Select two nodes in the fabric view</source>
        <translation>在网络视图中选择两个节点</translation>
    </message>
    <message>
        <source>Try a job</source>
        <translation>试放作业</translation>
    </message>
    <message>
        <source>Drag it from the list, or choose it there</source>
        <translation>从列表中拖出，或在列表中选中</translation>
    </message>
    <message>
        <source>Place it</source>
        <translation>放置作业</translation>
    </message>
    <message>
        <source>Drop it, double-click it, or press Enter</source>
        <translation>拖放、双击或按 Enter</translation>
    </message>
    <message>
        <source>Pin it</source>
        <translation>固定作业</translation>
    </message>
    <message>
        <source>Drop it on a rack, domain or switch, or select one first</source>
        <translation>拖放到机柜、域或交换机上，或先选中其中之一</translation>
    </message>
    <message>
        <source>Move a job</source>
        <translation>迁移作业</translation>
    </message>
    <message>
        <source>Select it, then drag one of its nodes</source>
        <translation>选中作业，再拖动它的某个节点</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>鼠标和按键</translation>
    </message>
    <message>
        <source>Rackwright %1

An explorer and planner for GPU cluster topology. Its previews follow Slurm %2.

Built with Qt, Graphviz, QCustomPlot, RE2, libyaml, simdjson and nlohmann/json.</source>
        <translation>Rackwright %1

GPU 集群拓扑的浏览与规划工具。其预览遵循 Slurm %2。

使用 Qt、Graphviz、QCustomPlot、RE2、libyaml、simdjson 和 nlohmann/json 构建。</translation>
    </message>
    <message>
        <source>The desktop program includes QCustomPlot, and is therefore under the GNU General Public License, version 3 or later. It comes without any warranty.</source>
        <translation>桌面程序包含 QCustomPlot，因此适用 GNU 通用公共许可证第 3 版或更高版本。本程序不提供任何担保。</translation>
    </message>
    <message>
        <source>About Rackwright</source>
        <translation>关于 Rackwright</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Compare with it</source>
        <translation>与之比较</translation>
    </message>
    <message>
        <source>&amp;Keep a snapshot…</source>
        <translation>保留快照(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>另存为 CSV(&amp;S)…</translation>
    </message>
    <message>
        <source>Occupancy over time</source>
        <translation>占用率随时间的变化</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Delete a snapshot</source>
        <translation>删除快照</translation>
    </message>
    <message>
        <source>In use, %</source>
        <translation>使用中（%）</translation>
    </message>
    <message>
        <source>Stranded GPUs</source>
        <translation>碎片 GPU</translation>
    </message>
    <message>
        <source>Stranded nodes</source>
        <translation>碎片节点</translation>
    </message>
    <message>
        <source>No source gives the cluster&apos;s jobs or node states, so there is no occupancy to chart. Connect to Slurm or Kubernetes; each refresh then adds a point.</source>
        <translation>没有数据源提供集群的作业或节点状态，因此无法绘制占用率。请连接 Slurm 或 Kubernetes；此后每次刷新都会添加一个数据点。</translation>
    </message>
    <message>
        <source>Keep a snapshot</source>
        <translation>保留快照</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Edit job</source>
        <translation>编辑作业</translation>
    </message>
    <message>
        <source>Add a job</source>
        <translation>添加作业</translation>
    </message>
    <message>
        <source>Read a batch script…</source>
        <translation>读取批处理脚本…</translation>
    </message>
    <message>
        <source>Sc&amp;heduler</source>
        <translation>调度器(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>Cop&amp;ies</source>
        <translation>份数(&amp;I)</translation>
    </message>
    <message>
        <source>Read a batch script</source>
        <translation>读取批处理脚本</translation>
    </message>
    <message>
        <source>The script was not read.</source>
        <translation>未能读取脚本。</translation>
    </message>
    <message>
        <source>Line %1 of the script: %2.</source>
        <translation>脚本第 %1 行：%2。</translation>
    </message>
    <message>
        <source>No&amp;des</source>
        <translation>节点数(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;GPUs</source>
        <translation>GPU 数(&amp;G)</translation>
    </message>
    <message>
        <source>GPUs on &amp;each node</source>
        <translation>每节点 GPU 数(&amp;E)</translation>
    </message>
    <message>
        <source>Nodes in a &amp;segment</source>
        <translation>每段节点数(&amp;S)</translation>
    </message>
    <message>
        <source>Most &amp;leaf switches</source>
        <translation>Leaf 交换机上限(&amp;L)</translation>
    </message>
    <message>
        <source>Incl&amp;ude</source>
        <translation>包含(&amp;U)</translation>
    </message>
    <message>
        <source>E&amp;xclude</source>
        <translation>排除(&amp;X)</translation>
    </message>
    <message>
        <source>Each segment in a block of its own</source>
        <translation>各段分别位于不同的块</translation>
    </message>
    <message>
        <source>All segments in one larger block</source>
        <translation>所有段位于同一个更大的块</translation>
    </message>
    <message>
        <source>Share no block with other jobs</source>
        <translation>不与其他作业共用块</translation>
    </message>
    <message>
        <source>host list</source>
        <translation>主机列表</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>&amp;Partition</source>
        <translation>分区(&amp;P)</translation>
    </message>
    <message>
        <source>Slur&amp;m&apos;s file</source>
        <translation>Slurm 文件(&amp;M)</translation>
    </message>
    <message>
        <source>Blocks if domains are known</source>
        <translation>域已知时用块</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>块</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>A topology for each partition</source>
        <translation>每个分区一个拓扑</translation>
    </message>
    <message>
        <source>&amp;ConfigMap</source>
        <translation>ConfigMap(&amp;C)</translation>
    </message>
    <message>
        <source>With node lists</source>
        <translation>含节点列表</translation>
    </message>
    <message>
        <source>Skeleton only</source>
        <translation>仅骨架</translation>
    </message>
    <message>
        <source>Leave it alone</source>
        <translation>不改动</translation>
    </message>
    <message>
        <source>API &amp;version</source>
        <translation>API 版本(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Object name</source>
        <translation>对象名称(&amp;O)</translation>
    </message>
    <message>
        <source>Name&amp;space</source>
        <translation>命名空间(&amp;S)</translation>
    </message>
    <message>
        <source>Switch &amp;keys</source>
        <translation>交换机键(&amp;K)</translation>
    </message>
    <message>
        <source>closest first; by default %1N</source>
        <translation>由近及远；默认为 %1N</translation>
    </message>
    <message>
        <source>&amp;Domain key</source>
        <translation>域键(&amp;D)</translation>
    </message>
    <message>
        <source>Domain from label</source>
        <translation>域取自标签</translation>
    </message>
    <message>
        <source>none; or such as %1</source>
        <translation>无；或如 %1</translation>
    </message>
    <message>
        <source>Onl&amp;y nodes with</source>
        <translation>节点须带标签(&amp;Y)</translation>
    </message>
    <message>
        <source>Only pods &amp;with</source>
        <translation>Pod 须带标签(&amp;W)</translation>
    </message>
    <message>
        <source>Annotate dynamic nodes</source>
        <translation>为动态节点添加注解</translation>
    </message>
    <message>
        <source>that of the slurmd pods</source>
        <translation>与 slurmd Pod 相同</translation>
    </message>
    <message>
        <source>Manifest of %1</source>
        <translation>%1 的清单</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>&amp;Namespace</source>
        <translation>命名空间(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>队列(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>镜像(&amp;I)</translation>
    </message>
    <message>
        <source>Save the manifest</source>
        <translation>保存清单</translation>
    </message>
    <message>
        <source>YAML files (*.yaml)</source>
        <translation>YAML 文件 (*.yaml)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>Apply to the scenario</source>
        <translation>应用到方案</translation>
    </message>
    <message>
        <source>Slurm then gives %1 the nodes %2.</source>
        <translation>随后 Slurm 会为 %1 分配节点 %2。</translation>
    </message>
    <message>
        <source>No real job is touched. To carry this out, stop all of these jobs, start each again with its new nodes as --nodelist, and then submit the waiting one.</source>
        <translation>不会影响任何真实作业。如需实施，请先停止所有这些作业，用 --nodelist 指定新节点逐一重新启动，再提交等待中的作业。</translation>
    </message>
    <message>
        <source>Group by host name</source>
        <translation>按主机名分组</translation>
    </message>
    <message>
        <source>a &amp;rack</source>
        <translation>一个机柜(&amp;R)</translation>
    </message>
    <message>
        <source>an NVLink &amp;domain</source>
        <translation>一个 NVLink 域(&amp;D)</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>模式(&amp;P)</translation>
    </message>
    <message>
        <source>Each group is</source>
        <translation>每组是</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s).</source>
        <translation>
            <numerusform>%Ln 个组。</numerusform>
        </translation>
    </message>
    <message>
        <source>No match, so no change, for %1: %2</source>
        <translation>%1 不匹配，保持不变：%2</translation>
    </message>
    <message>
        <source>Keep it current</source>
        <translation>持续更新</translation>
    </message>
    <message>
        <source>Save the profile…</source>
        <translation>保存配置…</translation>
    </message>
    <message>
        <source>&amp;Write to</source>
        <translation>写入到(&amp;W)</translation>
    </message>
    <message>
        <source>Then &amp;run</source>
        <translation>随后运行(&amp;R)</translation>
    </message>
    <message>
        <source>Look &amp;every</source>
        <translation>检查间隔(&amp;E)</translation>
    </message>
    <message>
        <source>Optional: a command</source>
        <translation>可选：一条命令</translation>
    </message>
    <message>
        <source>Optional: a command, such as scontrol reconfigure</source>
        <translation>可选：一条命令，如 scontrol reconfigure</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>only on a trigger</source>
        <translation>仅在触发时</translation>
    </message>
    <message>
        <source>&amp;Apply it to the current context, or the cluster that it runs in</source>
        <translation>应用到当前上下文或其运行所在的集群(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Apply it to %1</source>
        <translation>应用到 %1(&amp;A)</translation>
    </message>
    <message>
        <source>No source of this cluster can be read again. Connect to one, or open its file.</source>
        <translation>此集群没有可重新读取的数据源。请连接一个数据源，或打开其文件。</translation>
    </message>
    <message>
        <source>It leaves out: %1.</source>
        <translation>不包含：%1。</translation>
    </message>
    <message>
        <source>Save the profile</source>
        <translation>保存配置</translation>
    </message>
    <message>
        <source>Export profiles (*.json)</source>
        <translation>导出配置 (*.json)</translation>
    </message>
    <message>
        <source>Capacity under failure</source>
        <translation>故障下的容量</translation>
    </message>
    <message>
        <source>&amp;Segment sizes</source>
        <translation>段大小(&amp;S)</translation>
    </message>
    <message>
        <source>Nodes &amp;down</source>
        <translation>不可用节点(&amp;D)</translation>
    </message>
    <message>
        <source>These are expected values for an idle cluster whose nodes fail independently.</source>
        <translation>这些是空闲集群在各节点独立发生故障时的期望值。</translation>
    </message>
    <message>
        <source>Save the chart…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Give one to %1 segment sizes, such as 16,18.</source>
        <translation>请输入 1 到 %1 个段大小，如 16,18。</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Save a table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Save the raw replies</source>
        <translation>保存原始响应</translation>
    </message>
    <message>
        <source>Saved replies (*.json)</source>
        <translation>已保存的响应 (*.json)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>文本 (*.txt)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Partition or host list</source>
        <translation>分区或主机列表</translation>
    </message>
    <message>
        <source>Block sizes</source>
        <translation>块大小</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Add a topology</source>
        <translation>添加拓扑</translation>
    </message>
    <message>
        <source>%1, unchanged</source>
        <translation>%1，保持不变</translation>
    </message>
    <message>
        <source>A partition, a host list or, for Slinky, a pod selector such as KEY=VALUE</source>
        <translation>分区、主机列表，或用于 Slinky 的 Pod 选择器（如 KEY=VALUE）</translation>
    </message>
    <message>
        <source>add at least one topology</source>
        <translation>请至少添加一个拓扑</translation>
    </message>
    <message>
        <source>Slurm %1 accepts this file.</source>
        <translation>Slurm %1 接受此文件。</translation>
    </message>
    <message>
        <source>Slurm %1 accepts this file, with a warning.</source>
        <translation>Slurm %1 接受此文件，但会发出警告。</translation>
    </message>
    <message>
        <source>Slurm %1 refuses this file, and does not start.</source>
        <translation>Slurm %1 拒绝此文件，且无法启动。</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Against the nodes and partitions of the open &amp;cluster</source>
        <translation>对照当前集群的节点和分区(&amp;C)</translation>
    </message>
    <message>
        <source>Slurm release</source>
        <translation>Slurm 版本</translation>
    </message>
    <message>
        <source>Even so, it has an error.</source>
        <translation>即便如此，文件中仍有错误。</translation>
    </message>
    <message>
        <source>Follow the cluster</source>
        <translation>跟踪集群</translation>
    </message>
    <message>
        <source>Duplicate the scenario</source>
        <translation>创建方案副本</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Accept the finding</source>
        <translation>接受此问题</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>理由(&amp;W)</translation>
    </message>
    <message>
        <source>A reason, or a ticket&apos;s number</source>
        <translation>原因或工单号</translation>
    </message>
    <message>
        <source>&amp;Reopen it</source>
        <translation>重新打开(&amp;R)</translation>
    </message>
    <message>
        <source>The project keeps your note. Exports and the fix list leave out an accepted finding.</source>
        <translation>项目会保留你的备注。导出和修复清单将略过已接受的问题。</translation>
    </message>
    <message>
        <source>Reopen a finding</source>
        <translation>重新打开问题</translation>
    </message>
    <message>
        <source>Accept a finding</source>
        <translation>接受问题</translation>
    </message>
    <message>
        <source>Compare the cluster</source>
        <translation>比较集群</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>比较对象(&amp;W)</translation>
    </message>
    <message>
        <source>Files: a dump, a project, a cabling plan or a topology.conf…</source>
        <translation>文件：转储、项目、布线规划或 topology.conf…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>What is deployed: %1</source>
        <translation>已部署的内容：%1</translation>
    </message>
    <message>
        <source>Snapshot: %1</source>
        <translation>快照：%1</translation>
    </message>
    <message>
        <source>Connection: %1</source>
        <translation>连接：%1</translation>
    </message>
    <message>
        <source>Leaves, domains and racks are paired by their nodes, whatever they are called. What only one side knows is not compared.</source>
        <translation>Leaf、域和机柜按其节点配对，与名称无关。仅一侧已知的内容不作比较。</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>正在与 %1 比较…</translation>
    </message>
    <message>
        <source>Nothing was compared.</source>
        <translation>未进行比较。</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Open one or more sources</source>
        <translation>打开一个或多个数据源</translation>
    </message>
    <message>
        <source>Add a source or a name map</source>
        <translation>添加数据源或名称映射</translation>
    </message>
    <message>
        <source>Validate a topology.conf or topology.yaml</source>
        <translation>校验 topology.conf 或 topology.yaml</translation>
    </message>
    <message>
        <source>Building the cluster…</source>
        <translation>正在构建集群…</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Rackwright projects (*.rackwright)</source>
        <translation>Rackwright 项目 (*.rackwright)</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>未能保存项目。</translation>
    </message>
    <message>
        <source>Save your changes as a project first?</source>
        <translation>是否先将更改保存为项目？</translation>
    </message>
    <message>
        <source>Choose the file that an apply saved</source>
        <translation>选择应用时保存的文件</translation>
    </message>
    <message>
        <source>Following %1.</source>
        <translation>正在跟踪 %1。</translation>
    </message>
    <message>
        <source>Lost the cluster, and trying again: %1</source>
        <translation>与集群的连接已断开，正在重试：%1</translation>
    </message>
    <message>
        <source>The cluster cannot be followed.</source>
        <translation>无法跟踪此集群。</translation>
    </message>
    <message>
        <source>Labels that give the topology</source>
        <translation>表示拓扑的标签</translation>
    </message>
    <message>
        <source>&amp;Leaf</source>
        <translation>Leaf(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Spine</source>
        <translation>Spine(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Core</source>
        <translation>Core(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Above that</source>
        <translation>更上层(&amp;A)</translation>
    </message>
    <message>
        <source>NVLink &amp;domain</source>
        <translation>NVLink 域(&amp;D)</translation>
    </message>
    <message>
        <source>Choose label keys</source>
        <translation>选择标签键</translation>
    </message>
    <message>
        <source>Nothing was undone.</source>
        <translation>未撤销任何内容。</translation>
    </message>
    <message>
        <source>To log in to %1, the kubeconfig runs this program:

%2

Allow it only if you trust that kubeconfig.</source>
        <translation>为了登录 %1，kubeconfig 将运行以下程序：

%2

请仅在信任该 kubeconfig 时才允许。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>系统语言</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>立即重启</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Explore a GPU cluster&apos;s topology, try jobs on it, and export it.

Example:
  rackwright fabric.ibnetdiscover --view fabric</source>
        <translation>浏览 GPU 集群的拓扑、在其上试放作业并导出拓扑。

示例：
  rackwright fabric.ibnetdiscover --view fabric</translation>
    </message>
    <message>
        <source>Files or web addresses to open and merge.</source>
        <translation>要打开并合并的文件或网址。</translation>
    </message>
    <message>
        <source>Open the demo cluster.</source>
        <translation>打开演示集群。</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light 或 dark。</translation>
    </message>
    <message>
        <source>en, de, ja or zh_CN.</source>
        <translation>en、de、ja 或 zh_CN。</translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1600x900.</source>
        <translation>窗口大小，如 1600x900。</translation>
    </message>
    <message>
        <source>Save the window once it is complete, and exit.</source>
        <translation>窗口绘制完成后保存截图并退出。</translation>
    </message>
    <message>
        <source>--theme must be light or dark</source>
        <translation>--theme 必须是 light 或 dark</translation>
    </message>
    <message>
        <source>--language must be en, de, ja or zh_CN</source>
        <translation>--language 必须是 en、de、ja 或 zh_CN</translation>
    </message>
    <message>
        <source>give either --demo or sources</source>
        <translation>--demo 和数据源只能指定其一</translation>
    </message>
    <message>
        <source>--size must be WIDTHxHEIGHT, each from 100 to 9999, such as 1600x900</source>
        <translation>--size 必须是 WIDTHxHEIGHT，宽高均在 100 到 9999 之间，如 1600x900</translation>
    </message>
    <message>
        <source>there is no display; run it in a desktop session, or use --screenshot FILE.png or rackwright-cli</source>
        <translation>没有可用的显示环境；请在桌面会话中运行，或使用 --screenshot FILE.png 或 rackwright-cli</translation>
    </message>
    <message>
        <source>Saved %1, and kept the earlier file as %2</source>
        <translation>已保存 %1，原文件保留为 %2</translation>
    </message>
    <message>
        <source>Nothing was read. The open cluster is unchanged.</source>
        <translation>未读取任何内容。当前集群保持不变。</translation>
    </message>
    <message>
        <source>Nothing was read.</source>
        <translation>未读取任何内容。</translation>
    </message>
    <message>
        <source>Not every source could be read again. Each that failed keeps its last good snapshot, marked stale.</source>
        <translation>部分数据源未能重新读取。这些数据源将保留上次的有效快照，并标记为已过期。</translation>
    </message>
    <message>
        <source>%1 (following)</source>
        <translation>%1（跟踪中）</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>在手册中查找（英文）</translation>
    </message>
    <message>
        <source>%1 is not part of the manual.</source>
        <translation>%1 不在手册中。</translation>
    </message>
    <message>
        <source>Pages that have it: %1</source>
        <translation>匹配的页面：%1</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Building the demo…</source>
        <translation>正在构建演示…</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Refresh %1</source>
        <translation>刷新 %1</translation>
    </message>
    <message>
        <source>job-%1</source>
        <translation>job-%1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>放置 %1</translation>
    </message>
    <message>
        <source>Make room for %1</source>
        <translation>为 %1 腾出空间</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>调整 %1 的规模</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整规模</translation>
    </message>
    <message>
        <source>&amp;Pods</source>
        <translation>Pod 数(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Nodes</source>
        <translation>节点数(&amp;N)</translation>
    </message>
    <message>
        <source>Requeue %1</source>
        <translation>将 %1 重新排队</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Let %1 move</source>
        <translation>允许 %1 迁移</translation>
    </message>
    <message>
        <source>Keep %1 in place</source>
        <translation>让 %1 保持原位</translation>
    </message>
    <message>
        <source>Use spares for %1</source>
        <translation>为 %1 使用备用节点</translation>
    </message>
    <message>
        <source>Reorder the queue</source>
        <translation>调整队列顺序</translation>
    </message>
    <message>
        <source>Place the queue</source>
        <translation>放置队列中的作业</translation>
    </message>
    <message>
        <source>None is left waiting.</source>
        <translation>已没有等待中的作业。</translation>
    </message>
    <message>
        <source>Still waiting: %1.</source>
        <translation>仍在等待：%1。</translation>
    </message>
    <message>
        <source>Placed %1.</source>
        <translation>已放置 %1。</translation>
    </message>
    <message>
        <source>Clear the queue</source>
        <translation>清空队列</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Rackwright ended without saving your work on %1. There is a copy from %2.</source>
        <translation>Rackwright 退出时未保存你对 %1 所做的更改。现有一份 %2 的副本。</translation>
    </message>
    <message>
        <source>%1, scenario %2, %3</source>
        <translation>%1，方案 %2，%3</translation>
    </message>
    <message>
        <source>Jobs that still fit</source>
        <translation>仍可容纳的作业</translation>
    </message>
    <message>
        <source>Save the capacity report</source>
        <translation>保存容量报告</translation>
    </message>
    <message>
        <source>Rename the scenario</source>
        <translation>重命名方案</translation>
    </message>
    <message>
        <source>A scenario already has that name.</source>
        <translation>已有同名方案。</translation>
    </message>
    <message>
        <source>Scenario %1</source>
        <translation>方案 %1</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>What was tried</source>
        <translation>已尝试的配置</translation>
    </message>
    <message>
        <source>Default: the usual ones. Or: 16; 8:4,32:16; none</source>
        <translation>默认：常用规则。或：16; 8:4,32:16; none</translation>
    </message>
    <message>
        <source>Default: as now. Or: 32; 40</source>
        <translation>默认：同当前。或：32; 40</translation>
    </message>
    <message>
        <source>Segment rules</source>
        <translation>分段规则</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Lines to deploy</source>
        <translation>待部署的配置行</translation>
    </message>
    <message>
        <source>Nothing was simulated.</source>
        <translation>未进行模拟。</translation>
    </message>
    <message>
        <source>The mix of jobs</source>
        <translation>作业构成</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Jobs by size</source>
        <translation>各规模的作业</translation>
    </message>
    <message>
        <source>Segment (0 for none)</source>
        <translation>段大小（0 表示不分段）</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Each row needs three whole numbers, or none.</source>
        <translation>每行须填写三个整数，或全部留空。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Packing by policy</source>
        <translation>各策略的装箱结果</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>CSV with cpu_milli, memory_mib, num_gpu and gpu_milli</source>
        <translation>含 cpu_milli、memory_mib、num_gpu 和 gpu_milli 的 CSV</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Optional: gres.conf, or the output of nvidia-smi topo -m</source>
        <translation>可选：gres.conf 或 nvidia-smi topo -m 的输出</translation>
    </message>
    <message>
        <source>% of the GPUs</source>
        <translation>% 的 GPU</translation>
    </message>
    <message>
        <source>The list as it is</source>
        <translation>按列表原样</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>请求量</translation>
    </message>
    <message>
        <source>Nothing was packed.</source>
        <translation>未进行装箱。</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Advisor</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Delete runs</source>
        <translation>删除运行记录</translation>
    </message>
    <message>
        <source>Make a moment a scenario</source>
        <translation>将某一时刻转为方案</translation>
    </message>
    <message>
        <source>To the last job</source>
        <translation>直到最后一个作业</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>自动生成</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>CSV, sacct or SWF</source>
        <translation>CSV、sacct 或 SWF</translation>
    </message>
    <message>
        <source>As its header says</source>
        <translation>以文件头为准</translation>
    </message>
    <message>
        <source>Edit the mix…</source>
        <translation>编辑作业构成…</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>预热</translation>
    </message>
    <message>
        <source>h</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>At a rate</source>
        <translation>按比例</translation>
    </message>
    <message>
        <source>Nodes down</source>
        <translation>不可用节点</translation>
    </message>
    <message>
        <source>CSV: node, down_s, up_s</source>
        <translation>CSV：node, down_s, up_s</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>its own choice of nodes</source>
        <translation>由其自行选择节点</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>As the jobs ask</source>
        <translation>按作业请求</translation>
    </message>
    <message>
        <source>none, one size such as 16, or FROM:SEGMENT pairs such as 8:4,32:16</source>
        <translation>none、一个大小（如 16），或 FROM:SEGMENT 对（如 8:4,32:16）</translation>
    </message>
    <message>
        <source>Backfill depth</source>
        <translation>回填深度</translation>
    </message>
    <message>
        <source>The jobs that a pass examines, like Slurm&apos;s bf_max_job_test</source>
        <translation>每轮调度检查的作业数，类似 Slurm 的 bf_max_job_test</translation>
    </message>
    <message>
        <source>What-ifs that Slurm lacks</source>
        <translation>Slurm 没有的假设性功能</translation>
    </message>
    <message>
        <source>keep large slots whole</source>
        <translation>保持大空位完整</translation>
    </message>
    <message>
        <source>the fullest block first</source>
        <translation>最满的块优先</translation>
    </message>
    <message>
        <source>ignore topology</source>
        <translation>忽略拓扑</translation>
    </message>
    <message>
        <source>Move small jobs to make room</source>
        <translation>迁移小作业以腾出空间</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>None: requeue</source>
        <translation>无：重新排队</translation>
    </message>
    <message>
        <source>A failed node is swapped within its block. With 0, only for one that happens to be free.</source>
        <translation>故障节点在其所在块内替换。设为 0 时，仅在恰好有空闲节点时才替换。</translation>
    </message>
    <message>
        <source>Restart cost</source>
        <translation>重启开销</translation>
    </message>
    <message>
        <source>choose the file that the jobs or the failures come from</source>
        <translation>请选择作业或故障数据所在的文件</translation>
    </message>
    <message>
        <source>the warm-up must be shorter than the run</source>
        <translation>预热时间必须短于运行时间</translation>
    </message>
    <message>
        <source>tick at least one policy</source>
        <translation>请至少勾选一个策略</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation>排空 %1</translation>
    </message>
    <message>
        <source>Fail %1</source>
        <translation>将 %1 设为故障</translation>
    </message>
    <message>
        <source>Reserve %1</source>
        <translation>预留 %1</translation>
    </message>
    <message>
        <source>Count %1 as free</source>
        <translation>将 %1 视为空闲</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>Remove racks</source>
        <translation>移除机柜</translation>
    </message>
    <message>
        <source>Change the cables of %1</source>
        <translation>更改 %1 的线缆</translation>
    </message>
    <message>
        <source>&amp;Rack</source>
        <translation>机柜(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Domain</source>
        <translation>域(&amp;D)</translation>
    </message>
    <message>
        <source>This puts %1 in %2, which is new.</source>
        <translation>这会将 %1 归入新建的 %2。</translation>
    </message>
    <message>
        <source>This puts %1 in %2.</source>
        <translation>这会将 %1 归入 %2。</translation>
    </message>
    <message>
        <source>Choose one, or type a new name.</source>
        <translation>请选择一项，或输入新名称。</translation>
    </message>
    <message>
        <source>Rack power</source>
        <translation>机柜功率</translation>
    </message>
    <message>
        <source>kW</source>
        <translation>kW</translation>
    </message>
    <message>
        <source>&amp;Budget of a rack</source>
        <translation>单机柜预算(&amp;B)</translation>
    </message>
    <message>
        <source>A busy &amp;node</source>
        <translation>单个占用节点(&amp;N)</translation>
    </message>
    <message>
        <source>For each rack in the selection. A node&apos;s figure includes its share of the rack&apos;s switches.</source>
        <translation>应用于所选的每个机柜。节点的数值包含其分摊的柜内交换机功率。</translation>
    </message>
    <message>
        <source>Set rack power</source>
        <translation>设置机柜功率</translation>
    </message>
    <message>
        <source>Change the preview&apos;s topology</source>
        <translation>更改预览所用的拓扑</translation>
    </message>
    <message>
        <source>this source cannot be removed, because no other source has any hosts</source>
        <translation>其他数据源均不含主机，因此无法移除</translation>
    </message>
    <message>
        <source>The connection is saved without its secret.</source>
        <translation>连接已保存，但不含其机密。</translation>
    </message>
    <message>
        <source>%1 needs a newer Rackwright.</source>
        <translation>%1 需要更新版本的 Rackwright。</translation>
    </message>
    <message>
        <source>&amp;Edit, test or save its replies...</source>
        <translation>编辑、测试或保存其响应(&amp;E)…</translation>
    </message>
    <message>
        <source>Choose &amp;columns...</source>
        <translation>选择列(&amp;C)…</translation>
    </message>
    <message>
        <source>Remove it &amp;from the project</source>
        <translation>从项目中移除(&amp;F)</translation>
    </message>
    <message>
        <source>The fabric that schedules</source>
        <translation>用于调度的网络</translation>
    </message>
    <message>
        <source>Whichever gives each host most bandwidth: now %1</source>
        <translation>每台主机带宽最高的网络：当前为 %1</translation>
    </message>
    <message>
        <source>Choose the fabric</source>
        <translation>选择网络</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Colour by state</source>
        <translation>按状态着色</translation>
    </message>
    <message>
        <source>Colour by job</source>
        <translation>按作业着色</translation>
    </message>
    <message>
        <source>Colour by user</source>
        <translation>按用户着色</translation>
    </message>
    <message>
        <source>Colour by partition</source>
        <translation>按分区着色</translation>
    </message>
    <message>
        <source>Colour by domain</source>
        <translation>按域着色</translation>
    </message>
    <message>
        <source>Colour by leaf</source>
        <translation>按 Leaf 着色</translation>
    </message>
    <message>
        <source>Colour by power</source>
        <translation>按功率着色</translation>
    </message>
    <message>
        <source>Colour by origin</source>
        <translation>按来源着色</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>See a GPU cluster, try a job on it, and export a topology that Slurm accepts.</source>
        <translation>查看 GPU 集群，在其上试放作业，并导出 Slurm 可接受的拓扑。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>去掉 %1</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1，或%2</translation>
    </message>
    <message>
        <source>It would start now %1.</source>
        <translation>若%1，即可立即启动。</translation>
    </message>
    <message>
        <source>New cable: %1 to %2</source>
        <translation>新增线缆：%1 至 %2</translation>
    </message>
    <message>
        <source>New switch %1, with %2</source>
        <translation>新增交换机 %1，带 %2</translation>
    </message>
    <message>
        <source>Switch %1 is gone, with %2</source>
        <translation>交换机 %1 已消失，连同 %2</translation>
    </message>
    <message>
        <source>%1 to %2 now runs at %3, not %4</source>
        <translation>%1 至 %2 现以 %3 运行，而非 %4</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3</source>
        <translation>%1 从 %2 移至 %3</translation>
    </message>
    <message>
        <source>Cable gone: %1 to %2</source>
        <translation>线缆已消失：%1 至 %2</translation>
    </message>
    <message>
        <source>there is no host name on %1, such as %2; those hosts are not scheduled or exported until a name map gives their names</source>
        <translation>%1 没有主机名，如 %2；在名称映射提供名称之前，这些主机不会被调度或导出</translation>
    </message>
    <message>
        <source>only an instance id or address is known for %1, such as %2, and a scheduler needs host names; add the cloud&apos;s list of instances, or a name map</source>
        <translation>%1 仅知实例 ID 或地址，如 %2，而调度器需要主机名；请添加云的实例列表或名称映射</translation>
    </message>
    <message>
        <source>no switch is known for %1 of %2: %3</source>
        <translation>%2 中有 %1 个的交换机未知：%3</translation>
    </message>
    <message>
        <source>no NVLink domain is known for %1 of %2, so a scheduler with that level ignores them: %3</source>
        <translation>%2 中有 %1 个的 NVLink 域未知，因此使用该层级的调度器会忽略它们：%3</translation>
    </message>
    <message>
        <source>no NVLink domain is known for %1 of %2, so under topology/block no job combines them with nodes that have one: %3</source>
        <translation>%2 中有 %1 个的 NVLink 域未知，因此在 topology/block 下，作业不会将它们与域已知的节点混用：%3</translation>
    </message>
    <message>
        <source>no cable joins %1 to the rest of the fabric, so %2 cannot share a job with it: %3. Check the uplinks</source>
        <translation>%1 与网络的其余部分没有线缆相连，因此 %2 无法与其余部分共同运行作业：%3。请检查上行链路</translation>
    </message>
    <message>
        <source>the hosts are on several fabrics with the same bandwidth per host, so it is only a guess that scheduling should follow %1, not %2. To decide, use Choose the fabric or --fabric</source>
        <translation>主机接入了多个网络，且各网络提供的带宽相同，因此调度以 %1 而非 %2 为准只是猜测。如需确定，请使用“选择网络”或 --fabric</translation>
    </message>
    <message>
        <source>the hosts are on several fabrics; scheduling follows %1, not %2, because it gives each host the most bandwidth and so is probably the compute fabric. To change that, use Choose the fabric or --fabric</source>
        <translation>主机接入了多个网络；%1 为每台主机提供的带宽最高，被视为计算网络，因此调度以它而非 %2 为准。如需更改，请使用“选择网络”或 --fabric</translation>
    </message>
    <message>
        <source>hosts are on several fabrics; as you chose, scheduling follows %1, not %2</source>
        <translation>主机接入了多个网络；按你的选择，调度以 %1 而非 %2 为准</translation>
    </message>
    <message>
        <source>no cable joins %1, so no job spans them under topology/tree</source>
        <translation>%1 之间没有线缆相连，因此在 topology/tree 下作业无法跨越它们</translation>
    </message>
    <message>
        <source>the switch tree is built from the cables, not taken from %1; to preview jobs with that source&apos;s tree, open it alone</source>
        <translation>交换机树以线缆而非 %1 为准；如需用该数据源的树预览，请单独打开它</translation>
    </message>
    <message>
        <source>partition %1 uses the topology &quot;%2&quot;, which no source defines, so it is previewed with the default one; add topology.yaml</source>
        <translation>分区 %1 使用的拓扑“%2”未在任何数据源中定义，因此用默认拓扑预览；请添加 topology.yaml</translation>
    </message>
    <message>
        <source>this source could not be read again, so its last good snapshot (%1) is kept: %2</source>
        <translation>重新读取失败，已保留其上次的有效快照（%1）：%2</translation>
    </message>
    <message>
        <source>the fabric is shown as this plan has it; add a dump to see it as it is cabled</source>
        <translation>网络按此规划显示；如需查看实际布线，请添加转储</translation>
    </message>
    <message>
        <source>Kueue or KAI, over the levels %1</source>
        <translation>Kueue 或 KAI，层级为 %1</translation>
    </message>
    <message>
        <source>Slurm %1 topology/%2</source>
        <translation>Slurm %1 topology/%2</translation>
    </message>
    <message>
        <source>%1, as Slurm has it in &quot;%2&quot;</source>
        <translation>%1，即 Slurm 在“%2”中的配置</translation>
    </message>
    <message>
        <source>%1, as no source gives a topology</source>
        <translation>%1，因为没有数据源提供拓扑</translation>
    </message>
    <message>
        <source>%1, as the file states it</source>
        <translation>%1，按文件所述</translation>
    </message>
    <message>
        <source>%1, as it would be exported</source>
        <translation>%1，与导出结果一致</translation>
    </message>
    <message>
        <source>No domain for %1 of %2</source>
        <translation>%2 中有 %1 个缺少域</translation>
    </message>
    <message>
        <source>No switch for %1 of %2</source>
        <translation>%2 中有 %1 个缺少交换机</translation>
    </message>
    <message>
        <source>No rack for %1 of %2</source>
        <translation>%2 中有 %1 个缺少机柜</translation>
    </message>
    <message>
        <source>Does not list %1 of %2</source>
        <translation>%2 中有 %1 个未列出</translation>
    </message>
    <message>
        <source>Covers %1</source>
        <translation>涵盖 %1</translation>
    </message>
    <message>
        <source>However the movable jobs are arranged, they and this job do not all fit with their segments whole.</source>
        <translation>无论如何安排可迁移的作业，都无法在各段完整的前提下同时容纳它们和此作业。</translation>
    </message>
    <message>
        <source>It needs %1 and only %2 are free, so a job has to end first.</source>
        <translation>此作业需要 %1，但只有 %2 个空闲，须等某个作业先结束。</translation>
    </message>
    <message>
        <source>It would not start even without any of the movable jobs. %1</source>
        <translation>即使移走所有可迁移的作业，此作业也无法启动。%1</translation>
    </message>
    <message>
        <source>It starts now; nothing has to move.</source>
        <translation>可立即启动，无需迁移。</translation>
    </message>
    <message>
        <source>Restart %1 on other nodes, moving %2.</source>
        <translation>在其他节点上重启 %1，共迁移 %2。</translation>
    </message>
    <message>
        <source>That is proven minimal.</source>
        <translation>已证明迁移量最小。</translation>
    </message>
    <message>
        <source>That is not proven minimal; no plan moves fewer than %1.</source>
        <translation>未能证明迁移量最小；任何计划至少需迁移 %1。</translation>
    </message>
    <message>
        <source>No plan was found in which every moved job fits elsewhere, though one may exist.</source>
        <translation>未找到能让所有被迁移作业都在别处放下的计划，但这样的计划可能存在。</translation>
    </message>
    <message>
        <source>NVLink domain</source>
        <translation>NVLink 域</translation>
    </message>
    <message>
        <source>rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>New, %1: %2</source>
        <translation>新增 %1：%2</translation>
    </message>
    <message>
        <source>Gone, %1: %2</source>
        <translation>消失 %1：%2</translation>
    </message>
    <message>
        <source>Now in %1 %2, and not in any before: %3</source>
        <translation>现属于 %1 %2，此前无归属：%3</translation>
    </message>
    <message>
        <source>No longer in %1 %2, or any other: %3</source>
        <translation>不再属于 %1 %2，也无其他归属：%3</translation>
    </message>
    <message>
        <source>Moved from %1 %2 to %3: %4</source>
        <translation>所属 %1 从 %2 变为 %3：%4</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>switch group</source>
        <translation>交换机组</translation>
    </message>
    <message>
        <source>The number of fabric tiers changed from %2 to %1</source>
        <translation>网络现按 %1 层对节点分组，此前为 %2 层</translation>
    </message>
    <message>
        <source>BlockSizes changes from &quot;%1&quot; to &quot;%2&quot;</source>
        <translation>BlockSizes 从“%1”变为“%2”</translation>
    </message>
    <message>
        <source>In a block that has a new position, which changes where large jobs go: %1</source>
        <translation>所在块的位置已变化，这会改变大作业的去向：%1</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>upper tiers</source>
        <translation>上层</translation>
    </message>
    <message>
        <source>racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>planned cables</source>
        <translation>规划的线缆</translation>
    </message>
    <message>
        <source>No difference in %1.</source>
        <translation>以下方面无差异：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s), comparing %1.</source>
        <translation>
            <numerusform>%Ln 处差异，比较范围：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>No source lists the pods that run, so this assumes that there are none.</source>
        <translation>没有数据源列出运行中的 Pod，因此假定没有。</translation>
    </message>
    <message>
        <source>only preferring one %1</source>
        <translation>仅优先位于同一 %1</translation>
    </message>
    <message>
        <source>in one %1</source>
        <translation>位于同一 %1</translation>
    </message>
    <message>
        <source>in slices of %1</source>
        <translation>改用大小为 %1 的切片</translation>
    </message>
    <message>
        <source>Largest job: the most nodes that Slurm would give one job now, in segments of the chosen size or without segments.</source>
        <translation>最大作业：按所选大小分段或不分段时，Slurm 当前能分配给单个作业的最多节点数。</translation>
    </message>
    <message>
        <source>Span: the NVLink domains and leaf groups that hold a job&apos;s nodes, and the switches on the paths between them.</source>
        <translation>跨度：作业节点所在的 NVLink 域和 Leaf 组，以及它们之间路径上的交换机。</translation>
    </message>
    <message>
        <source>Worst hop count: the switches that a packet crosses between a job&apos;s two furthest nodes, NVLink aside.</source>
        <translation>最大跳数：数据包在作业相距最远的两个节点之间经过的交换机数，不计 NVLink。</translation>
    </message>
    <message>
        <source>Narrowest bandwidth: the least that a node gets through the fabric when the job&apos;s nodes on either side of a switch group&apos;s uplinks exchange data in pairs. Other jobs&apos; traffic is not counted.</source>
        <translation>瓶颈带宽：位于某交换机组上行链路两侧的作业节点成对交换数据时，单个节点经网络获得的最低带宽。不计其他作业的流量。</translation>
    </message>
    <message>
        <source>Power: an estimate in which a node with a job draws its rated power, an idle one 20% of that, and one that is down nothing.</source>
        <translation>功率：估算值，有作业的节点按额定功率计，空闲节点按其 20% 计，不可用节点计为零。</translation>
    </message>
    <message>
        <source>Usable nodes: those that whole segments of one size can use, with each segment inside one block.</source>
        <translation>可用节点：每段位于一个块内时，同一大小的完整段能够使用的节点。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more slot(s) of %1</source>
        <translation>
            <numerusform>额外 %Ln 个空位（每个 %1）</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，分布于 %2</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1，位于 %2 之下</translation>
    </message>
    <message>
        <source>A segment is counted within one block, so its size must be from 1 to %1.</source>
        <translation>段须在一个块内计算，因此其大小必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>With %1 of the nodes down, segments of %2 can use %3.</source>
        <translation>%1 的节点不可用时，段大小 %2 可使用 %3。</translation>
    </message>
    <message>
        <source>With %1 of the nodes down, segments of %2 can use %3 and segments of %4 can use %5.</source>
        <translation>%1 的节点不可用时，段大小 %2 可使用 %3，段大小 %4 可使用 %5。</translation>
    </message>
    <message>
        <source>That is %1 more.</source>
        <translation>即多出 %1。</translation>
    </message>
    <message>
        <source>Below %1 down, the advantage reverses.</source>
        <translation>不可用比例低于 %1 时，优势逆转。</translation>
    </message>
    <message>
        <source>Above %1 down, the advantage reverses.</source>
        <translation>不可用比例高于 %1 时，优势逆转。</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>stranded</source>
        <translation>碎片</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>占用</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>已预留</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>drained</source>
        <translation>已排空</translation>
    </message>
    <message>
        <source>down</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>域</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>段大小</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>域</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>跳数</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gb/s</translation>
    </message>
    <message>
        <source>Movable</source>
        <translation>可迁移</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>No topology</source>
        <translation>无拓扑</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>碎片</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>kW, estimated</source>
        <translation>估算功率（kW）</translation>
    </message>
    <message>
        <source>Budget, kW</source>
        <translation>预算（kW）</translation>
    </message>
    <message>
        <source>Job id</source>
        <translation>作业 ID</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Nodes down, %</source>
        <translation>不可用节点（%）</translation>
    </message>
    <message>
        <source>Free nodes</source>
        <translation>空闲节点</translation>
    </message>
    <message>
        <source>Stranded nodes, for segments of %1</source>
        <translation>碎片节点（段大小 %1）</translation>
    </message>
    <message>
        <source>Largest job, in segments of %1</source>
        <translation>最大作业（段大小 %1）</translation>
    </message>
    <message>
        <source>Largest job, without segments</source>
        <translation>最大作业（不分段）</translation>
    </message>
    <message>
        <source>Waiting jobs that would start</source>
        <translation>可启动的等待作业</translation>
    </message>
    <message>
        <source>Jobs that would go on waiting</source>
        <translation>将继续等待的作业</translation>
    </message>
    <message>
        <source>Jobs of %1 that fit</source>
        <translation>可容纳的作业（每个 %1）</translation>
    </message>
    <message>
        <source>%1 free, %2 busy, %3 down</source>
        <translation>空闲 %1，占用 %2，不可用 %3</translation>
    </message>
    <message>
        <source>%1, %2 of unknown use</source>
        <translation>%1，使用情况未知 %2</translation>
    </message>
    <message>
        <source>%1 per node</source>
        <translation>每节点 %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>the sources have only one fabric, and no switch &quot;%1&quot;</source>
        <translation>数据源中只有一个网络，且没有交换机“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a switch, or the source of one fabric. The fabrics are %2</source>
        <translation>“%1”既不是交换机，也不是某一个网络的数据源。现有网络为 %2</translation>
    </message>
    <message>
        <source>the data from this live source is %1; refresh it</source>
        <translation>此在线数据源的数据读取于 %1；请刷新</translation>
    </message>
    <message>
        <source>this file is %1, and the cluster may have changed since</source>
        <translation>其数据来自 %1，此后集群可能已有变化</translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 links that similar hosts have</source>
        <translation>%1 只有 %2 条链路，而同类有 %3 条</translation>
    </message>
    <message>
        <source>the hosts under %1 have %2 links each, but similar hosts have %3 (missing: %4): %5. Check whether the missing leaf switch is off, or cut off from the spines</source>
        <translation>%1 下的主机各有 %2 条链路，而同类有 %3 条（缺少 %4）：%5。请检查该 Leaf 是否已关机或与 Spine 断开</translation>
    </message>
    <message>
        <source>the cables of %1 and %2 are swapped</source>
        <translation>%1 和 %2 的线缆接反了</translation>
    </message>
    <message>
        <source>%1 is on the right rail, but on the wrong leaf</source>
        <translation>%1 的轨道正确，但接错了 Leaf</translation>
    </message>
    <message>
        <source>%1 is on the wrong switch</source>
        <translation>%1 接错了交换机</translation>
    </message>
    <message>
        <source>%1 is on the wrong rail</source>
        <translation>%1 接错了轨道</translation>
    </message>
    <message>
        <source>a link of %1 runs at %2, but similar links run at %3</source>
        <translation>%1 的一条链路以 %2 运行，而同类为 %3</translation>
    </message>
    <message>
        <source>several links of %1 run at about %2, but similar links run at %3</source>
        <translation>%1 的多条链路以约 %2 运行，而同类为 %3</translation>
    </message>
    <message>
        <source>NVLink domain %1 is in rack %2, except for %3, in %4. Check the rack and the domain that the sources give those nodes</source>
        <translation>NVLink 域 %1 位于机柜 %2，但 %3 位于 %4。请检查数据源为它们给出的机柜和域</translation>
    </message>
    <message>
        <source>NVLink domain %1 is under %2, except for %3, under %4. Check the cables of those nodes, and the domain that the source gives them</source>
        <translation>NVLink 域 %1 位于 %2 之下，但 %3 位于 %4 之下。请检查它们的线缆，以及数据源为它们给出的域</translation>
    </message>
    <message>
        <source>Check whether two domains report one id, or the source is out of date</source>
        <translation>请检查是否有两个域报告了同一 ID，或数据源是否已过时</translation>
    </message>
    <message>
        <source>Check for trays that are off, or that have not joined the NVLink fabric</source>
        <translation>请检查是否有托盘已关机或未加入 NVLink 网络</translation>
    </message>
    <message>
        <source>NVLink domain %1 has %2, but the usual number is %3. %4</source>
        <translation>NVLink 域 %1 有 %2，而同类有 %3 个。%4</translation>
    </message>
    <message>
        <source>%1 have more nodes than the usual %2: %3. %4</source>
        <translation>%1 的节点数多于通常的 %2 个：%3。%4</translation>
    </message>
    <message>
        <source>%1 have fewer nodes than the usual %2: %3. %4</source>
        <translation>%1 的节点数少于通常的 %2 个：%3。%4</translation>
    </message>
    <message>
        <source>this source puts %1 under leaf switches that they are not cabled to: %2. Export the topology again, or check their cables</source>
        <translation>此数据源中 %1 所在的 Leaf 与线缆实际连接的不同：%2。请重新导出拓扑，或检查其线缆</translation>
    </message>
    <message>
        <source>this source does not list %1 that other sources have: %2. Check whether it is out of date</source>
        <translation>未列出其他数据源中的 %1：%2。请检查它是否已过时</translation>
    </message>
    <message>
        <source>%1 has %2, but its label %3 says %4. Report it to the cloud provider</source>
        <translation>%1 实际为 %2，而其标签 %3 标明的是 %4。请向服务商反馈</translation>
    </message>
    <message>
        <source>none of the plan&apos;s %1 is in the fabric; check that both name their devices alike</source>
        <translation>规划中的 %1 均不在网络中；请检查两者的设备命名是否一致</translation>
    </message>
    <message>
        <source>%1 is not cabled as planned</source>
        <translation>%1 的布线与规划不符</translation>
    </message>
    <message>
        <source>a planned cable of %1 is absent</source>
        <translation>%1 缺少一根规划的线缆</translation>
    </message>
    <message>
        <source>the plan lacks %1 that the fabric has, such as %2</source>
        <translation>规划中缺少网络中实际存在的 %1，如 %2</translation>
    </message>
    <message>
        <source>The fix list has all %1</source>
        <translation>完整列表见修复清单，共 %1</translation>
    </message>
    <message>
        <source>an uplink of %1 goes to a different switch than the uplinks of similar switches do</source>
        <translation>%1 的一条上行链路所连的交换机与同类不同</translation>
    </message>
    <message>
        <source>%1 has %2 links down and %3 up, while similar switches have %4 down and %5 up, so jobs there get less bandwidth. Add uplinks, or move hosts to another switch</source>
        <translation>%1 有 %2 条下行和 %3 条上行链路，而同类为 %4 条和 %5 条，因此该处作业的带宽较低。请增加上行链路，或将主机移至同类设备</translation>
    </message>
    <message>
        <source>%1 is cabled to itself</source>
        <translation>%1 的线缆连到了自身</translation>
    </message>
    <message>
        <source>%1 and %2 are on one tier, but cabled to each other</source>
        <translation>%1 和 %2 位于同一层，却有线缆互连</translation>
    </message>
    <message>
        <source>%1 lacks %2 from the tier below, so check that switch first</source>
        <translation>%1 缺少来自下一层的 %2，请先检查该交换机</translation>
    </message>
    <message>
        <source>%1 has %2 uplinks, but similar switches have %3</source>
        <translation>%1 有 %2 条上行链路，而同类有 %3 条</translation>
    </message>
    <message>
        <source>%1 have fewer uplinks than similar switches: %2</source>
        <translation>%1 的上行链路少于同类：%2</translation>
    </message>
    <message>
        <source>each switch under %1</source>
        <translation>%1 下的每台交换机</translation>
    </message>
    <message>
        <source>Your keys</source>
        <translation>自定义键</translation>
    </message>
    <message>
        <source>give the number of pods, as in --pods 8 --gpus-per-pod 4</source>
        <translation>请指定 Pod 数，如 --pods 8 --gpus-per-pod 4</translation>
    </message>
    <message>
        <source>slices need both --slice-size and --slice-level</source>
        <translation>切片需要同时指定 --slice-size 和 --slice-level</translation>
    </message>
    <message>
        <source>--%1 must be a quantity, such as 8, 500m or 64Gi</source>
        <translation>--%1 必须是资源量，如 8、500m 或 64Gi</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a taint; write KEY, KEY=VALUE:NoSchedule or *</source>
        <translation>“%1”不是污点；请写作 KEY、KEY=VALUE:NoSchedule 或 *</translation>
    </message>
    <message>
        <source>prefers one %1</source>
        <translation>优先位于同一 %1</translation>
    </message>
    <message>
        <source>slices of %1</source>
        <translation>切片大小 %1</translation>
    </message>
    <message>
        <source>The number of pods in the gang (a group of pods that start together).</source>
        <translation>Gang（同时启动的一组 Pod）的 Pod 数。</translation>
    </message>
    <message>
        <source>The number of GPUs for each pod.</source>
        <translation>每个 Pod 的 GPU 数。</translation>
    </message>
    <message>
        <source>The CPUs of each pod, such as 8 or 500m.</source>
        <translation>每个 Pod 的 CPU，如 8 或 500m。</translation>
    </message>
    <message>
        <source>The memory of each pod, such as 64Gi.</source>
        <translation>每个 Pod 的内存，如 64Gi。</translation>
    </message>
    <message>
        <source>The topology&apos;s label keys, outermost first; by default the cluster&apos;s.</source>
        <translation>拓扑的标签键，由外到内；默认使用集群的键。</translation>
    </message>
    <message>
        <source>Require all pods to be in one domain of this topology level.</source>
        <translation>所有 Pod 必须位于此层级的同一个域内。</translation>
    </message>
    <message>
        <source>Prefer all pods to be in one domain of this topology level.</source>
        <translation>所有 Pod 优先位于此层级的同一个域内。</translation>
    </message>
    <message>
        <source>Taints to tolerate beside nvidia.com/gpu: KEY, KEY=VALUE:EFFECT or *.</source>
        <translation>除 nvidia.com/gpu 外要容忍的污点：KEY、KEY=VALUE:EFFECT 或 *。</translation>
    </message>
    <message>
        <source>Use only nodes with these labels, as KEY=VALUE,...</source>
        <translation>仅使用带有这些标签的节点，格式为 KEY=VALUE,...</translation>
    </message>
    <message>
        <source>node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>kubernetes.io/hostname belongs to Kubernetes; choose another key</source>
        <translation>kubernetes.io/hostname 归 Kubernetes 所有；请另选一个键</translation>
    </message>
    <message>
        <source>keys that start with %1 are reserved for the fabric&apos;s tiers; choose another key for the NVLink domain</source>
        <translation>以 %1 开头的键用于网络；请为域另选一个键</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not select by a label; write KEY=VALUE</source>
        <translation>“%1”不是按标签选择；请写作 KEY=VALUE</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a label key; write one such as example.com/leaf</source>
        <translation>“%1”不是标签键；请写成 example.com/leaf 这样的形式</translation>
    </message>
    <message>
        <source>the label key %1 is given twice; use each key only once</source>
        <translation>标签键 %1 指定了两次；每个键只能有一种含义</translation>
    </message>
    <message>
        <source>a topology has from 1 to 16 levels</source>
        <translation>拓扑须有 1 到 16 个层级</translation>
    </message>
    <message>
        <source>kubernetes.io/hostname must be the last level; list them outermost first</source>
        <translation>kubernetes.io/hostname 必须是最后一个层级；请由外到内列出</translation>
    </message>
    <message>
        <source>this source lists %1, but none is in the cluster, so it has no effect; check that the names match: %2</source>
        <translation>其 %1 均不在集群中，因此未提供任何位置；请检查名称是否一致：%2</translation>
    </message>
    <message>
        <source>%1 left out, as no other source knows them: %2</source>
        <translation>已略去 %1，因为其他数据源中都没有它们：%2</translation>
    </message>
    <message>
        <source>an earlier source puts the adapters of %1 in other hosts; the earlier source is used</source>
        <translation>在先前的数据源中，%1 的适配器属于其他主机，以先前的为准</translation>
    </message>
    <message>
        <source>this source and an earlier one disagree about the ends of %1, such as %2; the earlier source is used</source>
        <translation>此数据源中 %1 的走线与先前的数据源不同，以先前的为准；参见 %2</translation>
    </message>
    <message>
        <source>Move the cable of %1 from %2 to the tier above</source>
        <translation>将 %1 的线缆从 %2 改接到上一层</translation>
    </message>
    <message>
        <source>Move the cable of %1 from %2 to %3</source>
        <translation>将 %1 的线缆从 %2 改接到 %3</translation>
    </message>
    <message>
        <source>Look for a port with no link on %1</source>
        <translation>查找 %1 上未亮灯的端口</translation>
    </message>
    <message>
        <source>Connect %1 to %2, or repair that cable</source>
        <translation>将 %1 连接到 %2，或修复该线缆</translation>
    </message>
    <message>
        <source>Remove the cable from %1 to %2</source>
        <translation>拆除 %1 至 %2 的线缆</translation>
    </message>
    <message>
        <source>Reseat, clean or replace the cable from %1 to %2</source>
        <translation>重新插拔、清洁或更换 %1 至 %2 的线缆</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>no source lists %1 any more</source>
        <translation>已没有数据源列出 %1</translation>
    </message>
    <message>
        <source>Node list</source>
        <translation>节点列表</translation>
    </message>
    <message>
        <source>%1 left out, as the node list does not have them: %2</source>
        <translation>已略去 %1，因为节点列表中没有它们：%2</translation>
    </message>
    <message>
        <source>%1 lacks its closing bracket</source>
        <translation>%1 缺少右方括号</translation>
    </message>
    <message>
        <source>%1 is longer than a host name can be</source>
        <translation>%1 超出了主机名的最大长度</translation>
    </message>
    <message>
        <source>Slurm reads the stray bracket in %1 as part of the name</source>
        <translation>Slurm 会将 %1 中多余的方括号视为名称的一部分</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is not a number or a range such as 01-18</source>
        <translation>%2 中的“%1”不是数字，也不是 01-18 这样的范围</translation>
    </message>
    <message>
        <source>range %1 runs backwards; write the lower number first</source>
        <translation>范围 %1 前后颠倒；请将较小的数写在前面</translation>
    </message>
    <message>
        <source>range %1 holds more than Slurm&apos;s limit of %2 names; split it or correct it</source>
        <translation>范围 %1 超出 Slurm 的 %2 个名称上限；请拆分或更正</translation>
    </message>
    <message>
        <source>Slurm reads the open range in %1 as one number</source>
        <translation>Slurm 会将 %1 中不完整的范围读作单个数字</translation>
    </message>
    <message>
        <source>%1 goes past the limit of %2 host names; check its ranges</source>
        <translation>%1 超出 %2 个主机名的上限；请检查其范围</translation>
    </message>
    <message>
        <source>in another rack</source>
        <translation>属于另一个机柜</translation>
    </message>
    <message>
        <source>%1 matched to names that differ only in letter case or DNS suffix: %2</source>
        <translation>已将 %1 与仅大小写或 DNS 后缀不同的名称合并：%2</translation>
    </message>
    <message>
        <source>no host is shared with the other sources (%1 here, %2 there); check that the names match</source>
        <translation>与其他数据源没有共同的主机（此处为 %1，其他为 %2）；请检查名称是否一致</translation>
    </message>
    <message>
        <source>this source puts %1 %2 than an earlier source does, so the earlier source is used: %3</source>
        <translation>此数据源中有 %1 %2，与先前的数据源不同，以先前的为准：%3</translation>
    </message>
    <message>
        <source>in another NVLink domain</source>
        <translation>属于另一个 NVLink 域</translation>
    </message>
    <message>
        <source>NMX gives an NVLink domain where nvidia-smi finds none, so nvidia-smi&apos;s answer is used: %1</source>
        <translation>NMX 给出了 NVLink 域，但 nvidia-smi 未发现，以 nvidia-smi 为准：%1</translation>
    </message>
    <message>
        <source>nvidia-smi finds no NVLink domain where another source gives one, so the other source is used: %1</source>
        <translation>nvidia-smi 未发现 NVLink 域，但另一数据源给出了域，以后者为准：%1</translation>
    </message>
    <message>
        <source>BlockSizes differs from an earlier source&apos;s; the earlier source is used</source>
        <translation>BlockSizes 与先前的数据源不同，以先前的为准</translation>
    </message>
    <message>
        <source>this source puts %1 under different leaf switches than an earlier source does, so the earlier source is used: %2</source>
        <translation>此数据源中 %1 所在的 Leaf 与先前的数据源不同，以先前的为准：%2</translation>
    </message>
    <message>
        <source>an earlier source has a switch tree with the same leaves, so this one is not used; open it alone to see it</source>
        <translation>先前的数据源已有 Leaf 相同的交换机树，因此未使用此树；如需查看，请单独打开</translation>
    </message>
    <message>
        <source>the nodes of job %1 are already busy, so the job is shown as waiting</source>
        <translation>作业 %1 的节点已被占用，因此该作业转为等待</translation>
    </message>
    <message>
        <source>The pattern needs one {group} or {group/18}, as in gb-r{group}-n*.</source>
        <translation>模式中须有一个 {group} 或 {group/18}，如 gb-r{group}-n*。</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>这不是有效的正则表达式：%1。</translation>
    </message>
    <message>
        <source>Put the part that names the group in parentheses.</source>
        <translation>请用圆括号括起表示组名的部分。</translation>
    </message>
    <message>
        <source>No host name matches the pattern.</source>
        <translation>没有主机名与此模式匹配。</translation>
    </message>
    <message>
        <source>the name pattern is not a regular expression: %1</source>
        <translation>名称模式不是有效的正则表达式：%1</translation>
    </message>
    <message>
        <source>the name pattern %1 does not match %2</source>
        <translation>名称模式 %1 与 %2 不匹配</translation>
    </message>
    <message>
        <source>several instances would be named %1, so they are not renamed; give each a name of its own</source>
        <translation>多个实例都会被命名为 %1，因此未重命名；请为它们指定不同的名称</translation>
    </message>
    <message>
        <source>no entry matches a GUID or an instance id of this cluster; check that the map belongs to it</source>
        <translation>没有条目与此集群的 GUID 或实例 ID 匹配；请检查该映射是否属于此集群</translation>
    </message>
    <message>
        <source>Slurm on this machine</source>
        <translation>本机的 Slurm</translation>
    </message>
    <message>
        <source>live %1</source>
        <translation>在线 %1</translation>
    </message>
    <message>
        <source>saved %1</source>
        <translation>已保存的 %1</translation>
    </message>
    <message>
        <source>live InfiniBand</source>
        <translation>在线 InfiniBand</translation>
    </message>
    <message>
        <source>ibnetdiscover dump</source>
        <translation>ibnetdiscover 转储</translation>
    </message>
    <message>
        <source>Slurm topology</source>
        <translation>Slurm 拓扑</translation>
    </message>
    <message>
        <source>node list</source>
        <translation>节点列表</translation>
    </message>
    <message>
        <source>name map</source>
        <translation>名称映射</translation>
    </message>
    <message>
        <source>host-name pattern</source>
        <translation>主机名模式</translation>
    </message>
    <message>
        <source>designed from the catalogue</source>
        <translation>根据硬件目录设计</translation>
    </message>
    <message>
        <source>Slurm configuration</source>
        <translation>Slurm 配置</translation>
    </message>
    <message>
        <source>saved Slurm state</source>
        <translation>已保存的 Slurm 状态</translation>
    </message>
    <message>
        <source>Topograph model</source>
        <translation>Topograph 模型</translation>
    </message>
    <message>
        <source>Topograph graph</source>
        <translation>Topograph 图</translation>
    </message>
    <message>
        <source>job table</source>
        <translation>作业表</translation>
    </message>
    <message>
        <source>your edits</source>
        <translation>你的编辑</translation>
    </message>
    <message>
        <source>saved objects</source>
        <translation>已保存的对象</translation>
    </message>
    <message>
        <source>iblinkinfo output</source>
        <translation>iblinkinfo 输出</translation>
    </message>
    <message>
        <source>nvidia-smi output</source>
        <translation>nvidia-smi 输出</translation>
    </message>
    <message>
        <source>IMEX node list</source>
        <translation>IMEX 节点列表</translation>
    </message>
    <message>
        <source>inventory</source>
        <translation>资产清单</translation>
    </message>
    <message>
        <source>cabling plan</source>
        <translation>布线规划</translation>
    </message>
    <message>
        <source>%1, stale</source>
        <translation>%1，已过期</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln 个机柜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln NVLink domain(s)</source>
        <translation>
            <numerusform>%Ln 个 NVLink 域</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln 个块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln 台交换机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln leaf switch(es)</source>
        <translation>
            <numerusform>%Ln 台 Leaf 交换机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s)</source>
        <translation>
            <numerusform>%Ln 根线缆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln adapter(s)</source>
        <translation>
            <numerusform>%Ln 个适配器</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln 个 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln segment(s)</source>
        <translation>
            <numerusform>%Ln 个段</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pod(s)</source>
        <translation>
            <numerusform>%Ln 个 Pod</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln 个作业</numerusform>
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
        <translation>%1%</translation>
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
        <translation>刚刚</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) old</source>
        <translation>
            <numerusform>%Ln 分钟前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) old</source>
        <translation>
            <numerusform>%Ln 小时前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>%Ln 天前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln year(s) old</source>
        <translation>
            <numerusform>%Ln 年前</numerusform>
        </translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>This scenario</source>
        <translation>此方案</translation>
    </message>
    <message>
        <source>Added %1 of %2: %3</source>
        <translation>已添加 %1（%2）：%3</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>已移除 %1</translation>
    </message>
    <message>
        <source>Put %1 in rack %2</source>
        <translation>已将 %1 归入机柜 %2</translation>
    </message>
    <message>
        <source>Put %1 in NVLink domain %2</source>
        <translation>已将 %1 归入 NVLink 域 %2</translation>
    </message>
    <message>
        <source>Set a power budget of %1 for the racks of %2</source>
        <translation>已将 %2 所在机柜的功率预算设为 %1</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1); indent with spaces, and quote a host list that stands inside braces or starts with a bracket</source>
        <translation>这不是有效的 YAML（%1）；请用空格缩进，位于花括号内或以方括号开头的主机列表须加引号</translation>
    </message>
    <message>
        <source>the YAML nests too deeply; check that it is the right file</source>
        <translation>YAML 嵌套过深；请检查文件是否正确</translation>
    </message>
    <message>
        <source>the YAML has more than the limit of %1 values; check that it is the right file</source>
        <translation>YAML 超过 %1 个值的上限；请检查文件是否正确</translation>
    </message>
    <message>
        <source>the alias *%1 cannot be used here; write its contents out</source>
        <translation>此处不能使用别名 *%1；请直接写出其内容</translation>
    </message>
    <message>
        <source>the YAML&apos;s aliases expand to more than the size limit; check that it is the right file, or write them out</source>
        <translation>YAML 的别名展开后超过上限；请检查文件是否正确，或将别名展开写出</translation>
    </message>
    <message>
        <source>in one block</source>
        <translation>位于同一个块内</translation>
    </message>
    <message>
        <source>in blocks</source>
        <translation>位于块内</translation>
    </message>
    <message>
        <source>in one aligned group of %1</source>
        <translation>位于一个由 %1 构成的对齐组内</translation>
    </message>
    <message>
        <source>%1 aligned groups of %2</source>
        <translation>%1 个对齐组（每组 %2）</translation>
    </message>
    <message>
        <source>in at most %1</source>
        <translation>最多跨 %1</translation>
    </message>
    <message>
        <source>in at most %1 within one aligned group of %2</source>
        <translation>最多跨 %1，且位于一个由 %2 个块构成的对齐组内</translation>
    </message>
    <message>
        <source>With several segments, --nodelist must name all %1.</source>
        <translation>有多个段时，--nodelist 必须列出全部 %1。</translation>
    </message>
    <message>
        <source>, shared with no other job</source>
        <translation>，且不与其他作业共用</translation>
    </message>
    <message>
        <source>It needs %1 of %2, each %3</source>
        <translation>此作业需要 %1，每段 %2，各段%3</translation>
    </message>
    <message>
        <source>It needs %1 %2</source>
        <translation>此作业需要 %1，%2</translation>
    </message>
    <message>
        <source>%1, which the nodes of --nodelist do not allow.</source>
        <translation>%1，但 --nodelist 中的节点无法满足。</translation>
    </message>
    <message>
        <source>%1; the best candidate has %2 free.</source>
        <translation>%1；符合条件的最佳位置只有 %2 个空闲节点。</translation>
    </message>
    <message>
        <source>%1; there is room for %2, and the next best block has %3 free.</source>
        <translation>%1；目前可容纳 %2 个，其余块中最多只有 %3 个空闲节点。</translation>
    </message>
    <message>
        <source>%1, and all in one aligned group; no group has room for all of them.</source>
        <translation>%1，且全部位于同一对齐组内；没有哪个组能全部容纳。</translation>
    </message>
    <message>
        <source>%1; Slurm&apos;s search does not find that many places with enough room.</source>
        <translation>%1；Slurm 的搜索找不到这么多符合条件的位置。</translation>
    </message>
    <message>
        <source>%1; the nodes are free, but Slurm&apos;s greedy search does not find them.</source>
        <translation>%1；节点虽然空闲，但 Slurm 的贪心搜索找不到它们。</translation>
    </message>
    <message>
        <source>It needs %1, and can have only %2.</source>
        <translation>此作业需要 %1，但只能获得 %2 个。</translation>
    </message>
    <message>
        <source>%1, in slices of %2 that each stay within one %3,</source>
        <translation>%1（每 %2 个位于同一 %3）</translation>
    </message>
    <message>
        <source>It needs room for %1 and the cluster has room for %2.</source>
        <translation>此作业需要容纳 %1 的空间，而集群只能容纳 %2 个。</translation>
    </message>
    <message>
        <source>It needs room for %1 in one %2. The roomiest, %3, has room for %4.</source>
        <translation>此作业需要在同一 %2 内容纳 %1。余量最大的 %3 只能容纳 %4 个。</translation>
    </message>
    <message>
        <source>The next has room for %1.</source>
        <translation>其次的可容纳 %1 个。</translation>
    </message>
    <message>
        <source>On %1, CPUs, memory or pod slots run out before GPUs do.</source>
        <translation>在 %1 上，CPU、内存或 Pod 名额会先于 GPU 耗尽。</translation>
    </message>
    <message>
        <source>cordoned or not Ready</source>
        <translation>已封锁或未就绪</translation>
    </message>
    <message>
        <source>tainted %1</source>
        <translation>带有污点 %1</translation>
    </message>
    <message>
        <source>not selected</source>
        <translation>未被选中</translation>
    </message>
    <message>
        <source>without the label %1</source>
        <translation>缺少标签 %1</translation>
    </message>
    <message>
        <source>A pod needs %1, and no node has more than %2.</source>
        <translation>每个 Pod 需要 %1，但各节点最多只有 %2 个。</translation>
    </message>
    <message>
        <source>Kueue would admit it, because Kueue adds up the free resources of all nodes in each %1, but only %2 of its %3 would find a node.</source>
        <translation>Kueue 会准入此作业，因为它按每个 %1 汇总节点资源，但其 %3 中只有 %2 个能找到节点。</translation>
    </message>
    <message>
        <source>Not counted: %1.</source>
        <translation>未计入：%1。</translation>
    </message>
    <message>
        <source>%1 is not a level of the topology, which has %2.</source>
        <translation>%1 不是此拓扑的层级，现有层级为 %2。</translation>
    </message>
    <message>
        <source>Kueue takes a required level or a preferred one, but not both.</source>
        <translation>Kueue 接受必需层级或优先层级，但不能同时指定。</translation>
    </message>
    <message>
        <source>The preferred level lies above the required one; choose a lower preferred level.</source>
        <translation>优先层级高于必需层级；请选择更低的优先层级。</translation>
    </message>
    <message>
        <source>The slice level lies above the job&apos;s own level; choose a lower slice level.</source>
        <translation>切片层级高于作业自身的层级；请选择更低的切片层级。</translation>
    </message>
    <message>
        <source>The pod count, %1, is not a multiple of the slice size, %2.</source>
        <translation>Pod 数 %1 不是切片大小 %2 的倍数。</translation>
    </message>
    <message>
        <source>The pods could not be listed, so it is unknown which GPUs are free. Get permission to list pods, or count the nodes as free to try the job anyway.</source>
        <translation>无法列出 Pod，因此空闲情况未知。请获取列出 Pod 的权限，或将节点视为空闲后再试。</translation>
    </message>
    <message>
        <source>No source says how many GPUs the nodes have; add the output of kubectl get nodes -o json.</source>
        <translation>没有数据源给出节点的 GPU 数；请添加 kubectl get nodes -o json 的输出。</translation>
    </message>
    <message>
        <source>Neither Kueue nor KAI queues it, so it is previewed as Kueue would place it.</source>
        <translation>此作业不由 Kueue 或 KAI 排队，因此按 Kueue 的放置方式预览。</translation>
    </message>
    <message>
        <source>This assumes the node labels that would be exported.</source>
        <translation>此处假定节点带有将要导出的标签。</translation>
    </message>
    <message>
        <source>Kueue picks only the domains, because the host name is not a topology level; the preview fills their nodes in name order.</source>
        <translation>主机名不是层级，因此 Kueue 只选择域；域内节点按名称顺序填充显示。</translation>
    </message>
    <message>
        <source>DRA devices are counted as if they were nvidia.com/gpu; Kueue itself may not count them.</source>
        <translation>DRA 设备按 nvidia.com/gpu 计数；Kueue 本身可能不会计入它们。</translation>
    </message>
    <message>
        <source>The cluster has no partition called %1.</source>
        <translation>集群中没有名为 %1 的分区。</translation>
    </message>
    <message>
        <source>There is no preview under topology/%1.</source>
        <translation>topology/%1 下无法预览。</translation>
    </message>
    <message>
        <source>No source says how many nodes this request needs; add -N, --gpus-per-node or --ntasks-per-node.</source>
        <translation>没有数据源能说明这需要多少节点；请加上 -N、--gpus-per-node 或 --ntasks-per-node。</translation>
    </message>
    <message>
        <source>Partition %1 accepts no new jobs.</source>
        <translation>分区 %1 不接受新作业。</translation>
    </message>
    <message>
        <source>It needs %1 on a node, and none has more than %2.</source>
        <translation>此作业每节点需要 %1，但各节点最多只有 %2 个。</translation>
    </message>
    <message>
        <source>The node count, %1, is not a multiple of the segment size, %2.</source>
        <translation>节点数 %1 不是段大小 %2 的倍数。</translation>
    </message>
    <message>
        <source>Partition %1 is down.</source>
        <translation>分区 %1 不可用。</translation>
    </message>
    <message>
        <source>Not modelled: %1.</source>
        <translation>未建模：%1。</translation>
    </message>
    <message>
        <source>Previewed as -N %1. Submit it with that: without a node count, Slurm may choose other nodes or refuse it.</source>
        <translation>已按 -N %1 预览。提交时请带上此选项：不指定节点数时，Slurm 可能选择其他节点或拒绝此作业。</translation>
    </message>
    <message>
        <source>Slurm refuses it unless a node has %1 CPUs for its tasks.</source>
        <translation>除非节点有 %1 个 CPU 供其任务使用，否则 Slurm 会拒绝此作业。</translation>
    </message>
    <message>
        <source>No source lists partitions, so all nodes count as %1.</source>
        <translation>没有数据源列出分区，因此所有节点都视为属于 %1。</translation>
    </message>
    <message>
        <source>No default partition is known, so all nodes count; name one with -p.</source>
        <translation>默认分区未知，因此计入所有节点；请用 -p 指定分区。</translation>
    </message>
    <message>
        <source>No effect under topology/%1: %2.</source>
        <translation>在 topology/%1 下不起作用：%2。</translation>
    </message>
    <message>
        <source>The cluster has no node called %1.</source>
        <translation>集群中没有名为 %1 的节点。</translation>
    </message>
    <message>
        <source>Both --nodelist and --exclude name %1.</source>
        <translation>--nodelist 和 --exclude 都包含 %1。</translation>
    </message>
    <message>
        <source>Not every node of --nodelist is free: %1.</source>
        <translation>--nodelist 中有节点不空闲：%1。</translation>
    </message>
    <message>
        <source>This job crashes slurmctld 26.05.5, because the tree&apos;s leaves lie at different depths.</source>
        <translation>此作业会导致 slurmctld 26.05.5 崩溃，因为树中各 Leaf 的深度不同。</translation>
    </message>
    <message>
        <source>It would not fit even an empty cluster. %1</source>
        <translation>即使集群为空也无法容纳此作业。%1</translation>
    </message>
    <message>
        <source>It needs %1, which are free, but Slurm&apos;s search fails where leaves share nodes or trees share switches.</source>
        <translation>此作业需要 %1，空闲节点足够，但在 Leaf 共用节点或多棵树共用交换机时，Slurm 的搜索会失败。</translation>
    </message>
    <message>
        <source>It needs %1 under one top switch; the best has %2 free.</source>
        <translation>此作业需要同一顶层交换机下的 %1；最多只有 %2 个空闲。</translation>
    </message>
    <message>
        <source>It needs %1 under a top switch that reaches all of --nodelist; the best has %2 free.</source>
        <translation>此作业需要 %1，且须位于可达 --nodelist 全部节点的顶层交换机下；最多只有 %2 个空闲。</translation>
    </message>
    <message>
        <source>The nodes that Slurm picks span %1, but --switches allows %2, so the job waits until the maximum wait for fewer switches runs out.</source>
        <translation>Slurm 的选择跨越 %1，而 --switches 只允许 %2 台，因此作业会等到该选项的等待时间用完。</translation>
    </message>
    <message>
        <source>Jobs keep the segments that they have.</source>
        <translation>作业保持原有的分段。</translation>
    </message>
    <message>
        <source>Jobs go without --segment.</source>
        <translation>作业不使用 --segment。</translation>
    </message>
    <message>
        <source>Jobs of %1 nodes or more</source>
        <translation>%1 个节点及以上的作业</translation>
    </message>
    <message>
        <source>Where that does not divide a job, give the largest smaller size that does.</source>
        <translation>若该值不能整除作业的节点数，请改用小于它且能整除的最大值。</translation>
    </message>
    <message>
        <source>Occupancy is %1, and from %2 to %3 over %4 seeds.</source>
        <translation>占用率为 %1，在 %4 个种子下介于 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>Occupancy is %1, in one run, so its spread is unknown.</source>
        <translation>占用率为 %1，仅运行了一次，波动范围未知。</translation>
    </message>
    <message>
        <source>A job larger than a block spans %1 blocks and waits %2, on average.</source>
        <translation>大于一个块的作业平均跨越 %1 个块，等待 %2。</translation>
    </message>
    <message>
        <source>%1 is the smallest cluster tried at which jobs wait at most an hour longer than the shortest wait, %2.</source>
        <translation>在尝试过的规模中，%1 是作业等待时间与最短值（%2）相差不超过一小时的最小规模。</translation>
    </message>
    <message>
        <source>A rack count stands for that many whole blocks of %1, without the nodes that are down now.</source>
        <translation>机柜数表示同样数量的完整块（每块 %1），不考虑当前不可用的节点。</translation>
    </message>
    <message>
        <source>Even so, %1 would never fit.</source>
        <translation>即便如此，仍有 %1 始终无法容纳。</translation>
    </message>
    <message>
        <source>These figures assume a feature that Slurm does not have.</source>
        <translation>这些数据基于 Slurm 并不具备的假设性功能。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Large wait, h</source>
        <translation>大作业等待（小时）</translation>
    </message>
    <message>
        <source>The mean wait of jobs larger than a block; jobs that are still queued count with their wait so far</source>
        <translation>大于一个块的作业的平均等待时间，含仍在排队的作业已等待的时间</translation>
    </message>
    <message>
        <source>The mean number of blocks spanned by a job that is larger than one block</source>
        <translation>大于一个块的作业平均涉及的块数</translation>
    </message>
    <message>
        <source>Occupancy, %</source>
        <translation>占用率（%）</translation>
    </message>
    <message>
        <source>The share of all node time in the measured period that jobs hold; nodes that are down count in the total</source>
        <translation>统计区间内作业占用的节点·秒占全部节点（含不可用节点）的比例</translation>
    </message>
    <message>
        <source>Stranded, %</source>
        <translation>碎片（%）</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>已启动</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Jobs that had not started by the end</source>
        <translation>结束时仍未启动的作业</translation>
    </message>
    <message>
        <source>Wait, h</source>
        <translation>等待（小时）</translation>
    </message>
    <message>
        <source>The mean wait of the jobs that started. It favours small jobs, so read it together with the other columns</source>
        <translation>已启动作业的平均值。该指标偏向小作业，切勿单独参考</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重启次数</translation>
    </message>
    <message>
        <source>Job restarts after a node failure, a swap to a spare node or a move</source>
        <translation>因节点故障、换用备用节点或迁移而引起的作业重启</translation>
    </message>
    <message>
        <source>Lost, %</source>
        <translation>损失（%）</translation>
    </message>
    <message>
        <source>The percentage points of occupancy spent on making up for restarts</source>
        <translation>仅用于弥补重启损失的占用率百分点</translation>
    </message>
    <message>
        <source>Never fit</source>
        <translation>始终无法容纳</translation>
    </message>
    <message>
        <source>Nodes, up to</source>
        <translation>节点数上限</translation>
    </message>
    <message>
        <source>Median, h</source>
        <translation>中位数（小时）</translation>
    </message>
    <message>
        <source>95 %, h</source>
        <translation>P95（小时）</translation>
    </message>
    <message>
        <source>Still queued</source>
        <translation>仍在排队</translation>
    </message>
    <message>
        <source>Longest, h</source>
        <translation>最长（小时）</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>跨度</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>The mean over the random seeds, not counting time spent on making up for restarts</source>
        <translation>所有种子的平均值，不含仅用于弥补重启损失的部分</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Node-hours</source>
        <translation>节点·小时</translation>
    </message>
    <message>
        <source>Free GPUs that a pod could not use for this reason, averaged over the pods that ask for a GPU</source>
        <translation>Pod 因此原因无法使用的空闲 GPU 数，按需要 GPU 的 Pod 取平均</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Allocated, %</source>
        <translation>已分配（%）</translation>
    </message>
    <message>
        <source>The share of all GPUs that the placed pods ask for</source>
        <translation>已放置的 Pod 请求的 GPU 份额占全部 GPU 的比例</translation>
    </message>
    <message>
        <source>Gain, %</source>
        <translation>提升（%）</translation>
    </message>
    <message>
        <source>The gain over giving each pod whole GPUs</source>
        <translation>相对于为每个 Pod 分配整块 GPU 的提升</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>已放置</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>GPUs short of cores</source>
        <translation>缺 CPU 核的 GPU</translation>
    </message>
    <message>
        <source>GPUs short of memory</source>
        <translation>缺内存的 GPU</translation>
    </message>
    <message>
        <source>GPUs in slivers</source>
        <translation>份额零碎的 GPU</translation>
    </message>
    <message>
        <source>GPUs rounded up</source>
        <translation>向上取整的 GPU</translation>
    </message>
    <message>
        <source>GPU capacity that is held but not needed, by pods that ask for only a share of a GPU</source>
        <translation>被只请求部分 GPU 份额的 Pod 占用但并不需要的 GPU 容量</translation>
    </message>
    <message>
        <source>The queue is a model of Slurm&apos;s, not a copy: first come, first served with EASY backfill, without priorities, preemption or limits.</source>
        <translation>此队列是 Slurm 队列的模型而非复刻：先到先服务加 EASY 回填，不含优先级、抢占和限额。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>day %1, %2</source>
        <translation>第 %1 天 %2</translation>
    </message>
    <message>
        <source>A baseline that ignores topology, and takes the first free nodes.</source>
        <translation>基线策略：忽略拓扑，选取最靠前的空闲节点。</translation>
    </message>
    <message>
        <source>A policy that Slurm does not have: each segment goes to the fullest block that has room for it.</source>
        <translation>Slurm 没有的假设性策略：每个段放入能容纳它的最满的块。</translation>
    </message>
    <message>
        <source>The nodes that Slurm picks, under this cluster&apos;s blocks or tree.</source>
        <translation>Slurm 按此集群的块或树选择的节点。</translation>
    </message>
    <message>
        <source>A policy that Slurm does not have: it keeps room for large jobs in one piece, and does not backfill a small job that would break that room up.</source>
        <translation>Slurm 没有的假设性策略：保持大空位完整，不回填会破坏大空位的小作业。</translation>
    </message>
    <message>
        <source>%1, for which the default partition has no room even with its %2 idle</source>
        <translation>%1，即使默认分区的 %2 全部空闲也无法容纳</translation>
    </message>
    <message>
        <source>%1, but its node count is not a multiple of that segment size</source>
        <translation>%1，而该段大小不能整除节点数</translation>
    </message>
    <message>
        <source>%1 could never start, and were left out of the simulation: %2. The first asks for %3</source>
        <translation>%1 始终无法启动，未参与模拟：%2。其中第一个请求 %3</translation>
    </message>
    <message>
        <source>the default partition has no nodes, or uses a ring or torus topology, for which Slurm&apos;s choice of nodes is not modelled</source>
        <translation>默认分区没有节点，或使用 ring 或 torus 拓扑，其节点选择未建模</translation>
    </message>
    <message>
        <source>a block has only %1, so the number of spare nodes per block must be lower than that</source>
        <translation>每个块只有 %1，备用节点须少于此数</translation>
    </message>
    <message>
        <source>every job has ended before measuring starts, at %1; start measuring earlier</source>
        <translation>所有作业在统计开始（%1）之前均已结束；请提前开始统计</translation>
    </message>
    <message>
        <source>%1 ran more than an hour past the time limit, although Slurm would have ended them</source>
        <translation>%1 超出时限一小时以上，Slurm 本会终止它们</translation>
    </message>
    <message>
        <source>segments and block sizes need NVLink domains, and the default partition has none; add a topology.conf for topology/block</source>
        <translation>分段和块大小需要 NVLink 域，但默认分区中没有；请添加用于 topology/block 的 topology.conf</translation>
    </message>
    <message>
        <source>a rack count must be from 1 to %1</source>
        <translation>机柜数必须在 1 到 %1 之间</translation>
    </message>
    <message>
        <source>the first block size must be at most %1, as no block has more nodes</source>
        <translation>第一个块大小不得超过 %1，因为没有哪个块有更多节点</translation>
    </message>
    <message>
        <source>the policy &quot;none&quot; ignores segments; choose another policy</source>
        <translation>none 策略会忽略分段；请选择其他策略</translation>
    </message>
    <message>
        <source>block sizes matter only under the policy &quot;slurm&quot;</source>
        <translation>块大小仅在 slurm 策略下起作用</translation>
    </message>
    <message>
        <source>there is nothing to try</source>
        <translation>没有可尝试的配置</translation>
    </message>
    <message>
        <source>write segment rules as given, none, one size such as 16, or FROM:SEGMENT pairs such as 8:4,32:16</source>
        <translation>分段规则请写作 given、none、一个大小（如 16），或 FROM:SEGMENT 对（如 8:4,32:16）</translation>
    </message>
    <message>
        <source>write the mix as NODES:SEGMENT:JOBS, such as 2:2:5000,64:16:300, with at most %1 jobs</source>
        <translation>作业构成请写作 NODES:SEGMENT:JOBS，如 2:2:5000,64:16:300，最多 %1 个作业</translation>
    </message>
    <message>
        <source>the nodes %1 share a block, but the pattern gives it several names (%2); make the pattern capture less of the node names</source>
        <translation>节点 %1 属于同一个块，却得出不同的块名 %2；请缩小名称的捕获范围</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a block; use letters, digits, &apos;-&apos;, &apos;_&apos; and &apos;.&apos;, and write a capture as ${1}</source>
        <translation>“%1”不能用作块名；请使用字母、数字、“-”、“_”和“.”，捕获组写作 ${1}</translation>
    </message>
    <message>
        <source>the blocks of %1 and %2 would both be called %3; make the pattern capture more of the node names</source>
        <translation>%1 和 %2 所在的块都会被命名为 %3；请扩大名称的捕获范围</translation>
    </message>
    <message>
        <source>the blocks of %1 are inferred; no source says that they share NVLink</source>
        <translation>%1 所在的块是推断的；没有数据源表明它们共用 NVLink</translation>
    </message>
    <message>
        <source>Slurm cannot read past a byte-order mark; save the file as UTF-8 without one</source>
        <translation>Slurm 无法读取带字节顺序标记（BOM）的文件；请保存为不带 BOM 的 UTF-8</translation>
    </message>
    <message>
        <source>Include %1 nests too deeply; a file probably includes itself</source>
        <translation>Include %1 嵌套过深；可能有文件包含了自身</translation>
    </message>
    <message>
        <source>Include %1 goes past the limit of %2 includes or %3 MiB of them; include each file once</source>
        <translation>Include %1 超过 %2 个包含文件或合计 %3 MiB 的上限；每个文件请只包含一次</translation>
    </message>
    <message>
        <source>cannot include %1: %2</source>
        <translation>无法包含 %1：%2</translation>
    </message>
    <message>
        <source>%1 is given twice and the later one counts; remove one</source>
        <translation>%1 出现了两次，以后者为准；请删除一个</translation>
    </message>
    <message>
        <source>skipped &quot;%1&quot;; Slurm would refuse the file with this line in it</source>
        <translation>已跳过“%1”；文件中若有此行，Slurm 会拒绝该文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not Key=Value; a value ends at the first space, so check for a stray space or a line cut short</source>
        <translation>“%1”不是 Key=Value 格式；值在第一个空格处结束，请检查是否有多余空格或行被截断</translation>
    </message>
    <message>
        <source>a line cannot start with %1; it needs SwitchName, BlockName or BlockSizes</source>
        <translation>行不能以 %1 开头；须以 SwitchName、BlockName 或 BlockSizes 开头</translation>
    </message>
    <message>
        <source>topology/%1 does not know %2; keep each kind of topology in a file of its own</source>
        <translation>topology/%1 不识别 %2；请将每种拓扑放在单独的文件中</translation>
    </message>
    <message>
        <source>%1 cannot follow BlockSizes; give it a line of its own</source>
        <translation>%1 不能跟在 BlockSizes 之后；请另起一行</translation>
    </message>
    <message>
        <source>Slurm %1 does not know %2; 23.11 takes BlockLevels, such as 0,2, and later releases BlockSizes, such as 18,72</source>
        <translation>Slurm %1 不识别 %2；23.11 使用 BlockLevels（如 0,2），之后的版本使用 BlockSizes（如 18,72）</translation>
    </message>
    <message>
        <source>BlockLevels is %1; write numbers or ranges from 0 to 15</source>
        <translation>BlockLevels 为 %1；请填写 0 到 15 之间的数字或范围</translation>
    </message>
    <message>
        <source>LinkSpeed is %1; write a whole number without a unit</source>
        <translation>LinkSpeed 为 %1；请填写不带单位的整数</translation>
    </message>
    <message>
        <source>%1 is not a key of this line; it takes %2</source>
        <translation>%1 不是此行可用的键；可用的键为 %2</translation>
    </message>
    <message>
        <source>The plugin changes from topology/%1 to topology/%2</source>
        <translation>插件从 topology/%1 变为 topology/%2</translation>
    </message>
    <message>
        <source>Block sizes change from %1 to %2</source>
        <translation>块大小从 %1 变为 %2</translation>
    </message>
    <message>
        <source>The geometry or the options change</source>
        <translation>几何结构或选项有变化</translation>
    </message>
    <message>
        <source>LinkSpeed of %1 changes</source>
        <translation>%1 的 LinkSpeed 有变化</translation>
    </message>
    <message>
        <source>%1 is renamed %2</source>
        <translation>%1 重命名为 %2</translation>
    </message>
    <message>
        <source>Added %1: %2</source>
        <translation>已添加 %1：%2</translation>
    </message>
    <message>
        <source>Removed %1: %2</source>
        <translation>已移除 %1：%2</translation>
    </message>
    <message>
        <source>New in %1: %2</source>
        <translation>%1 中新增：%2</translation>
    </message>
    <message>
        <source>Gone from %1: %2</source>
        <translation>从 %1 中消失：%2</translation>
    </message>
    <message>
        <source>Moved from %1 to %2: %3</source>
        <translation>从 %1 移至 %2：%3</translation>
    </message>
    <message>
        <source>In a new position, which changes where jobs go: %1</source>
        <translation>位置已变化，这会改变作业的去向：%1</translation>
    </message>
    <message>
        <source>The default topology changes from %1 to %2</source>
        <translation>默认拓扑从 %1 变为 %2</translation>
    </message>
    <message>
        <source>Removed the topology %1</source>
        <translation>已移除拓扑 %1</translation>
    </message>
    <message>
        <source>Added the topology %1, of topology/%2</source>
        <translation>已添加拓扑 %1，类型为 topology/%2</translation>
    </message>
    <message>
        <source>%1. It affects %2: %3</source>
        <translation>%1。影响 %2：%3</translation>
    </message>
    <message>
        <source>Slurm %1 refuses a block smaller than the base block size, so the base size is lowered from %3 to %2; a job of more than %2 nodes may then span NVLink domains</source>
        <translation>Slurm %1 拒绝小于基础大小的块，因此基础大小取 %2 而非 %3；超过 %2 个节点的作业可能会跨越 NVLink 域</translation>
    </message>
    <message>
        <source>fewer than %1 in %2</source>
        <translation>%2 中不足 %1</translation>
    </message>
    <message>
        <source>the base block size splits %1 into several blocks, in order of node name</source>
        <translation>基础大小会按节点名称将 %1 切分为多个块</translation>
    </message>
    <message>
        <source>jobs of the base block size, %1, leave %2 unused (stranded): %3</source>
        <translation>规模为基础大小（%1）的作业会使 %2 成为碎片：%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an sbatch option; write flags such as -N 32 --segment=16</source>
        <translation>“%1”不是 sbatch 选项；请写成 -N 32 --segment=16 这样的形式</translation>
    </message>
    <message>
        <source>%1 needs a time such as 90, 1:30:00 or 2-12, not &quot;%2&quot;</source>
        <translation>%1 需要 90、1:30:00 或 2-12 这样的时间，而不是“%2”</translation>
    </message>
    <message>
        <source>the GPU type %1</source>
        <translation>GPU 类型 %1</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1 需要一个值</translation>
    </message>
    <message>
        <source>%1 needs a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 需要 %2 到 %3 之间的整数，而不是“%4”</translation>
    </message>
    <message>
        <source>%1 names a file, which is not read; give its hosts as a list</source>
        <translation>%1 指定的是文件，不会被读取；请以列表形式给出其中的主机</translation>
    </message>
    <message>
        <source>a quote is not closed; add the closing quote</source>
        <translation>引号未闭合；请补上右引号</translation>
    </message>
    <message>
        <source>only the first component of a heterogeneous job is previewed</source>
        <translation>异构作业仅预览第一个组件</translation>
    </message>
    <message>
        <source>sbatch ignores an indented #SBATCH line; move it to the margin</source>
        <translation>sbatch 会忽略缩进的 #SBATCH 行；请顶格书写</translation>
    </message>
    <message>
        <source>sbatch ignores #SBATCH lines after the first command; move this one up</source>
        <translation>sbatch 会忽略第一条命令之后的 #SBATCH 行；请将此行上移</translation>
    </message>
    <message>
        <source>there is no #SBATCH line before the first command; check that it is a batch script</source>
        <translation>第一条命令之前没有 #SBATCH 行；请检查这是否为批处理脚本</translation>
    </message>
    <message>
        <source>Slurm %1 has no topology/ring, which came with 26.05</source>
        <translation>Slurm %1 没有 topology/ring，它自 26.05 起才提供</translation>
    </message>
    <message>
        <source>nothing is defined, and topology/%1 needs at least one switch, block, ring or torus</source>
        <translation>未定义任何内容，而 topology/%1 至少需要一个交换机、块、ring 或 torus</translation>
    </message>
    <message>
        <source>%1 is already defined on line %2; rename one of them</source>
        <translation>%1 已在第 %2 行定义；请重命名其中一个</translation>
    </message>
    <message>
        <source>Slurm drops %1, which the cluster&apos;s node list does not have; check spelling and zero padding</source>
        <translation>集群的节点列表中没有 %1，Slurm 会将其丢弃；请检查拼写和前导零</translation>
    </message>
    <message>
        <source>the topology leaves out %1, so no job can combine them with nodes that are in the topology: %2</source>
        <translation>拓扑遗漏了 %1，作业将无法把它们与其他节点混用：%2</translation>
    </message>
    <message>
        <source>%1 is empty, which Slurm allows only since 25.05; remove it</source>
        <translation>%1 为空，Slurm 自 25.05 起才允许这样做；请将其删除</translation>
    </message>
    <message>
        <source>the number that ends %1 is too long for a host list, so Slurm may read it as another name; end the name with a letter</source>
        <translation>%1 末尾的数字对主机列表而言过长，Slurm 可能将其读作其他名称；请让名称以字母结尾</translation>
    </message>
    <message>
        <source>%1 lists %2, and so does %3; Slurm places jobs badly unless each node is under one leaf switch</source>
        <translation>%1 和 %3 都列出了 %2；每个节点应只属于一个 Leaf，否则 Slurm 的作业放置效果不佳</translation>
    </message>
    <message>
        <source>%1 lists %2, and so does %3; remove them from one of the two</source>
        <translation>%1 和 %3 都列出了 %2；请从其中一处删除</translation>
    </message>
    <message>
        <source>%1 lists %2, and so does %3; Slurm accepts that, but a node has only one NVLink domain, so remove it from one of the two</source>
        <translation>%1 和 %3 都列出了 %2；Slurm 可以接受，但一个节点只属于一个 NVLink 域，请从其中一处删除</translation>
    </message>
    <message>
        <source>no block has a node of the cluster; add nodes to at least one</source>
        <translation>所有块都不含集群中的节点；请至少为一个块添加节点</translation>
    </message>
    <message>
        <source>Slurm reads block names as a host list, which %1 is not; remove the bracket</source>
        <translation>Slurm 将块名按主机列表解析，而 %1 不是有效的主机列表；请删除方括号</translation>
    </message>
    <message>
        <source>%1 has %2, and Slurm %3 needs every block to have exactly %4; even them out, or use topology/tree</source>
        <translation>%1 有 %2，而 Slurm %3 要求每个块恰好有 %4 个；请使各块大小一致，或使用 topology/tree</translation>
    </message>
    <message>
        <source>%1 has %2, and Slurm %3 refuses a block below the base size, %4; lower that, or leave its nodes out</source>
        <translation>%1 有 %2，而 Slurm %3 拒绝小于基础大小（%4）的块；请调低基础大小，或略去该块的节点</translation>
    </message>
    <message>
        <source>ring %1 has more than %2; split it</source>
        <translation>ring %1 超过 %2；请拆分</translation>
    </message>
    <message>
        <source>switch name %1 is longer than 64 characters; shorten it</source>
        <translation>交换机名称 %1 超过 64 个字符；请缩短</translation>
    </message>
    <message>
        <source>switch %1 has both Nodes and Switches; move its nodes to a leaf of their own</source>
        <translation>交换机 %1 同时有 Nodes 和 Switches；请将其节点移到单独的 Leaf</translation>
    </message>
    <message>
        <source>the empty Switches of %1 crashes slurmctld; remove the key</source>
        <translation>%1 的 Switches 为空，会导致 slurmctld 崩溃；请删除该键</translation>
    </message>
    <message>
        <source>switch %1 is never defined; add a SwitchName line for it, or remove it from %2</source>
        <translation>交换机 %1 未定义；请为其添加 SwitchName 行，或将其从 %2 中删除</translation>
    </message>
    <message>
        <source>switch %1 lies below itself, a cycle; Switches must list only children</source>
        <translation>交换机 %1 位于自身之下，形成环路；Switches 只能列出下级交换机</translation>
    </message>
    <message>
        <source>no switch reaches every node, so no job can span %1; that is right for separate fabrics</source>
        <translation>没有交换机可达所有节点，因此作业无法跨越 %1；若为相互独立的网络，这是正常的</translation>
    </message>
    <message>
        <source>the leaves under %1 are at different depths, which makes some jobs crash slurmctld 26.05.5; add a switch above the shallower leaves</source>
        <translation>%1 下各 Leaf 的深度不同，某些作业会因此导致 slurmctld 26.05.5 崩溃；请在较浅的 Leaf 之上添加交换机</translation>
    </message>
    <message>
        <source>BlockSizes has %1, which is out of range; start with the nodes in one block, such as 18</source>
        <translation>BlockSizes 中的 %1 超出范围；请以单个块的节点数开头，如 18</translation>
    </message>
    <message>
        <source>BlockSizes has %1, which is not %2 times a power of two; use sizes such as %3</source>
        <translation>BlockSizes 中的 %1 不是 %2 乘以 2 的幂；请使用 %3 这样的大小</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a block size; write whole numbers, such as 18,36</source>
        <translation>“%1”不是块大小；请填写整数，如 18,36</translation>
    </message>
    <message>
        <source>this layout takes its base size, %1, from the smallest domain, %2, though others have %3; give block sizes, or use the fabric layout</source>
        <translation>此布局的基础大小 %1 取自最小的域 %2，而其他域有 %3；请指定块大小，或使用 fabric 布局</translation>
    </message>
    <message>
        <source>the base block size, %1, splits NVLink domains in order of node name, and leaves %2 stranded in incomplete blocks: %3</source>
        <translation>基础大小 %1 会按节点名称切分域，使 %2 落入不满的块而成为碎片：%3</translation>
    </message>
    <message>
        <source>the topograph layout needs block sizes that ascend, not %1</source>
        <translation>topograph 布局要求块大小递增，而不是 %1</translation>
    </message>
    <message>
        <source>%1 must be a mapping of x, y and z</source>
        <translation>%1 必须是包含 x、y 和 z 的映射</translation>
    </message>
    <message>
        <source>dims make %1 cells, but there are %2 nodes; give exactly one for each cell</source>
        <translation>dims 构成 %1 个单元，但有 %2 个节点；每个单元须恰好对应一个节点</translation>
    </message>
    <message>
        <source>a region must have nodes, lie within the torus, and overlap no other</source>
        <translation>区域必须包含节点、位于 torus 之内，且不与其他区域重叠</translation>
    </message>
    <message>
        <source>a placement needs dims above 0, and its dims, anchor_seed and anchor_spacing must lie within the torus</source>
        <translation>placement 的 dims 须大于 0，且其 dims、anchor_seed 和 anchor_spacing 必须位于 torus 之内</translation>
    </message>
    <message>
        <source>a torus needs a name, and dims with x, y and z above 0</source>
        <translation>torus 需要名称，以及 x、y、z 均大于 0 的 dims</translation>
    </message>
    <message>
        <source>a torus has either nodes or regions; remove one of them</source>
        <translation>torus 只能有 nodes 或 regions 之一；请删除其中一个</translation>
    </message>
    <message>
        <source>partition %1 asks for the topology &quot;%2&quot;, which this file does not define; add it, or change slurm.conf</source>
        <translation>分区 %1 要求的拓扑“%2”未在此文件中定义；请添加，或修改 slurm.conf</translation>
    </message>
    <message>
        <source>Slurm %1 ignores topology.yaml, which came with 25.05; use topology.conf</source>
        <translation>Slurm %1 会忽略 topology.yaml，它自 25.05 起才受支持；请使用 topology.conf</translation>
    </message>
    <message>
        <source>Slurm ignores topology.conf until slurm.conf sets TopologyPlugin; set it, and validate with that plugin</source>
        <translation>slurm.conf 设置 TopologyPlugin 之前，Slurm 会忽略 topology.conf；请先设置，再用该插件校验</translation>
    </message>
    <message>
        <source>Slurm before 26.05 does not read this value of %1 as %2, and converts it; write the value in another form</source>
        <translation>26.05 之前的 Slurm 不会将 %1 的这个值视为 %2，而会进行转换；请换一种写法</translation>
    </message>
    <message>
        <source>%1 must be a single value, not a list or a mapping; write a host list as one quoted text</source>
        <translation>%1 必须是单个值，不能是列表或映射；主机列表请写成一个带引号的字符串</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>%1 takes whole numbers, not &quot;%2&quot;</source>
        <translation>%1 接受整数，而不是“%2”</translation>
    </message>
    <message>
        <source>%1 has no value; give it a list, or remove it</source>
        <translation>%1 没有值；请为其提供列表，或将其删除</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>each item of %1 must be a mapping of keys and values; check the indentation</source>
        <translation>%1 的每一项都必须是键值映射；请检查缩进</translation>
    </message>
    <message>
        <source>Slurm ignores the key %1; here it reads %2</source>
        <translation>Slurm 会忽略键 %1；此处可识别的是 %2</translation>
    </message>
    <message>
        <source>the file must be a list of topologies, each starting with &quot;- topology: NAME&quot;</source>
        <translation>文件必须是拓扑列表，每项以“- topology: NAME”开头</translation>
    </message>
    <message>
        <source>%1 must hold a mapping; check the indentation of the lines below it</source>
        <translation>%1 必须包含映射；请检查其下各行的缩进</translation>
    </message>
    <message>
        <source>Slurm %1 needs topology &quot;%2&quot; to have exactly one of %3, and it has %4</source>
        <translation>Slurm %1 要求拓扑“%2”恰好包含 %3 中的一项，而实际有 %4 项</translation>
    </message>
    <message>
        <source>this item has no name; add &quot;%1: NAME&quot;</source>
        <translation>此项没有名称；请添加“%1: NAME”</translation>
    </message>
    <message>
        <source>switch %1 has both nodes and children, so Slurm ignores its children; remove one key</source>
        <translation>交换机 %1 同时有 nodes 和 children，Slurm 会忽略其 children；请删除其中一个键</translation>
    </message>
    <message>
        <source>an earlier topology is also called &quot;%1&quot;, so no partition can choose between them; rename one</source>
        <translation>前面已有名为“%1”的拓扑，分区无法区分二者；请重命名其中一个</translation>
    </message>
    <message>
        <source>an earlier topology is already the default, so &quot;%1&quot; is not; remove one cluster_default</source>
        <translation>前面已有默认拓扑，因此“%1”不是默认拓扑；请删除一个 cluster_default</translation>
    </message>
    <message>
        <source>there is not enough memory; check that the input is the right one, or allow the program more</source>
        <translation>内存不足；请检查输入是否正确，或允许程序使用更多内存</translation>
    </message>
    <message>
        <source>there is no such file; check the path</source>
        <translation>文件不存在；请检查路径</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>it is larger than the limit of 1 GiB; check that it is the right file</source>
        <translation>超过 1 GiB 的上限；请检查文件是否正确</translation>
    </message>
    <message>
        <source>this is a pipe or a device; name a file</source>
        <translation>这是管道或设备；请指定文件</translation>
    </message>
    <message>
        <source>cannot write it: %1. Nothing was changed; check that the folder exists, is writable and has room</source>
        <translation>无法写入：%1。未做任何更改；请检查文件夹是否存在、可写且空间充足</translation>
    </message>
    <message>
        <source>its subgraphs expand to more edges than the limit</source>
        <translation>其子图展开后的边数超过上限</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>嵌套过深</translation>
    </message>
    <message>
        <source>the reply of %1 was cut short; check the network and any proxy, and try again</source>
        <translation>%1 的响应被截断；请检查网络和代理，然后重试</translation>
    </message>
    <message>
        <source>cannot reach %1 (%2); check the address and the network</source>
        <translation>无法访问 %1（%2）；请检查地址和网络</translation>
    </message>
    <message>
        <source>web address</source>
        <translation>网址</translation>
    </message>
    <message>
        <source>this is not a whole address; write it as https://host/path</source>
        <translation>地址不完整；请写作 https://host/path</translation>
    </message>
    <message>
        <source>%1 is a link-local or instance metadata address, which is never contacted; give the service&apos;s own address</source>
        <translation>%1 是链路本地地址或实例元数据地址，此类地址一律不访问；请提供服务自身的地址</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form; choose the file of your certificate authority</source>
        <translation>%1 中没有 PEM 格式的证书；请选择证书颁发机构的文件</translation>
    </message>
    <message>
        <source>the certificate of %1 is not trusted (%2). It was issued to %3 by %4, and is valid until %5. Give the file of its certificate authority, or trust this SHA-256 fingerprint if you know that it is the server&apos;s: %6</source>
        <translation>%1 的证书不受信任（%2）。该证书由 %4 颁发给 %3，有效期至 %5。请提供其颁发机构的文件；若以下 SHA-256 指纹确属该服务器，也可信任该指纹：%6</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>a reply is larger than the limit of %1 MiB; check the address, or ask for less</source>
        <translation>响应超过 %1 MiB 的上限；请检查地址，或缩小请求范围</translation>
    </message>
    <message>
        <source>%1 stopped answering for %2 s; check the network, or allow a longer time-out</source>
        <translation>%1 已有 %2 秒无响应；请检查网络，或延长超时时间</translation>
    </message>
    <message>
        <source>the server redirects to %1, and credentials are not sent after a redirect; if you trust that address, give it instead</source>
        <translation>服务器重定向到 %1，凭据不会随之发送；若信任该地址，请直接改用它</translation>
    </message>
    <message>
        <source>the server refused the login; renew the context&apos;s credentials, so that kubectl works</source>
        <translation>服务器拒绝登录；请更新此上下文的凭据，确保 kubectl 可用</translation>
    </message>
    <message>
        <source>the server answered with HTTP status %1; check the address and your access to it</source>
        <translation>服务器返回 HTTP 状态码 %1；请检查地址和访问权限</translation>
    </message>
    <message>
        <source>the server is not trusted (%1); check the kubeconfig&apos;s certificate-authority and tls-server-name</source>
        <translation>服务器不受信任（%1）；请检查 kubeconfig 的 certificate-authority 和 tls-server-name</translation>
    </message>
    <message>
        <source>this context logs in by running %1, which you have not allowed; on the command line, add --allow-exec</source>
        <translation>此上下文通过运行 %1 登录，而你尚未允许；在命令行中请加上 --allow-exec</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is not checked, as the kubeconfig has insecure-skip-tls-verify</source>
        <translation>kubeconfig 设置了 insecure-skip-tls-verify，因此不校验服务器证书</translation>
    </message>
    <message>
        <source>the server is at a link-local or instance metadata address, which is never contacted; check the kubeconfig</source>
        <translation>服务器位于链路本地地址或实例元数据地址，此类地址一律不访问；请检查 kubeconfig</translation>
    </message>
    <message>
        <source>the client key is missing, encrypted, or neither RSA nor EC; check the kubeconfig&apos;s user</source>
        <translation>客户端密钥缺失、已加密，或既非 RSA 也非 EC；请检查 kubeconfig 的 user</translation>
    </message>
    <message>
        <source>the server repeats one page of the list; check any proxy in front of it</source>
        <translation>服务器重复返回列表的同一页；请检查其前端的代理</translation>
    </message>
    <message>
        <source>no kubeconfig has a context; set KUBECONFIG, or name the file</source>
        <translation>所有 kubeconfig 中都没有上下文；请设置 KUBECONFIG，或指定文件</translation>
    </message>
    <message>
        <source>there is no context &quot;%1&quot;; name one of: %2</source>
        <translation>没有上下文“%1”；请指定以下之一：%2</translation>
    </message>
    <message>
        <source>%1:%2: this is not valid YAML; correct it, so that kubectl works</source>
        <translation>%1:%2：这不是有效的 YAML；请更正，确保 kubectl 可用</translation>
    </message>
    <message>
        <source>the context names the %1 &quot;%2&quot;, which no kubeconfig defines; add it</source>
        <translation>上下文引用的 %1“%2”未在任何 kubeconfig 中定义；请添加</translation>
    </message>
    <message>
        <source>%1:%2: the cluster&apos;s server is not an address; write it as https://host:port</source>
        <translation>%1:%2：集群的 server 不是有效地址；请写作 https://host:port</translation>
    </message>
    <message>
        <source>%1:%2: a login with %3 is not supported; use a token, a client certificate or an exec plug-in</source>
        <translation>%1:%2：不支持使用 %3 登录；请使用令牌、客户端证书或 exec 插件</translation>
    </message>
    <message>
        <source>%1 gave no credential (%2); log in so that kubectl works without a prompt</source>
        <translation>%1 未提供凭据（%2）；请先登录，确保 kubectl 无需交互即可使用</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>退出状态 %1</translation>
    </message>
    <message>
        <source>cannot start %1 (%2); check that it is installed</source>
        <translation>无法启动 %1（%2）；请检查是否已安装</translation>
    </message>
    <message>
        <source>%1 took more than %2 s, or printed more than 1 GiB; try it in a terminal</source>
        <translation>%1 耗时超过 %2 秒，或输出超过 1 GiB；请在终端中尝试运行</translation>
    </message>
    <message>
        <source>this is not a host for ssh; write HOST, USER@HOST or USER@HOST:PORT</source>
        <translation>这不是有效的 ssh 主机；请写作 HOST、USER@HOST 或 USER@HOST:PORT</translation>
    </message>
    <message>
        <source>ssh failed (%1); check that &quot;ssh %2&quot; logs in without asking for anything</source>
        <translation>ssh 失败（%1）；请检查“ssh %2”能否无需交互直接登录</translation>
    </message>
    <message>
        <source>a command failed (%1); check that it works in a terminal there</source>
        <translation>命令失败（%1）；请检查它能否在该主机的终端中运行</translation>
    </message>
    <message>
        <source>The node table, as CSV</source>
        <translation>节点表（CSV）</translation>
    </message>
    <message>
        <source>no source describes the fabric; add an ibnetdiscover dump or a tree topology.conf</source>
        <translation>没有数据源描述网络；请添加 ibnetdiscover 转储或树形 topology.conf</translation>
    </message>
    <message>
        <source>The fabric, as Graphviz DOT</source>
        <translation>网络（Graphviz DOT）</translation>
    </message>
    <message>
        <source>an open finding affects this export: %1</source>
        <translation>有未解决的问题影响此导出：%1</translation>
    </message>
    <message>
        <source>in all, %1 open findings affect this export; the Findings panel and the check command list them</source>
        <translation>共有 %1 个未解决的问题影响此导出；可在“问题”面板中或用 check 命令查看</translation>
    </message>
    <message>
        <source>no host has a name, so there is nothing to export; add a name map for the adapters</source>
        <translation>所有主机都没有名称，因此没有可导出的内容；请为适配器添加名称映射</translation>
    </message>
    <message>
        <source>this undo file is for the server %1, not %2; choose the context of that server</source>
        <translation>此文件撤销的是 %1 而非 %2 上的变更；请选择对应的上下文</translation>
    </message>
    <message>
        <source>the result is empty, so nothing is applied and nothing is removed</source>
        <translation>结果为空，因此不应用也不移除任何内容</translation>
    </message>
    <message>
        <source>the dry run was stopped, and nothing was changed</source>
        <translation>试运行已停止，未做任何更改</translation>
    </message>
    <message>
        <source>; publish it under another name</source>
        <translation>；请换一个名称发布</translation>
    </message>
    <message>
        <source>the cluster does not serve %1 in API version %2; install its controller, or choose a version that the cluster has</source>
        <translation>集群未在 %2 中提供 %1；请安装其控制器，或选择集群现有的版本</translation>
    </message>
    <message>
        <source>Rackwright does not apply %1</source>
        <translation>Rackwright 不会应用 %1</translation>
    </message>
    <message>
        <source>%1 left out, because the cluster does not have them and Rackwright never creates nodes: %2</source>
        <translation>已略去 %1，因为集群中没有它们，且不会创建节点：%2</translation>
    </message>
    <message>
        <source>%1 left out, as they were replaced since the source was read; read it again: %2</source>
        <translation>已略去 %1，因为它们在读取数据源之后已被替换；请重新读取：%2</translation>
    </message>
    <message>
        <source>the cluster has none of these nodes, so nothing is applied and nothing is removed; check the context</source>
        <translation>这些节点均不在集群中，因此不应用也不移除任何内容；请检查上下文</translation>
    </message>
    <message>
        <source>the keys that Rackwright set earlier are removed from %1, which this export no longer includes: %2</source>
        <translation>将从 %1 上移除本工具写入的键，因为此导出已不再包含它们：%2</translation>
    </message>
    <message>
        <source>objects that Rackwright created earlier are deleted, because this export no longer includes them: %1</source>
        <translation>将删除本工具创建的对象，因为此导出已不再包含它们：%1</translation>
    </message>
    <message>
        <source>Rackwright&apos;s label %1 stays on %2, because the node labels are the only source of the fabric; add another source to have it removed</source>
        <translation>本工具的标签 %1 仍保留在 %2 上，因为除标签外没有数据源提供网络信息；添加此类数据源后即可将其移除</translation>
    </message>
    <message>
        <source>the label %1, which %2 owns, stays on %3, although this topology has no such tier</source>
        <translation>%2 的标签 %1 仍保留在 %3 上，尽管此拓扑没有这一层</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>创建 %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>%1, in conflict with %2</source>
        <translation>%1，与 %2 冲突</translation>
    </message>
    <message>
        <source>In %1 (%2): %3 to create, %4 to change, %5 to delete, %6 unchanged.</source>
        <translation>在 %1（%2）中：将创建 %3 个，更改 %4 个，删除 %5 个，%6 个不变。</translation>
    </message>
    <message>
        <source>someone changed it after the dry run</source>
        <translation>试运行后有人更改了它</translation>
    </message>
    <message>
        <source>nothing was applied, as the dry run failed or was for another server</source>
        <translation>未应用任何内容，因为试运行失败或针对的是另一台服务器</translation>
    </message>
    <message>
        <source>nothing was applied, because other field managers own fields that would change; to take those fields over on the command line, add --force-conflicts</source>
        <translation>未应用任何内容，因为将变更的内容归他方所有；如需在命令行中接管，请加上 --force-conflicts</translation>
    </message>
    <message>
        <source>nothing was applied, because this undo file already exists and may be needed to undo an earlier run; name another file</source>
        <translation>未应用任何内容，因为此文件已存在，可能用于撤销先前的运行；请另指定一个文件</translation>
    </message>
    <message>
        <source>you stopped it</source>
        <translation>你已将其停止</translation>
    </message>
    <message>
        <source>the first %1 of %2 changes were made, and it stopped at %3 (%4). Apply again for the rest, or undo with the saved file</source>
        <translation>已完成 %2 项变更中的前 %1 项，在 %3 处停止（%4）。请再次应用以完成其余变更，或用保存的文件撤销</translation>
    </message>
    <message>
        <source>%1 left out, as Kubernetes does not have them: %2</source>
        <translation>已略去 %1，因为 Kubernetes 中没有它们：%2</translation>
    </message>
    <message>
        <source>no source shows a node with the label %1; add the cluster&apos;s nodes, or check its spelling</source>
        <translation>所有数据源中都没有带标签 %1 的节点；请添加集群的节点，或检查拼写</translation>
    </message>
    <message>
        <source>no selected node has a known place, so there is nothing to publish; add a source of topology</source>
        <translation>所选节点的位置均未知，因此没有可发布的内容；请添加拓扑数据源</translation>
    </message>
    <message>
        <source>the nodes&apos; uids are unknown, so kubectl would create any that the cluster lacks; Rackwright&apos;s apply never does</source>
        <translation>节点的 uid 未知，因此 kubectl 会创建集群中缺少的节点；Rackwright 的 apply 则不会</translation>
    </message>
    <message>
        <source>Kueue&apos;s API version must be v1beta2, or v1beta1 for Kueue 0.14</source>
        <translation>Kueue 的 API 版本必须是 v1beta2，Kueue 0.14 则为 v1beta1</translation>
    </message>
    <message>
        <source>the scheduler will ignore %1, for lack of the label of one topology level: %2</source>
        <translation>调度器将忽略 %1，因为它们缺少某个层级的标签：%2</translation>
    </message>
    <message>
        <source>these topology levels work only once the nodes have the matching labels; publish the node labels too</source>
        <translation>节点带上相应标签后，这些层级才会生效；请同时发布这些标签</translation>
    </message>
    <message>
        <source>the scheduler will split NVLink domains that lie under several values of %1: %2</source>
        <translation>调度器会拆分跨越多个 %1 取值的 NVLink 域：%2</translation>
    </message>
    <message>
        <source>the ResourceFlavor selects the nodes that the GPU Operator labels nvidia.com/gpu.present; give a node selector to use other nodes</source>
        <translation>此 flavor 选取由 GPU Operator 标记为 nvidia.com/gpu.present 的节点；如需其他节点，请指定节点选择器</translation>
    </message>
    <message>
        <source>Kueue Topology and ResourceFlavor</source>
        <translation>Kueue Topology 和 ResourceFlavor</translation>
    </message>
    <message>
        <source>KAI Topology</source>
        <translation>KAI Topology</translation>
    </message>
    <message>
        <source>the answer is not a whole Kubernetes list; check that the context&apos;s server is an API server</source>
        <translation>响应不是完整的 Kubernetes 列表；请检查上下文的服务器是否为 API 服务器</translation>
    </message>
    <message>
        <source>a Job manifest needs a queue and a container image; give both</source>
        <translation>Job 清单需要队列和容器镜像；请同时指定两者</translation>
    </message>
    <message>
        <source>several pods share a node here, but each claims the ComputeDomain&apos;s channel; give each pod all GPUs of a node</source>
        <translation>此处多个 Pod 共用一个节点，但每个都申领 ComputeDomain 的通道；请让每个 Pod 使用节点的全部 GPU</translation>
    </message>
    <message>
        <source>KAI forms slices only in a PyTorchJob or a LeaderWorkerSet; move the pod template into one of those</source>
        <translation>KAI 仅在 PyTorchJob 或 LeaderWorkerSet 中划分切片；请将 Pod 模板移入其中之一</translation>
    </message>
    <message>
        <source>%1 left out, as no source gives their place: %2</source>
        <translation>已略去 %1，因为没有数据源提供其位置：%2</translation>
    </message>
    <message>
        <source>names that cannot be label values are encoded, such as &quot;%1&quot; as %2</source>
        <translation>不能用作标签值的名称已被编码，如“%1”编码为 %2</translation>
    </message>
    <message>
        <source>Kubernetes node labels</source>
        <translation>Kubernetes 节点标签</translation>
    </message>
    <message>
        <source>Node Feature Discovery objects</source>
        <translation>Node Feature Discovery 对象</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the value of the label %2, which has at most 63 letters, digits, &apos;-&apos;, &apos;_&apos; and &apos;.&apos;</source>
        <translation>“%1”不能用作标签 %2 的值，标签值最多 63 个字符，且只能包含字母、数字、“-”、“_”和“.”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a file in a ConfigMap; use letters, digits, &apos;-&apos;, &apos;_&apos; and &apos;.&apos;</source>
        <translation>“%1”不能用作 ConfigMap 中的文件名；请使用字母、数字、“-”、“_”和“.”</translation>
    </message>
    <message>
        <source>the ConfigMap would hold more than 1 MiB; export only the skeleton (no node lists), with dynamic nodes</source>
        <translation>ConfigMap 将超过 1 MiB；请仅导出骨架（不含节点列表），并使用动态节点</translation>
    </message>
    <message>
        <source>a ResourceFlavor needs from 1 to 8 node labels</source>
        <translation>ResourceFlavor 需要 1 到 8 个节点标签</translation>
    </message>
    <message>
        <source>Kubernetes takes only names of lower-case letters, digits, &apos;-&apos; and, outside namespaces, &apos;.&apos;</source>
        <translation>Kubernetes 名称只能包含小写字母、数字、“-”和“.”（命名空间不能含“.”）</translation>
    </message>
    <message>
        <source>two objects would have this name; rename one in its source</source>
        <translation>两个对象都会使用此名称；请在数据源中重命名其中一个</translation>
    </message>
    <message>
        <source>%1 manages %2; stop it before you take these objects over, or it will write its own values back</source>
        <translation>%1 正在管理 %2；接管前请先将其停止，否则它会重新写回</translation>
    </message>
    <message>
        <source>%1 owns fields that would change in %2</source>
        <translation>%2 中将变更的字段归 %1 所有</translation>
    </message>
    <message>
        <source>this is not a whole undo file; name one that apply saved</source>
        <translation>这不是完整的撤销文件；请指定 apply 保存的文件</translation>
    </message>
    <message>
        <source>without node lists, Slurm learns each node&apos;s place only from the annotations for dynamic nodes; turn those on</source>
        <translation>没有节点列表时，Slurm 只能从动态节点的注解获知各节点的位置；请启用这些注解</translation>
    </message>
    <message>
        <source>no source lists slurmd pods, so the host names are used as Slurm&apos;s node names; add the Kubernetes cluster as a source to be sure of them</source>
        <translation>没有数据源列出 slurmd Pod，因此将主机名视为 Slurm 节点名；请添加集群以确认</translation>
    </message>
    <message>
        <source>two slurmd pods share the node %1 or the name %2; give a pod selector that matches only one of them</source>
        <translation>两个 slurmd Pod 共用节点 %1 或名称 %2；请指定只选中其一的 Pod 选择器</translation>
    </message>
    <message>
        <source>no Ready slurmd pod is known in the namespace %1; check the namespace and the selectors, and that the sources include the pods</source>
        <translation>命名空间 %1 中没有已知处于 Ready 状态的 slurmd Pod；请检查命名空间和选择器，并确认数据源包含这些 Pod</translation>
    </message>
    <message>
        <source>%1 has both nodes and a pod selector; give one</source>
        <translation>%1 同时指定了节点和 Pod 选择器；请只指定一个</translation>
    </message>
    <message>
        <source>no source gives the nodes of partition %1, so it is taken to be the NodeSet of that name; add sinfo&apos;s output, or give a pod selector</source>
        <translation>没有数据源提供分区 %1 的节点，因此将其视为同名的 NodeSet；请添加 sinfo 的输出，或指定 Pod 选择器</translation>
    </message>
    <message>
        <source>Slinky ConfigMap</source>
        <translation>Slinky ConfigMap</translation>
    </message>
    <message>
        <source>this is not valid JSON; check quotes and commas</source>
        <translation>这不是有效的 JSON；请检查引号和逗号</translation>
    </message>
    <message>
        <source>the JSON nests too deeply; check that it is the right file</source>
        <translation>JSON 嵌套过深；请检查文件是否正确</translation>
    </message>
    <message>
        <source>%1 has the wrong type; use the type that Topograph expects for it</source>
        <translation>%1 的类型错误；须与 Topograph 接受的类型一致</translation>
    </message>
    <message>
        <source>trimTiers is larger than any fabric; write how many tiers to leave out, such as 1</source>
        <translation>trimTiers 大于任何网络的层数；请写明要省略几层，例如 1</translation>
    </message>
    <message>
        <source>%1 may have only matchLabels</source>
        <translation>%1 只能包含 matchLabels</translation>
    </message>
    <message>
        <source>configUpdateMode must be skeleton-only or none</source>
        <translation>configUpdateMode 必须是 skeleton-only 或 none</translation>
    </message>
    <message>
        <source>topology %1 needs a plugin: topology/tree, topology/block or topology/flat</source>
        <translation>拓扑 %1 需要插件：topology/tree、topology/block 或 topology/flat</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新增：%1</translation>
    </message>
    <message>
        <source>Gone: %1</source>
        <translation>消失：%1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>已更改：%1</translation>
    </message>
    <message>
        <source>The existing file has exactly this text.</source>
        <translation>现有文件与此文本完全相同。</translation>
    </message>
    <message>
        <source>The existing file is of another kind, or cannot be read. All of it is replaced.</source>
        <translation>现有文件属于其他类型或无法读取，将被整体替换。</translation>
    </message>
    <message>
        <source>The existing file means the same; only its wording differs.</source>
        <translation>现有文件含义相同，仅写法不同。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) to the existing file.</source>
        <translation>
            <numerusform>对现有文件有 %Ln 项变更。</numerusform>
        </translation>
    </message>
    <message>
        <source>not written, because the export has errors</source>
        <translation>未写入，因为导出有错误</translation>
    </message>
    <message>
        <source>not written, because Slurm would read a file of this name in another format; call it %1</source>
        <translation>未写入，因为 Slurm 会按另一种格式读取使用此名称的文件；请命名为 %1</translation>
    </message>
    <message>
        <source>cannot keep a backup: %1. Nothing was changed; check that the folder is writable and has room</source>
        <translation>无法保留备份：%1。未做任何更改；请检查文件夹是否可写且空间充足</translation>
    </message>
    <message>
        <source>no source gives NVLink domains; add a topology.conf for topology/block, group hosts by name, export the inferred groups (on the command line, --accept-inferred), or export the tree</source>
        <translation>没有数据源提供 NVLink 域；请添加用于 topology/block 的 topology.conf、按主机名分组、导出推断的分组（命令行中用 --accept-inferred），或改为导出树</translation>
    </message>
    <message>
        <source>Slurm would misread the name &quot;%1&quot;; correct it in its source</source>
        <translation>Slurm 会误读名称“%1”；请在其数据源中更正</translation>
    </message>
    <message>
        <source>no switch is known for %1, so the file puts them under &quot;%2&quot;: %3</source>
        <translation>%1 的交换机未知，因此文件将它们放在“%2”之下：%3</translation>
    </message>
    <message>
        <source>Slurm has TopologyPlugin=topology/%1; set it to topology/%2 when you deploy this file</source>
        <translation>Slurm 当前为 TopologyPlugin=topology/%1；部署此文件时请改为 topology/%2</translation>
    </message>
    <message>
        <source>the hosts of %1 are left out, because their names are unknown; add a name map</source>
        <translation>%1 所在的主机没有名称，因此未包含在内；请添加名称映射</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be misread as a host list; correct it in its source</source>
        <translation>“%1”会被误读为主机列表；请在其数据源中更正</translation>
    </message>
    <message>
        <source>Topograph&apos;s graph JSON</source>
        <translation>Topograph 图 JSON</translation>
    </message>
    <message>
        <source>Topograph&apos;s model YAML</source>
        <translation>Topograph 模型 YAML</translation>
    </message>
    <message>
        <source>Slurm 23.11 takes the base size from the blocks, so it cannot be %1; leave the sizes out</source>
        <translation>Slurm 23.11 根据块确定基础大小，因此不能为 %1；请勿指定块大小</translation>
    </message>
    <message>
        <source>topology.conf for topology/tree</source>
        <translation>用于 topology/tree 的 topology.conf</translation>
    </message>
    <message>
        <source>topology.conf for topology/block</source>
        <translation>用于 topology/block 的 topology.conf</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a topology; give each a name of its own, of letters, digits, &apos;-&apos;, &apos;_&apos; and &apos;.&apos;</source>
        <translation>“%1”不能用作拓扑名称；请为每个拓扑指定不同的名称，只含字母、数字、“-”、“_”和“.”</translation>
    </message>
    <message>
        <source>%1 has a pod selector, which only the Slinky export takes; list its nodes</source>
        <translation>%1 使用了 Pod 选择器，只有 Slinky 导出支持；请列出其节点</translation>
    </message>
    <message>
        <source>%1 leaves out %2, which the cluster does not have</source>
        <translation>%1 略去了集群中没有的 %2</translation>
    </message>
    <message>
        <source>no source gives the nodes of partition %1; add slurm.conf or sinfo&apos;s output, or list the nodes</source>
        <translation>没有数据源提供分区 %1 的节点；请添加 slurm.conf 或 sinfo 的输出，或列出节点</translation>
    </message>
    <message>
        <source>%1 is kept as its source has it, so its blocks are not renamed</source>
        <translation>%1 按数据源原样保留，因此其块不会重命名</translation>
    </message>
    <message>
        <source>the topologies are kept as their source has them, so the NVLink domains of %1 are not used; to use them, define a new block topology in the export</source>
        <translation>各拓扑按数据源原样保留，因此未使用 %1 的 NVLink 域；如需使用，请重新生成块拓扑</translation>
    </message>
    <message>
        <source>Rackwright cannot build a topology/%1; it can only keep one that a source defines, under the same name</source>
        <translation>topology/%1 只能从数据源原样保留，且须沿用原名称</translation>
    </message>
    <message>
        <source>the topology %1 is written as topology/flat, because none of its nodes has a known place under topology/%2</source>
        <translation>%1 中没有在 topology/%2 下位置已知的节点，因此为 flat 拓扑</translation>
    </message>
    <message>
        <source>topology.yaml, with a topology for each partition</source>
        <translation>topology.yaml，每个分区一个拓扑</translation>
    </message>
    <message>
        <source>%1 has more than 4,096 ports; check its name</source>
        <translation>%1 的端口超过 4,096 个；请检查其名称</translation>
    </message>
    <message>
        <source>%1 already has another cable, which is kept; remove one of the two</source>
        <translation>%1 已有另一根线缆，以那根为准；请删除其中一根</translation>
    </message>
    <message>
        <source>it is not available</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>the graph has no cables; write each as &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;gpu01&quot;:&quot;eth1&quot;</source>
        <translation>图中没有线缆；每根线缆请写作 &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;gpu01&quot;:&quot;eth1&quot;</translation>
    </message>
    <message>
        <source>Graphviz cannot read it (%1); check that the file is whole, and that names are in quotes</source>
        <translation>Graphviz 无法读取（%1）；请检查文件是否完整、名称是否加了引号</translation>
    </message>
    <message>
        <source>these devices are treated as hosts, because nothing marks them as switches (add [function=&quot;leaf&quot;] to mark one): %1</source>
        <translation>以下设备未标记为交换机，因此被视为主机；可用 [function=&quot;leaf&quot;] 标记：%1</translation>
    </message>
    <message>
        <source>this line is damaged or cut short: %1. Run iblinkinfo again, and redirect it to a file</source>
        <translation>此行已损坏或被截断：%1。请重新运行 iblinkinfo，并重定向到文件</translation>
    </message>
    <message>
        <source>several ports have the same LID and description as the far end of this link, as happens when no subnet manager runs; use ibnetdiscover, which gives GUIDs</source>
        <translation>多个端口具有与此对端相同的 LID 和描述，未运行子网管理器时会出现这种情况；请使用可提供 GUID 的 ibnetdiscover</translation>
    </message>
    <message>
        <source>the list is cut short or filtered: the far end of this cable, %1, has no line. Run iblinkinfo again</source>
        <translation>列表被截断或经过过滤：此线缆的对端 %1 没有对应的行。请重新运行 iblinkinfo</translation>
    </message>
    <message>
        <source>this line is damaged or cut short: %1. Run ibnetdiscover -p again, and redirect it to a file</source>
        <translation>此行已损坏或被截断：%1。请重新运行 ibnetdiscover -p，并重定向到文件</translation>
    </message>
    <message>
        <source>the report is cut short or filtered: line %1 has a cable to %2, but that port has no line. Run ibnetdiscover -p again</source>
        <translation>报告被截断或经过过滤：第 %1 行有连到 %2 的线缆，但该端口没有对应的行。请重新运行 ibnetdiscover -p</translation>
    </message>
    <message>
        <source>a cable needs a device and a port at both ends; complete this row, or remove it</source>
        <translation>线缆两端都需要设备和端口；请补全或删除此行</translation>
    </message>
    <message>
        <source>these devices are treated as hosts because of their names or cables (a port name such as mlx5_0 would make that certain): %1</source>
        <translation>以下设备根据名称或线缆被视为主机；使用 mlx5_0 这样的端口名即可明确：%1</translation>
    </message>
    <message>
        <source>the graph has no devices; check the premises</source>
        <translation>图中没有设备；请检查站点（premises）</translation>
    </message>
    <message>
        <source>a link from &quot;%1&quot; to &quot;%2&quot; is left out, as the graph lacks one of them</source>
        <translation>已略去从“%1”到“%2”的链路，因为图中缺少其中一端</translation>
    </message>
    <message>
        <source>the list continues on a page that was not opened; open all its pages together</source>
        <translation>列表还有后续页未包含在内；请同时打开所有页</translation>
    </message>
    <message>
        <source>the service could not reach %1, so the list is not whole; try again, or name one zone</source>
        <translation>服务无法访问 %1，因此列表不完整；请重试，或指定一个可用区</translation>
    </message>
    <message>
        <source>the list of instances has %1 that the topology lacks, so a page may be missing, or a filter too narrow: %2</source>
        <translation>实例列表中有 %1 不在拓扑中，可能缺页或过滤条件过严：%2</translation>
    </message>
    <message>
        <source>the topology of %1 has an unknown form, and is left out: %2</source>
        <translation>%1 的拓扑格式未知，已略去：%2</translation>
    </message>
    <message>
        <source>spare capacity is not shown, because no instance runs on it: %1 (%2)</source>
        <translation>备用容量，未运行实例，不予显示：%1（%2）</translation>
    </message>
    <message>
        <source>this is an error reply (%1); fetch the list again</source>
        <translation>这是错误响应（%1）；请重新获取列表</translation>
    </message>
    <message>
        <source>it lists no instances; check the region, the project and any filter</source>
        <translation>未列出任何实例；请检查区域、项目和过滤条件</translation>
    </message>
    <message>
        <source>this reply names instances, but gives no topology for them; check the region, and open it together with their topology list</source>
        <translation>列出了实例，但均无拓扑信息；请检查区域，并与其拓扑列表一起打开</translation>
    </message>
    <message>
        <source>one in %1</source>
        <translation>%1 中的一台</translation>
    </message>
    <message>
        <source>the reply is damaged or cut short (%1); fetch or save it again, whole</source>
        <translation>响应已损坏或被截断（%1）；请重新完整获取或保存</translation>
    </message>
    <message>
        <source>it has a DOCTYPE, which no service sends</source>
        <translation>其中含有 DOCTYPE，而任何服务都不会发送它</translation>
    </message>
    <message>
        <source>a host may be missing (%1); collect it again once it answers</source>
        <translation>可能缺少某台主机（%1）；请在其恢复响应后重新采集</translation>
    </message>
    <message>
        <source>this output expands to more than 20,000,000 lines; collect only the lines that are needed</source>
        <translation>展开后超过 20,000,000 行；请只采集需要的行</translation>
    </message>
    <message>
        <source>no line says which host it came from; collect the output with pdsh or clush</source>
        <translation>各行均未标明来自哪台主机；请用 pdsh 或 clush 采集输出</translation>
    </message>
    <message>
        <source>Demo cluster</source>
        <translation>演示集群</translation>
    </message>
    <message>
        <source>a host has an empty name; name it, or remove it</source>
        <translation>有主机的名称为空；请为其命名或将其删除</translation>
    </message>
    <message>
        <source>saved pages do not show whether an earlier page is missing; check that these %1 pages are the whole list</source>
        <translation>无法从已保存的页判断最后一页之前是否缺页；请确认这 %1 页就是全部</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>a file fetched from the web cannot include other files; save them all in one folder and open the file from there</source>
        <translation>远程获取的文件不能引用其他文件；请将它们保存到同一文件夹，再从那里打开</translation>
    </message>
    <message>
        <source>the number of racks must be from 1 to %1</source>
        <translation>机柜数必须在 1 到 %1 之间</translation>
    </message>
    <message>
        <source>an NVLink domain of %1 takes %2, so ask for a multiple of that</source>
        <translation>%1 的一个 NVLink 域占 %2，请指定其整数倍</translation>
    </message>
    <message>
        <source>%1 has NICs for 1 to %2 rails</source>
        <translation>%1 的网卡支持 1 到 %2 条轨道</translation>
    </message>
    <message>
        <source>oversubscription must be a whole number from 1 to %1</source>
        <translation>收敛比必须是 1 到 %1 之间的整数</translation>
    </message>
    <message>
        <source>%1 leaf</source>
        <translation>%1 台 Leaf</translation>
    </message>
    <message>
        <source>%1 spine</source>
        <translation>%1 台 Spine</translation>
    </message>
    <message>
        <source>%1 core</source>
        <translation>%1 台 Core</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>not counted, as no source gives the cables</source>
        <translation>未统计，因为没有数据源提供线缆信息</translation>
    </message>
    <message>
        <source>%1: %2 to nodes, %3 between switches</source>
        <translation>%1：%2 根连接节点，%3 根连接交换机</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>the dump is cut short: %1. Run ibnetdiscover again, or copy the whole file</source>
        <translation>转储被截断：%1。请重新运行 ibnetdiscover，或复制完整文件</translation>
    </message>
    <message>
        <source>the records have more than the limit of %1 ports; keep one dump of a fabric in a file</source>
        <translation>记录中的端口超过 %1 个的上限；每个文件请只保留网络的一份转储</translation>
    </message>
    <message>
        <source>it ends in the middle of %1</source>
        <translation>在 %1 的中途结束</translation>
    </message>
    <message>
        <source>this line is damaged or out of place: %1. Run ibnetdiscover again, and redirect it to a file</source>
        <translation>此行已损坏或位置不对：%1。请重新运行 ibnetdiscover，并重定向到文件</translation>
    </message>
    <message>
        <source>it has no Switch or Ca record</source>
        <translation>没有 Switch 或 Ca 记录</translation>
    </message>
    <message>
        <source>its last port line ends before the link speed</source>
        <translation>最后一个端口行在链路速率之前结束</translation>
    </message>
    <message>
        <source>line %1 has a cable to %2, but that device has no record</source>
        <translation>第 %1 行有连到 %2 的线缆，但该设备没有记录</translation>
    </message>
    <message>
        <source>its last record is unfinished</source>
        <translation>最后一条记录不完整</translation>
    </message>
    <message numerus="yes">
        <source>%Ln query(ies) failed or timed out, so discovery may have missed devices; run ibnetdiscover again to be sure</source>
        <translation>
            <numerusform>%Ln 次查询失败或超时，发现过程可能遗漏了设备；请重新运行 ibnetdiscover 确认</numerusform>
        </translation>
    </message>
    <message>
        <source>an earlier line has another cable on this port, and that one is kept (%1 in all); keep only one dump of a fabric in each file</source>
        <translation>前面的行中此端口接有另一根线缆，以前者为准（共 %1 处）；每个文件请只保存网络的一份转储</translation>
    </message>
    <message>
        <source>a quote is never closed; check that the table is whole</source>
        <translation>引号未闭合；请检查表格是否完整</translation>
    </message>
    <message>
        <source>hosts overlap in their rack units; unless they share a chassis, check the positions of %1</source>
        <translation>主机的 U 位重叠；若非共用机箱，请检查 %1 的位置</translation>
    </message>
    <message>
        <source>rows with these roles or names are treated as equipment, not hosts (a role that ends in &quot;server&quot; marks a host): %1</source>
        <translation>以下角色或名称被视为其他设备；以“server”结尾的角色会被视为主机：%1</translation>
    </message>
    <message>
        <source>no row is a host; check the columns</source>
        <translation>没有任何一行是主机；请检查各列</translation>
    </message>
    <message>
        <source>sheet %1: %2</source>
        <translation>工作表 %1：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a rack unit from 1 to 100, so the position is left unknown</source>
        <translation>“%1”不是 1 到 100 之间的 U 位，因此位置记为未知</translation>
    </message>
    <message>
        <source>the %1 is a formula without a saved value, and is left out; save the workbook from a spreadsheet program</source>
        <translation>%1 是未保存计算值的公式，已略去；请用电子表格程序保存该工作簿</translation>
    </message>
    <message>
        <source>the %1 is the spreadsheet error %2, and is left out; correct that cell</source>
        <translation>%1 为错误值 %2，已略去；请修正该单元格</translation>
    </message>
    <message>
        <source>an earlier row puts %1 elsewhere, and that row is used; remove one of the two</source>
        <translation>前面的行将 %1 放在别处，以前者为准；请删除其中一行</translation>
    </message>
    <message>
        <source>this table lacks the columns that you chose, so its own headings are used</source>
        <translation>缺少所选的列，因此按其自身的列标题读取</translation>
    </message>
    <message>
        <source>&amp;Host name</source>
        <translation>主机名(&amp;H)</translation>
    </message>
    <message>
        <source>Lowest &amp;unit</source>
        <translation>起始 U 位(&amp;U)</translation>
    </message>
    <message>
        <source>H&amp;eight in units</source>
        <translation>高度（U）(&amp;E)</translation>
    </message>
    <message>
        <source>Ro&amp;w or hall</source>
        <translation>机柜列或机房(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>站点(&amp;S)</translation>
    </message>
    <message>
        <source>R&amp;ole</source>
        <translation>角色(&amp;O)</translation>
    </message>
    <message>
        <source>St&amp;atus</source>
        <translation>状态(&amp;A)</translation>
    </message>
    <message>
        <source>if this is an inventory, it is unclear which column gives the %1. Its headings are: %2. Choose them, as with --columns host=HEADING,rack=HEADING</source>
        <translation>若这是资产清单，则无法确定哪一列表示 %1。其列标题为：%2。请指定各列，如 --columns host=HEADING,rack=HEADING</translation>
    </message>
    <message>
        <source>this row looks like a total, and is left out</source>
        <translation>此行被视为合计行，已略过</translation>
    </message>
    <message>
        <source>this row does not fit the %1 columns of the heading; check that it is whole, and put a list of nodes in quotes</source>
        <translation>此行与表头的 %1 列不符；请检查是否完整，并为节点列表加上引号</translation>
    </message>
    <message>
        <source>a job needs a name, and either its nodes or, if it is waiting, a size</source>
        <translation>作业需要名称及其节点；等待中的作业则需要规模</translation>
    </message>
    <message>
        <source>the job&apos;s %1 nodes are not a multiple of its segment, %2</source>
        <translation>作业的节点数 %1 不是其段大小 %2 的倍数</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not &quot;%2&quot;</source>
        <translation>%1 必须是整数，而不是“%2”</translation>
    </message>
    <message>
        <source>movable must be true or false, not &quot;%1&quot;</source>
        <translation>movable 必须是 true 或 false，而不是“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty</source>
        <translation>“%1”缺失或为空</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1 is expected</source>
        <translation>应为 0 到 %1 之间的整数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known kind</source>
        <translation>“%1”不是已知的类型</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short (%1); save it again, whole</source>
        <translation>JSON 已损坏或被截断（%1）；请重新完整保存</translation>
    </message>
    <message>
        <source>the JSON is not as its program writes it (%1); save it again, unedited</source>
        <translation>JSON 与其程序的输出格式不符（%1）；请重新保存，不要编辑</translation>
    </message>
    <message>
        <source>all pods are in the namespace %1; if other namespaces use GPUs, save their pods too with kubectl get pods -A</source>
        <translation>所有 Pod 都属于命名空间 %1；若其他命名空间也使用 GPU，请用 kubectl get pods -A 保存</translation>
    </message>
    <message>
        <source>you are not allowed to list the pods of all namespaces, so it is unknown which GPUs are free; ask for that permission</source>
        <translation>你无权列出所有命名空间的 Pod，因此空闲情况未知；请申请该权限</translation>
    </message>
    <message>
        <source>the ResourceClaims were not read, so the use of DRA GPUs is unknown; add them, or ask for the right to list them</source>
        <translation>未读取 ResourceClaim，因此 DRA GPU 的使用情况未知；请添加它们，或申请列出它们的权限</translation>
    </message>
    <message>
        <source>this is a kubeconfig; to read its cluster, use Connect, or the source kubernetes:// with --kubeconfig</source>
        <translation>这是 kubeconfig；如需读取其集群，请使用“连接”，或使用数据源 kubernetes:// 并加上 --kubeconfig</translation>
    </message>
    <message>
        <source>the list is cut short, because it does not end with its &quot;kind&quot; field; save the whole list again</source>
        <translation>列表未以其 kind 结尾，已被截断；请重新完整保存</translation>
    </message>
    <message>
        <source>this is only the first page of a list; save all of it with kubectl get</source>
        <translation>这只是列表的第一页；请用 kubectl get 保存完整列表</translation>
    </message>
    <message>
        <source>this holds no nodes, pods or GPU devices; save them with kubectl get nodes,pods -A -o json</source>
        <translation>其中没有节点、Pod 或 GPU 设备；请用 kubectl get nodes,pods -A -o json 保存</translation>
    </message>
    <message>
        <source>objects of these kinds are not read: %1</source>
        <translation>不读取以下类型的对象：%1</translation>
    </message>
    <message>
        <source>you are not allowed to list ResourceSlices, so GPUs that only DRA hands out are not counted</source>
        <translation>你无权列出 ResourceSlice，因此仅由 DRA 分配的 GPU 未计入</translation>
    </message>
    <message>
        <source>an object has no name</source>
        <translation>有对象没有名称</translation>
    </message>
    <message>
        <source>the Kubernetes objects are damaged or cut short (%1); save them again, whole</source>
        <translation>Kubernetes 对象已损坏或被截断（%1）；请重新完整保存</translation>
    </message>
    <message>
        <source>no node has the label %1; check its spelling</source>
        <translation>没有节点带有标签 %1；请检查拼写</translation>
    </message>
    <message>
        <source>none of the node labels is a known topology label; choose the label keys that give the topology, or add another source</source>
        <translation>未识别出表示拓扑的标签；请选择相应的键，或添加其他数据源</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a quantity</source>
        <translation>“%1”不是有效的资源量</translation>
    </message>
    <message>
        <source>Running scontrol…</source>
        <translation>正在运行 scontrol…</translation>
    </message>
    <message>
        <source>Runs scontrol to read nodes, partitions, topology and jobs. It changes nothing. Your own ssh settings apply, and ssh must log in without a prompt.</source>
        <translation>运行 scontrol 读取节点、分区、拓扑和作业，不做任何更改。使用你自己的 ssh 设置，且 ssh 必须无需交互即可登录。</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>主机(&amp;H)</translation>
    </message>
    <message>
        <source>user@login-node, or empty for this machine</source>
        <translation>user@login-node，留空表示本机</translation>
    </message>
    <message>
        <source>Reads the nodes, pods and GPU devices. It changes nothing.</source>
        <translation>读取节点、Pod 和 GPU 设备，不做任何更改。</translation>
    </message>
    <message>
        <source>Default: the current one</source>
        <translation>默认：当前上下文</translation>
    </message>
    <message>
        <source>A file on a web server</source>
        <translation>Web 服务器上的文件</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>this profile takes its keys from a metadata service, which is never contacted; use another</source>
        <translation>此 Profile 从元数据服务获取密钥，而该服务一律不访问；请使用其他 Profile</translation>
    </message>
    <message>
        <source>run aws sso login or aws configure, or set AWS_ACCESS_KEY_ID</source>
        <translation>请运行 aws sso login 或 aws configure，或设置 AWS_ACCESS_KEY_ID</translation>
    </message>
    <message>
        <source>region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>run aws sso login, or check the keys and this machine&apos;s clock</source>
        <translation>请运行 aws sso login，或检查密钥和本机时钟</translation>
    </message>
    <message>
        <source>Reads EC2&apos;s network nodes and UltraServers. Keys come from the environment, ~/.aws or the aws command. It needs ec2:DescribeInstanceTopology and, for host names, ec2:DescribeInstances.</source>
        <translation>读取 EC2 的网络节点和 UltraServer。密钥来自环境变量、~/.aws 或 aws 命令。需要 ec2:DescribeInstanceTopology 权限，获取主机名还需 ec2:DescribeInstances。</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>区域(&amp;R)</translation>
    </message>
    <message>
        <source>Default: the profile&apos;s</source>
        <translation>默认：Profile 中的设置</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <translation>Profile(&amp;P)</translation>
    </message>
    <message>
        <source>Default: $AWS_PROFILE, or the default profile</source>
        <translation>默认：$AWS_PROFILE 或默认 Profile</translation>
    </message>
    <message>
        <source>Instance t&amp;ype</source>
        <translation>实例类型(&amp;Y)</translation>
    </message>
    <message>
        <source>Default: all. For example: p6e-*</source>
        <translation>默认：全部。例如：p6e-*</translation>
    </message>
    <message>
        <source>Take &amp;host names from the Name tag or private DNS name</source>
        <translation>从 Name 标签或私有 DNS 名称获取主机名(&amp;H)</translation>
    </message>
    <message>
        <source>Placement group</source>
        <translation>置放群组</translation>
    </message>
    <message>
        <source>Default: all</source>
        <translation>默认：全部</translation>
    </message>
    <message>
        <source>must be a whole address, such as https://host:port</source>
        <translation>必须是完整地址，如 https://host:port</translation>
    </message>
    <message>
        <source>must start with https://, as credentials are sent to it</source>
        <translation>必须以 https:// 开头，因为凭据会发送到该地址</translation>
    </message>
    <message>
        <source>must have no user, password or query</source>
        <translation>不能包含用户名、密码或查询参数</translation>
    </message>
    <message>
        <source>is needed</source>
        <translation>为必填项</translation>
    </message>
    <message>
        <source>may have only letters, digits and . _ : -</source>
        <translation>只能包含字母、数字和 . _ : -</translation>
    </message>
    <message>
        <source>must be HOST, USER@HOST or USER@HOST:PORT</source>
        <translation>必须是 HOST、USER@HOST 或 USER@HOST:PORT</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>必须是以下之一：%1</translation>
    </message>
    <message>
        <source>must be a number of seconds, up to 600</source>
        <translation>必须是秒数，最大为 600</translation>
    </message>
    <message>
        <source>the source must be one of: %1</source>
        <translation>数据源必须是以下之一：%1</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;, and a secret is never one; %2 has: %3</source>
        <translation>没有“%1”这项设置，机密也不能作为设置；%2 的设置有：%3</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>证书颁发机构</translation>
    </message>
    <message>
        <source>Optional: a PEM file to trust as well</source>
        <translation>可选：要额外信任的 PEM 文件</translation>
    </message>
    <message>
        <source>Trusted certificate</source>
        <translation>信任的证书</translation>
    </message>
    <message>
        <source>Optional: a certificate&apos;s SHA-256 fingerprint</source>
        <translation>可选：证书的 SHA-256 指纹</translation>
    </message>
    <message>
        <source>Time-out in seconds</source>
        <translation>超时（秒）</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>%1 has no keys for the profile %2; run crusoe config init, or set CRUSOE_ACCESS_KEY_ID and CRUSOE_SECRET_KEY</source>
        <translation>%1 中没有 Profile %2 的密钥；请运行 crusoe config init，或设置 CRUSOE_ACCESS_KEY_ID 和 CRUSOE_SECRET_KEY</translation>
    </message>
    <message>
        <source>check the keys and this machine&apos;s clock</source>
        <translation>请检查密钥和本机时钟</translation>
    </message>
    <message>
        <source>to list the project&apos;s instances</source>
        <translation>列出项目实例的权限</translation>
    </message>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Reads a project&apos;s instances, with their pods, InfiniBand partitions and NVLink domains. Keys come from the environment or ~/.crusoe/config. It needs to list instances.</source>
        <translation>读取项目的实例及其 Pod、InfiniBand 分区和 NVLink 域。密钥来自环境变量或 ~/.crusoe/config。需要列出实例的权限。</translation>
    </message>
    <message>
        <source>&amp;Project id</source>
        <translation>项目 ID(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Location</source>
        <translation>位置(&amp;L)</translation>
    </message>
    <message>
        <source>Pro&amp;file</source>
        <translation>Profile(&amp;F)</translation>
    </message>
    <message>
        <source>Default: the one that the file names</source>
        <translation>默认：文件中指定的 Profile</translation>
    </message>
    <message>
        <source>%1 is not a Google credentials file; choose the JSON key of a service account</source>
        <translation>%1 不是 Google 凭据文件；请选择服务账号的 JSON 密钥</translation>
    </message>
    <message>
        <source>run gcloud auth login, or give a key file</source>
        <translation>请运行 gcloud auth login，或提供密钥文件</translation>
    </message>
    <message>
        <source>the key file has no usable RSA key; download it again</source>
        <translation>密钥文件中没有可用的 RSA 密钥；请重新下载</translation>
    </message>
    <message>
        <source>run gcloud auth login, or check the key file</source>
        <translation>请运行 gcloud auth login，或检查密钥文件</translation>
    </message>
    <message>
        <source>Reads Compute Engine&apos;s clusters, blocks and sub-blocks. Credentials come from a key file, the application default or gcloud. It needs compute.instances.list.</source>
        <translation>读取 Compute Engine 的集群、块和子块。凭据来自密钥文件、应用默认凭据或 gcloud。需要 compute.instances.list 权限。</translation>
    </message>
    <message>
        <source>that a sub-block of A4X machines is one NVLink domain</source>
        <translation>A4X 机器的一个子块是否即为一个 NVLink 域</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>Default: the key&apos;s, or gcloud&apos;s</source>
        <translation>默认：密钥或 gcloud 的项目</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>可用区(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>过滤条件(&amp;F)</translation>
    </message>
    <message>
        <source>For example: labels.cluster=train</source>
        <translation>例如：labels.cluster=train</translation>
    </message>
    <message>
        <source>&amp;Key file</source>
        <translation>密钥文件(&amp;K)</translation>
    </message>
    <message>
        <source>adapters must be written as mlx5_0 or mlx5_0:1, with commas between them</source>
        <translation>适配器须写作 mlx5_0 或 mlx5_0:1，并以英文逗号分隔</translation>
    </message>
    <message>
        <source>Running ibnetdiscover…</source>
        <translation>正在运行 ibnetdiscover…</translation>
    </message>
    <message>
        <source>%1. It usually needs root: turn sudo on</source>
        <translation>%1。通常需要 root 权限：请启用 sudo</translation>
    </message>
    <message>
        <source>Runs ibnetdiscover, which only reads. It needs the right to use /dev/infiniband/umad*, usually root&apos;s. Your own ssh settings apply; neither ssh nor sudo may ask for a password.</source>
        <translation>运行只读的 ibnetdiscover。需要使用 /dev/infiniband/umad* 的权限，通常为 root。使用你自己的 ssh 设置；ssh 和 sudo 都不能要求输入密码。</translation>
    </message>
    <message>
        <source>user@host, or empty for this machine</source>
        <translation>user@host，留空表示本机</translation>
    </message>
    <message>
        <source>&amp;Adapters</source>
        <translation>适配器(&amp;A)</translation>
    </message>
    <message>
        <source>Default: the first. For two fabrics: mlx5_0, mlx5_8:1</source>
        <translation>默认：第一个。两个网络时：mlx5_0, mlx5_8:1</translation>
    </message>
    <message>
        <source>Name ma&amp;p</source>
        <translation>名称映射(&amp;P)</translation>
    </message>
    <message>
        <source>Optional: a path on that host</source>
        <translation>可选：该主机上的路径</translation>
    </message>
    <message>
        <source>Run it with s&amp;udo</source>
        <translation>使用 sudo 运行(&amp;U)</translation>
    </message>
    <message>
        <source>make a new API key in Lambda&apos;s console</source>
        <translation>请在 Lambda 控制台中新建 API 密钥</translation>
    </message>
    <message>
        <source>access to the workspace</source>
        <translation>工作区的访问权限</translation>
    </message>
    <message>
        <source>Reads a workspace&apos;s network paths and NVLink domains. It needs an API key.</source>
        <translation>读取工作区的网络路径和 NVLink 域。需要 API 密钥。</translation>
    </message>
    <message>
        <source>the topology API call, which is known only from Topograph&apos;s source code</source>
        <translation>整个拓扑调用，其信息仅来自 Topograph</translation>
    </message>
    <message>
        <source>&amp;Workspace id</source>
        <translation>工作区 ID(&amp;W)</translation>
    </message>
    <message>
        <source>Take &amp;host names from the instances</source>
        <translation>从实例获取主机名(&amp;H)</translation>
    </message>
    <message>
        <source>API &amp;key</source>
        <translation>API 密钥(&amp;K)</translation>
    </message>
    <message>
        <source>run nebius profile create, or give a token or a key file</source>
        <translation>请运行 nebius profile create，或提供令牌或密钥文件</translation>
    </message>
    <message>
        <source>%1 has no subject-credentials with an RSA key; choose the credentials file of a service account</source>
        <translation>%1 中没有带 RSA 密钥的 subject-credentials；请选择服务账号的凭据文件</translation>
    </message>
    <message>
        <source>check that it lists instances in a terminal</source>
        <translation>请检查它能否在终端中列出实例</translation>
    </message>
    <message>
        <source>get a new token with nebius iam get-access-token</source>
        <translation>请用 nebius iam get-access-token 获取新令牌</translation>
    </message>
    <message>
        <source>the viewer role in the project</source>
        <translation>项目中的 viewer 角色</translation>
    </message>
    <message>
        <source>Reads a project&apos;s instances, with their InfiniBand paths and NVLink groups. Credentials come from a token, a service account&apos;s file or the nebius command. It needs to list instances.</source>
        <translation>读取项目的实例及其 InfiniBand 路径和 NVLink 组。凭据来自令牌、服务账号文件或 nebius 命令。需要列出实例的权限。</translation>
    </message>
    <message>
        <source>the address of the REST API, which is not needed if you use the nebius command</source>
        <translation>REST 地址；使用 nebius 命令则不需要它</translation>
    </message>
    <message>
        <source>Optional: a service account&apos;s key file</source>
        <translation>可选：服务账号的密钥文件</translation>
    </message>
    <message>
        <source>&amp;List them with the nebius command</source>
        <translation>用 nebius 命令列出实例(&amp;L)</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Default: the nebius command&apos;s own</source>
        <translation>默认：nebius 命令自身的设置</translation>
    </message>
    <message>
        <source>Token endpoint</source>
        <translation>令牌端点</translation>
    </message>
    <message>
        <source>T&amp;oken</source>
        <translation>令牌(&amp;O)</translation>
    </message>
    <message>
        <source>this account has no such premises; it has: %1</source>
        <translation>此账号没有该站点；现有站点：%1</translation>
    </message>
    <message>
        <source>check the user name and password</source>
        <translation>请检查用户名和密码</translation>
    </message>
    <message>
        <source>the user role in that premises</source>
        <translation>该站点的 user 角色</translation>
    </message>
    <message>
        <source>to read compute nodes</source>
        <translation>读取计算节点的权限</translation>
    </message>
    <message>
        <source>NMX counts %1 compute nodes, but listed %2; try again</source>
        <translation>NMX 统计有 %1 个计算节点，但列出了 %2 个；请重试</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>用户(&amp;U)</translation>
    </message>
    <message>
        <source>P&amp;remises</source>
        <translation>站点(&amp;R)</translation>
    </message>
    <message>
        <source>Default: all that are set up</source>
        <translation>默认：所有已配置的站点</translation>
    </message>
    <message>
        <source>Reads a Spectrum-X fabric&apos;s switches, hosts and cables. It needs an account that may view the premises.</source>
        <translation>读取 Spectrum-X 网络的交换机、主机和线缆。需要有权查看该站点（premises）的账号。</translation>
    </message>
    <message>
        <source>choosing a premises and the topology graph, which are known only from Topograph</source>
        <translation>站点选择和拓扑图，其信息仅来自 Topograph</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>密码(&amp;P)</translation>
    </message>
    <message>
        <source>Reads each compute node&apos;s NVLink domain and rack from NetQ NVLink (NMX). It needs an account that may read.</source>
        <translation>从 NetQ NVLink（NMX）读取每个计算节点的 NVLink 域和机柜。需要有读取权限的账号。</translation>
    </message>
    <message>
        <source>the service ignores the page offset, so it is unknown whether the list is complete; use the reservation API</source>
        <translation>服务忽略了偏移量，因此无法确定列表是否完整；请使用预留 API</translation>
    </message>
    <message>
        <source>make a new token in Nscale&apos;s console</source>
        <translation>请在 Nscale 控制台中新建令牌</translation>
    </message>
    <message>
        <source>to read the organization&apos;s topology and instances</source>
        <translation>读取组织拓扑和实例的权限</translation>
    </message>
    <message>
        <source>Reads pods and NVLink domains from the reservation API or, given its address, whole paths from Radar. It needs a token that may read the organization.</source>
        <translation>从预留 API 读取 Pod 和 NVLink 域；若提供 Radar 地址，则从 Radar 读取完整路径。需要有权读取该组织的令牌。</translation>
    </message>
    <message>
        <source>the whole Radar API, and the default endpoints</source>
        <translation>Radar 的全部内容，以及常用端点</translation>
    </message>
    <message>
        <source>&amp;Organization id</source>
        <translation>组织 ID(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Region id</source>
        <translation>区域 ID(&amp;R)</translation>
    </message>
    <message>
        <source>Default: all. Radar needs one</source>
        <translation>默认：全部。使用 Radar 时须指定一个</translation>
    </message>
    <message>
        <source>Ra&amp;dar address</source>
        <translation>Radar 地址(&amp;D)</translation>
    </message>
    <message>
        <source>Optional: without it, the reservation API is read</source>
        <translation>可选：留空则读取预留 API</translation>
    </message>
    <message>
        <source>With Radar, take host names from the compute API</source>
        <translation>使用 Radar 时，从计算 API 获取主机名</translation>
    </message>
    <message>
        <source>Default: the reservation API or, with Radar, the compute API</source>
        <translation>默认：预留 API；使用 Radar 时为计算 API</translation>
    </message>
    <message>
        <source>To&amp;ken</source>
        <translation>令牌(&amp;K)</translation>
    </message>
    <message>
        <source>%1 has no profile %2; run oci setup config, or oci session authenticate</source>
        <translation>%1 中没有 Profile %2；请运行 oci setup config 或 oci session authenticate</translation>
    </message>
    <message>
        <source>%1 is not an RSA key in PEM form, or its passphrase is wrong; check the profile</source>
        <translation>%1 不是 PEM 格式的 RSA 密钥，或其口令有误；请检查 Profile</translation>
    </message>
    <message>
        <source>tenancy</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>run oci session refresh, or check the key and this machine&apos;s clock</source>
        <translation>请运行 oci session refresh，或检查密钥和本机时钟</translation>
    </message>
    <message>
        <source>to inspect compute hosts in the tenancy, and instances in the compartment</source>
        <translation>对租户中计算主机和区间中实例的 inspect 权限</translation>
    </message>
    <message>
        <source>Reads Oracle Cloud&apos;s compute hosts, with their blocks and GPU memory fabrics. Credentials come from ~/.oci/config. It needs to inspect compute hosts in the tenancy, and instances for host names.</source>
        <translation>读取 Oracle Cloud 的计算主机及其块和 GPU 内存网络。凭据来自 ~/.oci/config。需要对租户中计算主机的 inspect 权限，获取主机名还需对实例的 inspect 权限。</translation>
    </message>
    <message>
        <source>the minimum IAM policy, and which field gives a host&apos;s rack</source>
        <translation>最小权限策略，以及主机的机柜信息在何处给出</translation>
    </message>
    <message>
        <source>C&amp;ompartment</source>
        <translation>区间(&amp;O)</translation>
    </message>
    <message>
        <source>Ask for each host&apos;s rac&amp;k (one request per host)</source>
        <translation>查询每台主机的机柜，每台一次请求(&amp;K)</translation>
    </message>
    <message>
        <source>Availability domain</source>
        <translation>可用性域</translation>
    </message>
    <message>
        <source>Configuration file</source>
        <translation>配置文件</translation>
    </message>
    <message>
        <source>Key passphras&amp;e</source>
        <translation>密钥口令(&amp;E)</translation>
    </message>
    <message>
        <source>these replies were saved by a newer Rackwright, or were edited; upgrade Rackwright</source>
        <translation>这些响应由较新版本的 Rackwright 保存，或已被编辑；请升级</translation>
    </message>
    <message>
        <source>Kubernetes replies are not saved, because pods may hold secrets; save the output of kubectl get nodes,pods -A -o json instead</source>
        <translation>不保存 Kubernetes 的响应，因为 Pod 可能包含机密；请改为保存 kubectl get nodes,pods -A -o json 的输出</translation>
    </message>
    <message>
        <source>Trying again in %1 s…</source>
        <translation>%1 秒后重试…</translation>
    </message>
    <message>
        <source>no usable %1 is set in the connection, the environment or the profile; give it in the connection</source>
        <translation>连接、环境变量和 Profile 中均未设置可用的 %1；请在连接中指定</translation>
    </message>
    <message>
        <source>its secret (%1) is not known; type it in the Connect dialog, or set %2</source>
        <translation>其机密（%1）未知；请在“连接”对话框中输入，或设置 %2</translation>
    </message>
    <message numerus="yes">
        <source>after %Ln reply(ies), which are not used: </source>
        <translation>
            <numerusform>在收到 %Ln 个响应（均未使用）之后： </numerusform>
        </translation>
    </message>
    <message>
        <source>HTTP status %1</source>
        <translation>HTTP 状态码 %1</translation>
    </message>
    <message>
        <source>HTTP status %1, %2</source>
        <translation>HTTP 状态码 %1，%2</translation>
    </message>
    <message>
        <source>the service goes on throttling (%1); try again later</source>
        <translation>服务持续限流（%1）；请稍后重试</translation>
    </message>
    <message>
        <source>the service does not accept the credential (%1); %2</source>
        <translation>服务不接受该凭据（%1）；%2</translation>
    </message>
    <message>
        <source>the service refuses (%1); the account needs %2</source>
        <translation>服务拒绝访问（%1）；账号需要 %2</translation>
    </message>
    <message>
        <source>the service failed (%1); try again later</source>
        <translation>服务出错（%1）；请稍后重试</translation>
    </message>
    <message>
        <source>the service answered with %1; check the address, the settings and your access</source>
        <translation>服务返回 %1；请检查地址、设置和访问权限</translation>
    </message>
    <message>
        <source>credentials are sent only over https; change the address of %1</source>
        <translation>凭据只通过 https 发送；请更改 %1 的地址</translation>
    </message>
    <message>
        <source>Logging in…</source>
        <translation>正在登录…</translation>
    </message>
    <message>
        <source>the log-in at %1 gave no token; check the address</source>
        <translation>在 %1 登录未获得令牌；请检查地址</translation>
    </message>
    <message>
        <source>the list goes on past the limit of %1 replies or 1 GiB; ask for less of it</source>
        <translation>列表超过 %1 个响应或 1 GiB 的上限；请缩小请求范围</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln reply(ies)…</source>
        <translation>
            <numerusform>已读取 %Ln 个响应…</numerusform>
        </translation>
    </message>
    <message>
        <source>reply %1 is cut short, or is not the service&apos;s; check the address and any proxy, and try again</source>
        <translation>第 %1 个响应被截断，或并非来自该服务；请检查地址和代理，然后重试</translation>
    </message>
    <message>
        <source>the service hands out the same page again, so the list has no end; try again later</source>
        <translation>服务重复返回同一页，列表无法结束；请稍后重试</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>正在运行 %1…</translation>
    </message>
    <message>
        <source>%1 did not work (%2); %3</source>
        <translation>%1 运行失败（%2）；%3</translation>
    </message>
    <message>
        <source>this is not a saved connection, or it is damaged; save one from the Connect dialog, or with rackwright-cli connections add</source>
        <translation>这不是已保存的连接，或已损坏；请从“连接”对话框或用 rackwright-cli connections add 保存一个</translation>
    </message>
    <message>
        <source>a newer Rackwright saved this connection; upgrade it</source>
        <translation>此连接由较新版本的 Rackwright 保存；请升级</translation>
    </message>
    <message>
        <source>there is no such file or saved connection; rackwright-cli connections lists them</source>
        <translation>没有该文件或已保存的连接；rackwright-cli connections 可列出所有连接</translation>
    </message>
    <message>
        <source>a saved connection needs a name of up to 60 letters</source>
        <translation>保存连接需要名称，最长 60 个字母（约 20 个汉字）</translation>
    </message>
    <message>
        <source>an address with a password or a query is not saved, as either may be a secret</source>
        <translation>带密码或查询参数的地址不会保存，因为它们可能是机密</translation>
    </message>
    <message>
        <source>there is no unlocked keychain, so the secret was not kept; type it each time, or set %1</source>
        <translation>没有已解锁的密钥环，因此未保存机密；请每次输入，或设置 %1</translation>
    </message>
    <message>
        <source>Waiting for Topograph…</source>
        <translation>正在等待 Topograph…</translation>
    </message>
    <message>
        <source>Topograph had no result after five minutes; look at its log</source>
        <translation>Topograph 在五分钟后仍无结果；请查看其日志</translation>
    </message>
    <message>
        <source>Topograph gave no NVLink domains (%1); if the cluster has none, do not ask for them</source>
        <translation>Topograph 未给出 NVLink 域（%1）；若集群没有 NVLink 域，请勿请求</translation>
    </message>
    <message>
        <source>Topograph&apos;s reply is not a topology.conf: &quot;%1&quot;; check the address</source>
        <translation>Topograph 的响应不是 topology.conf：“%1”；请检查地址</translation>
    </message>
    <message>
        <source>Topograph lists no nodes; check its provider, and that scontrol works where it runs</source>
        <translation>Topograph 未列出任何节点；请检查其提供方，并确认 scontrol 在其运行处可用</translation>
    </message>
    <message>
        <source>Asks a running Topograph for its tree and blocks, whichever provider it uses. It writes no file and reconfigures nothing. The answer comes after the server&apos;s delay, usually 15 s.</source>
        <translation>向运行中的 Topograph 请求树和块，无论它使用哪个提供方。不写入文件，也不重新配置任何内容。结果在服务器的延迟之后返回，通常为 15 秒。</translation>
    </message>
    <message>
        <source>the whole API, which is known only from Topograph&apos;s source code</source>
        <translation>全部内容，均依据 Topograph 的源代码得出</translation>
    </message>
    <message>
        <source>&amp;Provider</source>
        <translation>提供方(&amp;P)</translation>
    </message>
    <message>
        <source>Default: the one that Topograph is set up for</source>
        <translation>默认：Topograph 已配置的提供方</translation>
    </message>
    <message>
        <source>Ask for the &amp;fabric</source>
        <translation>请求网络拓扑(&amp;F)</translation>
    </message>
    <message>
        <source>Ask for NVLink &amp;domains</source>
        <translation>请求 NVLink 域(&amp;D)</translation>
    </message>
    <message>
        <source>hosts in this source were renamed or moved in another source, so what this source says about them may be lost or misplaced; read this source again too</source>
        <translation>它描述的主机在另一数据源中的名称或位置已变化，因此它提供的相关信息可能丢失或错位；请一并重新读取</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>only the scenario %1 is taken from this project, because it was added to other sources; open the project first to get all of its scenarios</source>
        <translation>添加到其他数据源的项目只提供其方案 %1；如需全部方案，请先打开该项目</translation>
    </message>
    <message>
        <source>this file gives names but no topology; open it together with the fabric dump or instance list that it belongs to</source>
        <translation>只提供了名称，没有拓扑；请与其对应的转储或列表一起打开</translation>
    </message>
    <message>
        <source>no source has nodes; add the output of kubectl get nodes -o json</source>
        <translation>所有数据源中都没有节点；请添加 kubectl get nodes -o json 的输出</translation>
    </message>
    <message>
        <source>%1 is already named %2; remove one of the two lines</source>
        <translation>%1 已命名为 %2；请删除其中一行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a GUID or instance id followed by a name; write it as 0x0002c9030004e938 gpu01</source>
        <translation>“%1”不是 GUID 或实例 ID 后跟名称的格式；请写作 0x0002c9030004e938 gpu01</translation>
    </message>
    <message>
        <source>the last line seems to stop within the clique&apos;s number, and is left out; collect the output again</source>
        <translation>最后一行似乎在 clique 编号中途结束，已略去；请重新采集输出</translation>
    </message>
    <message>
        <source>the GPUs of %1 are not all in one NVLink domain, so they are put in none; check nvidia-smi -q there</source>
        <translation>%1 的 GPU 不全在同一个 NVLink 域中，因此未归入任何域；请在其上检查 nvidia-smi -q</translation>
    </message>
    <message>
        <source>there is no ClusterUUID and CliqueId from %1; check that nvidia-smi works there</source>
        <translation>未从 %1 获得 ClusterUUID 和 CliqueId；请检查 nvidia-smi 能否在其上运行</translation>
    </message>
    <message>
        <source>an IMEX list may be written for one job, and so be smaller than the NVLink domain; the output of nvidia-smi is more reliable</source>
        <translation>IMEX 列表可能是为单个作业生成的，因而小于 NVLink 域；nvidia-smi 更可靠</translation>
    </message>
    <message>
        <source>the project is damaged or cut short (%1); restore it from a copy</source>
        <translation>项目已损坏或被截断（%1）；请从副本恢复</translation>
    </message>
    <message>
        <source>this project has format version %1, and this Rackwright reads up to %2; upgrade it</source>
        <translation>此项目的格式版本为 %1，而当前 Rackwright 最高支持 %2；请升级</translation>
    </message>
    <message>
        <source>the project is damaged at %1 (%2); restore it from a copy</source>
        <translation>项目在 %1 处损坏（%2）；请从副本恢复</translation>
    </message>
    <message>
        <source>there is no sheet &quot;%1&quot;; choose one of: %2</source>
        <translation>没有工作表“%1”；请选择以下之一：%2</translation>
    </message>
    <message>
        <source>these sheets are not read with the rest; save each as CSV and open it too: %1</source>
        <translation>以下工作表未与其余工作表一同读取；请分别另存为 CSV 后一并打开：%1</translation>
    </message>
    <message>
        <source>the format is not recognised; it starts with &quot;%1&quot;. Open an InfiniBand dump, the files or output of Slurm, kubectl, Topograph or nvidia-smi, a cloud&apos;s or NetQ&apos;s reply, an inventory, a cabling plan or a project</source>
        <translation>无法识别格式；内容以“%1”开头。请打开 InfiniBand 转储，Slurm、kubectl、Topograph 或 nvidia-smi 的文件或输出，云或 NetQ 的响应，资产清单、布线规划或项目</translation>
    </message>
    <message>
        <source>Slurm cannot read a byte-order mark or UTF-16; deploy an export, not this file</source>
        <translation>Slurm 无法读取字节顺序标记（BOM）或 UTF-16；请部署导出的文件，而非此文件</translation>
    </message>
    <message>
        <source>the snapshot is cut short; take it again</source>
        <translation>快照被截断；请重新获取</translation>
    </message>
    <message>
        <source>this is Slurm %1, and the preview follows %2; segments and one-node jobs in particular may differ</source>
        <translation>这是 Slurm %1，而预览遵循 %2；结果可能不同，尤其是分段和单节点作业</translation>
    </message>
    <message>
        <source>this record ends before its %1; save the output again, whole</source>
        <translation>此记录在 %1 之前结束；请重新完整保存输出</translation>
    </message>
    <message>
        <source>skipped this job, as its record is not whole</source>
        <translation>已跳过此作业，因为其记录不完整</translation>
    </message>
    <message>
        <source>this line ends before the children of %1; unset SLURM_TOPO_LEN and save the output again</source>
        <translation>此行在 %1 的下级之前结束；请取消设置 SLURM_TOPO_LEN 并重新保存输出</translation>
    </message>
    <message>
        <source>the listing lacks switch %1; save the whole output of scontrol show topology</source>
        <translation>列表中缺少交换机 %1；请保存 scontrol show topology 的完整输出</translation>
    </message>
    <message>
        <source>%1. Nodes or partitions may be missing</source>
        <translation>%1。可能缺少节点或分区</translation>
    </message>
    <message>
        <source>the name %1 seems to include other settings; check its quotes</source>
        <translation>名称 %1 中含有其他设置；请检查其引号</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not Key=Value; check for a stray space or a line cut short</source>
        <translation>“%1”不是 Key=Value 格式；请检查是否有多余空格或行被截断</translation>
    </message>
    <message>
        <source>%1 gives a node more than %2 GPUs, so only that many are counted</source>
        <translation>%1 使节点的 GPU 超过 %2 个，因此只按该数量计算</translation>
    </message>
    <message>
        <source>the command that wrote this failed (%1); run it again</source>
        <translation>生成此内容的命令失败（%1）；请重新运行</translation>
    </message>
    <message>
        <source>the GUID is not hexadecimal</source>
        <translation>GUID 不是十六进制数</translation>
    </message>
    <message>
        <source>an amount is out of range</source>
        <translation>有数值超出范围</translation>
    </message>
    <message>
        <source>a cable must join two known ports, as in &quot;s0/1 a7/1 4xNDR 0&quot;</source>
        <translation>线缆必须连接两个已知端口，如 &quot;s0/1 a7/1 4xNDR 0&quot;</translation>
    </message>
    <message>
        <source>this spreadsheet is encrypted, or is in xls or ods format; save it as xlsx or CSV</source>
        <translation>此电子表格已加密，或为 xls 或 ods 格式；请另存为 xlsx 或 CSV</translation>
    </message>
    <message>
        <source>this is a compressed file, not text; unpack it first</source>
        <translation>这是压缩文件而非文本；请先解压</translation>
    </message>
    <message>
        <source>the file is empty; check that the command that wrote it succeeded</source>
        <translation>文件为空；请检查生成它的命令是否成功</translation>
    </message>
    <message>
        <source>instance %1 is listed twice; remove one</source>
        <translation>实例 %1 列出了两次；请删除一个</translation>
    </message>
    <message>
        <source>the model has no blocks of nodes; check that it is whole</source>
        <translation>模型中没有节点块；请检查是否完整</translation>
    </message>
    <message>
        <source>%1 must be a list; check the indentation</source>
        <translation>%1 必须是列表；请检查缩进</translation>
    </message>
    <message>
        <source>%1 must be a mapping; check the indentation</source>
        <translation>%1 必须是映射；请检查缩进</translation>
    </message>
    <message>
        <source>switch %1 is never defined; list it under switches</source>
        <translation>交换机 %1 未定义；请将其列在 switches 下</translation>
    </message>
    <message>
        <source>this block has no nodes; add them, or remove it</source>
        <translation>此块没有节点；请添加节点，或删除此块</translation>
    </message>
    <message>
        <source>a host list that starts with a bracket must be quoted</source>
        <translation>以方括号开头的主机列表必须加引号</translation>
    </message>
    <message>
        <source>%1 is already in a block; remove it from one</source>
        <translation>%1 已属于某个块；请从其中一个块中删除</translation>
    </message>
    <message>
        <source>switch %1 is under both %2 and %3, but this format holds a tree; remove one link</source>
        <translation>交换机 %1 同时位于 %2 和 %3 之下，但此格式只能表示树；请删除一条链路</translation>
    </message>
    <message>
        <source>switch %1 lies below itself, a cycle; remove one link</source>
        <translation>交换机 %1 位于自身之下，形成环路；请删除一条链路</translation>
    </message>
    <message>
        <source>switch %1 has more than 32 tiers above it, or lies in a cycle; check its parents</source>
        <translation>交换机 %1 之上超过 32 层，或处于环路中；请检查其上级</translation>
    </message>
    <message>
        <source>the workbook has no visible sheet with any text; check that it is the right file, and that the sheet is not hidden</source>
        <translation>工作簿中没有含文本的可见工作表；请检查文件是否正确，以及工作表是否被隐藏</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than the limit of 128 MiB; save the one sheet that is needed as CSV</source>
        <translation>工作簿解压后超过 128 MiB 的上限；请将所需的工作表另存为 CSV</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short at %1; save it again as xlsx or CSV</source>
        <translation>工作簿在 %1 处损坏或被截断；请重新保存为 xlsx 或 CSV</translation>
    </message>
    <message>
        <source>this is not a list of pods. Give CSV with cpu_milli, memory_mib, num_gpu and, for a share of one GPU, gpu_milli</source>
        <translation>这不是 Pod 列表。请提供含 cpu_milli、memory_mib、num_gpu 的 CSV，请求单卡份额时还需 gpu_milli</translation>
    </message>
    <message>
        <source>an amount is missing, out of range or not a whole number</source>
        <translation>有数值缺失、超出范围或不是整数</translation>
    </message>
    <message>
        <source>this file does not pair GPUs with cores for any node. Give a gres.conf with Cores=, or the output of nvidia-smi topo -m, for nodes with the same number of GPUs</source>
        <translation>未能为任何节点配对 GPU 与 CPU 核。请提供带 Cores= 的 gres.conf 或 nvidia-smi topo -m 的输出，且 GPU 数须与节点一致</translation>
    </message>
    <message>
        <source>this file pairs the GPUs of %1 with cores</source>
        <translation>已为 %1 配对 GPU 与 CPU 核</translation>
    </message>
    <message>
        <source>a quote is never closed, which hides the rest of the file</source>
        <translation>引号未闭合，导致文件的其余部分无法读取</translation>
    </message>
    <message>
        <source>it is a total</source>
        <translation>这是合计行</translation>
    </message>
    <message numerus="yes">
        <source>left out %Ln row(s), as %1 (line %2)</source>
        <translation>
            <numerusform>已略去 %Ln 行，原因：%1（第 %2 行）</numerusform>
        </translation>
    </message>
    <message>
        <source>it has no row that can be used</source>
        <translation>没有可用的行</translation>
    </message>
    <message>
        <source>the job did not run</source>
        <translation>作业未运行</translation>
    </message>
    <message>
        <source>the job has not ended, so its duration is unknown</source>
        <translation>作业尚未结束，时长未知</translation>
    </message>
    <message>
        <source>this is not a list of failures. Give CSV with node_index (or node), down_s and up_s</source>
        <translation>这不是故障列表。请提供含 node_index（或 node）、down_s 和 up_s 的 CSV</translation>
    </message>
    <message>
        <source>the times are not numbers, or the node comes back up before it goes down</source>
        <translation>时间不是数字，或节点的恢复时间早于故障时间</translation>
    </message>
    <message>
        <source>the cluster has no such node</source>
        <translation>集群中没有该节点</translation>
    </message>
    <message>
        <source>No host has a name. Add a name map to see the hosts.</source>
        <translation>所有主机都没有名称。请添加名称映射以查看主机。</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>%1 之下</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>空闲 %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 NVSwitch chips, %2 GB/s for each GPU</source>
        <translation>%1 颗 NVSwitch 芯片，每个 GPU %2 GB/s</translation>
    </message>
    <message>
        <source>NVLink switch</source>
        <translation>NVLink 交换机</translation>
    </message>
    <message>
        <source>Power shelf</source>
        <translation>电源框</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>All rails</source>
        <translation>所有轨道</translation>
    </message>
    <message>
        <source>Segment size</source>
        <translation>段大小</translation>
    </message>
    <message>
        <source>Placement policy</source>
        <translation>放置策略</translation>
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
        <translation>由谁为作业选择节点。Pack 是保持大空位完整的假设性策略；真实的 Slurm 只有通过 --nodelist 才会照此放置。</translation>
    </message>
    <message>
        <source>Group by host name…</source>
        <translation>按主机名分组…</translation>
    </message>
    <message>
        <source>Order of the domains</source>
        <translation>域的顺序</translation>
    </message>
    <message>
        <source>Slurm&apos;s order</source>
        <translation>Slurm 的顺序</translation>
    </message>
    <message>
        <source>Most room first</source>
        <translation>余量大的在前</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Neighbours only</source>
        <translation>仅相邻项</translation>
    </message>
    <message>
        <source>Show only the selection and what is one cable from it</source>
        <translation>仅显示所选内容及与其直连的设备</translation>
    </message>
    <message>
        <source>known GPUs</source>
        <translation>已知 GPU</translation>
    </message>
    <message>
        <source>The fabric&apos;s order</source>
        <translation>网络的顺序</translation>
    </message>
    <message>
        <source>No source gives the racks of %1. Dashed groups are inferred, not physical racks.</source>
        <translation>没有数据源提供 %1 的机柜信息。虚线分组是推断的，并非物理机柜。</translation>
    </message>
    <message>
        <source>In these systems NVLink ends at the node. Dashed groups only show neighbours.</source>
        <translation>在这些系统中，NVLink 仅限于节点内部。虚线分组仅表示相邻关系。</translation>
    </message>
    <message>
        <source>No source gives the NVLink domains of %1. Dashed groups are inferred, and the preview does not use them.</source>
        <translation>没有数据源提供 %1 的 NVLink 域。虚线分组是推断的，预览不会使用。</translation>
    </message>
    <message>
        <source>the name must end in .png, .svg or .pdf</source>
        <translation>文件名必须以 .png、.svg 或 .pdf 结尾</translation>
    </message>
    <message>
        <source>not a real switch</source>
        <translation>非真实交换机</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Laying out the fabric…</source>
        <translation>正在生成网络布局…</translation>
    </message>
    <message>
        <source>No source describes the fabric. Add an ibnetdiscover dump or a tree topology.conf.</source>
        <translation>没有数据源描述网络。请添加 ibnetdiscover 转储或树形 topology.conf。</translation>
    </message>
    <message>
        <source>No switch known</source>
        <translation>交换机未知</translation>
    </message>
    <message>
        <source>%1 cannot be previewed</source>
        <translation>%1 无法预览</translation>
    </message>
    <message>
        <source>%1 would wait</source>
        <translation>%1 将等待</translation>
    </message>
    <message>
        <source>%1 would be rejected</source>
        <translation>%1 将被拒绝</translation>
    </message>
    <message>
        <source>Moving %1 lets %2 start</source>
        <translation>迁移 %1 即可让 %2 启动</translation>
    </message>
    <message>
        <source>Pin %1 to %2: %3</source>
        <translation>将 %1 固定到 %2：%3</translation>
    </message>
    <message>
        <source>%1 gives %2 %3</source>
        <translation>%1 为 %2 分配 %3</translation>
    </message>
    <message>
        <source>%1&apos;s own choice is outlined.</source>
        <translation>%1 自身的选择以轮廓标出。</translation>
    </message>
    <message>
        <source>That keeps %1 than Slurm&apos;s choice, which is outlined.</source>
        <translation>与 Slurm 的选择（以轮廓标出）相比，可保留%1。</translation>
    </message>
    <message>
        <source>To move: %1.</source>
        <translation>需迁移：%1。</translation>
    </message>
    <message>
        <source>Moving jobs does not make room. %1</source>
        <translation>迁移作业也无法腾出空间。%1</translation>
    </message>
    <message>
        <source>No partition known</source>
        <translation>分区未知</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>Some GPUs free</source>
        <translation>部分 GPU 空闲</translation>
    </message>
    <message>
        <source>Use unknown</source>
        <translation>使用情况未知</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>已预留</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Other work</source>
        <translation>其他负载</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Estimated 20% to 100% of the rack&apos;s budget</source>
        <translation>估算为机柜预算的 20% 至 100%</translation>
    </message>
    <message>
        <source>Over it</source>
        <translation>超出预算</translation>
    </message>
    <message>
        <source>No budget known</source>
        <translation>预算未知</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>不匹配</translation>
    </message>
    <message>
        <source>Under a marked switch</source>
        <translation>位于已标记的交换机之下</translation>
    </message>
    <message>
        <source>Inferred: these nodes share an NVLink domain</source>
        <translation>推断：这些节点属于同一 NVLink 域</translation>
    </message>
    <message>
        <source>Inferred: these nodes share a rack</source>
        <translation>推断：这些节点位于同一机柜</translation>
    </message>
    <message>
        <source>Inferred: these nodes share leaf switches</source>
        <translation>推断：这些节点共用 Leaf 交换机</translation>
    </message>
    <message>
        <source>No source places these nodes</source>
        <translation>没有数据源提供这些节点的位置</translation>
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
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>an edit that the scenario makes</comment>
        <translation>更改</translation>
    </message>
    <message>
        <source>Whole cluster</source>
        <translation>整个集群</translation>
    </message>
    <message>
        <source>%1, unit %2</source>
        <translation>%1，U 位 %2</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>适配器</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>机柜列</translation>
    </message>
    <message>
        <source>physical rack</source>
        <translation>物理机柜</translation>
    </message>
    <message>
        <source>inferred rack</source>
        <translation>推断的机柜</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>%1 GB/s for each GPU</source>
        <translation>每个 GPU %1 GB/s</translation>
    </message>
    <message>
        <source>NVSwitches</source>
        <translation>NVSwitch</translation>
    </message>
    <message>
        <source>inferred domain</source>
        <translation>推断的域</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Its hosts follow another fabric</source>
        <translation>其主机以另一网络为准</translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation>%1 组</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>%1 of %2 in use</source>
        <translation>已用 %1，共 %2</translation>
    </message>
    <message>
        <source>GUID</source>
        <translation>GUID</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>by you; its manifest names these nodes</source>
        <translation>由你固定；其清单指定了这些节点</translation>
    </message>
    <message>
        <source>by you; Slurm needs --nodelist to do the same</source>
        <translation>由你固定；Slurm 需要 --nodelist 才能照此放置</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>whether a job may be moved</comment>
        <translation>迁移</translation>
    </message>
    <message>
        <source>never; it stays in place</source>
        <translation>从不；保持原位</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>running job</source>
        <translation>运行中的作业</translation>
    </message>
    <message>
        <source>waiting job</source>
        <translation>等待中的作业</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>已选择</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Set by you in this scenario (%1)</source>
        <translation>由你在此方案中设置（%1）</translation>
    </message>
    <message>
        <source>Estimated from the catalogue</source>
        <translation>根据硬件目录估算</translation>
    </message>
    <message>
        <source>Set by you with %1</source>
        <translation>由你通过 %1 设置</translation>
    </message>
    <message>
        <source>Inferred from %1</source>
        <translation>根据 %1 推断</translation>
    </message>
    <message>
        <source>In this plan</source>
        <translation>在此规划中</translation>
    </message>
    <message>
        <source>Assumed: no source gives a state</source>
        <translation>假定：没有数据源提供状态</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>上报状态</translation>
    </message>
    <message>
        <source>Inferred, to keep the tree connected and even</source>
        <translation>推断得出，以保持树连通且深度一致</translation>
    </message>
    <message>
        <source>%1, out of service</source>
        <translation>%1，已停用</translation>
    </message>
    <message>
        <source>Draining</source>
        <translation>排空中</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 已故障</translation>
    </message>
    <message>
        <source>%1 is drained</source>
        <translation>%1 已排空</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>%1 × %2 GB</source>
        <translation>%1 × %2 GB</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>CPU 核</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>估算项</translation>
    </message>
    <message>
        <source>(inferred)</source>
        <translation>（推断）</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已变更</translation>
    </message>
    <message>
        <source>Paint all</source>
        <translation>全部标出</translation>
    </message>
    <message>
        <source>End the comparison</source>
        <translation>结束比较</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Findings or differences</source>
        <translation>问题或差异</translation>
    </message>
    <message>
        <source>Accepted on %1: %2</source>
        <translation>已于 %1 接受：%2</translation>
    </message>
    <message>
        <source>Findings: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Show %1 accepted</source>
        <translation>显示已接受的 %1 项</translation>
    </message>
    <message>
        <source>From %1 to the open cluster. %2</source>
        <translation>从 %1 到当前集群。%2</translation>
    </message>
    <message>
        <source>Edit or reopen…</source>
        <translation>编辑或重新打开…</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>接受…</translation>
    </message>
    <message>
        <source>Save the fix list…</source>
        <translation>保存修复清单…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>What fits</source>
        <translation>可容纳的作业</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>放置后</translation>
    </message>
    <message>
        <source>Drag a size to try it</source>
        <translation>拖动一种规模即可试放</translation>
    </message>
    <message>
        <source>Waiting (%1)</source>
        <translation>等待中（%1）</translation>
    </message>
    <message>
        <source>Running (%1)</source>
        <translation>运行中（%1）</translation>
    </message>
    <message>
        <source>%1, unmovable</source>
        <translation>%1，不可迁移</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1，已固定</translation>
    </message>
    <message>
        <source>%1 of %2, through DRA</source>
        <translation>%1 / %2，通过 DRA</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Assumed: no source lists pods</source>
        <translation>假定：没有数据源列出 Pod</translation>
    </message>
    <message>
        <source>Taint</source>
        <translation>污点</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Recognised as %1&apos;s</source>
        <translation>识别为 %1 的标签</translation>
    </message>
    <message>
        <source>Would take</source>
        <translation>将占用</translation>
    </message>
    <message>
        <source>Moved from</source>
        <translation>迁出</translation>
    </message>
    <message>
        <source>Moved to</source>
        <translation>迁入</translation>
    </message>
    <message>
        <source>%1&apos;s choice</source>
        <translation>%1 的选择</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>文件内容</translation>
    </message>
    <message numerus="yes">
        <source>%Ln leaf group(s)</source>
        <translation>
            <numerusform>%Ln 个 Leaf 组</numerusform>
        </translation>
    </message>
    <message>
        <source>at most %1, meeting at %2</source>
        <translation>最多 %1，汇聚于 %2</translation>
    </message>
    <message>
        <source>no known switch joins them all</source>
        <translation>没有已知的交换机连通所有节点</translation>
    </message>
    <message>
        <source>Narrowest</source>
        <translation>瓶颈带宽</translation>
    </message>
    <message>
        <source>%1 a node, above %2</source>
        <translation>每节点 %1，位于 %2 的上行链路</translation>
    </message>
    <message>
        <source>%1 a node, on its own links</source>
        <translation>每节点 %1，位于其自身链路</translation>
    </message>
    <message>
        <source>about %1, over its budget of %2</source>
        <translation>约 %1，超出 %2 的预算</translation>
    </message>
    <message>
        <source>about %1 of %2</source>
        <translation>约 %1，预算 %2</translation>
    </message>
    <message>
        <source>Drained %1</source>
        <translation>已排空 %1</translation>
    </message>
    <message>
        <source>Failed %1</source>
        <translation>已将 %1 设为故障</translation>
    </message>
    <message>
        <source>Reserved %1</source>
        <translation>已预留 %1</translation>
    </message>
    <message>
        <source>Counted %1 as free</source>
        <translation>已将 %1 视为空闲</translation>
    </message>
    <message>
        <source>the cable in %1 port %2</source>
        <translation>%1 端口 %2 上的线缆</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Try instead</source>
        <translation>改为尝试</translation>
    </message>
    <message>
        <source>List moves…</source>
        <translation>列出迁移…</translation>
    </message>
    <message>
        <source>Find the running jobs to restart elsewhere, with the fewest nodes moved</source>
        <translation>找出需在别处重启的运行中作业，使迁移的节点最少</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在规划…</translation>
    </message>
    <message>
        <source>Make room</source>
        <translation>腾出空间</translation>
    </message>
    <message>
        <source>Usable nodes</source>
        <translation>可用节点</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 不可用</translation>
    </message>
    <message>
        <source>Reverses at %1</source>
        <translation>在 %1 处逆转</translation>
    </message>
    <message>
        <source>%1 has lost %2.</source>
        <translation>%1 失去了 %2。</translation>
    </message>
    <message>
        <source>Its rack has too few spares.</source>
        <translation>其所在机柜的备用节点不足。</translation>
    </message>
    <message>
        <source>Spare in the same rack: %1.</source>
        <translation>同机柜的备用节点：%1。</translation>
    </message>
    <message>
        <source>In all, %1 have lost nodes.</source>
        <translation>共有 %1 失去了节点。</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln spare(s)</source>
        <translation>
            <numerusform>使用 %Ln 个备用节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>机柜列数</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序依据</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter by words or a host list</source>
        <translation>按关键词或主机列表筛选</translation>
    </message>
    <message>
        <source>Unsorted</source>
        <translation>不排序</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1，升序</translation>
    </message>
    <message>
        <source>%1, descending</source>
        <translation>%1，降序</translation>
    </message>
    <message>
        <source>Capacity report</source>
        <translation>容量报告</translation>
    </message>
    <message>
        <source>In short</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>What this scenario assumes</source>
        <translation>此方案的假设</translation>
    </message>
    <message>
        <source>No source gives the running jobs, so every node counts as free.</source>
        <translation>没有数据源提供运行中的作业，因此所有节点都视为空闲。</translation>
    </message>
    <message>
        <source>The largest such job that could start now has %1.</source>
        <translation>当前可启动的最大此类作业为 %1。</translation>
    </message>
    <message>
        <source>The largest job that could start now has %1.</source>
        <translation>当前可启动的最大作业为 %1。</translation>
    </message>
    <message>
        <source>Of %1 waiting, %2 would start now.</source>
        <translation>等待中的 %1 中，有 %2 个可立即启动。</translation>
    </message>
    <message>
        <source>Each cell is a node. Dashed groups are inferred, not physical racks.</source>
        <translation>每个单元格是一个节点。虚线分组是推断的，并非物理机柜。</translation>
    </message>
    <message>
        <source>Where the room is</source>
        <translation>余量分布</translation>
    </message>
    <message>
        <source>How many more jobs of each size would start.</source>
        <translation>每种规模的作业还能启动多少个。</translation>
    </message>
    <message>
        <source>This is the room once all other waiting jobs have started.</source>
        <translation>这是其他所有等待中的作业启动后的余量。</translation>
    </message>
    <message>
        <source>When nodes fail</source>
        <translation>节点故障时</translation>
    </message>
    <message>
        <source>A segment is the part of a job that must stay within one NVLink domain.</source>
        <translation>段是作业中必须位于同一 NVLink 域内的部分。</translation>
    </message>
    <message>
        <source>The figures</source>
        <translation>各项指标</translation>
    </message>
    <message>
        <source>Simulated runs</source>
        <translation>模拟运行</translation>
    </message>
    <message>
        <source>Placement follows %1.</source>
        <translation>放置遵循 %1。</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Make it a scenario</source>
        <translation>转为方案</translation>
    </message>
    <message>
        <source>With the running jobs, the nodes that are down, and the first %1 jobs of the queue.</source>
        <translation>包含运行中的作业、不可用的节点和队列中的前 %1 个作业。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>This cluster lacks %1 of the run</source>
        <translation>此集群缺少该次运行中的 %1</translation>
    </message>
    <message>
        <source>Queued jobs</source>
        <translation>排队作业</translation>
    </message>
    <message>
        <source>Median wait, h</source>
        <translation>等待中位数（小时）</translation>
    </message>
    <message>
        <source>95 % wait, h</source>
        <translation>P95 等待（小时）</translation>
    </message>
    <message>
        <source>Small jobs&apos; work, %</source>
        <translation>小作业负载（%）</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>随时间变化</translation>
    </message>
    <message>
        <source>Waits by size</source>
        <translation>各规模的等待时间</translation>
    </message>
    <message>
        <source>Use by position</source>
        <translation>各位置的使用情况</translation>
    </message>
    <message>
        <source>Waits are those of jobs that started. A size that starves shows as jobs still queued at the end.</source>
        <translation>等待时间仅统计已启动的作业。长期得不到调度的规模表现为结束时仍在排队的作业。</translation>
    </message>
    <message>
        <source>Where jobs of one or two nodes run. Beside large segments, they gather on the nodes that those leave over.</source>
        <translation>一到两个节点的作业在何处运行。与大段并存时，它们会聚集在大段剩下的节点上。</translation>
    </message>
    <message>
        <source>Days</source>
        <comment>a time axis</comment>
        <translation>天</translation>
    </message>
    <message>
        <source>Nodes of the job</source>
        <translation>作业的节点数</translation>
    </message>
    <message>
        <source>Node within its block</source>
        <translation>节点在块内的位置</translation>
    </message>
    <message>
        <source>Do not keep the block sizes and topologies of the file that is replaced.</source>
        <translation>不保留被替换文件的块大小和拓扑。</translation>
    </message>
    <message>
        <source>this is the what-if scenario %1, not the real cluster</source>
        <translation>这是假设方案 %1，并非真实集群</translation>
    </message>
    <message>
        <source>%1 keeps</source>
        <translation>%1 可保留</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 since you opened it. That version stays as it is, and yours is saved beside it as %2.</source>
        <translation>打开 %1 后，另一个窗口或程序更改了它。该版本保持不变，你的版本另存为同一位置的 %2。</translation>
    </message>
    <message>
        <source>&amp;That is right: apply it all the same</source>
        <translation>确认无误，仍然应用(&amp;T)</translation>
    </message>
    <message>
        <source>This exports a what-if, not the real cluster.</source>
        <translation>导出的是假设方案，并非真实集群。</translation>
    </message>
    <message>
        <source>Do not keep the file&apos;s block sizes and topologies</source>
        <translation>不保留文件的块大小和拓扑</translation>
    </message>
    <message>
        <source>That is right: replace it all the same</source>
        <translation>确认无误，仍然替换</translation>
    </message>
    <message>
        <source>Scenari&amp;o</source>
        <translation>方案(&amp;O)</translation>
    </message>
    <message>
        <source>%1: the real cluster</source>
        <translation>%1：真实集群</translation>
    </message>
    <message>
        <source>%1: a what-if</source>
        <translation>%1：假设方案</translation>
    </message>
    <message>
        <source>%1, as the file has them</source>
        <translation>%1，与文件一致</translation>
    </message>
    <message>
        <source>A quote in the command is not closed.</source>
        <translation>命令中的引号未闭合。</translation>
    </message>
    <message>
        <source>Opening the scenario…</source>
        <translation>正在打开方案…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>The language changes when Rackwright restarts. You can save your work first, and a saved project opens again.</source>
        <translation>语言将在 Rackwright 重启后更改。你可以先保存工作，已保存的项目会重新打开。</translation>
    </message>
    <message>
        <source>Edit the job mix</source>
        <translation>编辑作业构成</translation>
    </message>
    <message>
        <source>every scenario of this project had racks removed, so the real cluster lacks those racks; read this source again to bring them back</source>
        <translation>此项目的每个方案都移除过机柜，因此真实集群缺少这些机柜；请重新读取此数据源</translation>
    </message>
    <message>
        <source>Real cluster</source>
        <translation>真实集群</translation>
    </message>
    <message>
        <source>a what-if scenario refers to records that the real cluster&apos;s scenario does not have</source>
        <translation>某个方案引用的内容超出了第一个方案的范围</translation>
    </message>
    <message>
        <source>the first scenario may not add or remove nodes</source>
        <translation>第一个方案不得添加或移除节点</translation>
    </message>
    <message>
        <source>its nodes are not in the order of their names</source>
        <translation>其节点未按名称排序</translation>
    </message>
    <message>
        <source>this snapshot is damaged (%1); restore the project from a copy</source>
        <translation>此快照已损坏（%1）；请从副本恢复项目</translation>
    </message>
    <message>
        <source>another program is still writing this file; try again when it has finished, or have it write to a temporary file and then rename that</source>
        <translation>另一个程序仍在写入该文件；请待其完成后重试，或让它先写入另一个文件再重命名</translation>
    </message>
    <message>
        <source>the text is wrapped in ``` lines, as when it is copied from a chat or a web page; remove those two lines</source>
        <translation>文本夹在聊天或网页的 ``` 行之间；请删除这两行</translation>
    </message>
    <message>
        <source>What-if %1</source>
        <translation>假设方案 %1</translation>
    </message>
    <message>
        <source>not written, because another program has just changed it; export again</source>
        <translation>未写入，因为另一个程序刚刚更改了该文件；请重新导出</translation>
    </message>
    <message>
        <source>%1 of %2 would lose their place in the topology, which is over the limit of %3 % (%4)</source>
        <translation>%2 中有 %1 个将失去位置，超过 %3% 的上限（%4）</translation>
    </message>
    <message>
        <source>only an instance id or address is known for %1, such as %2, and a scheduler needs host names. Add the cloud&apos;s list of instances or a name map; if the scheduler does use these names, confirm them with --nodes or its own node list</source>
        <translation>%1 仅知实例 ID 或地址，如 %2，而调度器需要主机名。请添加云的实例列表或名称映射；若调度器确实使用这些名称，请用 --nodes 或其自身的节点列表加以确认</translation>
    </message>
    <message>
        <source>a page of the instance list is missing: %1 are running but are not in the list. Open all its pages together, or list the scheduler&apos;s nodes with --nodes</source>
        <translation>列表缺少一页，因为 %1 正在运行却不在其中。请同时打开所有页，或用 --nodes 指定调度器拥有的节点</translation>
    </message>
    <message>
        <source>over several exports, the topology would have shrunk from %1 to %2, which is more than the limit of %3 %</source>
        <translation>拓扑将从 %1 逐步缩减到 %2 个，降幅超过 %3% 的上限</translation>
    </message>
    <message>
        <source>the tree has lost upper switches, so jobs could no longer span the same leaves; check that the source is whole</source>
        <translation>树中丢失了上层交换机，作业将无法再跨越原来的那些 Leaf；请检查数据源是否完整</translation>
    </message>
    <message>
        <source>the project was not saved, because the saved file could not be opened again (%1). Nothing was changed; undo your last steps, and report this bug</source>
        <translation>文件将无法再次打开（%1）。未做任何更改；请撤销最近的操作，并报告此故障</translation>
    </message>
    <message>
        <source>this is binary data, or UTF-16 without a byte-order mark; check that it is the right file, and save text as UTF-8</source>
        <translation>这是二进制数据或不带 BOM 的 UTF-16；请检查文件是否正确，并将文本保存为 UTF-8</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a character that is not UTF-8; save the file as UTF-8 (in Excel, as CSV UTF-8)</source>
        <translation>“%1” 含有非 UTF-8 字符；请将文件保存为 UTF-8（在 Excel 中选 CSV UTF-8）</translation>
    </message>
    <message>
        <source>the merge key &lt;&lt; cannot be used here; write its contents out</source>
        <translation>此处不能使用合并键 &lt;&lt;；请直接写出其内容</translation>
    </message>
    <message>
        <source>%1. The fix list has all %2</source>
        <translation>%1。完整列表见修复清单，共 %2</translation>
    </message>
    <message>
        <source>the jobs in this source name %1, which the cluster does not have, so the nodes that were meant may show as free; check spelling and zero padding</source>
        <translation>其作业指定了集群中没有的 %1，因此实际所指的节点可能显示为空闲；请检查拼写和前导零</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host name, so this entry and any like it are ignored; write the name that the scheduler uses</source>
        <translation>“%1” 不是主机名，因此它及类似条目不指向任何节点；请写出调度器使用的名称</translation>
    </message>
    <message>
        <source>No source gives the GPUs of %1, so the job&apos;s GPUs are not checked there.</source>
        <translation>没有数据源提供 %1 的 GPU 信息，因此不在这些节点上检查作业的 GPU。</translation>
    </message>
    <message>
        <source>cannot write it, as its group %1 could no longer read it. Nothing was changed; run this as root, or as a member of that group</source>
        <translation>无法写入，否则其所属组 %1 将无法再读取它。未做任何更改；请以 root 或该组成员的身份运行</translation>
    </message>
    <message>
        <source>Fetches any file that can be opened, such as a dump or a topology.conf. A password, a query or a token in the address is never stored.</source>
        <translation>获取任何可打开的文件，如转储或 topology.conf。地址中的密码、查询参数或令牌一律不保存。</translation>
    </message>
    <message>
        <source>has a part that was not stored, as it may be a token; type the whole address again</source>
        <translation>有一部分可能是令牌，因此未保存；请重新输入完整地址</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账号</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>提交时间</translation>
    </message>
    <message>
        <source>Ends by</source>
        <translation>最迟结束时间</translation>
    </message>
    <message>
        <source>The %1 policy would keep %2.</source>
        <translation>%1 策略可保留%2。</translation>
    </message>
    <message>
        <source>The %1 policy finds nothing better.</source>
        <translation>%1 策略未找到更好的选择。</translation>
    </message>
    <message>
        <source>the file ends in the middle of a line, as if it were half written; write it again, or end it with a line break</source>
        <translation>它在一行的中间结束，像是只写了一半；请重新写入，或以换行符结尾</translation>
    </message>
    <message>
        <source>the file has changed since it was read, so it may have been half written; read it again</source>
        <translation>它在读取之后发生了变化，可能当时只写了一半；请重新读取</translation>
    </message>
    <message>
        <source>this line has a no-break space, as text from a web page often does; replace each with a blank</source>
        <translation>此行含有不换行空格，来自网页的文本常有这种情况；请全部替换为普通空格</translation>
    </message>
    <message>
        <source>%1. If that is right, run once with --max-drop 100, or accept it in the Export dialog</source>
        <translation>%1。如确认无误，请带 --max-drop 100 运行一次，或在导出对话框中接受</translation>
    </message>
    <message>
        <source>Leave out the hosts that are guessed to be login, management or storage hosts.</source>
        <translation>排除推测为登录、管理或存储主机的主机。</translation>
    </message>
    <message>
        <source>Take racks from host names, by a pattern such as &apos;gb-r{group}-* =&gt; rack{group}&apos;.</source>
        <translation>按模式从主机名获取机柜，如 &apos;gb-r{group}-* =&gt; rack{group}&apos;。</translation>
    </message>
    <message>
        <source>Take NVLink domains from host names, by a pattern such as &apos;gpu{group/18}&apos;.</source>
        <translation>按模式从主机名获取 NVLink 域，如 &apos;gpu{group/18}&apos;。</translation>
    </message>
    <message>
        <source>--columns takes KEY=HEADING, where KEY is host, rack, unit, height, row, face, site, role, model, status, domain or sheet</source>
        <translation>--columns 的格式为 KEY=HEADING，其中 KEY 为 host、rack、unit、height、row、face、site、role、model、status、domain 或 sheet</translation>
    </message>
    <message>
        <source>no source has a host named %1; check the spelling</source>
        <translation>没有数据源包含 %1；请检查拼写</translation>
    </message>
    <message>
        <source>%1, and an unknown number on %2</source>
        <translation>%1，另有 %2 上的数量未知</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Leave o&amp;ut of the cluster</source>
        <translation>从集群中排除(&amp;U)</translation>
    </message>
    <message>
        <source>Ser&amp;vice hosts...</source>
        <translation>服务主机(&amp;V)…</translation>
    </message>
    <message>
        <source>as the hosts start; or such as rack-{group}, or row${1}-rack${2}</source>
        <translation>默认取主机名开头；也可写作 rack-{group} 或 row${1}-rack${2} 等</translation>
    </message>
    <message>
        <source>Service hosts</source>
        <translation>服务主机</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>You have left them out</source>
        <translation>您已将其排除</translation>
    </message>
    <message>
        <source>Inferred: %1</source>
        <translation>推断：%1</translation>
    </message>
    <message>
        <source>Leave out %1</source>
        <translation>排除 %1</translation>
    </message>
    <message>
        <source>Choose the service hosts</source>
        <translation>选择服务主机</translation>
    </message>
    <message>
        <source>this is a list of failures; give it to simulate --failures</source>
        <translation>这是故障列表；请将其传给 simulate --failures</translation>
    </message>
    <message>
        <source>this is a batch script; give it to place --script, or read it in the Add a job dialog</source>
        <translation>这是批处理脚本；请将其传给 place --script，或在“添加作业”对话框中读取</translation>
    </message>
    <message>
        <source>this is an export profile; give it to watch --profile</source>
        <translation>这是导出 Profile；请将其传给 watch --profile</translation>
    </message>
    <message>
        <source>this is a saved connection; give it to --connect</source>
        <translation>这是已保存的连接；请将其传给 --connect</translation>
    </message>
    <message>
        <source>this file undoes an apply; give it to apply --undo, or use File &gt; Undo an apply</source>
        <translation>此文件用于撤销应用；请将其传给 apply --undo，或使用“文件 &gt; 撤销应用”</translation>
    </message>
    <message>
        <source>these are Topograph&apos;s parameters; give them to export --params, or load them in the Export dialog</source>
        <translation>这是 Topograph 的参数；请将其传给 export --params，或在“导出”对话框中加载</translation>
    </message>
    <message>
        <source>this is a web page, perhaps a login or an error page; save the raw file instead</source>
        <translation>这是网页，可能是登录页或错误页；请改为保存原始文件</translation>
    </message>
    <message>
        <source>this file holds an error message instead of a command&apos;s output; fix that error and run the command again</source>
        <translation>其中是错误消息，而非命令的输出；请解决其指出的问题，然后重新运行命令</translation>
    </message>
    <message>
        <source>this is the output of ibhosts, ibswitches or ibnodes, which lists no cables; save the output of ibnetdiscover instead</source>
        <translation>这是 ibhosts、ibswitches 或 ibnodes 的输出，未列出线缆；请保存 ibnetdiscover 的输出</translation>
    </message>
    <message>
        <source>this describes one host&apos;s adapters, and no cables; save the output of ibnetdiscover</source>
        <translation>这里只描述了一台主机的适配器，不含线缆；请保存 ibnetdiscover 的输出</translation>
    </message>
    <message>
        <source>Rackwright does not read this ibdiagnet file; open ibdiagnet2.ibnetdiscover from the same run, or the output of ibnetdiscover</source>
        <translation>不读取 ibdiagnet 的这个文件；请打开其 ibdiagnet2.ibnetdiscover，或 ibnetdiscover 的输出</translation>
    </message>
    <message>
        <source>this output of nvidia-smi has no NVLink domain; collect nvidia-smi -q from every node with pdsh or clush</source>
        <translation>nvidia-smi 的这份输出不含 NVLink 域；请用 pdsh 或 clush 从每个节点采集 nvidia-smi -q 的输出</translation>
    </message>
    <message>
        <source>this is kubectl&apos;s human-readable output; save the output of kubectl get nodes,pods -A -o json instead</source>
        <translation>这是 kubectl 供人阅读的输出；请保存 kubectl get nodes,pods -A -o json 的输出</translation>
    </message>
    <message>
        <source>this configuration file of Slurm has no nodes; open slurm.conf</source>
        <translation>此 Slurm 配置文件不含节点；请打开 slurm.conf</translation>
    </message>
    <message>
        <source>this is a reply of NetBox&apos;s API; export its devices as CSV instead</source>
        <translation>这是 NetBox API 的响应；请改为将其设备导出为 CSV</translation>
    </message>
    <message>
        <source>this is a plain list of hosts; give it to --nodes as @FILE, beside a source. If it is an IMEX list, put # IMEX on its first line</source>
        <translation>这是纯主机列表；请以 @FILE 形式传给 --nodes，并同时指定数据源。若是 IMEX 列表，请在首行写上 # IMEX</translation>
    </message>
    <message>
        <source>this is a source (%1); give it as a SOURCE, as in rackwright-cli inspect FILE</source>
        <translation>这是数据源（%1）；请将其作为 SOURCE 传入，如 rackwright-cli inspect FILE</translation>
    </message>
    <message>
        <source>some hosts look like login, management or storage hosts, but they count as capacity and are exported. To leave them out, use Cluster &gt; Service hosts or --no-service-hosts. This applies to %1: %2</source>
        <translation>疑似登录、管理或存储主机的主机被计入容量并会导出；可通过“集群 &gt; 服务主机”或 --no-service-hosts 将其排除。推测有 %1：%2</translation>
    </message>
    <message>
        <source>the project would be over the limit of 1 GiB. Nothing was changed; delete snapshots or simulation runs first</source>
        <translation>文件将超过 1 GiB 的上限。未做任何更改；请先删除快照或模拟运行</translation>
    </message>
    <message>
        <source>this describes a cluster (%1), not its jobs over time; open it as a source (on the command line, name it before the options), and give a log such as sacct&apos;s as the workload</source>
        <translation>这描述的是集群（%1），而非其作业历史；请将其作为数据源打开（在命令行中写在选项之前），并以 sacct 输出等日志作为工作负载</translation>
    </message>
    <message>
        <source>Slurm reads the no-break space or other odd blank in %1 as part of the name; remove it</source>
        <translation>Slurm 会把 %1 中的不换行空格或其他特殊空白当作名称的一部分；请将其删除</translation>
    </message>
    <message>
        <source>Slurm treats the extra characters beside the number in %1 as padding, and reads it as %2; remove them</source>
        <translation>Slurm 会把 %1 中数字旁的字符计入补零位数，将其读作 %2；请删除这些字符</translation>
    </message>
    <message>
        <source>there is a list or a mapping where a key should be; check the brackets, and fill in any template placeholders</source>
        <translation>应为键的位置出现了列表或映射；请检查括号，如有模板请填写完整</translation>
    </message>
    <message>
        <source>the inventory gives the role %1</source>
        <translation>资产清单给出的角色为 %1</translation>
    </message>
    <message>
        <source>the name is that of a login, management or storage host</source>
        <translation>名称表明它是登录、管理或存储主机</translation>
    </message>
    <message>
        <source>few hosts have such a name, and most have more links (%2, not %1)</source>
        <translation>使用此类名称的主机很少，且多数主机的链路更多（%2 条，而非 %1 条）</translation>
    </message>
    <message>
        <source>few hosts have such a name, and it is cabled to a spine</source>
        <translation>使用此类名称的主机很少，且它连接到 Spine</translation>
    </message>
    <message>
        <source>the number of GPUs is %1 on %3, but %2 on similar nodes. Check for a failed GPU, and check the node&apos;s configuration</source>
        <translation>%3 上的 GPU 数为 %1，而同类为 %2 。请检查是否有 GPU 故障，以及节点的配置</translation>
    </message>
    <message>
        <source>%1 is cabled to %2, but similar hosts have that link on %3. Leave it if it is meant as a second path</source>
        <translation>%1 连在 %2 上，而同类的这条链路连在 %3 上。若是有意用作第二条路径，可保持不变</translation>
    </message>
    <message>
        <source>%1, but %2 has no free port for it</source>
        <translation>%1，但 %2 没有可供其使用的空闲端口</translation>
    </message>
    <message>
        <source>no traffic passes over %1, whose ports are up but not active: %2. Check the subnet manager&apos;s log, and the drivers of the hosts</source>
        <translation>%1 上没有流量通过，其端口已连通但未激活：%2 。请检查子网管理器的日志和主机的驱动程序</translation>
    </message>
    <message>
        <source>iblinkinfo shows %1 running at %2, although both ends support %3: %4. Check what the cables are rated for, and the ports&apos; settings</source>
        <translation>iblinkinfo 显示 %1 以 %2 运行，而其两端均支持 %3：%4 。请检查线缆的额定速率和端口设置</translation>
    </message>
    <message>
        <source>%1 has %2 down and %3 up, while similar switches have %4 down and %5 up, so jobs there get less bandwidth. Add uplinks, or move hosts to another switch</source>
        <translation>%1 的下行为 %2 、上行为 %3，而同类为 %4 和 %5，因此该处作业的带宽较低。请增加上行链路，或将主机移到同类设备</translation>
    </message>
    <message>
        <source>The pattern has no capture %1. Before a letter, write one as ${1}.</source>
        <translation>模式中没有捕获组 %1 。若后面紧跟字母，请写作 ${1} 的形式。</translation>
    </message>
    <message>
        <source>The name needs {group} or a capture such as ${1}, as in rack-{group}.</source>
        <translation>名称中需要有 {group} 或 ${1} 这样的捕获组，如 rack-{group}。</translation>
    </message>
    <message>
        <source>Topology= puts %1 in %2, but the topology has no such block or leaf; check the name</source>
        <translation>Topology= 将 %1 放入 %2，但拓扑中没有这样的块或 Leaf；请检查名称</translation>
    </message>
    <message>
        <source>Left out %1</source>
        <translation>已排除 %1</translation>
    </message>
    <message>
        <source>--gpu-resource must be the name of a resource, such as amd.com/gpu</source>
        <translation>--gpu-resource 必须是资源名称，如 amd.com/gpu</translation>
    </message>
    <message>
        <source>The resource name of the GPUs, such as amd.com/gpu; by default the one that the cluster uses.</source>
        <translation>GPU 的资源名称，如 amd.com/gpu；默认使用集群的资源名称。</translation>
    </message>
    <message>
        <source>Taints of individual DRA devices to tolerate, written like the node taints.</source>
        <translation>要容忍的单个 DRA 设备的污点，写法相同。</translation>
    </message>
    <message>
        <source>handed out in parts</source>
        <translation>拆分后分配</translation>
    </message>
    <message>
        <source>offered as %1</source>
        <translation>以 %1 提供</translation>
    </message>
    <message>
        <source>The scheduler treats nodes with %1=%2 as neighbours, although their place in the topology is unknown.</source>
        <translation>调度器会将带有 %1=%2 的节点视为相邻，尽管其位置未知。</translation>
    </message>
    <message>
        <source>Its pods ask for %1, and the preview places only whole GPUs.</source>
        <translation>其 Pod 请求的是 %1，而预览只放置整卡 GPU。</translation>
    </message>
    <message>
        <source>It needs GPUs, and none of the nodes that it may use has any.</source>
        <translation>它需要 GPU，但其可使用的节点都没有 GPU。</translation>
    </message>
    <message>
        <source>--gpus must give each node at least one GPU.</source>
        <translation>--gpus 必须使每个节点至少分到一个 GPU。</translation>
    </message>
    <message>
        <source>The partition is assumed to be %1; Slurm&apos;s listing may have cut its name short.</source>
        <translation>分区按 %1 处理，其名称可能在列表中被截断。</translation>
    </message>
    <message>
        <source>No source says which of the nodes that it may use are free; add the output of sinfo --all.</source>
        <translation>没有数据源说明其可使用的节点中哪些空闲；请添加 sinfo --all 的输出。</translation>
    </message>
    <message>
        <source>No source says what runs on %1 that the job may use. They count as busy, so Slurm may decide differently.</source>
        <translation>其可使用的节点中，有 %1 没有数据源提供使用情况。这些节点按已占用计，因此 Slurm 的决定可能不同。</translation>
    </message>
    <message>
        <source>Nodes of unknown use</source>
        <translation>使用情况未知的节点</translation>
    </message>
    <message>
        <source>Slurm knows Include only at the very start of a line; remove the indent</source>
        <translation>Slurm 只识别位于行首的 Include；请删除缩进</translation>
    </message>
    <message>
        <source>Slurm reads the size %1 as %2; write a plain number</source>
        <translation>Slurm 会将大小 %1 读作 %2；请写成普通数字</translation>
    </message>
    <message>
        <source>the number that ends %1 is too long for a host list, so Slurm looks for the switch %2; end the name with a letter</source>
        <translation>%1 末尾的数字对主机列表而言过长，因此 Slurm 会查找交换机 %2；请让名称以字母结尾</translation>
    </message>
    <message>
        <source>Slurm gives up on %1, because more than %2 tiers of switches are listed before their children; list child switches first</source>
        <translation>Slurm 会放弃处理 %1，因为有超过 %2 层写在其子级之前；请先写子级</translation>
    </message>
    <message>
        <source>%1 is given twice, and Slurm misreads all that follows; join the two</source>
        <translation>%1 指定了两次，Slurm 会误读其后的全部内容；请将两处合并</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not match the YAML type tag before it; remove the tag</source>
        <translation>“%1”与其前面的标记所声明的类型不符；请删除该标记</translation>
    </message>
    <message>
        <source>the server refused the kubeconfig&apos;s id-token; run any kubectl command, which renews it</source>
        <translation>服务器拒绝了 kubeconfig 中的 id-token；请运行任意 kubectl 命令以续期</translation>
    </message>
    <message>
        <source>no kubeconfig has a current-context; name one of: %1</source>
        <translation>所有 kubeconfig 都没有 current-context；请指定以下之一：%1</translation>
    </message>
    <message>
        <source>%1:%2: the %3 &quot;%4&quot; is defined twice in this file; remove one, so that kubectl works</source>
        <translation>%1:%2：%3“%4”在此文件中定义了两次；请删除其中一个，以便 kubectl 正常工作</translation>
    </message>
    <message>
        <source>%1:%2: the proxy-url is not an address; start it with http://, https:// or socks5://</source>
        <translation>%1:%2：proxy-url 不是地址；请以 http://、https:// 或 socks5:// 开头</translation>
    </message>
    <message>
        <source>several as-groups</source>
        <translation>多个 as-groups</translation>
    </message>
    <message>
        <source>cannot use the proxy %1 (%2); check its address and its certificate authority</source>
        <translation>无法使用代理 %1（%2）；请检查其地址和证书颁发机构</translation>
    </message>
    <message>
        <source>on %1, the label of a topology level is only a placeholder, but the scheduler will treat them as neighbours: %2</source>
        <translation>%1 上某一层级的标签未指明位置，但调度器会将它们视为相邻：%2</translation>
    </message>
    <message>
        <source>Kueue admits this Job only once resources.deviceClassMappings in its configuration maps %1 to a resource, and the ClusterQueue has quota for that; the manifest&apos;s opening comment shows both</source>
        <translation>只有在 Kueue 配置中的 resources.deviceClassMappings 将 %1 映射到某种资源，且 ClusterQueue 有该资源的配额后，Kueue 才会准入此 Job；清单开头的注释给出了这两项配置</translation>
    </message>
    <message>
        <source>Slurm would misread the name &quot;%1&quot;, whose number is too long; end it with a letter</source>
        <translation>名称“%1”中的数字过长，Slurm 会误读；请让名称以字母结尾</translation>
    </message>
    <message>
        <source>the far end of this link did not answer (%1 in all), so devices may be missing; run iblinkinfo again to be sure</source>
        <translation>此链路的对端未响应（共 %1），因此可能缺少设备；请重新运行 iblinkinfo 以确认</translation>
    </message>
    <message>
        <source>on %1, the resource %3 counts shares or parts of GPUs, and no label gives the number of physical GPUs, so they are not counted: %2</source>
        <translation>在 %1 上，%3 统计的是 GPU 的份额或部分，且没有标签说明 GPU 的数量，因此不予计入：%2</translation>
    </message>
    <message>
        <source>no GPUs are offered on %1, although the labels count some: %2; check the device plug-in or, under DRA, add the ResourceSlices</source>
        <translation>%1 未提供 GPU，但标签表明有 GPU：%2；请检查设备插件，若使用 DRA 则请添加 ResourceSlices</translation>
    </message>
    <message>
        <source>only %3 of %4 GPUs are allocatable on %1: %2; look for failed ones with the vendor&apos;s tool, such as nvidia-smi</source>
        <translation>%1 上的 %4 个 GPU 中只有 %3 个可分配：%2；请用 nvidia-smi 等厂商工具查找故障 GPU</translation>
    </message>
    <message>
        <source>GPUs are shared as replicas on %1: %2; each GPU counts once, and is in use as soon as a pod may be on it</source>
        <translation>%1 上的 GPU 以副本形式共享：%2；每个 GPU 只计一次，只要其上可能有 Pod 即视为占用</translation>
    </message>
    <message>
        <source>GPUs with the taint %3 are not counted on %1: %2</source>
        <translation>%1 上带有污点 %3 的 GPU 不予计入：%2</translation>
    </message>
    <message>
        <source>only pods that tolerate the taint %3 can use the GPUs of %1: %2</source>
        <translation>只有容忍污点 %3 的 Pod 才能使用 %1 的 GPU：%2</translation>
    </message>
    <message>
        <source>you are not allowed to list DeviceTaintRules, so a GPU that such a rule takes out of service still counts</source>
        <translation>您无权列出 DeviceTaintRules，因此被此类规则停用的 GPU 仍会计入</translation>
    </message>
    <message>
        <source>a label such as %1 is only a placeholder, so that level of the topology is unknown for %2: %3</source>
        <translation>%1 这样的标签未指明位置，因此 %2 的该位置未知：%3</translation>
    </message>
    <message>
        <source>AWS_DEFAULT_PROFILE (%1) is used, but version 2 of the aws command would take AWS_PROFILE (%2); name the profile in the connection</source>
        <translation>使用的是 AWS_DEFAULT_PROFILE（%1），但第 2 版 aws 命令会采用 AWS_PROFILE（%2）；请在连接中指定 Profile</translation>
    </message>
    <message>
        <source>the environment</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>AWS&apos;s config and credentials files have no profile %1; run aws configure, or name another</source>
        <translation>AWS 的 config 和 credentials 文件中没有 Profile %1；请运行 aws configure，或指定其他 Profile</translation>
    </message>
    <message>
        <source>AWS&apos;s credentials file</source>
        <translation>AWS 的 credentials 文件</translation>
    </message>
    <message>
        <source>AWS&apos;s config file</source>
        <translation>AWS 的 config 文件</translation>
    </message>
    <message>
        <source>%1 has an access key&apos;s id without its secret; give both, or neither</source>
        <translation>%1 中有访问密钥 ID，却没有对应的私有密钥；请同时提供两者，或都不提供</translation>
    </message>
    <message>
        <source>%1 takes its identity from a metadata service, which is never contacted; use another key file</source>
        <translation>%1 从元数据服务获取身份，而本程序从不访问该服务；请使用其他密钥文件</translation>
    </message>
    <message>
        <source>a key file of the type %1 needs it</source>
        <translation>%1 类型的密钥文件需要它</translation>
    </message>
    <message>
        <source>OCI_CLI_AUTH asks for %1, but only a key or a session token is used; name a profile in the connection</source>
        <translation>OCI_CLI_AUTH 要求使用 %1，但仅支持密钥或会话令牌；请在连接中指定 Profile</translation>
    </message>
    <message>
        <source>the address of this tenancy&apos;s realm is not known; give the endpoint in the connection</source>
        <translation>此租户所在领域（realm）的地址未知；请在连接中指定端点</translation>
    </message>
    <message>
        <source>the instances of %1 could not be read, so their names and states are unknown; allow reading instances in their compartments</source>
        <translation>无法读取 %1 的实例，因此其名称和状态未知；请授予读取其所在区间中实例的权限</translation>
    </message>
    <message>
        <source>Default: those that the hosts&apos; instances are in</source>
        <translation>默认：主机实例所在的区间</translation>
    </message>
    <message>
        <source>a GPU cannot use the NVLink fabric (%1), so no domain is given to %2; check nvidia-smi -q there</source>
        <translation>有 GPU 无法使用 NVLink 网络（%1），因此未给 %2 分配域；请在该处检查 nvidia-smi -q 的输出</translation>
    </message>
    <message>
        <source>%1 is not gpu[:type]:count, so the number of GPUs is unknown</source>
        <translation>%1 不符合 gpu[:type]:count 格式，因此 GPU 数未知</translation>
    </message>
    <message>
        <source>%1 is not on this machine, so %2 is read in its place</source>
        <translation>本机上没有 %1，因此改为读取 %2</translation>
    </message>
    <message>
        <source>the node state &quot;%1&quot; is not known, or is cut at its column&apos;s width, so the use of %2 is unknown</source>
        <translation>节点状态“%1”无法识别，或被列宽截断，因此 %2 的使用情况未知</translation>
    </message>
    <message>
        <source>this lists several clusters (%1), and a project holds one cluster; use: %2 -M %3</source>
        <translation>这里列出了多个集群（%1），而一个项目只包含一个集群；请使用：%2 -M %3</translation>
    </message>
    <message>
        <source>the job state &quot;%1&quot; is not known, so the nodes of job %2 count as busy</source>
        <translation>作业状态“%1”无法识别，因此作业 %2 的节点按占用计</translation>
    </message>
    <message>
        <source>scontrol shows --segment only since Slurm 25.05, so waiting jobs are previewed without it</source>
        <translation>scontrol 自 Slurm 25.05 起才显示 --segment，因此预览等待中的作业时不含该选项</translation>
    </message>
    <message>
        <source>this listing does not show options such as --segment, so waiting jobs are previewed without them; squeue --json has them, and so has scontrol show jobs since Slurm 25.05</source>
        <translation>此列表不显示 --segment 等选项，因此预览等待中的作业时不含这些选项；squeue --json 包含它们，自 Slurm 25.05 起 scontrol show jobs 也包含</translation>
    </message>
    <message>
        <source>this listing names nodes without their state, so they do not count as free; add the output of plain sinfo</source>
        <translation>此列表只列出节点而没有其状态，因此这些节点不计为空闲；请添加不带选项的 sinfo 的输出</translation>
    </message>
    <message>
        <source>%1 fills the whole width of column %2, so it may be cut short, here and in similar rows; to be sure, use: %3</source>
        <translation>%1 占满了 %2 列的宽度，因此此行及类似行可能被截断；为确保完整，请使用：%3</translation>
    </message>
    <message>
        <source>%1 seems to be cut short at the width of column %2, so the rest is unknown, here and in similar rows; use: %3</source>
        <translation>%1 似乎被 %2 列的宽度截断，因此此行及类似行的其余内容未知；请使用：%3</translation>
    </message>
    <message>
        <source>this listing has no column %1, or its heading touches another; use: %2</source>
        <translation>此列表没有 %1 列，或其列标题与另一列相连；请使用：%2</translation>
    </message>
    <message>
        <source>this line does not fit the columns %1: it is cut short or wrapped, or a cell fills its width or holds the separator; use: %2</source>
        <translation>此行与列 %1 不符：该行被截断或折行，或有单元格占满列宽或含有分隔符；请使用：%2</translation>
    </message>
    <message>
        <source>rows are left out of this listing, so it is unknown whether the nodes that no source lists are in use</source>
        <translation>此处略去了一些行，因此未被任何数据源列出的节点的使用情况未知</translation>
    </message>
    <message>
        <source>the line counts %1 nodes but names %2, so it is cut or wrapped; use: %3</source>
        <translation>此行标明有 %1 个节点，却列出了 %2 个，可见已被截断或折行；请使用：%3</translation>
    </message>
    <message>
        <source>this looks like Slurm&apos;s output, but no heading names its columns; use: %1</source>
        <translation>这像是 Slurm 的输出，但没有标明各列的表头；请使用：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln server(s) without a name, such as this one, are drawn as equipment; name them to have them count</source>
        <translation>
            <numerusform>%Ln 台没有名称的服务器（如这一台）被绘制为其他设备；为其命名后才会计入</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Face or bay</source>
        <translation>安装面或托架(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>型号(&amp;M)</translation>
    </message>
    <message>
        <source>sacct has cut %1 to the width of its column; run it with -P</source>
        <translation>sacct 已按列宽截断 %1；请加上 -P 运行</translation>
    </message>
    <message>
        <source>%1 is unknown</source>
        <translation>%1 未知</translation>
    </message>
    <message>
        <source>%1 is not written like 2026-01-31T10:00:00, so its date is in doubt; save it so (for sacct, with SLURM_TIME_FORMAT=standard)</source>
        <translation>%1 不是 2026-01-31T10:00:00 这样的格式，因此日期存疑；请按此格式保存（对于 sacct，请设置 SLURM_TIME_FORMAT=standard）</translation>
    </message>
    <message>
        <source>its end time is before its start time, or too long after it</source>
        <translation>其结束时间早于开始时间，或晚于开始时间过久</translation>
    </message>
    <message>
        <source>Elapsed is not written like 01:00:00 or 2-01:00:00</source>
        <translation>Elapsed 不是 01:00:00 或 2-01:00:00 这样的格式</translation>
    </message>
    <message>
        <source>the job&apos;s nodes</source>
        <translation>作业的节点</translation>
    </message>
    <message>
        <source>sacct has rounded its count of nodes; run it with --noconvert</source>
        <translation>sacct 对其节点数做了舍入；请加上 --noconvert 运行</translation>
    </message>
    <message>
        <source>its count of nodes is unknown</source>
        <translation>其节点数未知</translation>
    </message>
    <message>
        <source>every row is a job step, such as 7.0, and none is a job itself; save the jobs with %1</source>
        <translation>每一行都是作业步（如 7.0），没有作业本身；请用 %1 保存作业</translation>
    </message>
    <message>
        <source>this output lists no jobs; by default sacct shows only your own jobs of today. Run %1</source>
        <translation>未列出任何作业，因为 sacct 默认只显示您本人当天的作业；请运行 %1</translation>
    </message>
    <message>
        <source>it repeats an earlier job</source>
        <translation>与前面的作业重复</translation>
    </message>
    <message>
        <source>the jobs of several clusters, such as %1 and %2, share one queue here; choose one with sacct -M</source>
        <translation>多个集群（如 %1 和 %2）的作业在此共用一个队列；请用 sacct -M 选择一个集群</translation>
    </message>
    <message>
        <source>where a job&apos;s Timelimit is cut short or not written like 01:00:00, its duration is used as its limit; run %1</source>
        <translation>Timelimit 被截断或不是 01:00:00 这样格式的作业，将按其运行时长规划；请运行 %1</translation>
    </message>
    <message>
        <source>without JobID, steps cannot be told from jobs, so each row counts as a job; run %1</source>
        <translation>没有 JobID 就无法区分作业步和作业，因此每行都计为一个作业；请运行 %1</translation>
    </message>
    <message>
        <source>this output of sacct lacks %1; run %2</source>
        <translation>sacct 的这份输出缺少 %1；请运行 %2</translation>
    </message>
    <message>
        <source>the jobs have no column %1; add it</source>
        <translation>作业缺少 %1 列；请添加该列</translation>
    </message>
    <message>
        <source>it has more cells than the heading, and they cannot be told apart; run sacct without JobName and other free text, or with --delimiter=&apos;^|^&apos;</source>
        <translation>其单元格多于表头，且无法区分；运行 sacct 时请去掉 JobName 等自由文本，或加上 --delimiter=&apos;^|^&apos;</translation>
    </message>
    <message>
        <source>it has fewer cells than the heading</source>
        <translation>其单元格少于表头</translation>
    </message>
    <message>
        <source>no row can be used, as %1</source>
        <translation>没有可用的行，原因：%1</translation>
    </message>
    <message>
        <source>sacct reported an error (%1); run it again</source>
        <translation>sacct 报告了错误（%1）；请重新运行</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>内容被截断</translation>
    </message>
    <message>
        <source>its count of processors is unknown</source>
        <translation>其处理器数未知</translation>
    </message>
    <message>
        <source>its submit time is unknown</source>
        <translation>其提交时间未知</translation>
    </message>
    <message>
        <source>its run time is unknown</source>
        <translation>其运行时长未知</translation>
    </message>
    <message>
        <source>no header says how many processors a node has, so each processor counts as a node; give the number of cores per node (on the command line, --cores-per-node)</source>
        <translation>文件头未说明每个节点有多少处理器，因此每个处理器计为一个节点；请指定每节点的核心数（命令行中为 --cores-per-node）</translation>
    </message>
    <message>
        <source>%1 is missing, out of range or not a number of its kind</source>
        <translation>%1 缺失、超出范围或不是相应类型的数字</translation>
    </message>
    <message>
        <source>the job ran, but its count of nodes is 0</source>
        <translation>作业已运行，但其节点数为 0</translation>
    </message>
    <message>
        <source>this is a list of pods; give it to fill --workload</source>
        <translation>这是 Pod 列表；请将其传给 fill --workload</translation>
    </message>
    <message>
        <source>this is a list of machines; give it to fill as the cluster, before --workload</source>
        <translation>这是机器列表；请将其作为集群传给 fill，写在 --workload 之前</translation>
    </message>
    <message>
        <source>this is a log of jobs; give it to simulate --workload</source>
        <translation>这是作业日志；请将其传给 simulate --workload</translation>
    </message>
    <message>
        <source>this looks like sacct&apos;s output, but no heading names its columns; save it with %1</source>
        <translation>这像是 sacct 的输出，但没有标明各列的表头；请用 %1 保存</translation>
    </message>
    <message>
        <source>this is not a workload. Give CSV with job_id,submit_s,nodes,duration_s,limit_s,segment; SWF; an Acme or Helios trace; or the output of %1</source>
        <translation>这不是工作负载。请提供含 job_id,submit_s,nodes,duration_s,limit_s,segment 的 CSV、SWF、Acme 或 Helios 跟踪数据，或 %1 的输出</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>查看…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln likely login, management or storage host(s) count as capacity.</source>
        <translation>
            <numerusform>%Ln 台疑似登录、管理或存储主机被计入容量。</numerusform>
        </translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Likely a service host</source>
        <translation>疑似服务主机</translation>
    </message>
    <message>
        <source>Offered as</source>
        <translation>提供形式</translation>
    </message>
    <message>
        <source>Handed out in parts</source>
        <translation>拆分后分配</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Several pods may use each GPU</source>
        <translation>每个 GPU 可供多个 Pod 使用</translation>
    </message>
    <message>
        <source>Taint of a GPU</source>
        <translation>GPU 的污点</translation>
    </message>
    <message>
        <source>Target this Slurm release: %1. The default is the sources&apos; release, or else the latest.</source>
        <translation>目标 Slurm 版本：%1。默认为数据源的版本，否则为最新版本。</translation>
    </message>
    <message>
        <source>Set Slurm&apos;s BlockSizes, such as 18,36. By default the existing sizes are kept, or sizes are inferred.</source>
        <translation>设置 Slurm 的 BlockSizes，如 18,36。默认保留现有大小，或自动推断。</translation>
    </message>
    <message>
        <source>Choose the block layout: fabric (the default), or topograph for Topograph&apos;s block order, sizes and padding.</source>
        <translation>选择块布局：fabric（默认），或 topograph（采用 Topograph 的块顺序、大小和填充方式）。</translation>
    </message>
    <message>
        <source>Leave out this many of the top switch tiers.</source>
        <translation>略去指定层数的顶层交换机。</translation>
    </message>
    <message>
        <source>Do not pad the fabric layout with empty blocks.</source>
        <translation>不用空块填充 fabric 布局。</translation>
    </message>
    <message>
        <source>If a node has this label, take its NVLink domain from the label.</source>
        <translation>若节点带有此标签，则从该标签获取其 NVLink 域。</translation>
    </message>
    <message>
        <source>The name of the Kubernetes Topology or ConfigMap to write.</source>
        <translation>要写出的 Kubernetes Topology 或 ConfigMap 的名称。</translation>
    </message>
    <message>
        <source>The Kubernetes namespace of nfd-master, or of Slinky&apos;s pods.</source>
        <translation>nfd-master 或 Slinky 的 Pod 所在的 Kubernetes 命名空间。</translation>
    </message>
    <message>
        <source>The Kueue API version to write: v1beta2 (the default), or v1beta1 for Kueue 0.14.</source>
        <translation>要写出的 Kueue API 版本：v1beta2（默认），或用于 Kueue 0.14 的 v1beta1。</translation>
    </message>
    <message>
        <source>For slinky: the topology plugin, tree or block. The default is block if NVLink domains are known.</source>
        <translation>用于 slinky：拓扑插件，tree 或 block。NVLink 域已知时默认为 block。</translation>
    </message>
    <message>
        <source>For slinky: write the switches and blocks without their node lists.</source>
        <translation>用于 slinky：写出交换机和块，但不含其节点列表。</translation>
    </message>
    <message>
        <source>For slinky: annotate each Kubernetes node with its place in the Slurm topology.</source>
        <translation>用于 slinky：为每个 Kubernetes 节点添加注解，标明其在 Slurm 拓扑中的位置。</translation>
    </message>
    <message>
        <source>Leave these hosts out of the cluster&apos;s capacity and out of exports.</source>
        <translation>这些主机不计入集群容量，也不导出。</translation>
    </message>
    <message>
        <source>Choose the network fabric to schedule by: name one of its switches or sources. The default is the fastest fabric.</source>
        <translation>选择调度所用的网络：指定其任一交换机或数据源。默认为最快的网络。</translation>
    </message>
    <message>
        <source>Name the columns of an inventory table, as host=HEADING,rack=HEADING. The other keys are unit, height, row, face, site, role, model, status, domain and sheet.</source>
        <translation>指定资产清单表的列，格式为 host=HEADING,rack=HEADING。其他键有 unit、height、row、face、site、role、model、status、domain 和 sheet。</translation>
    </message>
    <message>
        <source>Treat these nodes as busy with other jobs.</source>
        <translation>将这些节点视为被其他作业占用。</translation>
    </message>
    <message>
        <source>Treat these nodes as down or drained.</source>
        <translation>将这些节点视为不可用或已排空。</translation>
    </message>
    <message>
        <source>Use this scenario of the project. The default is the one that was open, but exports for a scheduler default to the real cluster.</source>
        <translation>使用项目中的此方案。默认为上次打开的方案，但面向调度器的导出默认使用真实集群。</translation>
    </message>
    <message>
        <source>The kubeconfig file for kubernetes://CONTEXT. The default is the files that kubectl reads.</source>
        <translation>kubernetes://CONTEXT 所用的 kubeconfig 文件。默认为 kubectl 读取的文件。</translation>
    </message>
    <message>
        <source>Read each node&apos;s switches from these label keys, closest switch first. By default, known keys are detected.</source>
        <translation>从这些标签键读取各节点的交换机，由近及远。默认自动检测已知的键。</translation>
    </message>
    <message>
        <source>Read each node&apos;s NVLink domain from this label key. By default, known keys are detected.</source>
        <translation>从此标签键读取各节点的 NVLink 域。默认自动检测已知的键。</translation>
    </message>
    <message>
        <source>Refuse the export if more than this percentage of the published nodes would lose their place in the topology. The default is 10; 100 accepts any change.</source>
        <translation>若已发布的节点中将失去拓扑位置的比例超过此百分比，则拒绝导出。默认为 10；100 表示接受任何变更。</translation>
    </message>
    <message>
        <source>Summarise the sources, and give each node&apos;s place in the topology.</source>
        <translation>汇总数据源，并给出各节点在拓扑中的位置。</translation>
    </message>
    <message>
        <source>Print the findings as a CSV list of fixes, for a technician.</source>
        <translation>将问题输出为 CSV 修复清单，供技术人员使用。</translation>
    </message>
    <message>
        <source>Exit with status 1 on warnings as well as errors.</source>
        <translation>出现警告时也像出现错误时一样，以状态 1 退出。</translation>
    </message>
    <message>
        <source>Compare two topologies: snapshots, a plan and the cluster, or the cluster and what is deployed.</source>
        <translation>比较两个拓扑：快照与快照、规划与集群，或集群与已部署的内容。</translation>
    </message>
    <message>
        <source>Add this source, such as the running jobs, to both sides of the comparison.</source>
        <translation>将此数据源（如运行中的作业）添加到比较的双方。</translation>
    </message>
    <message>
        <source>Use one of the project&apos;s snapshots in place of A. Give its name, or its number counting from 1.</source>
        <translation>用项目的某个快照代替 A。请指定其名称或编号（从 1 开始）。</translation>
    </message>
    <message>
        <source>Check whether slurmctld would accept a topology.conf or topology.yaml.</source>
        <translation>检查 slurmctld 是否会接受某个 topology.conf 或 topology.yaml。</translation>
    </message>
    <message>
        <source>The topology plugin: tree, block or ring. By default it comes from --against, or is inferred from the file.</source>
        <translation>拓扑插件：tree、block 或 ring。默认取自 --against，或根据文件推断。</translation>
    </message>
    <message>
        <source>The kubeconfig context to apply to. The default is that of a kubernetes:// source, or else the current context.</source>
        <translation>要应用到的 kubeconfig 上下文。默认为 kubernetes:// 数据源的上下文，否则为当前上下文。</translation>
    </message>
    <message>
        <source>Show what would change in the cluster, and change nothing.</source>
        <translation>显示集群中将发生的变更，但不做任何更改。</translation>
    </message>
    <message>
        <source>Take over Kubernetes fields that another field manager owns.</source>
        <translation>接管归其他字段管理器所有的 Kubernetes 字段。</translation>
    </message>
    <message>
        <source>Save the undo file under this new name. By default it goes in the current folder.</source>
        <translation>以此新名称保存撤销文件。默认保存在当前文件夹中。</translation>
    </message>
    <message>
        <source>Undo an earlier apply, using the undo file that it saved.</source>
        <translation>使用先前应用时保存的撤销文件，撤销该次应用。</translation>
    </message>
    <message>
        <source>Keep an export up to date: reread the sources on a timer or a trigger, and publish only real changes.</source>
        <translation>持续更新导出结果：定时或在触发时重新读取数据源，仅发布实际变更。</translation>
    </message>
    <message>
        <source>Read the sources, format and options from a profile that the Export dialog saved.</source>
        <translation>从“导出”对话框保存的配置中读取数据源、格式和选项。</translation>
    </message>
    <message>
        <source>The kubeconfig context for --apply. The default is the current context.</source>
        <translation>--apply 所用的 kubeconfig 上下文。默认为当前上下文。</translation>
    </message>
    <message>
        <source>Run this command after each published change, without a shell.</source>
        <translation>每次发布变更后运行此命令，不经过 shell。</translation>
    </message>
    <message>
        <source>Wait this long between runs if no trigger comes. The default is 300; 0 turns the timer off.</source>
        <translation>没有触发时，两次运行之间的等待时长。默认为 300；0 表示关闭定时器。</translation>
    </message>
    <message>
        <source>Start a run when this file is touched. SIGHUP, a changed source file and a Kubernetes event are triggers too.</source>
        <translation>此文件被 touch 时启动一次运行。SIGHUP、数据源文件变化和 Kubernetes 事件也会触发运行。</translation>
    </message>
    <message>
        <source>After a trigger, wait until no other has come for this long. The default is 5.</source>
        <translation>触发后先等待，直到在此时长内没有新的触发。默认为 5。</translation>
    </message>
    <message>
        <source>Run at most this long after a trigger, even if more keep coming. The default is 60.</source>
        <translation>触发后最迟经过此时长即运行，即使仍不断有新的触发。默认为 60。</translation>
    </message>
    <message>
        <source>Write the watcher&apos;s status to this file, in Prometheus&apos;s text format.</source>
        <translation>以 Prometheus 文本格式将监视进程的状态写入此文件。</translation>
    </message>
    <message>
        <source>Keep the state of the last run in this file. The default is a hidden file beside the output.</source>
        <translation>将上次运行的状态保存在此文件中。默认为输出文件旁的隐藏文件。</translation>
    </message>
    <message>
        <source>Run once and exit. The exit status is 1 if the output is not up to date.</source>
        <translation>运行一次后退出。若输出不是最新的，退出状态为 1。</translation>
    </message>
    <message>
        <source>Read the job&apos;s options from this batch script&apos;s #SBATCH lines; --job overrides them.</source>
        <translation>从此批处理脚本的 #SBATCH 行读取作业选项；--job 会覆盖这些选项。</translation>
    </message>
    <message>
        <source>The placement policy: slurm (the default), kueue, kai, or pack, which keeps room for large jobs.</source>
        <translation>放置策略：slurm（默认）、kueue、kai，或为大作业保留空间的 pack。</translation>
    </message>
    <message>
        <source>Print the group of pods as a Kubernetes Job manifest, ready to submit.</source>
        <translation>将这组 Pod 输出为可直接提交的 Kubernetes Job 清单。</translation>
    </message>
    <message>
        <source>Show the expected capacity of an idle cluster with this share of its nodes down, such as 0.02.</source>
        <translation>显示空闲集群在此比例（如 0.02）的节点不可用时的期望容量。</translation>
    </message>
    <message>
        <source>Set the jobs&apos; segment sizes: given (the default) keeps the workload&apos;s; or use none, one size, or FROM:SEGMENT pairs such as 8:4,32:16, where FROM is a job&apos;s node count.</source>
        <translation>设置作业的段大小：given（默认）沿用工作负载中的值；也可用 none、单个大小，或 FROM:SEGMENT 对（如 8:4,32:16），其中 FROM 为作业的节点数。</translation>
    </message>
    <message>
        <source>The random seed for generated jobs and failures. The default is 1.</source>
        <translation>生成作业和故障所用的随机种子。默认为 1。</translation>
    </message>
    <message>
        <source>Write each job&apos;s id and first start time to this file.</source>
        <translation>将每个作业的 ID 和首次启动时间写入此文件。</translation>
    </message>
    <message>
        <source>Try these segment rules, written as for simulate. Repeat the option to try more; without it, the usual rules are tried.</source>
        <translation>尝试这些分段规则，写法与 simulate 相同。重复此选项可尝试更多规则；不指定则尝试常用规则。</translation>
    </message>
    <message>
        <source>Try clusters with these numbers of racks (one block each), such as 32,40,48.</source>
        <translation>尝试具有这些机柜数的集群（每个机柜一个块），如 32,40,48。</translation>
    </message>
    <message>
        <source>The random seeds to run each setup with. The default is 1-3.</source>
        <translation>运行每种配置所用的随机种子。默认为 1-3。</translation>
    </message>
    <message>
        <source>Give up at most this many percentage points of occupancy so that large jobs span fewer blocks. The default is 1.</source>
        <translation>为使大作业跨越更少的块，最多可牺牲的占用率百分点数。默认为 1。</translation>
    </message>
    <message>
        <source>Save each finished run in this folder, and reuse the runs that are already there.</source>
        <translation>将每次完成的运行保存在此文件夹中，并复用其中已有的运行记录。</translation>
    </message>
    <message>
        <source>The most tasks that the --write-array job array may have. The default is 100.</source>
        <translation>--write-array 作业数组的任务数上限。默认为 100。</translation>
    </message>
    <message>
        <source>Run only this part of the sweep, such as 2/8, save it in --dir, and print nothing.</source>
        <translation>仅运行参数扫描的这一部分（如 2/8），保存到 --dir，不输出任何内容。</translation>
    </message>
    <message>
        <source>Print the result from the runs saved in --dir, and fail if any is missing.</source>
        <translation>根据 --dir 中保存的运行记录输出结果；如有缺失则失败。</translation>
    </message>
    <message>
        <source>Fill the cluster with pods that ask for whole or shared GPUs, cores and memory, and show what is left unusable.</source>
        <translation>用请求整卡或共享 GPU、CPU 核和内存的 Pod 填充集群，并显示剩下哪些资源无法使用。</translation>
    </message>
    <message>
        <source>Read the pods from this CSV file, with the columns cpu_milli, memory_mib, num_gpu and gpu_milli.</source>
        <translation>从此 CSV 文件读取 Pod，其列为 cpu_milli、memory_mib、num_gpu 和 gpu_milli。</translation>
    </message>
    <message>
        <source>The packing policy: whole (no GPU sharing), shared, or fgd (fragmentation gradient descent). By default all three are run.</source>
        <translation>装箱策略：whole（不共享 GPU）、shared 或 fgd（碎片梯度下降）。默认三种都运行。</translation>
    </message>
    <message>
        <source>Shuffle the pods, then copy or drop some until they ask for N times the cluster&apos;s GPUs.</source>
        <translation>打乱 Pod 的顺序，再复制或丢弃一部分，直到其请求量达到集群 GPU 数的 N 倍。</translation>
    </message>
    <message>
        <source>The random seed for --load. The default is 1.</source>
        <translation>--load 所用的随机种子。默认为 1。</translation>
    </message>
    <message>
        <source>Read which CPUs each GPU is paired with from a gres.conf, or the output of nvidia-smi topo -m. By default they are paired evenly.</source>
        <translation>从 gres.conf 或 nvidia-smi topo -m 的输出读取各 GPU 与哪些 CPU 配对。默认均匀配对。</translation>
    </message>
    <message>
        <source>For add: set one of the connection&apos;s settings.</source>
        <translation>用于 add：指定连接的一项设置。</translation>
    </message>
    <message>
        <source>The number of host links for each uplink of a leaf switch. The default is 1.</source>
        <translation>Leaf 交换机的每条上行链路对应的主机链路数。默认为 1。</translation>
    </message>
    <message>
        <source>Expand a Slurm host list to one name per line, or fold names into a host list.</source>
        <translation>将 Slurm 主机列表展开为每行一个名称，或将名称折叠为主机列表。</translation>
    </message>
    <message>
        <source>Read the jobs from this file: CSV, Standard Workload Format (SWF) or sacct&apos;s output. By default a week of jobs is generated.</source>
        <translation>从此文件读取作业：CSV、Standard Workload Format（SWF）或 sacct 的输出。默认生成一周的作业。</translation>
    </message>
    <message>
        <source>Generate this mix of jobs, written as NODES:SEGMENT:JOBS,...</source>
        <translation>按此构成生成作业，格式为 NODES:SEGMENT:JOBS,...</translation>
    </message>
    <message>
        <source>The cores per node, which turn an SWF workload&apos;s processors into nodes. By default the file&apos;s header decides.</source>
        <translation>每节点的 CPU 核数，用于将 SWF 工作负载的处理器数换算为节点数。默认以文件头为准。</translation>
    </message>
    <message>
        <source>Read node failures from this CSV file, with the columns node_index (or node), down_s and up_s.</source>
        <translation>从此 CSV 文件读取节点故障，其列为 node_index（或 node）、down_s 和 up_s。</translation>
    </message>
    <message>
        <source>With --down-rate, generate this many failures per 1,000 node-days. The default is 4.2.</source>
        <translation>与 --down-rate 同用时，每 1,000 节点·天生成的故障次数。默认为 4.2。</translation>
    </message>
    <message>
        <source>Start measuring at this simulated time, such as 86400 or 1d. The default is 0, or 1d for a generated week.</source>
        <translation>从此模拟时间开始统计，如 86400 或 1d。默认为 0；使用自动生成的一周作业时为 1d。</translation>
    </message>
    <message>
        <source>End the run at this simulated time. By default it ends with the last job, or after a generated week.</source>
        <translation>在此模拟时间结束运行。默认随最后一个作业结束，或在自动生成的一周过完后结束。</translation>
    </message>
    <message>
        <source>Let backfill examine this many waiting jobs in each pass, like bf_max_job_test. The default is 500.</source>
        <translation>回填每轮检查的等待作业数，类似 bf_max_job_test。默认为 500。</translation>
    </message>
    <message>
        <source>Keep this many nodes of each block idle, and swap one in when a node fails. Slurm does not do this.</source>
        <translation>在每个块中保留指定数量的空闲节点，节点故障时换入一个。Slurm 不会这样做。</translation>
    </message>
    <message>
        <source>Restart small jobs elsewhere if the first job in the queue can then start. Slurm does not do this.</source>
        <translation>若能让队首作业启动，则在别处重启小作业。Slurm 不会这样做。</translation>
    </message>
    <message>
        <source>No snapshots yet. One is kept whenever a refresh changes the topology.</source>
        <translation>暂无快照。每当刷新使拓扑发生变化，就会保留一个快照。</translation>
    </message>
    <message>
        <source>A named snapshot is kept until you delete it.</source>
        <translation>已命名的快照会一直保留，直到你将其删除。</translation>
    </message>
    <message>
        <source>The job keeps %1 of its nodes, and runs on %2.</source>
        <translation>作业保留原有节点中的 %1 个，并在 %2 上运行。</translation>
    </message>
    <message>
        <source>The job keeps waiting, at the new size.</source>
        <translation>作业以新的规模继续等待。</translation>
    </message>
    <message>
        <source>The job stays on %1. If you change its request, it waits again.</source>
        <translation>作业仍留在 %1 上。若更改其请求，它将重新等待。</translation>
    </message>
    <message>
        <source>Drag, arrow keys or the minimap</source>
        <translation>拖动、方向键或小地图</translation>
    </message>
    <message>
        <source>Changes made: %1 of %2. To revert them, choose File &gt; Undo an apply and open %3.</source>
        <translation>已完成 %1 项变更，共 %2 项。如需还原，请选择“文件 &gt; 撤销应用”并打开 %3。</translation>
    </message>
    <message>
        <source>With this profile, rackwright-cli watch --profile FILE reads %1, and publishes only real changes. The profile holds no secrets.</source>
        <translation>使用此配置时，rackwright-cli watch --profile FILE 会读取 %1，且仅发布实际变更。配置中不含机密。</translation>
    </message>
    <message>
        <source>&amp;Search or command</source>
        <translation>搜索或命令(&amp;S)</translation>
    </message>
    <message>
        <source>O&amp;verview</source>
        <translation>概览(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Forw&amp;ard</source>
        <translation>前进(&amp;A)</translation>
    </message>
    <message>
        <source>Findin&amp;gs</source>
        <translation>问题(&amp;G)</translation>
    </message>
    <message>
        <source>So&amp;urces</source>
        <translation>数据源(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Jobs panel</source>
        <translation>作业面板(&amp;J)</translation>
    </message>
    <message>
        <source>Ins&amp;pector</source>
        <translation>详细信息(&amp;P)</translation>
    </message>
    <message>
        <source>Rename &amp;rack...</source>
        <translation>重命名机柜(&amp;R)…</translation>
    </message>
    <message>
        <source>Rename &amp;NVLink domain...</source>
        <translation>重命名 NVLink 域(&amp;N)…</translation>
    </message>
    <message>
        <source>Matching commands and things</source>
        <translation>匹配的命令和对象</translation>
    </message>
    <message>
        <source>command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>best match</source>
        <translation>最佳匹配</translation>
    </message>
    <message>
        <source>Type a command, a host list, a GUID, a label, or the name of a node, rack, domain, switch, job or user.</source>
        <translation>输入命令、主机列表、GUID、标签，或节点、机柜、域、交换机、作业或用户的名称。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s)</source>
        <translation>
            <numerusform>%Ln 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best settings</source>
        <translation>查找最佳设置</translation>
    </message>
    <message>
        <source>Apply the advice</source>
        <translation>应用建议</translation>
    </message>
    <message>
        <source>Which segment size, block sizes and number of racks suit this workload?</source>
        <translation>哪种段大小、块大小和机柜数适合此工作负载？</translation>
    </message>
    <message>
        <source>The rule: among the settings within one point of the best occupancy, the advice is the one whose large jobs span the fewest blocks.</source>
        <translation>选取规则：在与最高占用率相差不超过一个百分点的设置中，建议采用大作业跨越块数最少的一种。</translation>
    </message>
    <message>
        <source>The advisor runs the workload on the left under the first policy that is ticked, for each rule, block size, rack count and seed. Smaller segments fill the cluster better, but spread a job over more racks.</source>
        <translation>“建议”功能按勾选的第一个策略，针对每种规则、块大小、机柜数和种子运行左侧的工作负载。段越小，集群填得越满，但作业会分散到更多机柜。</translation>
    </message>
    <message>
        <source>Pods go onto the empty cluster one by one, and take cores and memory from the CPU that their GPUs are paired with. The policy &quot;whole&quot; rounds each share up to a card, &quot;shared&quot; takes the first node with room, and &quot;fgd&quot; the one where least becomes useless.</source>
        <translation>Pod 逐个放入空集群，并从与其 GPU 配对的 CPU 获取核和内存。策略“whole”将每个份额向上取整为整卡，“shared”选择第一个有空间的节点，“fgd”选择浪费最少的节点。</translation>
    </message>
    <message>
        <source>Jobs keep %1 of the nodes busy, and wait %2 on average.</source>
        <translation>作业占用 %1 的节点，平均等待 %2。</translation>
    </message>
    <message>
        <source>These are the figures of the run &quot;%1&quot;.</source>
        <translation>这些是运行记录“%1”的指标。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; reaches %2.</source>
        <translation>运行记录“%1”达到 %2。</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>平均等待</translation>
    </message>
    <message>
        <source>Wait of large jobs</source>
        <translation>大作业等待</translation>
    </message>
    <message>
        <source>jobs</source>
        <translation>个作业</translation>
    </message>
    <message>
        <source>topology ignored</source>
        <translation>忽略拓扑</translation>
    </message>
    <message>
        <source>Keep these runs</source>
        <translation>保留这些运行</translation>
    </message>
    <message>
        <source>GPU sharing</source>
        <translation>GPU 共享</translation>
    </message>
    <message>
        <source>The results follow the settings. Kept runs stay in the project, to be compared with later ones.</source>
        <translation>结果随设置更新。保留的运行记录存放在项目中，可与之后的运行比较。</translation>
    </message>
    <message>
        <source>The chart shows the last four, or those that you select.</source>
        <translation>图表显示最近四条记录，或你选中的记录。</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在模拟…</translation>
    </message>
    <message>
        <source>Cores per node</source>
        <translation>每节点核数</translation>
    </message>
    <message>
        <source>Slurm&apos;s settings</source>
        <translation>Slurm 设置</translation>
    </message>
    <message>
        <source>idle per block</source>
        <translation>个空闲/块</translation>
    </message>
    <message>
        <source>own mix</source>
        <translation>自定义构成</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>warm-up %1 h</source>
        <translation>预热 %1 小时</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>restarts of %1</source>
        <translation>重启开销 %1</translation>
    </message>
    <message>
        <source>{group} matches the part of a name that a group shares, {group/18} groups serial numbers by 18, and * matches anything. A regular expression with one capture works too.</source>
        <translation>{group} 匹配名称中同组共有的部分，{group/18} 将序号按每 18 个分为一组，* 匹配任意内容。也可使用带一个捕获组的正则表达式。</translation>
    </message>
    <message>
        <source>Ticked hosts do not count as capacity in any scenario, and are not exported. Their cables stay.</source>
        <translation>勾选的主机在任何方案中都不计入容量，也不会导出。其线缆仍保留。</translation>
    </message>
    <message>
        <source>Rename rack</source>
        <translation>重命名机柜</translation>
    </message>
    <message>
        <source>Rename NVLink domain</source>
        <translation>重命名 NVLink 域</translation>
    </message>
    <message>
        <source>These columns give %1 in %2.</source>
        <translation>根据这些列可得到 %1，分布于 %2。</translation>
    </message>
    <message>
        <source>Only a named connection can use the keychain. Otherwise the secret stays in memory until you quit Rackwright.</source>
        <translation>只有已命名的连接才能使用密钥环。否则机密仅保留在内存中，直到退出 Rackwright。</translation>
    </message>
    <message>
        <source>These labels give %1 a switch, and %2 an NVLink domain. An empty field uses the detected keys.</source>
        <translation>这些标签为 %1 提供交换机，为 %2 提供 NVLink 域。留空的字段使用检测到的键。</translation>
    </message>
    <message>
        <source>Job previews and exports use this fabric. A host that is only on another fabric stays on that one.</source>
        <translation>作业预览和导出使用此网络。仅连接到其他网络的主机仍留在其所在网络。</translation>
    </message>
    <message>
        <source>this is a gres.conf, which says which cores belong to each GPU; give it to fill --pairing, or choose it under Simulate &gt; GPU sharing. A cluster&apos;s nodes are in slurm.conf</source>
        <translation>这是 gres.conf，说明各 GPU 对应的 CPU 核；请将其传给 fill --pairing，或在“模拟 &gt; GPU 共享”中选择它。集群的节点在 slurm.conf 中</translation>
    </message>
    <message>
        <source>this is one node&apos;s GPU matrix, which says which cores belong to each GPU but names no NVLink domain; give it to fill --pairing, or choose it under Simulate &gt; GPU sharing</source>
        <translation>这是单个节点的 GPU 矩阵，说明各 GPU 对应的 CPU 核，不含 NVLink 域；请将其传给 fill --pairing，或在“模拟 &gt; GPU 共享”中选择它</translation>
    </message>
    <message>
        <source>this is a list of pods; give it to fill --workload, or choose it under Simulate &gt; GPU sharing</source>
        <translation>这是 Pod 列表；请将其传给 fill --workload，或在“模拟 &gt; GPU 共享”中选择它</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>被独占</translation>
    </message>
    <message>
        <source>Held by a job, also on a node that is being drained.</source>
        <translation>被作业占用，包括排空中节点上的作业。</translation>
    </message>
    <message>
        <source>Idle, and ready for a job.</source>
        <translation>空闲，可供作业使用。</translation>
    </message>
    <message>
        <source>Idle, but left over when its NVLink domain is cut into segments of the chosen size.</source>
        <translation>空闲，但属于其 NVLink 域按所选大小分段后剩余的部分。</translation>
    </message>
    <message>
        <source>Idle, but kept from others by a job that asked for its whole block.</source>
        <translation>空闲，但有作业请求独占其所在的整个块，其他作业无法使用。</translation>
    </message>
    <message>
        <source>Idle, but set aside by a reservation.</source>
        <translation>空闲，但已被预留。</translation>
    </message>
    <message>
        <source>Failed, or drained and without a job.</source>
        <translation>故障，或已排空且没有作业。</translation>
    </message>
    <message>
        <source>No source says what runs there, so it does not count as free.</source>
        <translation>没有数据源说明其上运行着什么，因此不计为空闲。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>block size %1</source>
        <translation>块大小 %1</translation>
    </message>
    <message>
        <source>block sizes %1 and %2</source>
        <translation>块大小 %1 和 %2</translation>
    </message>
    <message>
        <source>Nodes in use</source>
        <translation>使用中的节点</translation>
    </message>
    <message>
        <source>Blocked or reserved nodes</source>
        <translation>被独占或已预留的节点</translation>
    </message>
    <message>
        <source>Use %1, with %2.</source>
        <translation>建议：%1，%2。</translation>
    </message>
    <message>
        <source>With %1, occupancy reaches %2, but that gain is within the variation between random seeds.</source>
        <translation>若改为“%1”，占用率可达 %2，差异在各种子的波动范围内。</translation>
    </message>
    <message>
        <source>With %1 and %2, occupancy reaches %3, but such a job spans %4 blocks.</source>
        <translation>若改为“%1”和“%2”，占用率可达 %3，但此类作业会跨越 %4 个块。</translation>
    </message>
    <message>
        <source>the segments that jobs ask for</source>
        <translation>按作业请求分段</translation>
    </message>
    <message>
        <source>no segments</source>
        <translation>不分段</translation>
    </message>
    <message>
        <source>segments of %1</source>
        <translation>段大小 %1</translation>
    </message>
    <message>
        <source>the segment rule %1</source>
        <translation>分段规则 %1</translation>
    </message>
    <message>
        <source>Has a finding</source>
        <translation>存在问题</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Unit %1</source>
        <translation>U 位 %1</translation>
    </message>
    <message>
        <source>No source gives its GPUs</source>
        <translation>没有数据源提供其 GPU 信息</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>NIC %1</source>
        <translation>网卡 %1</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1-node block %2</source>
        <translation>块 %2（%1 节点）</translation>
    </message>
    <message>
        <source>%1, %2 up, %3</source>
        <translation>%1，上行 %2，%3</translation>
    </message>
    <message>
        <source>Sound switch</source>
        <translation>交换机正常</translation>
    </message>
    <message>
        <source>Thin uplinks</source>
        <translation>上行链路不足</translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es) to check</source>
        <translation>
            <numerusform>%Ln 台交换机待检查</numerusform>
        </translation>
    </message>
    <message>
        <source>Who uses what</source>
        <translation>使用分布</translation>
    </message>
    <message>
        <source>Waste by cause</source>
        <translation>浪费原因</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>By job</source>
        <translation>按作业</translation>
    </message>
    <message>
        <source>By user</source>
        <translation>按用户</translation>
    </message>
    <message>
        <source>By account</source>
        <translation>按账号</translation>
    </message>
    <message>
        <source>By partition</source>
        <translation>按分区</translation>
    </message>
    <message>
        <source>Use over time</source>
        <translation>使用趋势</translation>
    </message>
    <message>
        <source>%1 of the capacity</source>
        <translation>占容量的 %1</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>By namespace</source>
        <translation>按命名空间</translation>
    </message>
    <message>
        <source>Waste: %1</source>
        <translation>浪费：%1</translation>
    </message>
    <message>
        <source>fits now</source>
        <translation>现可容纳</translation>
    </message>
    <message>
        <source>behind others</source>
        <translation>排在其他作业之后</translation>
    </message>
    <message>
        <source>no room</source>
        <translation>空间不足</translation>
    </message>
    <message>
        <source>The cluster has %1, and no source says what runs on it.</source>
        <translation>集群有 %1，但没有数据源说明其上运行着什么。</translation>
    </message>
    <message>
        <source>%1 of %2 are in use.</source>
        <translation>%2 中有 %1 正在使用。</translation>
    </message>
    <message>
        <source>%1 are blocked.</source>
        <translation>%1 被独占。</translation>
    </message>
    <message>
        <source>%1 are reserved.</source>
        <translation>%1 已预留。</translation>
    </message>
    <message>
        <source>%1 are down.</source>
        <translation>%1 不可用。</translation>
    </message>
    <message>
        <source>The use of %1 is unknown.</source>
        <translation>%1 的使用情况未知。</translation>
    </message>
    <message>
        <source>It has %1 in %2.</source>
        <translation>集群有 %1，分布于 %2。</translation>
    </message>
    <message>
        <source>NVLink joins them into %1.</source>
        <translation>NVLink 将它们连成 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The fabric has %1 on %Ln tier(s).</source>
        <translation>
            <numerusform>网络有 %1，分为 %Ln 层。</numerusform>
        </translation>
    </message>
    <message>
        <source>No change since %1</source>
        <translation>自 %1 以来无变化</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>自 %2 以来 %1</translation>
    </message>
    <message>
        <source>The checks found nothing wrong.</source>
        <translation>检查未发现问题。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>No running job depends on it</source>
        <translation>没有运行中的作业依赖它</translation>
    </message>
    <message>
        <source>Jobs that depend on it</source>
        <translation>依赖它的作业</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>%1 draining</source>
        <translation>%1 排空中</translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s)</source>
        <translation>
            <numerusform>%Ln 个数据源</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, not all current</source>
        <translation>%1，部分不是最新</translation>
    </message>
    <message>
        <source>%1, the oldest %2</source>
        <translation>%1，最旧的：%2</translation>
    </message>
    <message>
        <source>The cluster has %1: %2 in use, %3 free, and %4 stranded, set aside, down or unknown.</source>
        <translation>集群有 %1：%2 使用中，%3 空闲，%4 为碎片、被留用、不可用或未知。</translation>
    </message>
    <message>
        <source>No source gives the use of %1, so they do not count as free.</source>
        <translation>没有数据源提供 %1 的使用情况，因此不计为空闲。</translation>
    </message>
    <message>
        <source>%1 are idle but stranded: too few are left in their NVLink domain for a segment of %2 nodes.</source>
        <translation>%1 虽空闲但属于碎片：其 NVLink 域中剩余的节点太少，不足以组成 %2 个节点的段。</translation>
    </message>
    <message>
        <source>Each card is a rack, and each cell a node in the colour of its job.</source>
        <translation>每张卡片是一个机柜，每个格子是一个节点，颜色对应其作业。</translation>
    </message>
    <message>
        <source>Downlinks</source>
        <translation>下行链路</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>上行链路</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Out of service</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>cable</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>%1 has no room for %2</source>
        <translation>%1 没有空间容纳 %2</translation>
    </message>
    <message>
        <source>It is larger than %1, so it is not pinned there.</source>
        <translation>它比 %1 大，因此不会固定在那里。</translation>
    </message>
    <message>
        <source>Drop it on another place to pin it there, or on this bar to let %1 choose.</source>
        <translation>将其拖放到别处可固定在那里，拖放到此栏则由 %1 选择。</translation>
    </message>
    <message>
        <source>Assumed free</source>
        <translation>假定空闲</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>被独占</translation>
    </message>
    <message>
        <source>% of the known capacity</source>
        <translation>占已知容量的 %</translation>
    </message>
    <message>
        <source>cannot tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>would be rejected</source>
        <translation>将被拒绝</translation>
    </message>
    <message>
        <source>These are only your own jobs, as no source says what runs.</source>
        <translation>没有数据源说明正在运行什么，因此这只是您自己的作业。</translation>
    </message>
    <message>
        <source>No source names all the jobs that may depend on it</source>
        <translation>没有数据源列出所有可能依赖它的作业</translation>
    </message>
    <message>
        <source>Stranded if idle</source>
        <translation>空闲时碎片</translation>
    </message>
    <message>
        <source>Switch to check</source>
        <translation>需检查的交换机</translation>
    </message>
    <message>
        <source>%2 are stranded for jobs in segments of %1 nodes.</source>
        <translation>对于按 %1 个节点分段的作业，%2 成为碎片。</translation>
    </message>
    <message>
        <source>Also give likely starts, from the run times in this log of sacct&apos;s.</source>
        <translation>根据此 sacct 日志中的运行时长，同时给出可能的启动时间。</translation>
    </message>
    <message>
        <source>The share of power to add for storage, management and the other networks. The default is 10%.</source>
        <translation>为存储、管理和其他网络附加的功率比例。默认为 10%。</translation>
    </message>
    <message>
        <source>The moment of the snapshot, in ISO 8601; by default the sources&apos; own. Times without a zone are read in its zone.</source>
        <translation>快照的时刻，采用 ISO 8601 格式；默认取数据源自身的时间。不带时区的时间按此时刻的时区解读。</translation>
    </message>
    <message>
        <source>For --format csv: the table to write, which is nodes (the default), jobs, racks, cables or netbox-cables.</source>
        <translation>用于 --format csv：要写出的表格，可选 nodes（默认）、jobs、racks、cables 或 netbox-cables。</translation>
    </message>
    <message>
        <source>Also give the job&apos;s slowdown, if it has this traffic profile.</source>
        <translation>同时给出作业在此流量模式下的减速幅度。</translation>
    </message>
    <message>
        <source>Also give its start, its slowdown and the GPUs that it strands for each segment size.</source>
        <translation>同时给出每种段大小下作业的启动时间、减速幅度和产生的碎片 GPU。</translation>
    </message>
    <message>
        <source>Show when and where each waiting Slurm job would start, and what it waits for.</source>
        <translation>显示每个等待中的 Slurm 作业将在何时何处启动，以及在等待什么。</translation>
    </message>
    <message>
        <source>Show what a placement costs a collective or a job, or hold a log of nccl-tests against that.</source>
        <translation>显示某种放置给集合通信或作业带来的性能损失，或用 nccl-tests 日志与之对照。</translation>
    </message>
    <message>
        <source>The job&apos;s hosts. All their GPUs take part.</source>
        <translation>作业的主机。其所有 GPU 都参与通信。</translation>
    </message>
    <message>
        <source>The size of the buffer, such as 512M. The default is 1G.</source>
        <translation>缓冲区大小，如 512M。默认为 1G。</translation>
    </message>
    <message>
        <source>Use ring, tree or nvls. The default is the fastest that the hardware has.</source>
        <translation>使用 ring、tree 或 nvls。默认为硬件支持的最快算法。</translation>
    </message>
    <message>
        <source>Give the slowdown of a job with this traffic profile.</source>
        <translation>给出采用此流量模式的作业的减速幅度。</translation>
    </message>
    <message>
        <source>Write the best rank order to this file, and show the srun line that uses it.</source>
        <translation>将最佳 Rank 顺序写入此文件，并显示使用该文件的 srun 命令行。</translation>
    </message>
    <message>
        <source>Compare this log of nccl-tests with what its hosts should reach.</source>
        <translation>将此 nccl-tests 日志与其主机应达到的性能进行比较。</translation>
    </message>
    <message>
        <source>Show the load that the running jobs put on the fabric&apos;s uplinks, and who shares them.</source>
        <translation>显示运行中的作业给网络上行链路带来的负载，以及哪些作业共用这些链路。</translation>
    </message>
    <message>
        <source>Also follow the static routes in this output of dump_fts.</source>
        <translation>同时按此 dump_fts 输出中的静态路由计算。</translation>
    </message>
    <message>
        <source>Show what each job loses if the cable in this switch&apos;s port is slow or fails.</source>
        <translation>显示此交换机端口上的线缆降速或故障时，各作业的损失。</translation>
    </message>
    <message>
        <source>Give this traffic profile to the jobs that have none.</source>
        <translation>为没有流量模式的作业指定此流量模式。</translation>
    </message>
    <message>
        <source>Show what a maintenance window costs, the cheapest one, and the line that reserves it.</source>
        <translation>显示维护窗口的代价、代价最低的窗口，以及用于预留的命令行。</translation>
    </message>
    <message>
        <source>A rack to take out of service; repeat it for more.</source>
        <translation>要停用的机柜；可重复指定多个。</translation>
    </message>
    <message>
        <source>Nodes to take out of service.</source>
        <translation>要停用的节点。</translation>
    </message>
    <message>
        <source>A switch to take out of service; repeat it for more.</source>
        <translation>要停用的交换机；可重复指定多个。</translation>
    </message>
    <message>
        <source>The start, such as 2026-03-02T08:00:00Z. The default is the cheapest.</source>
        <translation>开始时间，如 2026-03-02T08:00:00Z。默认为代价最低的时间。</translation>
    </message>
    <message>
        <source>How long the window lasts, such as 90m or 4h.</source>
        <translation>窗口的时长，如 90m 或 4h。</translation>
    </message>
    <message>
        <source>The reservation&apos;s name. The default is maintenance.</source>
        <translation>预留的名称。默认为 maintenance。</translation>
    </message>
    <message>
        <source>The users who may run jobs in the reservation. The default is root.</source>
        <translation>可在预留中运行作业的用户。默认为 root。</translation>
    </message>
    <message>
        <source>Start with the running jobs, waiting jobs and reservations of the sources. It implies --policy site.</source>
        <translation>以数据源中运行中的作业、等待中的作业和预留为起点。隐含 --policy site。</translation>
    </message>
    <message>
        <source>In place of --racks: as many nodes or NVLink domains as give this many GPUs.</source>
        <translation>代替 --racks：按此 GPU 数确定节点数或 NVLink 域数。</translation>
    </message>
    <message>
        <source>In place of --racks: as many as draw this much at peak, with their fabric and the overhead.</source>
        <translation>代替 --racks：按此峰值功率确定机柜数，含其网络和附加功率。</translation>
    </message>
    <message>
        <source>A phase: its month and perhaps its share of the racks, as in 2027-03:24. Repeat it for each.</source>
        <translation>一期交付：月份及可选的机柜份额，如 2027-03:24。每期指定一次。</translation>
    </message>
    <message>
        <source>The hall&apos;s power limit.</source>
        <translation>机房的功率上限。</translation>
    </message>
    <message>
        <source>The hall&apos;s rows.</source>
        <translation>机房的机柜列数。</translation>
    </message>
    <message>
        <source>How many racks a row holds.</source>
        <translation>每列可容纳的机柜数。</translation>
    </message>
    <message>
        <source>Show the bill of materials of a design, by phase, with its peak power.</source>
        <translation>按期显示设计的物料清单及其峰值功率。</translation>
    </message>
    <message>
        <source>The share of spare switches, transceivers and cables. The default is the project&apos;s, or 2%.</source>
        <translation>交换机、光模块和线缆的备件比例。默认取项目中的设置，否则为 2%。</translation>
    </message>
    <message>
        <source>Use no copper cables.</source>
        <translation>不使用铜缆。</translation>
    </message>
    <message>
        <source>Write the items as CSV.</source>
        <translation>以 CSV 格式写出物料。</translation>
    </message>
    <message>
        <source>Simulate a growing demand through a design&apos;s phases, and show when capacity runs out.</source>
        <translation>模拟需求在设计的各期中不断增长，并显示容量何时耗尽。</translation>
    </message>
    <message>
        <source>The demand at the start, as a share of the capacity then.</source>
        <translation>初始需求，以占当时容量的比例表示。</translation>
    </message>
    <message>
        <source>By how much the demand grows in a year.</source>
        <translation>需求的年增长率。</translation>
    </message>
    <message>
        <source>How many months to simulate.</source>
        <translation>要模拟的月数。</translation>
    </message>
    <message>
        <source>--collective must be one of: %1</source>
        <translation>--collective 必须是以下之一：%1</translation>
    </message>
    <message>
        <source>--algorithm must be one of: %1</source>
        <translation>--algorithm 必须是以下之一：%1</translation>
    </message>
    <message>
        <source>--bytes needs a size such as 1048576, 512M or 8G</source>
        <translation>--bytes 需要一个大小，如 1048576、512M 或 8G</translation>
    </message>
    <message>
        <source>no source has a node called %1; check its name</source>
        <translation>没有数据源包含名为 %1 的节点；请检查名称</translation>
    </message>
    <message>
        <source>name the job&apos;s hosts with --on, or give a log of nccl-tests with --log</source>
        <translation>请用 --on 指定作业的主机，或用 --log 提供 nccl-tests 日志</translation>
    </message>
    <message>
        <source>Run it with</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>总线带宽</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Limit</source>
        <comment>what limits a speed</comment>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Test %1 of the log is left out.</source>
        <translation>已略去日志中的第 %1 项测试。</translation>
    </message>
    <message>
        <source>ask about one thing: a collective, a job with --traffic, or a log with --log</source>
        <translation>一次只能查询一项：集合通信、作业（用 --traffic）或日志（用 --log）</translation>
    </message>
    <message>
        <source>--table must be one of: %1</source>
        <translation>--table 必须是以下之一：%1</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>启动时间</translation>
    </message>
    <message>
        <source>Likely start</source>
        <translation>可能的启动时间</translation>
    </message>
    <message>
        <source>No Slurm job is waiting.</source>
        <translation>没有等待中的 Slurm 作业。</translation>
    </message>
    <message>
        <source>give each --phase a later month than the last, and a share to all or to none, as in 2027-03:24</source>
        <translation>每个 --phase 的月份须晚于前一个，份额须全部指定或全部省略，如 2027-03:24</translation>
    </message>
    <message>
        <source>give the size with one of --racks, --gpus and --megawatts</source>
        <translation>请用 --racks、--gpus 和 --megawatts 之一指定规模</translation>
    </message>
    <message>
        <source>--now needs a time such as 2026-03-02T08:00:00Z or 2026-03-02T09:00:00+01:00, not &quot;%1&quot;</source>
        <translation>--now 需要一个时间，如 2026-03-02T08:00:00Z 或 2026-03-02T09:00:00+01:00，而不是“%1”</translation>
    </message>
    <message>
        <source>no cable is at %1; give a switch and its port, as in leaf-1:33</source>
        <translation>%1 上没有线缆；请指定交换机及其端口，如 leaf-1:33</translation>
    </message>
    <message>
        <source>If it is slow</source>
        <translation>降速时</translation>
    </message>
    <message>
        <source>If it fails</source>
        <translation>故障时</translation>
    </message>
    <message>
        <source>These figures assume that traffic spreads evenly over the other cables.</source>
        <translation>这些数字假定流量均匀分布在其余线缆上。</translation>
    </message>
    <message>
        <source>No running job is slowed without this cable, if traffic spreads evenly.</source>
        <translation>若流量均匀分布，缺少此线缆不会拖慢任何运行中的作业。</translation>
    </message>
    <message>
        <source>No job&apos;s traffic is known, so what this cable is worth cannot be told.</source>
        <translation>所有作业的流量均未知，因此无法判断此线缆的影响。</translation>
    </message>
    <message>
        <source>No traffic is known to cross an uplink of a known rate.</source>
        <translation>没有已知流量经过速率已知的上行链路。</translation>
    </message>
    <message>
        <source>Even spread</source>
        <translation>均匀分布</translation>
    </message>
    <message>
        <source>Static routes</source>
        <translation>静态路由</translation>
    </message>
    <message>
        <source>No job is slowed by another.</source>
        <translation>没有作业被其他作业拖慢。</translation>
    </message>
    <message>
        <source>--duration must be given, and be at least a minute, such as 90m or 4h</source>
        <translation>必须指定 --duration，且不少于一分钟，如 90m 或 4h</translation>
    </message>
    <message>
        <source>--start needs a time such as 2026-03-02T08:00:00Z or 2026-03-02T09:00:00+01:00, not &quot;%1&quot;</source>
        <translation>--start 需要一个时间，如 2026-03-02T08:00:00Z 或 2026-03-02T09:00:00+01:00，而不是“%1”</translation>
    </message>
    <message>
        <source>there is no rack called %1; the racks are %2</source>
        <translation>没有名为 %1 的机柜；现有机柜为 %2</translation>
    </message>
    <message>
        <source>This line makes the reservation. Its time is in UTC, and Rackwright does not run it.</source>
        <translation>此命令行用于创建预留。其中的时间为 UTC，Rackwright 不会运行它。</translation>
    </message>
    <message>
        <source>Planned nodes</source>
        <translation>计划节点</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>份额</translation>
    </message>
    <message>
        <source>Delays</source>
        <translation>推迟的作业</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>配额</translation>
    </message>
    <message>
        <source>Segments need a Slurm job under topology/block.</source>
        <translation>分段仅适用于 topology/block 下的 Slurm 作业。</translation>
    </message>
    <message>
        <source>The placement policy: slurm (the default), or none, best-fit or pack, which Slurm does not have. For simulate, site runs the site&apos;s own queue, with partitions, priorities and shared nodes.</source>
        <translation>放置策略：slurm（默认），或 Slurm 没有的 none、best-fit、pack。对于 simulate，site 会运行站点自身的队列，含分区、优先级和共享节点。</translation>
    </message>
    <message>
        <source>Give every job this traffic profile, so that it runs longer by what its placement costs it.</source>
        <translation>为每个作业指定此流量模式，使其运行时长按放置造成的损失相应延长。</translation>
    </message>
    <message>
        <source>A profile is dense, moe or inference, and then perhaps sizes, as in moe,expert=32,hidden=60.</source>
        <translation>流量模式为 dense、moe 或 inference，其后可跟各项规模，如 moe,expert=32,hidden=60。</translation>
    </message>
    <message>
        <source>Where no source gives the nodes&apos; GPUs or NICs, take them from this system: %1.</source>
        <translation>没有数据源提供节点的 GPU 或网卡信息时，取自此系统：%1。</translation>
    </message>
    <message>
        <source>Fit the traffic model to the first test in this log of nccl-tests.</source>
        <translation>用此 nccl-tests 日志中的第一项测试拟合流量模型。</translation>
    </message>
    <message>
        <source>Name their system with --system: %1.</source>
        <translation>请用 --system 指定其系统：%1。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1 of the GPUs are in use</source>
        <translation>%1 的 GPU 正在使用</translation>
    </message>
    <message>
        <source>%1 of the nodes are in use</source>
        <translation>%1 的节点正在使用</translation>
    </message>
    <message>
        <source>%1, the same as on %2.</source>
        <translation>%1，与 %2 持平。</translation>
    </message>
    <message>
        <source>%1, up from %2 on %3.</source>
        <translation>%1，高于 %3 的 %2。</translation>
    </message>
    <message>
        <source>%1, down from %2 on %3.</source>
        <translation>%1，低于 %3 的 %2。</translation>
    </message>
    <message>
        <source>Segments of %1 leave %2 stranded.</source>
        <translation>段大小为 %1 时，有 %2 成为碎片。</translation>
    </message>
    <message>
        <source>The chart shows what the schedulers reported at each refresh, without your own jobs and marks. Dashed lines are snapshots.</source>
        <translation>图表显示每次刷新时调度器上报的情况，不含你自己的作业和标记。虚线表示快照。</translation>
    </message>
    <message>
        <source>Pods in &amp;an inner slice</source>
        <translation>每个内层切片的 Pod 数(&amp;A)</translation>
    </message>
    <message>
        <source>Each inner s&amp;lice in one</source>
        <translation>每个内层切片位于同一(&amp;L)</translation>
    </message>
    <message>
        <source>namespace/name</source>
        <translation>命名空间/名称</translation>
    </message>
    <message>
        <source>Add %1 to the queue</source>
        <translation>将 %1 加入队列</translation>
    </message>
    <message>
        <source>Load a job history from sacct</source>
        <translation>从 sacct 加载作业历史</translation>
    </message>
    <message>
        <source>Load a job history</source>
        <translation>加载作业历史</translation>
    </message>
    <message>
        <source>Waiting jobs now get a likely start, from the run times of %1.</source>
        <translation>现在会根据 %1 的运行时长，为等待中的作业给出可能的启动时间。</translation>
    </message>
    <message>
        <source>No source gives the running jobs, so this assumes an empty cluster, apart from your own jobs.</source>
        <translation>没有数据源提供运行中的作业，因此假定集群中除你自己的作业外没有其他作业。</translation>
    </message>
    <message>
        <source>overview, racks, domains, fabric, timeline or simulate.</source>
        <translation>overview、racks、domains、fabric、timeline 或 simulate。</translation>
    </message>
    <message>
        <source>--view must be overview, racks, domains, fabric, timeline or simulate</source>
        <translation>--view 必须是 overview、racks、domains、fabric、timeline 或 simulate</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>查看未来</translation>
    </message>
    <message>
        <source>Click the timeline&apos;s axis, or press the full stop and comma keys there</source>
        <translation>单击时间线的时间轴，或在时间线中按句号键和逗号键</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>Copper where it reaches</source>
        <translation>距离允许时用铜缆</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>另存为 CSV</translation>
    </message>
    <message>
        <source>The bill…</source>
        <translation>物料清单…</translation>
    </message>
    <message>
        <source>The cable list for installers…</source>
        <translation>供安装人员使用的线缆清单…</translation>
    </message>
    <message>
        <source>The cables for NetBox…</source>
        <translation>供 NetBox 使用的线缆清单…</translation>
    </message>
    <message>
        <source>Double-click a price to type it.</source>
        <translation>双击价格即可输入。</translation>
    </message>
    <message>
        <source>It draws %1.</source>
        <translation>功率：%1。</translation>
    </message>
    <message>
        <source>Growing demand</source>
        <translation>需求增长</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>分期</translation>
    </message>
    <message>
        <source>Demand at the start</source>
        <translation>初始需求</translation>
    </message>
    <message>
        <source>Growth a year</source>
        <translation>年增长率</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月数</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Halls and power</source>
        <translation>机房与功率</translation>
    </message>
    <message>
        <source>Keep the racks where I moved them</source>
        <translation>保留我移动过的机柜位置</translation>
    </message>
    <message>
        <source>Give the hall a limit, and then drag racks into it on the floor plan.</source>
        <translation>请先为机房设置上限，再在平面图上将机柜拖入其中。</translation>
    </message>
    <message>
        <source>Change the halls</source>
        <translation>更改机房</translation>
    </message>
    <message>
        <source>Change the bill of materials</source>
        <translation>更改物料清单</translation>
    </message>
    <message>
        <source>Change the demand</source>
        <translation>更改需求</translation>
    </message>
    <message>
        <source>Working out the export…</source>
        <translation>正在生成导出内容…</translation>
    </message>
    <message>
        <source>Saving makes a new file.</source>
        <translation>保存时将新建文件。</translation>
    </message>
    <message>
        <source>One update may &amp;drop</source>
        <translation>单次更新最多移除(&amp;D)</translation>
    </message>
    <message>
        <source>% of the nodes at most</source>
        <translation>% 的节点</translation>
    </message>
    <message>
        <source>Change the report&apos;s text</source>
        <translation>更改报告文本</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>What should the reader decide?</source>
        <translation>希望读者做出什么决定？</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Also include</source>
        <translation>同时包含</translation>
    </message>
    <message>
        <source>The answer, the figures of the real cluster, the open findings and the sources are always there.</source>
        <translation>结论、真实集群的指标、未解决的问题和数据源始终包含在内。</translation>
    </message>
    <message>
        <source>Scenario: %1</source>
        <translation>方案：%1</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation>运行记录：%1</translation>
    </message>
    <message>
        <source>%1, without segments</source>
        <translation>%1（不分段）</translation>
    </message>
    <message>
        <source>%1 and %2 have the same figures.</source>
        <translation>%1 和 %2 的指标相同。</translation>
    </message>
    <message>
        <source>%1: %2 in %3, against %4 in %5.</source>
        <translation>%1：%3 中为 %2，%5 中为 %4。</translation>
    </message>
    <message>
        <source>Jobs without segments can use stranded nodes as well as free ones.</source>
        <translation>不分段的作业既可使用空闲节点，也可使用碎片节点。</translation>
    </message>
    <message>
        <source>Nodes that differ are outlined.</source>
        <translation>有差异的节点以轮廓线标出。</translation>
    </message>
    <message>
        <source>With %1 down, segments of %2 can use %3 more nodes than segments of %4 (%5 against %6).</source>
        <translation>%1 的节点不可用时，段大小 %2 的可用节点比段大小 %4 多 %3（%5 对 %6）。</translation>
    </message>
    <message>
        <source>Tim&amp;eline</source>
        <translation>时间线(&amp;E)</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>平面图</translation>
    </message>
    <message>
        <source>Spee&amp;d and rank order...</source>
        <translation>速度与 Rank 顺序(&amp;D)…</translation>
    </message>
    <message>
        <source>Load a job &amp;history...</source>
        <translation>加载作业历史(&amp;H)…</translation>
    </message>
    <message>
        <source>Plan ma&amp;intenance...</source>
        <translation>规划维护(&amp;I)…</translation>
    </message>
    <message>
        <source>Halls and power...</source>
        <translation>机房与功率…</translation>
    </message>
    <message>
        <source>Chec&amp;k an nccl-tests log...</source>
        <translation>检查 nccl-tests 日志(&amp;K)…</translation>
    </message>
    <message>
        <source>Load routing tables...</source>
        <translation>加载路由表…</translation>
    </message>
    <message>
        <source>Traffic model...</source>
        <translation>流量模型…</translation>
    </message>
    <message>
        <source>&amp;Bill of materials...</source>
        <translation>物料清单(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Growing demand...</source>
        <translation>需求增长(&amp;G)…</translation>
    </message>
    <message>
        <source>as the jobs ask</source>
        <translation>按作业请求</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1（%2起）</translation>
    </message>
    <message>
        <source>%1 to %2 by job size</source>
        <translation>%1 至 %2，视作业规模而定</translation>
    </message>
    <message>
        <source>Nodes per segment</source>
        <translation>每段节点数</translation>
    </message>
    <message>
        <source>Default: as now. Or: 18; 18, 144</source>
        <translation>默认：同当前。或：18; 18, 144</translation>
    </message>
    <message>
        <source>Gives this segment rule to the simulation and to the scenario&apos;s waiting jobs. Other block sizes or another number of racks go into a what-if.</source>
        <translation>将此分段规则用于模拟和方案中等待的作业。块大小或机柜数不同时，将放入假设方案。</translation>
    </message>
    <message>
        <source>The rule: the advice is the setting with the most useful work.</source>
        <translation>规则：建议采用有效工作量最高的设置。</translation>
    </message>
    <message>
        <source>Useful work, %</source>
        <translation>有效工作量（%）</translation>
    </message>
    <message>
        <source>Blocks per large job</source>
        <translation>每个大作业的块数</translation>
    </message>
    <message>
        <source>These jobs ask for %1 of the cluster&apos;s node-hours. They run from 22 minutes to 24 hours.</source>
        <translation>这些作业请求集群 %1 的节点·小时，运行时长从 22 分钟到 24 小时不等。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; reaches %2, but spreads a large job over %3 blocks instead of %4.</source>
        <translation>运行记录“%1”达到 %2，但大作业会分散到 %3 个块，而非 %4 个。</translation>
    </message>
    <message>
        <source>Useful work</source>
        <translation>有效工作量</translation>
    </message>
    <message numerus="yes">
        <source>Point here for %Ln more note(s).</source>
        <translation>
            <numerusform>将指针移到此处可查看另外 %Ln 条提示。</numerusform>
        </translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>With a profile, each job runs longer by what its placement costs it.</source>
        <translation>指定流量模式后，每个作业的运行时长会按放置造成的损失相应延长。</translation>
    </message>
    <message>
        <source>Start from now</source>
        <translation>从当前状态开始</translation>
    </message>
    <message>
        <source>Start with the scenario&apos;s running jobs, waiting jobs and reservations. Only the site&apos;s own queue can do that.</source>
        <translation>以方案中运行中的作业、等待中的作业和预留为起点。只有站点自身的队列支持此功能。</translation>
    </message>
    <message>
        <source>Use what fits</source>
        <translation>采用可容纳的数量</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Unit of the size</source>
        <translation>规模的单位</translation>
    </message>
    <message>
        <source>MW at peak</source>
        <translation>峰值 MW</translation>
    </message>
    <message>
        <source>The fabric of %1 rests on second-hand figures, so have the vendor confirm its counts.</source>
        <translation>%1 的网络基于二手数据，请让供应商确认其数量。</translation>
    </message>
    <message>
        <source>The counts include the scenario&apos;s other phases.</source>
        <translation>数量包含方案的其他各期。</translation>
    </message>
    <message>
        <source>MW</source>
        <translation>MW</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>按需</translation>
    </message>
    <message>
        <source>The power to add in every hall for storage, management and the other networks</source>
        <translation>每个机房中为存储、管理和其他网络附加的功率</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Racks in a row</source>
        <translation>每列机柜数</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>附加功率</translation>
    </message>
    <message>
        <source>Maintenance window</source>
        <translation>维护窗口</translation>
    </message>
    <message>
        <source>Add to the scenario</source>
        <translation>添加到方案</translation>
    </message>
    <message>
        <source>Use the c&amp;heapest window</source>
        <translation>使用代价最低的窗口(&amp;H)</translation>
    </message>
    <message>
        <source>Jobs that are hit or delayed</source>
        <translation>受影响或被推迟的作业</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Remove from the scenario</source>
        <translation>从方案中移除(&amp;R)</translation>
    </message>
    <message>
        <source>New, for %1</source>
        <translation>新建，用于 %1</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Start, in local time</source>
        <translation>开始（本地时间）(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Duration</source>
        <translation>时长(&amp;D)</translation>
    </message>
    <message>
        <source>Reservation&apos;s &amp;name</source>
        <translation>预留名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Users who may run jobs in it</source>
        <translation>可在其中运行作业的用户(&amp;U)</translation>
    </message>
    <message>
        <source>The scontrol line</source>
        <translation>scontrol 命令行</translation>
    </message>
    <message>
        <source>Change in the scenario</source>
        <translation>在方案中更改</translation>
    </message>
    <message>
        <source>There is nothing to drain or to reserve.</source>
        <translation>没有需要排空或预留的节点。</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Running jobs hit</source>
        <translation>受影响的运行中作业</translation>
    </message>
    <message>
        <source>Jobs that may still be running when the window opens.</source>
        <translation>窗口开始时可能仍在运行的作业。</translation>
    </message>
    <message>
        <source>Owners hit</source>
        <translation>受影响的所有者</translation>
    </message>
    <message>
        <source>Waiting jobs delayed</source>
        <translation>被推迟的等待作业</translation>
    </message>
    <message>
        <source>Jobs that the forecast starts later with the window than without it.</source>
        <translation>根据预测，会因该窗口而推迟启动的作业。</translation>
    </message>
    <message>
        <source>Remove the maintenance window</source>
        <translation>移除维护窗口</translation>
    </message>
    <message>
        <source>Add a maintenance window</source>
        <translation>添加维护窗口</translation>
    </message>
    <message>
        <source>Change the maintenance window</source>
        <translation>更改维护窗口</translation>
    </message>
    <message>
        <source>Matching the host names…</source>
        <translation>正在匹配主机名…</translation>
    </message>
    <message>
        <source>Month of phase %1</source>
        <translation>第 %1 期的月份</translation>
    </message>
    <message>
        <source>Share of phase %1</source>
        <translation>第 %1 期的份额</translation>
    </message>
    <message>
        <source>Phase %1: %2</source>
        <translation>第 %1 期：%2</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Required, for example %1</source>
        <translation>必填，如 %1</translation>
    </message>
    <message>
        <source>Speed of %1</source>
        <translation>%1 的速度</translation>
    </message>
    <message>
        <source>Segment sizes</source>
        <translation>段大小</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Save the best &amp;rank order…</source>
        <translation>保存最佳 Rank 顺序(&amp;R)…</translation>
    </message>
    <message>
        <source>The nodes&apos; &amp;system</source>
        <translation>节点的系统(&amp;S)</translation>
    </message>
    <message>
        <source>Try this segment size</source>
        <translation>尝试此段大小</translation>
    </message>
    <message>
        <source>Save the host file</source>
        <translation>保存主机文件</translation>
    </message>
    <message>
        <source>Its speed cannot be told.</source>
        <translation>无法判断其速度。</translation>
    </message>
    <message>
        <source>The list names a host that the cluster does not have.</source>
        <translation>列表中有集群中不存在的主机。</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>检查 %1</translation>
    </message>
    <message>
        <source>Calibrate the model</source>
        <translation>校准模型</translation>
    </message>
    <message>
        <source>Size of the buffer</source>
        <translation>缓冲区大小</translation>
    </message>
    <message>
        <source>As the log names them</source>
        <translation>以日志中的名称为准</translation>
    </message>
    <message>
        <source>Bus bandwidth, GB/s</source>
        <translation>总线带宽（GB/s）</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Hosts</source>
        <translation>主机(&amp;H)</translation>
    </message>
    <message>
        <source>Calibrated, the model would follow this log within %1 from 1 MiB on.</source>
        <translation>校准后，从 1 MiB 起，模型与此日志的偏差将在 %1 以内。</translation>
    </message>
    <message>
        <source>That would build the shortfall into every answer, so mend its cause first if you can.</source>
        <translation>这会把性能不足带入所有结果，因此请尽量先排除其原因。</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Set the traffic of %1</source>
        <translation>设置 %1 的流量</translation>
    </message>
    <message>
        <source>Load routing tables</source>
        <translation>加载路由表</translation>
    </message>
    <message>
        <source>these tables are of other switches than the cluster&apos;s; save dump_fts and ibnetdiscover on the same fabric</source>
        <translation>这些路由表不属于此集群的交换机；请在同一网络上保存 dump_fts 和 ibnetdiscover 的输出</translation>
    </message>
    <message>
        <source>The fabric view now shows the load under the static routes of %1.</source>
        <translation>网络视图现在显示按 %1 的静态路由计算的负载。</translation>
    </message>
    <message>
        <source>The log was not read.</source>
        <translation>未能读取日志。</translation>
    </message>
    <message>
        <source>Traffic model</source>
        <translation>流量模型</translation>
    </message>
    <message>
        <source>Change the traffic model</source>
        <translation>更改流量模型</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>常用值</translation>
    </message>
    <message>
        <source>Traffic profile</source>
        <translation>流量模式</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>The GPUs that share each layer</source>
        <translation>共同承担每一层的 GPU 数</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>The data-parallel ranks among which the experts are divided</source>
        <translation>分担各专家的数据并行 Rank 数</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>The stages among which the layers are divided</source>
        <translation>分担各层的流水线阶段数</translation>
    </message>
    <message>
        <source>Data</source>
        <comment>data parallelism</comment>
        <translation>数据</translation>
    </message>
    <message>
        <source>The copies of the model</source>
        <translation>模型的副本数</translation>
    </message>
    <message>
        <source>The share of all but the tensor traffic that compute hides</source>
        <translation>除张量并行外的流量中，被计算掩盖的比例</translation>
    </message>
    <message>
        <source>Only what the sources say</source>
        <translation>仅以数据源为准</translation>
    </message>
    <message>
        <source>Where no source gives the nodes&apos; GPUs or NICs, they are taken from this system.</source>
        <translation>没有数据源提供节点的 GPU 或网卡信息时，取自此系统。</translation>
    </message>
    <message>
        <source>the advice needs more racks, and no source says which system these are; add them with Add racks, and then apply the advice again</source>
        <translation>此建议需要更多机柜，但没有数据源说明它们是哪种系统；请用“添加机柜”添加，然后重新应用建议</translation>
    </message>
    <message>
        <source>these are routing tables; give them to links --routes, or choose Cluster &gt; Load routing tables</source>
        <translation>这是路由表；请将其传给 links --routes，或选择“集群 &gt; 加载路由表”</translation>
    </message>
    <message>
        <source>this is a log of nccl-tests; give it to cost --log, or choose Cluster &gt; Check an nccl-tests log</source>
        <translation>这是 nccl-tests 日志；请将其传给 cost --log，或选择“集群 &gt; 检查 nccl-tests 日志”</translation>
    </message>
    <message>
        <source>this is a log of jobs, not a cluster; give it to simulate --workload or forecast --history, or choose it on the Simulate page or under Jobs &gt; Load a job history</source>
        <translation>这是作业日志，而非集群；请将其传给 simulate --workload 或 forecast --history，或在“模拟”页或“作业 &gt; 加载作业历史”中选择它</translation>
    </message>
    <message>
        <source>This makes a new file.</source>
        <translation>这将新建一个文件。</translation>
    </message>
    <message>
        <source>the log gives the time limits of %1, and %2 are needed; save a longer period, with the column Timelimit</source>
        <translation>日志提供了 %1 的时限，但需要 %2 个；请保存更长时段的日志，并包含 Timelimit 列</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>the format of a month and its year</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 天 %2 小时</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>New: %1.</source>
        <translation>新增：%1。</translation>
    </message>
    <message>
        <source>Gone: %1.</source>
        <translation>消失：%1。</translation>
    </message>
    <message>
        <source>No other difference in %1.</source>
        <translation>以下方面无其他差异：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other difference(s), comparing %1.</source>
        <translation>
            <numerusform>另有 %Ln 处差异，比较范围：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>No LocalQueue matches %1; name another with --queue.</source>
        <translation>没有与 %1 匹配的 LocalQueue；请用 --queue 另行指定。</translation>
    </message>
    <message>
        <source>The LocalQueue %1 is stopped.</source>
        <translation>LocalQueue %1 已停止。</translation>
    </message>
    <message>
        <source>The LocalQueue %1 leads to the ClusterQueue %2, which no source lists.</source>
        <translation>LocalQueue %1 指向 ClusterQueue %2，但没有数据源列出后者。</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 is stopped.</source>
        <translation>ClusterQueue %1 已停止。</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 admits nothing while its flavor %2 is missing.</source>
        <translation>ClusterQueue %1 在其 flavor %2 缺失期间不会准入任何作业。</translation>
    </message>
    <message>
        <source>It asks for %1, which the ClusterQueue %2 does not cover.</source>
        <translation>此作业请求 %1，但 ClusterQueue %2 未涵盖该资源。</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 has %2 and %3 in different resource groups, and Kueue places by topology only with one flavor for both.</source>
        <translation>ClusterQueue %1 将 %2 和 %3 放在不同的资源组中，而 Kueue 只有在两者使用同一 flavor 时才按拓扑放置。</translation>
    </message>
    <message>
        <source>It does not tolerate the taint %1 of the flavor %2.</source>
        <translation>此作业不容忍 flavor %2 的污点 %1。</translation>
    </message>
    <message>
        <source>Its selector for %1 rules out the flavor %2.</source>
        <translation>此作业针对 %1 的选择器排除了 flavor %2。</translation>
    </message>
    <message>
        <source>The flavor %1 has no topologyName, so Kueue cannot place by topology with it.</source>
        <translation>flavor %1 没有 topologyName，因此 Kueue 无法用它按拓扑放置。</translation>
    </message>
    <message>
        <source>It needs %1 of %2 in the flavor %3, and the whole quota of the ClusterQueue %4 is %5.</source>
        <translation>此作业在 flavor %3 中需要的 %2 为 %1，而 ClusterQueue %4 的总配额为 %5。</translation>
    </message>
    <message>
        <source>It waits for quota: it needs %1 of %2 in the flavor %3, and the ClusterQueue %4 has %5 of its %6 left.</source>
        <translation>此作业在等待配额：它在 flavor %3 中需要的 %2 为 %1，而 ClusterQueue %4 的配额共 %6，仅剩 %5。</translation>
    </message>
    <message>
        <source>No ClusterQueue gives the order of the flavors, so they are tried by name.</source>
        <translation>没有 ClusterQueue 给出 flavor 的顺序，因此按名称依次尝试。</translation>
    </message>
    <message>
        <source>None of its flavors has a topologyName, so kube-scheduler picks its nodes, and may pick others than these.</source>
        <translation>其 flavor 均没有 topologyName，因此由 kube-scheduler 选择节点，所选节点可能与此处不同。</translation>
    </message>
    <message>
        <source>This assumes the ClusterQueue %1; choose a queue with --queue NAMESPACE/NAME.</source>
        <translation>此处假定使用 ClusterQueue %1；请用 --queue NAMESPACE/NAME 选择队列。</translation>
    </message>
    <message>
        <source>No source lists the ResourceFlavors, so this assumes that each flavor has all nodes.</source>
        <translation>没有数据源列出 ResourceFlavor，因此假定每个 flavor 都包含所有节点。</translation>
    </message>
    <message>
        <source>The quota for GPUs that DRA hands out is not checked.</source>
        <translation>未检查由 DRA 分配的 GPU 的配额。</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 uses preemption, which the preview does not follow; Kueue may evict others for this job.</source>
        <translation>ClusterQueue %1 启用了抢占，但预览未考虑抢占；Kueue 可能会为此作业驱逐其他作业。</translation>
    </message>
    <message>
        <source>The namespaceSelector of the ClusterQueue %1 is not checked, and may refuse this job.</source>
        <translation>未检查 ClusterQueue %1 的 namespaceSelector，它可能会拒绝此作业。</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 has admission checks, which the preview does not follow: %2.</source>
        <translation>ClusterQueue %1 设有准入检查，但预览未予考虑：%2。</translation>
    </message>
    <message>
        <source>Added %1 of %2, for which %3 must be laid anew: %4</source>
        <translation>已添加 %1（%2），为此须重新敷设 %3：%4</translation>
    </message>
    <message>
        <source>Set the block sizes to %1</source>
        <translation>已将块大小设为 %1</translation>
    </message>
    <message>
        <source>--slice-size and --slice-level must list the same number of layers</source>
        <translation>--slice-size 和 --slice-level 列出的层数必须相同</translation>
    </message>
    <message>
        <source>--queue must be the name of a queue, as NAME or NAMESPACE/NAME</source>
        <translation>--queue 必须是队列名称，格式为 NAME 或 NAMESPACE/NAME</translation>
    </message>
    <message>
        <source>The number of pods in each slice; for Kueue&apos;s slices within slices, a list such as 16,4.</source>
        <translation>每个切片的 Pod 数；对于 Kueue 的嵌套切片，可给出列表，如 16,4。</translation>
    </message>
    <message>
        <source>Require each slice to be in one domain of this topology level; give one for each slice size.</source>
        <translation>要求每个切片位于此拓扑层级的同一个域内；每个切片大小对应一个层级。</translation>
    </message>
    <message>
        <source>The gang&apos;s queue; for Kueue, a LocalQueue as NAME or NAMESPACE/NAME.</source>
        <translation>Gang 的队列；对于 Kueue，为 LocalQueue，格式为 NAME 或 NAMESPACE/NAME。</translation>
    </message>
    <message>
        <source>%1 needs an amount such as 64G or 4000M, not &quot;%2&quot;</source>
        <translation>%1 需要一个容量值，如 64G 或 4000M，而不是“%2”</translation>
    </message>
    <message>
        <source>a traffic profile starts with one of: %1</source>
        <translation>流量模式须以下列之一开头：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a part of a traffic profile; give tensor, expert, pipeline, data or hidden</source>
        <translation>“%1”不是流量模式的参数；请指定 tensor、expert、pipeline、data 或 hidden</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3</source>
        <translation>%1 必须是 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>only the profile moe has experts</source>
        <translation>只有 moe 流量模式才有专家</translation>
    </message>
    <message>
        <source>None</source>
        <comment>of traffic profiles</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Dense training</source>
        <translation>稠密模型训练</translation>
    </message>
    <message>
        <source>Mixture of experts</source>
        <translation>混合专家</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>No node has the feature %1.</source>
        <translation>没有节点具有特性 %1。</translation>
    </message>
    <message>
        <source>No node of the partition has the features %1.</source>
        <translation>分区中没有节点具有特性 %1。</translation>
    </message>
    <message>
        <source>--nodelist names nodes that are outside the partition, or that lack what the job asks for: %1.</source>
        <translation>--nodelist 指定的一些节点不在分区内，或不满足作业的请求：%1。</translation>
    </message>
    <message>
        <source>No node of the partition has the CPUs, the memory and the GPUs that it asks of each.</source>
        <translation>分区中没有节点能满足此作业对每个节点的 CPU、内存和 GPU 请求。</translation>
    </message>
    <message>
        <source>Flavor %1: %2</source>
        <translation>flavor %1：%2</translation>
    </message>
    <message>
        <source>%1 divided into slices of %2 within one %3,</source>
        <translation>%1（其中每 %2 个再位于同一 %3）</translation>
    </message>
    <message>
        <source>No node has the labels %1.</source>
        <translation>没有节点带有标签 %1。</translation>
    </message>
    <message>
        <source>KAI takes only one layer of slices.</source>
        <translation>KAI 只支持一层切片。</translation>
    </message>
    <message>
        <source>Kueue takes at most %1 layers of slices.</source>
        <translation>Kueue 最多支持 %1 层切片。</translation>
    </message>
    <message>
        <source>Each layer of slices must lie below the one before it, and %1 does not lie below %2.</source>
        <translation>每层切片的层级都必须低于前一层，但 %1 并不低于 %2。</translation>
    </message>
    <message>
        <source>A slice of %1 cannot be divided into slices of %2.</source>
        <translation>大小为 %1 的切片无法分成大小为 %2 的切片。</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 个 GPU</translation>
    </message>
    <message>
        <source>%1 CPUs</source>
        <translation>%1 个 CPU</translation>
    </message>
    <message>
        <source>It needs %1, and Slurm looks for them in a part of the topology that is sized for %2; give -N.</source>
        <translation>此作业需要 %1，而 Slurm 只在按 %2 的规模选定的那部分拓扑中查找；请指定 -N。</translation>
    </message>
    <message>
        <source>It needs %1 on %2, and Slurm finds no such nodes together.</source>
        <translation>此作业需要在 %2 上获得 %1，但 Slurm 找不到这样一组相邻的节点。</translation>
    </message>
    <message>
        <source>Its nodes must all be of one of the kinds in %1, and no kind has enough.</source>
        <translation>其节点必须全部属于 %1 中的同一种类型，但每种类型的节点都不够。</translation>
    </message>
    <message>
        <source>The partition has %1, which the preview does not follow.</source>
        <translation>分区设有 %1，但预览未予考虑。</translation>
    </message>
    <message>
        <source>No source gives the default memory of a job, so it is taken to need all of each node&apos;s; add slurm.conf or --mem.</source>
        <translation>没有数据源提供作业的默认内存，因此视为需要每个节点的全部内存；请添加 slurm.conf 或 --mem。</translation>
    </message>
    <message>
        <source>The GPUs are tied to sockets, which the preview does not follow; among partly used nodes, Slurm may choose others.</source>
        <translation>GPU 与 CPU 插槽绑定，但预览未予考虑；在部分占用的节点中，Slurm 可能另作选择。</translation>
    </message>
    <message>
        <source>No source lists Kueue&apos;s ClusterQueues, so this assumes that there is enough quota.</source>
        <translation>没有数据源列出 Kueue 的 ClusterQueue，因此假定配额充足。</translation>
    </message>
    <message>
        <source>%1 in the ClusterQueue %2</source>
        <translation>ClusterQueue %2 中的 %1</translation>
    </message>
    <message>
        <source>without the inner slices</source>
        <translation>去掉内层切片</translation>
    </message>
    <message>
        <source>a maintenance window needs racks, nodes or switches; choose some</source>
        <translation>维护窗口需要机柜、节点或交换机；请先选择</translation>
    </message>
    <message>
        <source>no source has a switch called %1; check its name</source>
        <translation>没有数据源包含名为 %1 的交换机；请检查名称</translation>
    </message>
    <message>
        <source>a maintenance window must last from a minute to 30 days</source>
        <translation>维护窗口的时长必须在 1 分钟到 30 天之间</translation>
    </message>
    <message>
        <source>the start must be in the year after %1, which is the time of the cluster&apos;s state</source>
        <translation>开始时间必须在 %1（集群状态的时间）之后的一年内</translation>
    </message>
    <message>
        <source>the reservation needs users, such as root, and neither they nor its name may have control characters</source>
        <translation>预留需要指定用户（如 root），且用户名和预留名称都不能含有控制字符</translation>
    </message>
    <message>
        <source>there is a reservation called %1 already; choose another name</source>
        <translation>已有名为 %1 的预留；请换一个名称</translation>
    </message>
    <message>
        <source>A job with no known end counts as hit at any time.</source>
        <translation>结束时间未知的作业在任何时间都视为受影响。</translation>
    </message>
    <message>
        <source>Where no source gives a job&apos;s start, only its work from now on counts as lost.</source>
        <translation>没有数据源提供作业的启动时间时，只将其从现在起的工作量计为损失。</translation>
    </message>
    <message>
        <source>Work that no source lists may run on %1, and what it loses is not counted.</source>
        <translation>%1 上可能运行着数据源未列出的负载，其损失未计入。</translation>
    </message>
    <message>
        <source>The window overlaps the reservation %1.</source>
        <translation>此窗口与预留 %1 重叠。</translation>
    </message>
    <message>
        <source>This start has passed since the sources were read; read them again.</source>
        <translation>读取数据源之后，此开始时间已经过去；请重新读取数据源。</translation>
    </message>
    <message>
        <source>Slurm&apos;s times have no zone, so they are read in this machine&apos;s. If the cluster is in another, the reservation is off by the difference; read it with slurm:// or give --now.</source>
        <translation>Slurm 的时间不带时区，因此按本机时区解读。如果集群位于其他时区，预留时间会有相应的偏差；请用 slurm:// 读取，或指定 --now。</translation>
    </message>
    <message>
        <source>ddd d MMM HH:mm t</source>
        <extracomment>A date and time with its zone, in the letters of QDateTime::toString.</extracomment>
        <translation>M月d日 ddd HH:mm t</translation>
    </message>
    <message>
        <source>Of the quarter hours in the next 7 days, the cheapest start is the one that stops the fewest jobs, then loses the least, and then comes first.</source>
        <translation>在未来 7 天内每隔一刻钟的时间点中，代价最低的开始时间是中止作业最少的一个；若相同则取损失最小的，再相同则取最早的。</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU·小时</translation>
    </message>
    <message>
        <source>node-hours</source>
        <translation>节点·小时</translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU·小时</translation>
    </message>
    <message>
        <source>%1 node-hours</source>
        <translation>%1 节点·小时</translation>
    </message>
    <message>
        <source>This cuts off no node, and no running job depends on it then.</source>
        <translation>这不会使任何节点断连，届时也没有运行中的作业依赖它。</translation>
    </message>
    <message>
        <source>This cuts off no node, but may slow the traffic of %1.</source>
        <translation>这不会使任何节点断连，但可能拖慢 %1 的通信。</translation>
    </message>
    <message>
        <source>Taking out %1 on %2 stops no listed job and loses %3.</source>
        <translation>在 %2 停用 %1 不会中止任何已列出的作业，损失为 %3。</translation>
    </message>
    <message>
        <source>Taking out %1 on %2 stops %3 and loses %4.</source>
        <translation>在 %2 停用 %1 会中止 %3，损失为 %4。</translation>
    </message>
    <message>
        <source>The window itself takes %1, draining idles up to %2, and stopped jobs lose %3.</source>
        <translation>窗口本身占用 %1，排空最多闲置 %2，被中止的作业损失 %3。</translation>
    </message>
    <message>
        <source>Start draining now, as no source gives a time limit.</source>
        <translation>没有数据源提供时限，因此请立即开始排空。</translation>
    </message>
    <message>
        <source>Start draining now.</source>
        <translation>请立即开始排空。</translation>
    </message>
    <message>
        <source>Start draining on %1.</source>
        <translation>请在 %1 开始排空。</translation>
    </message>
    <message>
        <source>The partitions of these nodes let a job run for %1.</source>
        <translation>这些节点所在的分区允许作业运行 %1。</translation>
    </message>
    <message>
        <source>The longest time limit of a listed job is %1.</source>
        <translation>已列出的作业中，最长的时限为 %1。</translation>
    </message>
    <message>
        <source>This is the cheapest window in the next week.</source>
        <translation>这是未来一周内代价最低的窗口。</translation>
    </message>
    <message>
        <source>The cheapest window starts on %1. It stops no listed job and loses %2.</source>
        <translation>代价最低的窗口从 %1 开始，不会中止任何已列出的作业，损失为 %2。</translation>
    </message>
    <message>
        <source>The cheapest window starts on %1. It stops %2 and loses %3.</source>
        <translation>代价最低的窗口从 %1 开始，会中止 %2，损失为 %3。</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>被中止</translation>
    </message>
    <message>
        <source>May be slowed</source>
        <translation>可能变慢</translation>
    </message>
    <message>
        <source>Starts %1 later</source>
        <translation>推迟 %1启动</translation>
    </message>
    <message>
        <source>Loses its planned start</source>
        <translation>失去计划启动时间</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Would end</source>
        <translation>原定结束</translation>
    </message>
    <message>
        <source>GPU-hours lost</source>
        <translation>损失的 GPU·小时</translation>
    </message>
    <message>
        <source>Node-hours lost</source>
        <translation>损失的节点·小时</translation>
    </message>
    <message>
        <source>Jobs that fit: how many jobs of one size, without --segment, Slurm would start one after another. They can use stranded nodes too.</source>
        <translation>可容纳的作业：在不使用 --segment 时，Slurm 能接连启动多少个同一规模的作业。这些作业也可使用碎片节点。</translation>
    </message>
    <message>
        <source>Idle nodes</source>
        <translation>闲置节点</translation>
    </message>
    <message>
        <source>The free nodes and the stranded ones together</source>
        <translation>空闲节点与碎片节点之和</translation>
    </message>
    <message>
        <source>Of them stranded</source>
        <translation>其中碎片</translation>
    </message>
    <message>
        <source>Busy nodes</source>
        <translation>占用节点</translation>
    </message>
    <message>
        <source>Draw with today&apos;s jobs, kW (estimate)</source>
        <translation>当前作业下的估算功率（kW）</translation>
    </message>
    <message>
        <source>Peak power of the nodes, kW</source>
        <translation>节点峰值功率（kW）</translation>
    </message>
    <message>
        <source>%1, %2 and %3 GiB of each node</source>
        <translation>每节点 %1、%2 和 %3 GiB</translation>
    </message>
    <message>
        <source>%1, %2 and %3 GiB in all</source>
        <translation>共 %1、%2 和 %3 GiB</translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln 个 CPU</numerusform>
        </translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>limits on accounts</source>
        <translation>账号限额</translation>
    </message>
    <message>
        <source>magnetic reservations</source>
        <translation>磁性（MAGNETIC）预留</translation>
    </message>
    <message>
        <source>reservations of cores</source>
        <translation>按 CPU 核的预留</translation>
    </message>
    <message>
        <source>The site uses %1, which the forecast does not follow.</source>
        <translation>站点使用了以下功能，但预测未予考虑：%1。</translation>
    </message>
    <message>
        <source>No source lists reservations, so one may stand in the way; add the output of scontrol show reservations.</source>
        <translation>没有数据源列出预留，因此可能有预留造成阻碍；请添加 scontrol show reservations 的输出。</translation>
    </message>
    <message>
        <source>No source gives the scheduler&apos;s settings, so Slurm&apos;s defaults are assumed, and a new job goes behind those that wait; add slurm.conf.</source>
        <translation>没有数据源提供调度器的设置，因此假定采用 Slurm 的默认值，新作业排在等待中的作业之后；请添加 slurm.conf。</translation>
    </message>
    <message>
        <source>A new job is assumed to go behind those that wait in its partition.</source>
        <translation>假定新作业排在其分区中等待的作业之后。</translation>
    </message>
    <message>
        <source>No source gives the priorities of %1, so they are taken in the order of the listing.</source>
        <translation>没有数据源提供 %1 的优先级，因此按列表中的顺序处理。</translation>
    </message>
    <message>
        <source>No source gives a time limit for %1 in the queue, so the partition&apos;s default is assumed.</source>
        <translation>没有数据源提供队列中 %1 的时限，因此假定采用分区的默认值。</translation>
    </message>
    <message>
        <source>Slurm plans only the next %1 tasks of a job array, so the jobs behind one may start later.</source>
        <translation>Slurm 只规划作业数组接下来的 %1 个任务，因此排在数组之后的作业可能更晚启动。</translation>
    </message>
    <message>
        <source>No source lists jobs, so none is known to run or to wait; add the output of scontrol show jobs.</source>
        <translation>没有数据源列出作业，因此不知道有哪些作业在运行或等待；请添加 scontrol show jobs 的输出。</translation>
    </message>
    <message>
        <source>Waiting jobs are planned without regard to %1.</source>
        <translation>规划等待中的作业时未考虑 %1。</translation>
    </message>
    <message>
        <source>Some of the running work has no known end, so jobs may start earlier.</source>
        <translation>部分运行中的负载结束时间未知，因此作业可能更早启动。</translation>
    </message>
    <message>
        <source>That is Slurm&apos;s plan, but it runs into the reservation %1, so the job may well start later.</source>
        <translation>这是 Slurm 的计划，但它与预留 %1 冲突，因此作业很可能更晚启动。</translation>
    </message>
    <message>
        <source>It waits for %1 to end.</source>
        <translation>它在等待 %1 结束。</translation>
    </message>
    <message>
        <source>It waits for running jobs to end.</source>
        <translation>它在等待运行中的作业结束。</translation>
    </message>
    <message>
        <source>It waits for %1, which goes first.</source>
        <translation>它在等待排在前面的 %1。</translation>
    </message>
    <message>
        <source>It waits for jobs that go first.</source>
        <translation>它在等待排在前面的作业。</translation>
    </message>
    <message>
        <source>It waits for the reservation %1.</source>
        <translation>它在等待预留 %1。</translation>
    </message>
    <message>
        <source>Slurm holds it back: %1.</source>
        <translation>Slurm 暂缓了此作业：%1。</translation>
    </message>
    <message>
        <source>It waits behind work that has no known end.</source>
        <translation>它在等待结束时间未知的负载。</translation>
    </message>
    <message>
        <source>no start known</source>
        <translation>启动时间未知</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>in about %1</source>
        <translation>约 %1后</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1后</translation>
    </message>
    <message>
        <source>in %1 or later</source>
        <translation>%1后或更晚</translation>
    </message>
    <message>
        <source>in %1 to %2</source>
        <translation>%1至 %2后</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 延后 %2</translation>
    </message>
    <message>
        <source>%1 by an unknown time</source>
        <translation>%1 延后时长未知</translation>
    </message>
    <message>
        <source>No source lists reservations, so --reservation is not followed; add the output of scontrol show reservations.</source>
        <translation>没有数据源列出预留，因此未考虑 --reservation；请添加 scontrol show reservations 的输出。</translation>
    </message>
    <message>
        <source>The cluster has no reservation called %1.</source>
        <translation>集群中没有名为 %1 的预留。</translation>
    </message>
    <message>
        <source>The reservation %1 is not active.</source>
        <translation>预留 %1 未生效。</translation>
    </message>
    <message>
        <source>There is room, but it would still run when the reservation %1 begins, in %2.</source>
        <translation>虽有空间，但预留 %1 将在 %2后开始，届时此作业仍在运行。</translation>
    </message>
    <message>
        <source>There would be room but for the reservation %1.</source>
        <translation>若没有预留 %1，本会有足够的空间。</translation>
    </message>
    <message>
        <source>There is room, but Slurm keeps it for jobs that wait before this one.</source>
        <translation>虽有空间，但 Slurm 将其留给排在此作业之前的作业。</translation>
    </message>
    <message>
        <source>On %3, that gives the most useful work, %1 of all node time, if every job has the traffic profile %2.</source>
        <translation>若所有作业都采用流量模式 %2，此设置在 %3 上的有效工作量最高，占全部节点时间的 %1。</translation>
    </message>
    <message>
        <source>Some jobs keep their run times, as the profile&apos;s sizes do not divide them or their hardware is not known.</source>
        <translation>部分作业的运行时长保持不变，因为其规模不能被流量模式的各项规模整除，或其硬件未知。</translation>
    </message>
    <message>
        <source>The jobs are generated, and run on the reference queue with no node down, so use the waits to compare plans.</source>
        <translation>作业是自动生成的，在参考队列上运行，且没有节点不可用，因此等待时间宜用于比较各个规划。</translation>
    </message>
    <message>
        <source>Every node counts alike, although they are of different kinds.</source>
        <translation>节点虽然类型不同，但都同等计算。</translation>
    </message>
    <message>
        <source>Jobs may span fabrics that no cable joins, so real waits would be longer.</source>
        <translation>作业可能跨越没有线缆相连的网络，因此实际等待时间会更长。</translation>
    </message>
    <message>
        <source>the default partition has no nodes to simulate</source>
        <translation>默认分区中没有可供模拟的节点</translation>
    </message>
    <message>
        <source>keeps growing</source>
        <comment>of a wait</comment>
        <translation>持续增长</translation>
    </message>
    <message>
        <source>Capacity runs out in %1.</source>
        <translation>容量将在 %1耗尽。</translation>
    </message>
    <message>
        <source>Capacity lasts for more than 30 years.</source>
        <translation>容量可维持 30 年以上。</translation>
    </message>
    <message>
        <source>Capacity runs out in %1, before the next phase comes.</source>
        <translation>容量将在 %1耗尽，此时下一期尚未交付。</translation>
    </message>
    <message>
        <source>With all phases, it runs out in %1.</source>
        <translation>各期全部交付后，容量将在 %1耗尽。</translation>
    </message>
    <message>
        <source>Without the order, it runs out in %1.</source>
        <translation>若没有此订单，容量将在 %1耗尽。</translation>
    </message>
    <message>
        <source>The phase of %1 comes late: demand is beyond capacity from %2 on.</source>
        <translation>%1的一期交付过晚：从 %2起需求就已超出容量。</translation>
    </message>
    <message>
        <source>The phase of %1 takes the mean wait from %2 to %3.</source>
        <translation>%1的一期使平均等待从 %2变为 %3。</translation>
    </message>
    <message>
        <source>Demand is assumed to be %1 of the capacity in %2, and to grow by %3 a year.</source>
        <translation>假定 %2的需求为容量的 %1，且每年增长 %3。</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Demand, %</source>
        <translation>需求（%）</translation>
    </message>
    <message>
        <source>The work that arrives, against what the nodes could do</source>
        <translation>到达的工作量与节点处理能力之比</translation>
    </message>
    <message>
        <source>Mean wait without the order</source>
        <translation>无此订单时的平均等待</translation>
    </message>
    <message>
        <source>Against the log&apos;s real starts, the mean wait is %1 where it really was %2, and the occupancy up to %3 is %4 where it really was %5. %6 of %7 start within two minutes of their real start.</source>
        <translation>与日志中的实际启动时间对照：平均等待为 %1，实际为 %2；截至 %3 的占用率为 %4，实际为 %5。%7 中有 %6 个的启动时间与实际相差不超过两分钟。</translation>
    </message>
    <message>
        <source>some jobs keep their run times, as their cost cannot be told. The cause for the first: %1</source>
        <translation>部分作业的性能损失无法判断，因此运行时长保持不变。其中第一个的原因：%1</translation>
    </message>
    <message>
        <source>a traffic profile needs the nodes&apos; GPUs and NICs; name their system with --system, or under Cluster &gt; Traffic model</source>
        <translation>流量模式需要节点的 GPU 和网卡信息；请用 --system 或在“集群 &gt; 流量模型”中指定其系统</translation>
    </message>
    <message>
        <source>The occupancy, less the time that jobs lose to their placement and to restarts</source>
        <translation>占用率减去作业因放置和重启而损失的时间</translation>
    </message>
    <message>
        <source>The share of all nodes that are idle but left over when each block is cut into the largest segments</source>
        <translation>将每个块切分成最大的段后，剩余的空闲节点占全部节点的比例</translation>
    </message>
    <message>
        <source>Occupancy error, points</source>
        <translation>占用率误差（百分点）</translation>
    </message>
    <message>
        <source>The run&apos;s occupancy less the log&apos;s, while jobs arrive</source>
        <translation>作业到达期间，本次运行的占用率减去日志中的占用率</translation>
    </message>
    <message>
        <source>Wait error, %</source>
        <translation>等待误差（%）</translation>
    </message>
    <message>
        <source>How much longer the run&apos;s mean wait is than the log&apos;s</source>
        <translation>本次运行的平均等待比日志中的长多少</translation>
    </message>
    <message>
        <source>Under every policy but &quot;site&quot;, the queue is first come, first served with EASY backfill, without priorities.</source>
        <translation>除“site”外，各策略的队列均为先到先服务加 EASY 回填，不含优先级。</translation>
    </message>
    <message>
        <source>The policy &quot;site&quot; models Slurm&apos;s two schedulers. A job&apos;s priority never changes, and there is no fair share, QOS or preemption.</source>
        <translation>“site”策略模拟 Slurm 的两个调度器。作业的优先级始终不变，且不含公平份额、QOS 和抢占。</translation>
    </message>
    <message>
        <source>the site&apos;s own queue</source>
        <translation>站点自身的队列</translation>
    </message>
    <message>
        <source>Slurm&apos;s main scheduler and backfill, with the site&apos;s partitions, priorities and shared nodes.</source>
        <translation>Slurm 的主调度器和回填，含站点的分区、优先级和共享节点。</translation>
    </message>
    <message>
        <source>the policy &quot;site&quot; is for single runs, and cannot be swept; choose the policy &quot;slurm&quot;</source>
        <translation>“site”策略仅用于单次运行，不能用于参数扫描；请选择“slurm”策略</translation>
    </message>
    <message>
        <source>only the policy &quot;site&quot; can start from now; choose it, or start from an empty cluster</source>
        <translation>只有“site”策略可以从当前状态开始；请选择该策略，或从空集群开始</translation>
    </message>
    <message>
        <source>no partition has any nodes</source>
        <translation>所有分区都没有节点</translation>
    </message>
    <message>
        <source>the policy &quot;site&quot; does only what Slurm does, so it keeps no spare nodes and moves no jobs; turn these off, or choose another policy</source>
        <translation>“site”策略只做 Slurm 会做的事，因此不保留备用节点，也不迁移作业；请关闭这些功能，或选择其他策略</translation>
    </message>
    <message>
        <source>no listed job explains what is held on %1, so that stays held throughout and does not count as occupancy</source>
        <translation>%1 上被占用的资源不属于任何已列出的作业，因此将全程保持占用，且不计入占用率</translation>
    </message>
    <message>
        <source>jobs that Slurm holds back, or that are not Slurm&apos;s, were left out: %1</source>
        <translation>已略去被 Slurm 暂缓或不属于 Slurm 的作业：%1</translation>
    </message>
    <message>
        <source>Its partition has no room for it even when idle.</source>
        <translation>其分区即使完全空闲也容纳不下它。</translation>
    </message>
    <message>
        <source>No source gives the nodes&apos; CPUs, so jobs take whole nodes; add slurm.conf.</source>
        <translation>没有数据源提供节点的 CPU 信息，因此作业会占用整个节点；请添加 slurm.conf。</translation>
    </message>
    <message>
        <source>%1 could never start, and were left out of the simulation: %2. The cause for the first: %3</source>
        <translation>%1 始终无法启动，未参与模拟：%2。其中第一个的原因：%3</translation>
    </message>
    <message>
        <source>The run has no date, so it leaves out the reservations; start it from now to keep them.</source>
        <translation>本次运行没有日期，因此略去了预留；如需保留，请从当前状态开始。</translation>
    </message>
    <message>
        <source>The jobs that run or wait now are assumed to use their whole limits.</source>
        <translation>假定当前运行中或等待中的作业都会用满时限。</translation>
    </message>
    <message>
        <source>Jobs without a known limit never end.</source>
        <translation>时限未知的作业永不结束。</translation>
    </message>
    <message>
        <source>The log&apos;s jobs met another cluster than the present one, so the run is not held against their real starts.</source>
        <translation>日志中的作业当时所在的集群与当前集群不同，因此不将本次运行与其实际启动时间对照。</translation>
    </message>
    <message>
        <source>the policy &quot;site&quot; takes the backfill depth from bf_max_job_test in slurm.conf; change it there, or choose another policy</source>
        <translation>“site”策略的回填深度取自 slurm.conf 中的 bf_max_job_test；请在该处修改，或选择其他策略</translation>
    </message>
    <message>
        <source>The phases whose dates have passed count as delivered, and are left out.</source>
        <translation>日期已过的各期视为已交付，不予列入。</translation>
    </message>
    <message>
        <source>%1 rack</source>
        <translation>%1 机柜</translation>
    </message>
    <message>
        <source>Node of an unknown kind</source>
        <translation>类型未知的节点</translation>
    </message>
    <message>
        <source>%1 node</source>
        <translation>%1 节点</translation>
    </message>
    <message>
        <source>The catalogue has no system called %1, so its racks and transceivers may be counted wrongly. Use the catalogue file that it was designed with.</source>
        <translation>硬件目录中没有名为 %1 的系统，因此其机柜和光模块的数量可能有误。请使用设计时所用的硬件目录文件。</translation>
    </message>
    <message>
        <source>Rack for switches</source>
        <translation>交换机机柜</translation>
    </message>
    <message>
        <source>Rack for nodes</source>
        <translation>节点机柜</translation>
    </message>
    <message>
        <source>%1 switch</source>
        <translation>%1 交换机</translation>
    </message>
    <message>
        <source>Switch with %1 ports</source>
        <translation>%1 端口交换机</translation>
    </message>
    <message>
        <source>No switch in the catalogue has the name and the ports of these, so their power is left out: %1. Design the racks again, or add the part to your catalogue file.</source>
        <translation>硬件目录中没有名称和端口与这些交换机相符的型号，因此未计入其功率：%1。请重新设计这些机柜，或将该部件添加到你的硬件目录文件。</translation>
    </message>
    <message>
        <source>No medium in the catalogue reaches for %1 at their rate. Move the racks closer, or add a medium to your catalogue file.</source>
        <translation>硬件目录中没有介质能在相应速率下达到 %1 所需的长度。请将机柜移近，或在你的硬件目录文件中添加介质。</translation>
    </message>
    <message>
        <source>Cable whose medium and length cannot be told</source>
        <translation>介质和长度无法确定的线缆</translation>
    </message>
    <message>
        <source>Cable, %1, %2, %3 m</source>
        <translation>线缆，%1，%2，%3 m</translation>
    </message>
    <message>
        <source>Switch transceiver, %1, %2</source>
        <translation>交换机光模块，%1，%2</translation>
    </message>
    <message>
        <source>Node transceiver, %1, %2</source>
        <translation>节点光模块，%1，%2</translation>
    </message>
    <message>
        <source>No source gives the power of %1, so it is left out.</source>
        <translation>没有数据源提供 %1 的功率，因此未计入。</translation>
    </message>
    <message>
        <source>Cable lengths, media and the racks for switches are estimates from the floor plan, with trays 2.6 m high and 1 m of slack.</source>
        <translation>线缆长度、介质和交换机机柜均根据平面图估算，桥架高度按 2.6 m、线缆余量按 1 m 计。</translation>
    </message>
    <message>
        <source>Only the compute fabric is counted. Storage, management and their networks are not, but the power has an overhead of %1 for them.</source>
        <translation>仅统计计算网络，不含存储、管理及其网络，但功率中已为它们附加 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3</source>
        <translation>“%1”必须是 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a rate such as 4xNDR</source>
        <translation>“%1”不是有效的速率（如 4xNDR）</translation>
    </message>
    <message>
        <source>&quot;lengths_m&quot; needs lengths above 0</source>
        <translation>“lengths_m”中的长度必须大于 0</translation>
    </message>
    <message>
        <source>no entry under &quot;switches&quot; is called %1</source>
        <translation>“switches”下没有名为 %1 的条目</translation>
    </message>
    <message>
        <source>&quot;nodes_per_leaf&quot; must divide &quot;nodes_per_unit&quot;, &quot;spines_per_rail&quot; must divide &quot;nodes_per_leaf&quot;, and a pod may fill only half of a spine&apos;s ports</source>
        <translation>“nodes_per_leaf”必须能整除“nodes_per_unit”，“spines_per_rail”必须能整除“nodes_per_leaf”，且一个 Pod 最多只能占用 Spine 的一半端口</translation>
    </message>
    <message>
        <source>&quot;rack_from_bottom&quot; needs nodes, in at most 100 units, that make up whole NVLink domains or an even part of one</source>
        <translation>“rack_from_bottom”须包含节点，总高不超过 100 U，且这些节点须构成完整的 NVLink 域，或一个域的等分部分</translation>
    </message>
    <message>
        <source>&quot;id&quot; and &quot;host_prefix&quot; may have only letters, digits and hyphens</source>
        <translation>“id”和“host_prefix”只能包含字母、数字和连字符</translation>
    </message>
    <message>
        <source>another system&apos;s node has the same &quot;name&quot;; give this one its own</source>
        <translation>另一个系统的节点具有相同的“name”；请为此节点另取名称</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is not known</source>
        <translation>无法识别键“%1”</translation>
    </message>
    <message>
        <source>&quot;like&quot; names no earlier entry</source>
        <translation>“like”所指的条目未在前面出现</translation>
    </message>
    <message>
        <source>this catalogue file is not used, as it has a fault: %1</source>
        <translation>此硬件目录文件有错误，因此未被使用：%1</translation>
    </message>
    <message>
        <source>it is larger than 1 MiB</source>
        <translation>文件超过 1 MiB</translation>
    </message>
    <message>
        <source>it has none of &quot;systems&quot;, &quot;switches&quot;, &quot;media&quot; and &quot;prices&quot;</source>
        <translation>文件中没有“systems”、“switches”、“media”和“prices”中的任何一项</translation>
    </message>
    <message>
        <source>the fabric was not built for this size, so %1 between its switches must be laid anew</source>
        <translation>网络并非按此规模构建，因此其交换机之间有 %1 须重新敷设</translation>
    </message>
    <message>
        <source>the new racks get a fabric of their own, which no cable joins to the present one; that would take %1 free %2 ports on its top tier, which has %3</source>
        <translation>新机柜将使用独立的网络，与现有网络没有线缆相连；若要相连，现有网络的顶层需要 %1 个空闲的 %2 端口，但只有 %3 个</translation>
    </message>
    <message>
        <source>Main hall</source>
        <translation>主机房</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物料</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Watts each</source>
        <translation>单件功率（W）</translation>
    </message>
    <message>
        <source>At peak. The ratings of switches and nodes include their transceivers</source>
        <translation>峰值功率。交换机和节点的额定功率已包含其光模块</translation>
    </message>
    <message>
        <source>Price each</source>
        <translation>单价</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>分期</translation>
    </message>
    <message>
        <source>Switch racks</source>
        <translation>交换机机柜</translation>
    </message>
    <message>
        <source>Peak, kW</source>
        <translation>峰值（kW）</translation>
    </message>
    <message>
        <source>Cost, at least</source>
        <translation>费用（至少）</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <comment>racks, and their GPUs</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The cluster has %1, %2 and %3.</source>
        <translation>集群有 %1、%2 和 %3。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>racks, and a month</comment>
        <translation>%2交付 %1</translation>
    </message>
    <message>
        <source>The order has %1, %2 and %3, for %4.</source>
        <translation>订单包含 %1、%2 和 %3，于 %4交付。</translation>
    </message>
    <message>
        <source>The order has %1, %2 and %3. It brings %4.</source>
        <translation>订单包含 %1、%2 和 %3。其中 %4。</translation>
    </message>
    <message>
        <source>%1 at peak: %2 for the nodes, %3 for the fabric and %4 of overhead</source>
        <translation>峰值 %1，其中节点 %2，网络 %3，附加功率 %4</translation>
    </message>
    <message>
        <source>%1 above the core</source>
        <translation>%1 台位于 Core 之上</translation>
    </message>
    <message>
        <source>%1: %2 for nodes, %3 for switches</source>
        <translation>%1 个：%2 个用于节点，%3 个用于交换机</translation>
    </message>
    <message>
        <source>%1: no source gives the power of its racks.</source>
        <translation>%1：没有数据源提供其机柜的功率。</translation>
    </message>
    <message>
        <source>%1 draws %2 at peak, and its limit is not known.</source>
        <translation>%1 的峰值功率为 %2，其上限未知。</translation>
    </message>
    <message>
        <source>%1 would draw %2 at peak, which is %3 over its limit of %4.</source>
        <translation>%1 的峰值功率将达 %2，比其上限 %4 高出 %3。</translation>
    </message>
    <message>
        <source>It is over from %1 on.</source>
        <comment>a month</comment>
        <translation>从 %1起超限。</translation>
    </message>
    <message>
        <source>%1 draws %2 at peak, of a limit of %3.</source>
        <translation>%1 的峰值功率为 %2，上限为 %3。</translation>
    </message>
    <message>
        <source>That leaves out %1 whose power no source gives.</source>
        <translation>其中不含没有数据源提供功率的 %1。</translation>
    </message>
    <message>
        <source>%1 has no room for %2.</source>
        <translation>%1 没有空间容纳 %2。</translation>
    </message>
    <message>
        <source>At peak, these racks draw more than their own limit: %1.</source>
        <translation>峰值时，以下机柜的功率超出其自身上限：%1。</translation>
    </message>
    <message>
        <source>The cost is not known, as no item has a price.</source>
        <translation>所有物料都没有价格，因此费用未知。</translation>
    </message>
    <message>
        <source>It costs %1, with the spares.</source>
        <translation>费用为 %1，含备件。</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>所需数量</translation>
    </message>
    <message>
        <source>that power is too little for the smallest cluster of %1; give more</source>
        <translation>此功率不足以支撑最小规模的 %1 集群；请调高</translation>
    </message>
    <message>
        <source>a phase&apos;s share is too small for any racks, so that phase is left out</source>
        <translation>有一期的份额太小，分不到任何机柜，因此已略去该期</translation>
    </message>
    <message>
        <source>The design has %1.</source>
        <translation>此设计有 %1。</translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <comment>a hall, and racks</comment>
        <translation>%1 可容纳 %2。</translation>
    </message>
    <message>
        <source>%1 does not hold %2.</source>
        <comment>a hall, and racks</comment>
        <translation>%1 无法容纳 %2。</translation>
    </message>
    <message>
        <source>Its rows have room for %1.</source>
        <translation>其机柜列可容纳 %1。</translation>
    </message>
    <message>
        <source>Its %1 are enough for %2.</source>
        <comment>a power, and racks</comment>
        <translation>其 %1 的功率可供 %2 使用。</translation>
    </message>
    <message>
        <source>fair share</source>
        <translation>公平份额</translation>
    </message>
    <message>
        <source>priority by job size</source>
        <translation>按作业规模确定优先级</translation>
    </message>
    <message>
        <source>preemption</source>
        <translation>抢占</translation>
    </message>
    <message>
        <source>There are no GPUs in %1.</source>
        <translation>%1 中没有 GPU。</translation>
    </message>
    <message>
        <source>The model covers only GPUs on NVSwitch, and so not the %1 of %2.</source>
        <comment>a kind of GPU, and hosts</comment>
        <translation>模型仅涵盖通过 NVSwitch 互连的 GPU，因此不涵盖 %2 的 %1。</translation>
    </message>
    <message>
        <source>No source says which GPUs are in %1.</source>
        <translation>没有数据源说明 %1 中是哪种 GPU。</translation>
    </message>
    <message>
        <source>The job has no nodes.</source>
        <translation>此作业没有节点。</translation>
    </message>
    <message>
        <source>No source gives the network links of %1.</source>
        <translation>没有数据源提供 %1 的网络链路。</translation>
    </message>
    <message>
        <source>What the sources do not say of the nodes is taken from %1.</source>
        <translation>数据源未提供的节点信息取自 %1。</translation>
    </message>
    <message>
        <source>No source gives the NVLink domains, so they are inferred.</source>
        <translation>没有数据源提供 NVLink 域，因此这些域是推断的。</translation>
    </message>
    <message>
        <source>No source gives the cables, so the fabric is assumed to have full bandwidth.</source>
        <translation>没有数据源提供线缆信息，因此假定网络具有全带宽。</translation>
    </message>
    <message>
        <source>The model was not compared with measurements of %1.</source>
        <comment>a GPU</comment>
        <translation>模型未与 %1 的实测数据比较过。</translation>
    </message>
    <message>
        <source>The job has no GPUs.</source>
        <translation>此作业没有 GPU。</translation>
    </message>
    <message>
        <source>A collective needs at least two GPUs.</source>
        <translation>集合通信至少需要两个 GPU。</translation>
    </message>
    <message>
        <source>These GPUs have no algorithm %1 for %2.</source>
        <comment>such as tree, and all-gather</comment>
        <translation>这些 GPU 不支持用 %1 算法执行 %2。</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <comment>a figure and its range</comment>
        <translation>%1（%2 至 %3）</translation>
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
        <translation>%1 的流量未计入。</translation>
    </message>
    <message>
        <source>For %1 without a traffic profile, one all-reduce over all the GPUs is assumed.</source>
        <translation>对于没有流量模式的 %1，假定其在所有 GPU 上执行一次 all-reduce。</translation>
    </message>
    <message>
        <source>The routing tables in %1 are of other switches than these.</source>
        <translation>%1 中的路由表不属于这些交换机。</translation>
    </message>
    <message>
        <source>The routing tables give no working path for %1 of %2 flows, so they are not used; load the present tables of all switches.</source>
        <translation>%2 条流中有 %1 条在路由表中没有可用路径，因此未使用这些路由表；请加载所有交换机当前的路由表。</translation>
    </message>
    <message>
        <source>The routing tables give no working path for %1 of %2 flows, which are left out; load newer tables.</source>
        <translation>%2 条流中有 %1 条在路由表中没有可用路径，已将其略去；请加载更新的路由表。</translation>
    </message>
    <message>
        <source>All jobs are taken to communicate at once. No measurement confirms how much they slow each other.</source>
        <translation>假定所有作业同时通信。它们相互拖慢的程度未经实测证实。</translation>
    </message>
    <message>
        <source>The cluster has no hosts called %1. Name the nodes on which the test ran.</source>
        <translation>集群中没有名为 %1 的主机。请指定运行该测试的节点。</translation>
    </message>
    <message>
        <source>The log lists no hosts. Name the nodes on which the test ran.</source>
        <translation>日志未列出主机。请指定运行该测试的节点。</translation>
    </message>
    <message>
        <source>The test ran on %1, so name as many.</source>
        <translation>测试是在 %1 上运行的，请指定同样数量的节点。</translation>
    </message>
    <message>
        <source>The test ran on %1, which cannot be divided among these nodes.</source>
        <translation>测试是在 %1 上运行的，无法将其均分到这些节点上。</translation>
    </message>
    <message>
        <source>NVLS may be off, so that NCCL uses rings; check NCCL_NVLS_ENABLE and the fabric manager.</source>
        <translation>NVLS 可能已关闭，导致 NCCL 使用 ring 算法；请检查 NCCL_NVLS_ENABLE 和 Fabric Manager。</translation>
    </message>
    <message>
        <source>NVLink may not be in use between the nodes; check IMEX and NCCL_MNNVL_ENABLE.</source>
        <translation>节点之间可能未使用 NVLink；请检查 IMEX 和 NCCL_MNNVL_ENABLE。</translation>
    </message>
    <message>
        <source>A NIC may run at half its rate or be shared by two GPUs, and the others keep its pace; check the links and NCCL_IB_HCA.</source>
        <translation>可能有网卡以半速运行或被两个 GPU 共用，拖慢了其他网卡；请检查链路和 NCCL_IB_HCA。</translation>
    </message>
    <message>
        <source>Only one NIC of each node may be in use; check NCCL_IB_HCA.</source>
        <translation>每个节点可能只使用了一块网卡；请检查 NCCL_IB_HCA。</translation>
    </message>
    <message>
        <source>The log says that NCCL used TCP sockets, and not RDMA; check the adapters&apos; drivers and NCCL_IB_HCA.</source>
        <translation>日志显示 NCCL 使用的是 TCP 套接字，而非 RDMA；请检查适配器的驱动程序和 NCCL_IB_HCA。</translation>
    </message>
    <message>
        <source>The log says that GPUDirect RDMA was off; check nvidia-peermem or DMA-BUF.</source>
        <translation>日志显示 GPUDirect RDMA 已关闭；请检查 nvidia-peermem 或 DMA-BUF。</translation>
    </message>
    <message>
        <source>This is slower than one NIC, so NCCL may use TCP sockets or lack GPUDirect RDMA; run it again with NCCL_DEBUG=INFO.</source>
        <translation>这比单块网卡还慢，NCCL 可能在使用 TCP 套接字或缺少 GPUDirect RDMA；请设置 NCCL_DEBUG=INFO 后重新运行。</translation>
    </message>
    <message>
        <source>The test crossed the spines, where static routes or other jobs may have crowded a link; run it again within one leaf.</source>
        <translation>测试经过了 Spine，静态路由或其他作业可能在那里造成了链路拥塞；请在同一 Leaf 下重新运行。</translation>
    </message>
    <message>
        <source>No usual cause fits this figure. Test each half of the nodes, to find a slow GPU or link.</source>
        <translation>常见原因都无法解释此结果。请将节点分成两半分别测试，以找出较慢的 GPU 或链路。</translation>
    </message>
    <message>
        <source>At %1 the test reached %2, as it should: the model gives %3 to %4.</source>
        <translation>在 %1 时，测试达到 %2，符合预期：模型给出的范围是 %3 至 %4。</translation>
    </message>
    <message>
        <source>At %1 the test reached only %2, where this placement should reach %3 to %4.</source>
        <translation>在 %1 时，测试仅达到 %2，而此放置应达到 %3 至 %4。</translation>
    </message>
    <message>
        <source>At %1 the test reached %2, which is more than the model&apos;s %3 to %4.</source>
        <translation>在 %1 时，测试达到 %2，高于模型给出的 %3 至 %4。</translation>
    </message>
    <message>
        <source>The model leaves out reduction in the network&apos;s switches (SHARP).</source>
        <translation>模型未考虑网络交换机内的归约（SHARP）。</translation>
    </message>
    <message>
        <source>In the best rank order, these nodes would reach %1.</source>
        <translation>采用最佳 Rank 顺序时，这些节点可达到 %1。</translation>
    </message>
    <message>
        <source>The model is unsure of such small sizes; run the test up to 8 GiB.</source>
        <translation>模型对这么小的数据量把握不大；请将测试运行到 8 GiB。</translation>
    </message>
    <message>
        <source>Most is lost in tensor parallelism.</source>
        <translation>损失主要在张量并行。</translation>
    </message>
    <message>
        <source>Most is lost between the experts.</source>
        <translation>损失主要在专家之间的通信。</translation>
    </message>
    <message>
        <source>Most is lost in the pipeline.</source>
        <translation>损失主要在流水线。</translation>
    </message>
    <message>
        <source>Most is lost in data parallelism.</source>
        <translation>损失主要在数据并行。</translation>
    </message>
    <message>
        <source>A tensor group of %1 does not fit into one NVLink domain.</source>
        <translation>一个 NVLink 域容纳不下含 %1 的张量并行组。</translation>
    </message>
    <message>
        <source>An expert group of %1 does not fit into one NVLink domain.</source>
        <translation>一个 NVLink 域容纳不下含 %1 的专家并行组。</translation>
    </message>
    <message>
        <source>Tensor groups straddle NVLink domains: %1 of %2.</source>
        <translation>%2 个张量并行组中有 %1 个跨越 NVLink 域。</translation>
    </message>
    <message>
        <source>Expert groups straddle NVLink domains: %1 of %2.</source>
        <translation>%2 个专家并行组中有 %1 个跨越 NVLink 域。</translation>
    </message>
    <message>
        <source>Without a traffic profile, a step is one all-reduce of 8 GiB, with no compute to hide it.</source>
        <translation>没有流量模式时，每一步按一次 8 GiB 的 all-reduce 计，且没有计算来掩盖它。</translation>
    </message>
    <message>
        <source>The profile has %1, and compute hides %2 of all but the tensor traffic. No measurement of a whole job confirms such slowdowns, so use them to compare placements.</source>
        <translation>此流量模式的规模为：%1；除张量并行外的流量有 %2 被计算掩盖。这些减速幅度未经完整作业的实测证实，因此宜用于比较不同的放置。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of two figures</comment>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>It runs as fast as on the best placement.</source>
        <translation>其运行速度与最佳放置相同。</translation>
    </message>
    <message>
        <source>Its steps take %1 longer than on the best placement.</source>
        <translation>其每步耗时比最佳放置多 %1。</translation>
    </message>
    <message>
        <source>The best rank order makes that %1.</source>
        <translation>采用最佳 Rank 顺序时为 %1。</translation>
    </message>
    <message>
        <source>tensor %1</source>
        <translation>张量 %1</translation>
    </message>
    <message>
        <source>pipeline %1</source>
        <translation>流水线 %1</translation>
    </message>
    <message>
        <source>data %1</source>
        <translation>数据 %1</translation>
    </message>
    <message>
        <source>expert %1</source>
        <translation>专家 %1</translation>
    </message>
    <message>
        <source>The profile&apos;s sizes do not fit %1: tensor, pipeline and data must multiply to that, and expert must divide data.</source>
        <translation>流量模式的各项规模与 %1 不符：tensor、pipeline 和 data 的乘积必须等于该数，且 expert 必须能整除 data。</translation>
    </message>
    <message>
        <source>It is limited by NVLink.</source>
        <translation>瓶颈在于 NVLink。</translation>
    </message>
    <message>
        <source>It is limited by latency, as the messages are small for so many GPUs.</source>
        <translation>瓶颈在于延迟，因为对这么多 GPU 而言消息太小。</translation>
    </message>
    <message>
        <source>It is limited by the number of NICs that one collective drives in a domain, which is about %1.</source>
        <translation>瓶颈在于单次集合通信在一个域内能驱动的网卡数，约为 %1 块。</translation>
    </message>
    <message>
        <source>No working link leads from %1 to the job&apos;s other nodes.</source>
        <translation>从 %1 到作业的其他节点没有可用的链路。</translation>
    </message>
    <message>
        <source>It is limited by the uplinks of %1.</source>
        <translation>瓶颈在于 %1 的上行链路。</translation>
    </message>
    <message>
        <source>It is limited by the NICs in the NVLink domain of %1, where the job has only %2.</source>
        <translation>瓶颈在于 %1 所在 NVLink 域的网卡，作业在该域中只有 %2。</translation>
    </message>
    <message>
        <source>It is limited by the NICs of %1, which are fewer or slower than those of other nodes.</source>
        <translation>瓶颈在于 %1 的网卡，它们比其他节点的少或慢。</translation>
    </message>
    <message>
        <source>It is limited by the NICs.</source>
        <translation>瓶颈在于网卡。</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>减速幅度</translation>
    </message>
    <message>
        <source>How much longer its steps take than on the best placement</source>
        <translation>每步耗时比最佳放置多多少</translation>
    </message>
    <message>
        <source>Change in stranded GPUs</source>
        <translation>碎片 GPU 变化</translation>
    </message>
    <message>
        <source>How many more GPUs are stranded once it has started. Below 0, it uses up stranded ones</source>
        <translation>作业启动后增加的碎片 GPU 数。小于 0 表示它用掉了碎片 GPU</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>1 GiB over all its GPUs</source>
        <translation>在其所有 GPU 上传输 1 GiB</translation>
    </message>
    <message>
        <source>Uplinks of</source>
        <translation>上行链路所属</translation>
    </message>
    <message>
        <source>Even spread, %</source>
        <translation>均匀分布（%）</translation>
    </message>
    <message>
        <source>Static routes, %</source>
        <translation>静态路由（%）</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Measured, GB/s</source>
        <translation>实测（GB/s）</translation>
    </message>
    <message>
        <source>Expected, GB/s</source>
        <translation>预期（GB/s）</translation>
    </message>
    <message>
        <source>cut in two</source>
        <translation>通信中断</translation>
    </message>
    <message>
        <source>no slower</source>
        <translation>不会变慢</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>变慢 %1</translation>
    </message>
    <message>
        <source>this leaves out %1 with GPUs, where the namespace %2 has no slurmd pod or one that is not Ready: %3</source>
        <translation>这会略去带 GPU 的 %1，因为命名空间 %2 在其上没有 slurmd Pod，或该 Pod 未就绪：%3</translation>
    </message>
    <message>
        <source>cables to patch panels, such as this one, are left out; export NetBox&apos;s interface connections, which run from end to end</source>
        <translation>连到配线架的线缆（如这一根）已略去；请导出 NetBox 的接口连接，它们是端到端的</translation>
    </message>
    <message>
        <source>this sheet has headings for cables, but no row gives one; check that it was saved whole</source>
        <translation>此工作表有线缆的表头，但没有任何一行给出线缆；请检查是否完整保存</translation>
    </message>
    <message>
        <source>the file has only multicast tables; run dump_fts without -M</source>
        <translation>文件中只有组播路由表；请不带 -M 运行 dump_fts</translation>
    </message>
    <message>
        <source>the file has no routing table; save the output of dump_fts on a host of the fabric</source>
        <translation>文件中没有路由表；请在该网络的主机上保存 dump_fts 的输出</translation>
    </message>
    <message>
        <source>every routing table is empty; check that a subnet manager runs, and run dump_fts again</source>
        <translation>所有路由表都为空；请确认子网管理器正在运行，然后重新运行 dump_fts</translation>
    </message>
    <message>
        <source>a switch has a second table that differs from its first, and the last is used; save one dump to a file</source>
        <translation>有交换机的第二张路由表与第一张不同，已采用最后一张；每个文件请只保存一份转储</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged or cut short; save the output of dump_fts again, without its standard error</source>
        <translation>“%1”已损坏或被截断；请重新保存 dump_fts 的输出，不要包含标准错误</translation>
    </message>
    <message>
        <source>this route follows no switch&apos;s heading; save the whole output of dump_fts</source>
        <translation>此路由之前没有交换机的标题行；请保存 dump_fts 的完整输出</translation>
    </message>
    <message>
        <source>LID 0x%1 is above 0xbfff, the last unicast LID; save the output of dump_fts again</source>
        <translation>LID 0x%1 大于最后一个单播 LID 0xbfff；请重新保存 dump_fts 的输出</translation>
    </message>
    <message>
        <source>the LIDs of this table do not rise, so two tables are mixed; save one run of dump_fts to a file</source>
        <translation>此表的 LID 不是递增的，说明两张表混在了一起；每个文件请只保存一次 dump_fts 运行的输出</translation>
    </message>
    <message>
        <source>the table&apos;s count of routes is %1, but it has %2; save the whole output of dump_fts</source>
        <translation>表中注明的路由数为 %1，但实际有 %2 条；请保存 dump_fts 的完整输出</translation>
    </message>
    <message>
        <source>the table that starts at line %1 is cut short; save the whole output of dump_fts</source>
        <translation>从第 %1 行开始的表被截断；请保存 dump_fts 的完整输出</translation>
    </message>
    <message>
        <source>the tables take more than %1 MiB, at a byte for each switch and LID; save those of one fabric, once</source>
        <translation>按每台交换机每个 LID 一个字节计，路由表超过了 %1 MiB；请只保存一个网络的路由表，且只保存一次</translation>
    </message>
    <message>
        <source>a Workload&apos;s topologyAssignment does not list as many domains as it counts</source>
        <translation>某个 Workload 的 topologyAssignment 列出的域数与其计数不符</translation>
    </message>
    <message>
        <source>Kueue&apos;s %1 could not be listed, so previews do without them: %2</source>
        <translation>无法列出 Kueue 的 %1，因此预览不会使用它们：%2</translation>
    </message>
    <message>
        <source>you are not allowed to list Kueue&apos;s %1, so previews do without them</source>
        <translation>你无权列出 Kueue 的 %1，因此预览不会使用它们</translation>
    </message>
    <message>
        <source>saved replies of slurmrestd</source>
        <translation>已保存的 slurmrestd 响应</translation>
    </message>
    <message>
        <source>Slurm reports an error (%1); check that slurmctld runs, and that the token has not expired</source>
        <translation>Slurm 报告错误（%1）；请确认 slurmctld 正在运行，且令牌未过期</translation>
    </message>
    <message>
        <source>the reply has no list called %1; check that the address is slurmrestd&apos;s</source>
        <translation>响应中没有名为 %1 的列表；请确认这是 slurmrestd 的地址</translation>
    </message>
    <message>
        <source>make a new token with scontrol token, and check the user name</source>
        <translation>请用 scontrol token 新建令牌，并检查用户名</translation>
    </message>
    <message>
        <source>to see nodes, partitions, jobs and reservations</source>
        <translation>查看节点、分区、作业和预留的权限</translation>
    </message>
    <message>
        <source>the server has none of the API versions %1; check the address, or set api_version to one that slurmrestd -d list names</source>
        <translation>服务器不支持 API 版本 %1 中的任何一个；请检查地址，或将 api_version 设为 slurmrestd -d list 列出的版本</translation>
    </message>
    <message>
        <source>the replies must list nodes, partitions, jobs and reservations, in that order; fetch them again</source>
        <translation>响应必须依次列出节点、分区、作业和预留；请重新获取</translation>
    </message>
    <message>
        <source>Slurm&apos;s REST API</source>
        <translation>Slurm 的 REST API</translation>
    </message>
    <message>
        <source>Reads nodes, partitions, jobs and reservations from slurmrestd, but not the topology. It needs a token from scontrol token.</source>
        <translation>从 slurmrestd 读取节点、分区、作业和预留，但不读取拓扑。需要由 scontrol token 生成的令牌。</translation>
    </message>
    <message>
        <source>the statuses with which slurmrestd refuses a token</source>
        <translation>slurmrestd 拒绝令牌时返回的状态码</translation>
    </message>
    <message>
        <source>Default: the token&apos;s own</source>
        <translation>默认：令牌所属的用户</translation>
    </message>
    <message>
        <source>API version</source>
        <translation>API 版本</translation>
    </message>
    <message>
        <source>Default: the newest of v0.0.40 to v0.0.45</source>
        <translation>默认：v0.0.40 至 v0.0.45 中最新的版本</translation>
    </message>
    <message>
        <source>&amp;Token</source>
        <translation>令牌(&amp;T)</translation>
    </message>
    <message>
        <source>reservation %1 has no start and end such as 2026-03-02T08:00:00; unset SLURM_TIME_FORMAT, and save the output again, whole</source>
        <translation>预留 %1 没有形如 2026-03-02T08:00:00 的开始和结束时间；请取消设置 SLURM_TIME_FORMAT，然后重新保存完整的输出</translation>
    </message>
    <message>
        <source>Slurm has lost count of the GPUs of job %1, and will not give them out again, so they are guessed from its request and count as in use; give typed GPUs a File= in gres.conf</source>
        <translation>Slurm 丢失了作业 %1 的 GPU 计数，且不会再分配这些 GPU，因此根据其请求推测数量并计为使用中；请在 gres.conf 中为带类型的 GPU 指定 File=</translation>
    </message>
    <message>
        <source>this test ran in several groups at once, which cannot be compared; run it without NCCL_TESTS_SPLIT and NCCL_TESTS_SPLIT_MASK</source>
        <translation>此测试分多个组同时运行，无法比较；请在不设置 NCCL_TESTS_SPLIT 和 NCCL_TESTS_SPLIT_MASK 的情况下运行</translation>
    </message>
    <message>
        <source>this table gives the CPU&apos;s time and not the collective&apos;s; run the test without -C</source>
        <translation>此表给出的是 CPU 时间，而非集合通信的时间；请不带 -C 运行测试</translation>
    </message>
    <message>
        <source>this table has no whole row with a size above 0; check that the test finished, and run it with larger sizes, such as -b 1M -e 8G -f 2</source>
        <translation>此表没有数据量大于 0 的完整行；请确认测试已完成，并用更大的数据量运行，如 -b 1M -e 8G -f 2</translation>
    </message>
    <message>
        <source>this table is from %1, which is not modelled; run all_reduce_perf, all_gather_perf, reduce_scatter_perf or alltoall_perf</source>
        <translation>此表来自未建模的 %1；请运行 all_reduce_perf、all_gather_perf、reduce_scatter_perf 或 alltoall_perf</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>this table could be from %1 or from %2; name the program in a line above it, such as &quot;# Collective test starting: %1&quot;</source>
        <translation>此表可能来自 %1，也可能来自 %2；请在其上方加一行注明程序，如“# Collective test starting: %1”</translation>
    </message>
    <message>
        <source>rows that are cut short or mixed with other output are left out (%1 in this table); set NCCL_DEBUG_FILE to keep NCCL&apos;s own output apart</source>
        <translation>被截断或混有其他输出的行已略去（此表中有 %1 行）；请设置 NCCL_DEBUG_FILE，将 NCCL 自身的输出分开</translation>
    </message>
    <message>
        <source>this test computed wrong values; find that fault before you rely on its times</source>
        <translation>此测试算出了错误的值；请先查明该故障，再采信其耗时</translation>
    </message>
    <message>
        <source>this test ran on one GPU, so nothing was sent; give it more with -g, or build nccl-tests with MPI=1 and start it with srun --mpi=pmix or mpirun</source>
        <translation>此测试只在一个 GPU 上运行，因此没有发送任何数据；请用 -g 指定更多 GPU，或用 MPI=1 构建 nccl-tests，再用 srun --mpi=pmix 或 mpirun 启动</translation>
    </message>
    <message>
        <source>the list of devices has gaps or does not fit this table, so it is not used; save the whole log</source>
        <translation>设备列表有缺漏或与此表不符，因此未被使用；请保存完整的日志</translation>
    </message>
    <message>
        <source>several processes are rank 0, so each ran a test of its own; build nccl-tests with MPI=1, and start it with srun --mpi=pmix or mpirun</source>
        <translation>多个进程都是 Rank 0，说明它们各自运行了独立的测试；请用 MPI=1 构建 nccl-tests，再用 srun --mpi=pmix 或 mpirun 启动</translation>
    </message>
    <message>
        <source>the file has no table of results from nccl-tests; check that the test finished, and save the standard output of a program such as all_reduce_perf</source>
        <translation>文件中没有 nccl-tests 的结果表；请确认测试已完成，并保存 all_reduce_perf 等程序的标准输出</translation>
    </message>
    <message>
        <source>where %1 is out of range or not a number of its kind, it counts as unknown; correct the cell or leave it empty</source>
        <translation>%1 超出范围或不是相应类型的数字时，视为未知；请更正该单元格或将其留空</translation>
    </message>
    <message>
        <source>Largest job without segments:</source>
        <translation>不分段的最大作业：</translation>
    </message>
    <message>
        <source>Largest job:</source>
        <translation>最大作业：</translation>
    </message>
    <message>
        <source>In segments of %1:</source>
        <translation>段大小为 %1 时：</translation>
    </message>
    <message>
        <source>only in segments</source>
        <translation>仅限分段</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Usable capacity</source>
        <translation>可用容量</translation>
    </message>
    <message>
        <source>Mean wait, h</source>
        <translation>平均等待（小时）</translation>
    </message>
    <message>
        <source>Without the order</source>
        <translation>无此订单</translation>
    </message>
    <message>
        <source>Stranded nodes are idle, but left over when their block is cut into the largest segments. The totals count from the dashed line.</source>
        <translation>碎片节点是将所在块切分成最大的段后剩余的空闲节点。汇总从虚线处开始统计。</translation>
    </message>
    <message>
        <source>Light to full load</source>
        <translation>轻载至满载</translation>
    </message>
    <message>
        <source>Queue: %1</source>
        <translation>队列：%1</translation>
    </message>
    <message>
        <source>Queue: %1, of which %2 can start now</source>
        <translation>队列：%1，其中 %2 个可立即启动</translation>
    </message>
    <message>
        <source>It has %1. No source says which racks they are in.</source>
        <translation>集群有 %1。没有数据源说明它们位于哪些机柜。</translation>
    </message>
    <message>
        <source>Show the halls from above. Drag a rack there to move it.</source>
        <translation>俯视各机房。可在其中拖动机柜来移动它。</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>时间线分行方式</translation>
    </message>
    <message>
        <source>By rack</source>
        <translation>按机柜</translation>
    </message>
    <message>
        <source>By NVLink domain</source>
        <translation>按 NVLink 域</translation>
    </message>
    <message>
        <source>Load on the links</source>
        <translation>链路负载</translation>
    </message>
    <message>
        <source>Colour the uplinks by the running jobs&apos; traffic. An even spread is the good case. Static routes are the bad one, and need routing tables.</source>
        <translation>按运行中作业的流量为上行链路着色。均匀分布是较好的情况；静态路由是较差的情况，且需要路由表。</translation>
    </message>
    <message>
        <source>Load not shown</source>
        <translation>不显示负载</translation>
    </message>
    <message>
        <source>Load, spread evenly</source>
        <translation>负载（均匀分布）</translation>
    </message>
    <message>
        <source>Load, static routes</source>
        <translation>负载（静态路由）</translation>
    </message>
    <message>
        <source>Click the time axis to look ahead.</source>
        <translation>单击时间轴可查看未来。</translation>
    </message>
    <message>
        <source>Name the nodes&apos; system under Cluster &gt; Traffic model.</source>
        <translation>请在“集群 &gt; 流量模型”中指定节点的系统。</translation>
    </message>
    <message>
        <source>No findings, but the cabling is unchecked: no source gives the cables.</source>
        <translation>未发现问题，但布线未经检查：没有数据源提供线缆信息。</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>回到现在</translation>
    </message>
    <message>
        <source>This is the forecast for %1, which is %2 from now. It cannot be edited or saved.</source>
        <translation>这是对 %1（%2后）的预测，不能编辑或保存。</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>各 %1</translation>
    </message>
    <message>
        <source>Speed…</source>
        <translation>速度…</translation>
    </message>
    <message>
        <source>See what this placement costs the job, and compare segment sizes</source>
        <translation>查看此放置给作业带来的性能损失，并比较各种段大小</translation>
    </message>
    <message>
        <source>Add to queue</source>
        <translation>加入队列</translation>
    </message>
    <message>
        <source>assumed free</source>
        <translation>假定空闲</translation>
    </message>
    <message>
        <source>stranded if idle</source>
        <translation>空闲时碎片</translation>
    </message>
    <message>
        <source>Nodes assumed idle</source>
        <translation>假定闲置的节点</translation>
    </message>
    <message>
        <source>Power unknown</source>
        <translation>功率未知</translation>
    </message>
    <message>
        <source>At least %1</source>
        <comment>a power</comment>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>%1 of %2 at peak</source>
        <translation>峰值 %1，上限 %2</translation>
    </message>
    <message>
        <source>%1 at peak</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>No source gives any racks. Add an inventory, or group the nodes by host name.</source>
        <translation>没有数据源提供机柜信息。请添加资产清单，或按主机名对节点分组。</translation>
    </message>
    <message>
        <source>Over its limit at peak</source>
        <translation>峰值时超出上限</translation>
    </message>
    <message>
        <source>New in %1 (phase %2)</source>
        <comment>a month, and a number</comment>
        <translation>%1新增（第 %2 期）</translation>
    </message>
    <message>
        <source>What stands in the way</source>
        <translation>面临的障碍</translation>
    </message>
    <message>
        <source>Where it stands</source>
        <translation>摆放位置</translation>
    </message>
    <message>
        <source>An asterisk marks an estimate.</source>
        <translation>星号表示估算值。</translation>
    </message>
    <message>
        <source>This is the cluster with all its phases built, and only today&apos;s jobs.</source>
        <translation>这是各期全部建成后的集群，其中只有当前的作业。</translation>
    </message>
    <message>
        <source>Open findings</source>
        <translation>未解决的问题</translation>
    </message>
    <message>
        <source>Peak power: every node and designed switch at its rating, and the overhead on top.</source>
        <translation>峰值功率：所有节点和所设计的交换机均按额定功率计，再加上附加功率。</translation>
    </message>
    <message>
        <source>all of %1</source>
        <comment>some racks</comment>
        <translation>%1 的全部节点</translation>
    </message>
    <message>
        <source>Of the order, %1 has the power for about %2 with %3.</source>
        <comment>a hall, racks, and their GPUs</comment>
        <translation>在此订单中，%1 的功率约可支撑 %2（%3）。</translation>
    </message>
    <message>
        <source>%1, %2: %3 running; %4 busy, %5 idle, %6 down</source>
        <translation>%1，%2：%3运行中；%4占用，%5空闲，%6不可用</translation>
    </message>
    <message>
        <source>nodes in no known rack</source>
        <translation>所在机柜未知的节点</translation>
    </message>
    <message>
        <source>nodes in no known domain</source>
        <translation>所在域未知的节点</translation>
    </message>
    <message>
        <source>Idle, but stranded for segments of %1</source>
        <translation>空闲，但在段大小为 %1 时属于碎片</translation>
    </message>
    <message>
        <source>It delays %1.</source>
        <translation>它会使 %1。</translation>
    </message>
    <message>
        <source>Its turn in the queue has come.</source>
        <translation>队列已轮到此作业。</translation>
    </message>
    <message>
        <source>%1 would start %2</source>
        <comment>a job, and a time such as: in 2 h</comment>
        <translation>%1 预计 %2启动</translation>
    </message>
    <message>
        <source>That rests on assumptions, which Speed lists.</source>
        <translation>这基于一些假设，详见“速度”。</translation>
    </message>
    <message>
        <source>If jobs run as long as they used to, it starts %1.</source>
        <comment>a range such as: in 20 min to 2 h</comment>
        <translation>若作业的运行时长与以往相同，其启动时间为 %1。</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>资源占用：%1。</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <comment>a QDate format, for a day such as Thu 31 Dec</comment>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>已暂缓</translation>
    </message>
    <message>
        <source>starts %1</source>
        <comment>a time such as: now, in 2 h, or a date</comment>
        <translation>启动：%1</translation>
    </message>
    <message>
        <source>Forecast, with every job running to its time limit</source>
        <translation>预测，假定每个作业都运行到时限</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Planned hosts</source>
        <translation>计划主机</translation>
    </message>
    <message>
        <source>%1, or %2 under static routes</source>
        <comment>such as: no slower, and 3 % slower</comment>
        <translation>%1（静态路由下%2）</translation>
    </message>
    <message>
        <source>Traffic model, with all jobs communicating at once; no measurement confirms it</source>
        <translation>流量模型，假定所有作业同时通信；未经实测证实</translation>
    </message>
    <message>
        <source>Traffic model, against the best placement</source>
        <translation>流量模型，相对于最佳放置</translation>
    </message>
    <message>
        <source>Sharing links</source>
        <translation>共用链路</translation>
    </message>
    <message>
        <source>Uplink load</source>
        <translation>上行链路负载</translation>
    </message>
    <message>
        <source>What the running jobs ask of the uplinks, if it spreads evenly over them</source>
        <translation>流量均匀分布时，运行中的作业对上行链路的需求</translation>
    </message>
    <message>
        <source>The load of the busiest cable among them, under the routing tables in %1</source>
        <translation>按 %1 中的路由表计算，其中最繁忙线缆的负载</translation>
    </message>
    <message>
        <source>takes %1; %2</source>
        <comment>a share of a link, and such as: 3 % slower</comment>
        <translation>占用 %1；%2</translation>
    </message>
    <message>
        <source>%1 if it fails, and %2 if it is slow</source>
        <comment>such as: 3 % slower, and no slower</comment>
        <translation>故障时%1，降速时%2</translation>
    </message>
    <message>
        <source>GPU</source>
        <comment>the unit after the figure 1</comment>
        <translation>个 GPU</translation>
    </message>
    <message>
        <source>node</source>
        <comment>the unit after the figure 1</comment>
        <translation>个节点</translation>
    </message>
    <message>
        <source>GPUs</source>
        <comment>the unit after a figure</comment>
        <translation>个 GPU</translation>
    </message>
    <message>
        <source>nodes</source>
        <comment>the unit after a figure</comment>
        <translation>个节点</translation>
    </message>
    <message>
        <source>No waiting job is listed.</source>
        <translation>未列出等待中的作业。</translation>
    </message>
    <message>
        <source>No start is known for any waiting job.</source>
        <translation>所有等待中的作业启动时间均未知。</translation>
    </message>
    <message>
        <source>Of %1 waiting jobs, %2 can start now.</source>
        <translation>%1 个等待中的作业中，有 %2 个可立即启动。</translation>
    </message>
    <message>
        <source>Of %1 waiting jobs, %2 can start within %3.</source>
        <translation>%1 个等待中的作业中，有 %2 个可在 %3内启动。</translation>
    </message>
    <message>
        <source>Every waiting job can start now.</source>
        <translation>所有等待中的作业都可立即启动。</translation>
    </message>
    <message>
        <source>Every waiting job starts within %1.</source>
        <translation>所有等待中的作业都将在 %1内启动。</translation>
    </message>
    <message>
        <source>Of %1 waiting jobs, %2 can start now, and the last starts %3.</source>
        <translation>%1 个等待中的作业中，有 %2 个可立即启动，最后一个将在 %3启动。</translation>
    </message>
    <message>
        <source>job</source>
        <comment>the unit after the figure 1</comment>
        <translation>个作业</translation>
    </message>
    <message>
        <source>jobs</source>
        <comment>the unit after a figure</comment>
        <translation>个作业</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Can start now</source>
        <translation>可立即启动</translation>
    </message>
    <message>
        <source>Last start in</source>
        <translation>距最后一个启动</translation>
    </message>
    <message>
        <source>No start known</source>
        <translation>启动时间未知</translation>
    </message>
    <message>
        <source>Maintenance in</source>
        <translation>距维护开始</translation>
    </message>
    <message>
        <source>Next reservation in</source>
        <translation>距下次预留</translation>
    </message>
    <message>
        <source>Every job is assumed to run to its time limit.</source>
        <translation>假定每个作业都运行到时限。</translation>
    </message>
    <message>
        <source>Only Slurm&apos;s queue is forecast, so other waiting jobs are not shown.</source>
        <translation>仅预测 Slurm 的队列，因此不显示其他等待中的作业。</translation>
    </message>
    <message>
        <source>Where no source gives racks, the tracks are inferred groups.</source>
        <translation>没有数据源提供机柜信息时，各行为推断的分组。</translation>
    </message>
    <message>
        <source>Where no source gives NVLink domains, the tracks are inferred groups.</source>
        <translation>没有数据源提供 NVLink 域时，各行为推断的分组。</translation>
    </message>
    <message>
        <source>Maintenance: %1</source>
        <translation>维护：%1</translation>
    </message>
    <message>
        <source>Reserved: %1</source>
        <translation>已预留：%1</translation>
    </message>
    <message>
        <source>%1, end unknown</source>
        <translation>%1，结束时间未知</translation>
    </message>
    <message>
        <source>Running, until its limit</source>
        <translation>运行中，直至时限</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>已计划</translation>
    </message>
    <message>
        <source>Reservation</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>End unknown</source>
        <translation>结束时间未知</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Working out the forecast…</source>
        <translation>正在计算预测…</translation>
    </message>
    <message>
        <source>Spares</source>
        <comment>spare nodes</comment>
        <translation>备用节点</translation>
    </message>
    <message>
        <source>Keep the calibration within a domain, from %1 (%2)</source>
        <translation>保留域内校准（来自 %1，%2）</translation>
    </message>
    <message>
        <source>Keep the calibration across domains, from %1 (%2)</source>
        <translation>保留跨域校准（来自 %1，%2）</translation>
    </message>
    <message>
        <source>Keep the routing tables from %1 (%2)</source>
        <translation>保留路由表（来自 %1，%2）</translation>
    </message>
    <message>
        <source>Overlap</source>
        <comment>of communication with compute</comment>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Taking out %1 on %2 loses at least %3. No source lists the jobs that it would stop.</source>
        <translation>在 %2 停用 %1 至少损失 %3。没有数据源列出会被中止的作业。</translation>
    </message>
    <message>
        <source>The window itself takes %1.</source>
        <translation>窗口本身占用 %1。</translation>
    </message>
    <message>
        <source>Without the jobs, the cheapest window cannot be told.</source>
        <translation>不知道作业，就无法判断代价最低的窗口。</translation>
    </message>
    <message>
        <source>Sum of the racks&apos; budgets, kW</source>
        <translation>机柜功率预算之和（kW）</translation>
    </message>
    <message>
        <source>Racks over their own budget at peak</source>
        <translation>峰值时超出自身预算的机柜</translation>
    </message>
    <message>
        <source>From the run times of %1 in %2 (%3)</source>
        <comment>a number of jobs, a file, and an age such as: 2 days old</comment>
        <translation>依据 %2 中 %1的运行时间（%3）</translation>
    </message>
    <message>
        <source>That counts the phase of %1, which takes a hall over its power limit. With only what comes before it, capacity runs out in %2.</source>
        <translation>这包含了使机房超出功率上限的 %1一期。若只算此前的部分，容量将在 %2耗尽。</translation>
    </message>
    <message>
        <source>Before the phase of %1, the mean wait is still under a minute.</source>
        <translation>在 %1的一期之前，平均等待仍不到一分钟。</translation>
    </message>
    <message>
        <source>The power is an estimate for: %1.</source>
        <translation>以下各项的功率为估算值：%1。</translation>
    </message>
    <message>
        <source>On top of that come the racks for switches (%1) and the spare parts (%2).</source>
        <translation>此外还有交换机机柜（%1）和备件（%2）。</translation>
    </message>
    <message>
        <source>It costs at least %1. There is no price yet for %2 of its %3 items.</source>
        <translation>费用至少为 %1。%3 项物料中还有 %2 项没有价格。</translation>
    </message>
    <message>
        <source>The model is calibrated by %1 (%2).</source>
        <comment>a file, and an age such as: 2 days old</comment>
        <translation>模型已用 %1 校准（%2）。</translation>
    </message>
    <message>
        <source>no one block has room</source>
        <translation>没有块能容纳</translation>
    </message>
    <message>
        <source>Overloaded uplinks</source>
        <translation>过载的上行链路</translation>
    </message>
    <message>
        <source>Rows</source>
        <comment>of a table</comment>
        <translation>行</translation>
    </message>
    <message>
        <source>Peak power</source>
        <translation>峰值功率</translation>
    </message>
    <message>
        <source>Capacity runs out</source>
        <translation>容量耗尽</translation>
    </message>
    <message>
        <source>No source lists jobs, so there is nothing to forecast.</source>
        <translation>没有数据源列出作业，因此没有可预测的内容。</translation>
    </message>
    <message>
        <source>Starts are forecast only for Slurm&apos;s jobs.</source>
        <translation>只预测 Slurm 作业的启动时间。</translation>
    </message>
    <message>
        <source>At that time, the cluster has %1 running and %2 waiting.</source>
        <translation>届时集群有 %1在运行，%2 个在等待。</translation>
    </message>
    <message>
        <source>Runs out, if all is powered</source>
        <translation>全部供电时的耗尽时间</translation>
    </message>
    <message>
        <source>The order covers only the racks and their compute fabric, and some of its figures are estimates.</source>
        <translation>订单仅涵盖机柜及其计算网络，且部分数字为估算值。</translation>
    </message>
    <message>
        <source>the result would replace one of its inputs, or its other output; name another file</source>
        <translation>结果会替换其某个输入或另一个输出；请指定其他文件</translation>
    </message>
    <message>
        <source>--%1 needs a whole percentage, such as 3%</source>
        <translation>--%1 需要整数百分比，例如 3%</translation>
    </message>
    <message>
        <source>No source says what runs, so the nodes are assumed to be free; add the output of sinfo, or give --busy.</source>
        <translation>没有数据源说明正在运行什么，因此假定节点空闲；请添加 sinfo 的输出，或指定 --busy。</translation>
    </message>
    <message>
        <source>Lost at most</source>
        <translation>最多损失</translation>
    </message>
    <message>
        <source>not written, because this file is a project, or a source of another kind; name another</source>
        <translation>未写入，因为此文件是项目或其他类型的数据源；请指定其他文件</translation>
    </message>
    <message>
        <source>slurm.conf sets no TopologyPlugin, so Slurm ignores topology.conf, and so does the preview</source>
        <translation>slurm.conf 未设置 TopologyPlugin，因此 Slurm 会忽略 topology.conf，预览也同样忽略</translation>
    </message>
    <message>
        <source>The namespaceSelector of the ClusterQueue %1 leaves out the namespace %2.</source>
        <translation>ClusterQueue %1 的 namespaceSelector 不包含命名空间 %2。</translation>
    </message>
    <message>
        <source>It waits for quota: it needs %1 of %2 in the flavor %3, and the ClusterQueue %4 can get %5 in its cohort.</source>
        <translation>此作业在等待配额：它在 flavor %3 中需要的 %2 为 %1，而 ClusterQueue %4 在其 cohort 中只能获得 %5。</translation>
    </message>
    <message>
        <source>The cohort %1 is taken to have no parent and no quota but that of its ClusterQueues.</source>
        <translation>假定 cohort %1 没有父级，且只有其各 ClusterQueue 的配额。</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 is StrictFIFO, and a new job is taken to stand behind those that wait, whatever its priority.</source>
        <translation>ClusterQueue %1 为 StrictFIFO；无论优先级如何，都假定新作业排在等待中的作业之后。</translation>
    </message>
    <message>
        <source>the cluster has none of the nodes that the jobs in this source name (%1), so the use of its own is unknown; check spelling and zero padding</source>
        <translation>集群中没有此数据源的作业所列的任何节点（%1），因此集群节点的使用情况未知；请检查拼写和补零</translation>
    </message>
    <message>
        <source>It needs %1 and the cluster has %2</source>
        <translation>此作业需要 %1，而集群只有 %2 个</translation>
    </message>
    <message>
        <source>It needs %1 and partition %2 allows %3</source>
        <translation>此作业需要 %1，而分区 %2 只允许 %3 个</translation>
    </message>
    <message>
        <source>Partition %1 starts only jobs of at least %2</source>
        <translation>分区 %1 只启动至少 %2的作业</translation>
    </message>
    <message>
        <source>Its time limit is over the %1 minutes that partition %2 allows</source>
        <translation>其时限超过了分区 %2 允许的 %1 分钟</translation>
    </message>
    <message>
        <source>Its memory is over the %1 MiB a node that partition %2 allows</source>
        <translation>其内存超过了分区 %2 允许的每节点 %1 MiB</translation>
    </message>
    <message>
        <source>Partition %1 takes only jobs with --reservation.</source>
        <translation>分区 %1 只接受带 --reservation 的作业。</translation>
    </message>
    <message>
        <source>%1, and the site rejects such jobs.</source>
        <translation>%1，而此站点会拒绝这类作业。</translation>
    </message>
    <message>
        <source>%1, so it would wait for ever.</source>
        <translation>%1，因此将永远等待。</translation>
    </message>
    <message>
        <source>If it went first, it would start now %1.</source>
        <translation>如果排在最前，若%1，即可立即启动。</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 is StrictFIFO, and %2 waits there and cannot start.</source>
        <translation>ClusterQueue %1 为 StrictFIFO，而在其中等待的 %2 无法启动。</translation>
    </message>
    <message>
        <source>Slurm does not have the nodes of added racks, so they get no scontrol line.</source>
        <translation>Slurm 中没有新增机柜的节点，因此不为它们生成 scontrol 命令。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of amounts</comment>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Stranded: idle nodes, or their GPUs, that are left over when each NVLink domain&apos;s idle nodes are cut into segments of the chosen size.</source>
        <translation>碎片：将每个 NVLink 域的闲置节点按所选大小切分成段后，剩余的节点或其 GPU。</translation>
    </message>
    <message>
        <source>Nodes assumed free</source>
        <translation>假定空闲的节点</translation>
    </message>
    <message>
        <source>reservations that float</source>
        <translation>浮动预留</translation>
    </message>
    <message>
        <source>This what-if counts the racks that are not yet due as built.</source>
        <translation>此假设方案将尚未到期的机柜视为已建成。</translation>
    </message>
    <message>
        <source>With --hold, it waits until it is released.</source>
        <translation>由于 --hold，此作业会一直等待到被释放。</translation>
    </message>
    <message>
        <source>The preview does not follow --contiguous, and the nodes that it would get without that are not in one run.</source>
        <translation>预览不跟踪 --contiguous，而不带该选项时获得的节点并不连续。</translation>
    </message>
    <message>
        <source>a price must be a number from 0 to %1, without quotes</source>
        <translation>价格必须是 0 到 %1 之间的数字，不带引号</translation>
    </message>
    <message>
        <source>a list may have up to %1 entries</source>
        <translation>一个列表最多可有 %1 项</translation>
    </message>
    <message>
        <source>a design may have up to %1 NICs; ask for fewer racks</source>
        <translation>一个设计最多可有 %1 个网卡；请减少机柜数</translation>
    </message>
    <message>
        <source>The log&apos;s bandwidth is too far from what this hardware can do, so it cannot calibrate the model.</source>
        <translation>日志中的带宽与此硬件的能力相差太远，因此不能用于校准模型。</translation>
    </message>
    <message>
        <source>reservation %1 ends before it starts; save the output again</source>
        <translation>预留 %1 的结束时间早于开始时间；请重新保存输出</translation>
    </message>
    <message>
        <source>it lists over %1 reservations; leave out those that do not matter</source>
        <translation>列出的预留超过 %1 个；请去掉无关的预留</translation>
    </message>
    <message>
        <source>the log has over %1 tests or over %2 message sizes; cut it down to the tests that matter</source>
        <translation>日志中的测试超过 %1 个，或消息大小超过 %2 种；请只保留需要的测试</translation>
    </message>
    <message>
        <source>With the order</source>
        <translation>有此订单</translation>
    </message>
    <message>
        <source>Empty place</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>No cable joins the cluster&apos;s fabrics, so a job must stay within one of them. Give each a partition of its own, as blocks do not keep them apart, and nor do the figures for large jobs.</source>
        <translation>集群的各个网络之间没有线缆相连，因此作业必须位于其中一个网络内。请为每个网络设置单独的分区，因为块和大作业的数字都不区分这些网络。</translation>
    </message>
    <message>
        <source>That is if it goes first; in its turn, it gets %1.</source>
        <translation>这是它排在最前时的结果；按顺序则会获得 %1。</translation>
    </message>
    <message>
        <source>That is if it goes first; in its turn, it starts %1.</source>
        <comment>a time such as: in 2 h</comment>
        <translation>这是它排在最前时的结果；按顺序则在%1启动。</translation>
    </message>
    <message>
        <source>The number of GPUs is worked out from the size of their parts.</source>
        <translation>GPU 数量是根据其分片的大小推算的。</translation>
    </message>
    <message>
        <source>The tray order, the power shelves and the fabric are assumed from GB200 NVL72. 66 kW a rack is an analyst&apos;s estimate.</source>
        <translation>托盘顺序、电源架和网络均按 GB200 NVL72 假定。每机柜 66 kW 是分析师的估计。</translation>
    </message>
    <message>
        <source>Memory is 2 to 4 TB. Two nodes a rack are assumed. The fabric beyond 64 scalable units is an estimate. The rack&apos;s power budget is the sum of its nodes&apos; ratings.</source>
        <translation>内存为 2 至 4 TB。假定每机柜两个节点。超过 64 个可扩展单元的网络为估计值。机柜的功率预算是其节点额定功率之和。</translation>
    </message>
    <message>
        <source>The tray order is NVIDIA&apos;s; rack unit numbers are estimates. Memory is the largest option. A busy rack draws about 120 kW; its budget is taken as four of the eight 33 kW shelves.</source>
        <translation>托盘顺序来自 NVIDIA；U 位编号为估计值。内存取最大配置。满载机柜约耗电 120 kW；其预算按八个 33 kW 电源架中的四个计。</translation>
    </message>
    <message>
        <source>The tray order is NVIDIA&apos;s; rack unit numbers, and the fabric beyond 16 scalable units, are estimates. Memory is the largest option. Power is the quoted maximum, 142 kW a rack.</source>
        <translation>托盘顺序来自 NVIDIA；U 位编号以及超过 16 个可扩展单元的网络为估计值。内存取最大配置。功率取标称最大值，即每机柜 142 kW。</translation>
    </message>
    <message>
        <source>Published figures are unsettled: NVLink is quoted at both 3.0 and 3.6 TB/s. The tray order is assumed from GB200, and each GPU&apos;s 1.6 Tb/s is drawn as two rails of GB300&apos;s fabric. Power is estimated at 190 to 230 kW a rack; 210 is assumed.</source>
        <translation>公布的数字尚不确定：NVLink 有 3.0 和 3.6 TB/s 两种说法。托盘顺序按 GB200 假定，每个 GPU 的 1.6 Tb/s 按 GB300 网络的两条轨道绘制。功率估计为每机柜 190 至 230 kW；此处假定为 210。</translation>
    </message>
    <message>
        <source>Sites put 1, 2 or 4 nodes in a rack; 4 is assumed. The fabric beyond 64 scalable units is an estimate. The rack&apos;s power budget is the sum of its nodes&apos; ratings.</source>
        <translation>各站点每机柜放置 1、2 或 4 个节点；此处假定为 4 个。超过 64 个可扩展单元的网络为估计值。机柜的功率预算是其节点额定功率之和。</translation>
    </message>
    <message>
        <source>This is the Quantum-X800 edition. NVIDIA gives over 50 kW a rack; 14.5 kW a node, the height, the cores and the memory are not confirmed. The fabric beyond 18 scalable units is an estimate.</source>
        <translation>这是 Quantum-X800 版本。NVIDIA 给出每机柜超过 50 kW；每节点 14.5 kW、高度、核心数和内存均未经确认。超过 18 个可扩展单元的网络为估计值。</translation>
    </message>
    <message>
        <source>No node of the partition has %1 beside the rest of what it asks for.</source>
        <translation>分区中没有节点在满足其他要求的同时还具有 %1。</translation>
    </message>
    <message>
        <source>No source gives Kueue&apos;s flavors, so one is assumed to cover all kinds of GPU; add them, or choose a kind with --selector nvidia.com/gpu.product=NAME.</source>
        <translation>没有来源给出 Kueue 的 flavor，因此假定一个 flavor 涵盖所有类型的 GPU；请添加它们，或用 --selector nvidia.com/gpu.product=NAME 选择一种类型。</translation>
    </message>
    <message>
        <source>On %1, its pods get replicas or MIG instances in place of whole GPUs; keep them off such nodes with --selector.</source>
        <translation>在 %1 上，其 Pod 得到的是副本或 MIG 实例而非整卡 GPU；请用 --selector 避开这类节点。</translation>
    </message>
    <message>
        <source>Its nodes lie in fabrics that no known cable joins, and the scheduler does not keep it within one.</source>
        <translation>其节点位于没有已知线缆相连的多个网络中，而调度器不会将其限制在其中一个之内。</translation>
    </message>
    <message>
        <source>The answer depends on %1, which the preview does not follow; leave that out to see what the job would get now.</source>
        <translation>结果取决于 %1，而预览不跟踪该选项；去掉它即可查看作业现在能获得的节点。</translation>
    </message>
    <message>
        <source>It would share a node, and the preview does not know how much of %1 the other jobs hold; add --exclusive to ask for idle nodes.</source>
        <translation>它将与其他作业共用节点，而预览不知道其他作业占用了多少 %1；请加上 --exclusive 以请求空闲节点。</translation>
    </message>
    <message>
        <source>no item of a bill has this id; copy it from the output of bom --json</source>
        <translation>物料清单中没有此 ID 的项目；请从 bom --json 的输出中复制</translation>
    </message>
    <message>
        <source>GPUs are handed out as MIG instances, replicas or other parts on %1: %2; each GPU counts once</source>
        <translation>%1 上的 GPU 以 MIG 实例、副本或其他拆分形式分配：%2；每个 GPU 只计一次</translation>
    </message>
    <message>
        <source>CPUs that no listed job holds are assumed to count against MaxCPUsPerNode; add the output of scontrol show jobs.</source>
        <translation>不属于任何已列出作业的已用 CPU 假定计入 MaxCPUsPerNode；请添加 scontrol show jobs 的输出。</translation>
    </message>
</context>
</TS>
