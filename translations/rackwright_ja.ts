<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name></name>
    <message>
        <source>Deleted %1. To keep it after all, connect with these settings.</source>
        <translation>%1 を削除しました。やはり残す場合は、この設定で接続してください。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>This connection now trusts that one certificate.</source>
        <translation>この接続で、その証明書に限り信頼するようになりました。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Another connection is saved as %1. Give this one another name, or choose that one above to change it.</source>
        <translation>別の接続が %1 として保存されています。別の名前を付けるか、その接続を上で選択して変更してください。</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>--undo takes no SOURCE and no --format</source>
        <translation>--undo には SOURCE も --format も指定できません</translation>
    </message>
    <message>
        <source>--format must be one of: %1</source>
        <translation>--format には次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>Apply this to %1?</source>
        <translation>これを %1 に適用しますか?</translation>
    </message>
    <message>
        <source>nothing was applied; answer yes in a terminal, or add --yes</source>
        <translation>何も適用していません。ターミナルで yes と答えるか、--yes を付けてください</translation>
    </message>
    <message>
        <source>changes made: %1. To undo them, run rackwright-cli apply --undo with this file</source>
        <translation>変更件数: %1。取り消すには、このファイルを apply --undo に指定してください</translation>
    </message>
    <message>
        <source>-o and --save-undo must name different files</source>
        <translation>-o と --save-undo には別のファイルを指定してください</translation>
    </message>
    <message>
        <source>Write the result to this file, atomically.</source>
        <translation>結果をこのファイルにアトミックに書き込みます。</translation>
    </message>
    <message>
        <source>Print one JSON document.</source>
        <translation>JSON ドキュメントを 1 つ出力します。</translation>
    </message>
    <message>
        <source>The cluster&apos;s node list, in Slurm&apos;s syntax or as @FILE.</source>
        <translation>クラスタのノードリスト。Slurm の構文または @FILE で指定します。</translation>
    </message>
    <message>
        <source>Add a saved live connection, by its name or its file.</source>
        <translation>保存済みのライブ接続を、名前またはファイルで追加します。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>次のいずれか: %1。</translation>
    </message>
    <message>
        <source>Export inferred NVLink domains as blocks.</source>
        <translation>推定した NVLink ドメインをブロックとしてエクスポートします。</translation>
    </message>
    <message>
        <source>Topograph&apos;s engine parameters as JSON, such as blockSizes, topologies and fabricLabels.</source>
        <translation>Topograph のエンジンパラメータ (JSON)。blockSizes、topologies、fabricLabels など。</translation>
    </message>
    <message>
        <source>The label keys to write for switches, closest first; by default Topograph&apos;s.</source>
        <translation>スイッチ用に書き込むラベルキー (近い順)。デフォルトは Topograph のキーです。</translation>
    </message>
    <message>
        <source>The label key to write for the NVLink domain.</source>
        <translation>NVLink ドメイン用に書き込むラベルキー。</translation>
    </message>
    <message>
        <source>Publish only nodes with these labels, as KEY=VALUE,...</source>
        <translation>これらのラベルを持つノードのみ公開します。形式は KEY=VALUE,...</translation>
    </message>
    <message>
        <source>For slinky: take only slurmd pods with these labels.</source>
        <translation>slinky 用: これらのラベルを持つ slurmd Pod のみを対象にします。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>A map from GUIDs or instance ids to host names.</source>
        <translation>GUID またはインスタンス ID からホスト名へのマップ。</translation>
    </message>
    <message>
        <source>Let the kubeconfig&apos;s exec plug-in run without asking.</source>
        <translation>kubeconfig の exec プラグインを確認なしで実行します。</translation>
    </message>
    <message>
        <source>List miscabling, odd NVLink domains, and what the sources lack or disagree about.</source>
        <translation>誤配線、不自然な NVLink ドメイン、ソースの不足や不一致を一覧表示します。</translation>
    </message>
    <message>
        <source>Print the changes as CSV.</source>
        <translation>変更を CSV で出力します。</translation>
    </message>
    <message>
        <source>Take nodes, partitions, plugin and release from slurm.conf, saved state or slurm://.</source>
        <translation>ノード、パーティション、プラグイン、リリースを slurm.conf、保存済みの状態、または slurm:// から取得します。</translation>
    </message>
    <message>
        <source>Write a validated topology for Slurm or Kubernetes, one of Topograph&apos;s formats, DOT or a table.</source>
        <translation>Slurm や Kubernetes 向けの検証済みトポロジ、Topograph の各形式、DOT、または表を書き出します。</translation>
    </message>
    <message>
        <source>With -o, only show what would change in that file.</source>
        <translation>-o と併用し、そのファイルの変更内容の表示のみ行います。</translation>
    </message>
    <message>
        <source>With -o, keep no copy of the file that is replaced.</source>
        <translation>-o と併用し、置き換えるファイルのコピーを残しません。</translation>
    </message>
    <message>
        <source>Publish a Kubernetes export to a cluster, after a dry run and your confirmation.</source>
        <translation>ドライランと確認の後、Kubernetes 向けエクスポートをクラスタに公開します。</translation>
    </message>
    <message>
        <source>Confirm without being asked.</source>
        <translation>確認を省略します。</translation>
    </message>
    <message>
        <source>Apply a Kubernetes format to a cluster.</source>
        <translation>Kubernetes 向けの形式をクラスタに適用します。</translation>
    </message>
    <message>
        <source>Show the nodes that Slurm, Kueue or KAI would give a job.</source>
        <translation>Slurm、Kueue、KAI がジョブに割り当てるノードを表示します。</translation>
    </message>
    <message>
        <source>Use the topology that would be exported, not the one that Slurm has.</source>
        <translation>Slurm の現在のトポロジではなく、エクスポートされるトポロジを使います。</translation>
    </message>
    <message>
        <source>The job&apos;s sbatch options.</source>
        <translation>ジョブの sbatch オプション。</translation>
    </message>
    <message>
        <source>The manifest&apos;s name.</source>
        <translation>マニフェストの名前。</translation>
    </message>
    <message>
        <source>The manifest&apos;s namespace.</source>
        <translation>マニフェストの Namespace。</translation>
    </message>
    <message>
        <source>The manifest&apos;s container image.</source>
        <translation>マニフェストのコンテナイメージ。</translation>
    </message>
    <message>
        <source>Count the nodes that segments of each size can use, now or under failures.</source>
        <translation>各サイズのセグメントが使用できるノード数を、現状または障害時について求めます。</translation>
    </message>
    <message>
        <source>Segment sizes, such as 16,18.</source>
        <translation>セグメントサイズ (例: 16,18)。</translation>
    </message>
    <message>
        <source>Run a workload through a model of Slurm&apos;s queue.</source>
        <translation>Slurm のキューのモデルでワークロードを実行します。</translation>
    </message>
    <message>
        <source>Print totals, series, waits or positions as CSV.</source>
        <translation>totals、series、waits、positions のいずれかを CSV で出力します。</translation>
    </message>
    <message>
        <source>Simulate segment rules, block sizes and rack counts over several seeds, and recommend one.</source>
        <translation>セグメントルール、ブロックサイズ、ラック数を複数のシードでシミュレーションし、1 つを推奨します。</translation>
    </message>
    <message>
        <source>Slurm&apos;s BlockSizes to try, such as 18,144; repeat it for more.</source>
        <translation>試す Slurm の BlockSizes (例: 18,144)。複数回指定できます。</translation>
    </message>
    <message>
        <source>Only write a Slurm job array that runs this sweep.</source>
        <translation>このスイープを実行する Slurm ジョブアレイの書き出しのみ行います。</translation>
    </message>
    <message>
        <source>Print the table as CSV.</source>
        <translation>表を CSV で出力します。</translation>
    </message>
    <message>
        <source>Plan the restarts that make room for a job, with the fewest nodes moved.</source>
        <translation>移動ノード数が最小になるよう、ジョブの空きを作る再起動を計画します。</translation>
    </message>
    <message>
        <source>The sbatch options of the job that needs room.</source>
        <translation>空きが必要なジョブの sbatch オプション。</translation>
    </message>
    <message>
        <source>The running jobs: squeue&apos;s output, or CSV with job,nodes,segment,movable.</source>
        <translation>実行中のジョブ: squeue の出力、または job,nodes,segment,movable を含む CSV。</translation>
    </message>
    <message>
        <source>Names or ids of jobs that must not move.</source>
        <translation>移動を禁止するジョブの名前または ID。</translation>
    </message>
    <message>
        <source>Print the moves as CSV.</source>
        <translation>移動を CSV で出力します。</translation>
    </message>
    <message>
        <source>List, save or remove named connections, or list the sources and their settings.</source>
        <translation>名前付き接続の一覧表示、保存、削除、またはソースとその設定の一覧表示を行います。</translation>
    </message>
    <message>
        <source>For add: the kind of source.</source>
        <translation>add 用: ソースの種類。</translation>
    </message>
    <message>
        <source>For add: read its secret from standard input, and keep it in the system&apos;s keychain.</source>
        <translation>add 用: シークレットを標準入力から読み込み、システムのキーチェーンに保存します。</translation>
    </message>
    <message>
        <source>Save a live source&apos;s raw replies, as a file that opens offline.</source>
        <translation>ライブソースの生の応答を、オフラインで開けるファイルとして保存します。</translation>
    </message>
    <message>
        <source>Design a cluster from the hardware catalogue, as a project file.</source>
        <translation>ハードウェアカタログからクラスタを設計し、プロジェクトファイルにします。</translation>
    </message>
    <message>
        <source>How many racks.</source>
        <translation>ラック数。</translation>
    </message>
    <message>
        <source>How many rails; by default one for each NIC.</source>
        <translation>レール数。デフォルトは NIC ごとに 1 つです。</translation>
    </message>
    <message>
        <source>Print a shell&apos;s completion script.</source>
        <translation>シェルの補完スクリプトを出力します。</translation>
    </message>
    <message>
        <source>Print the manual page, as roff.</source>
        <translation>マニュアルページを roff 形式で出力します。</translation>
    </message>
    <message>
        <source>name one of these shells: %1</source>
        <translation>次のいずれかのシェルを指定してください: %1</translation>
    </message>
    <message>
        <source>No connection is saved.</source>
        <translation>保存済みの接続はありません。</translation>
    </message>
    <message>
        <source>Unconfirmed: %1.</source>
        <translation>未確認: %1。</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>必須</translation>
    </message>
    <message>
        <source>yes or no, by default %1</source>
        <translation>yes または no、デフォルトは %1</translation>
    </message>
    <message>
        <source>Its secret comes from the keychain or from %1.</source>
        <translation>シークレットはキーチェーンまたは %1 から取得します。</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE; rackwright-cli connections sources lists the keys</source>
        <translation>--set には KEY=VALUE を指定します。キーは rackwright-cli connections sources で確認できます</translation>
    </message>
    <message>
        <source>this source has no secret of its own, so leave out --keychain</source>
        <translation>このソースには固有のシークレットがないため、--keychain を外してください</translation>
    </message>
    <message>
        <source>no connection is saved as &quot;%1&quot;</source>
        <translation>「%1」という接続は保存されていません</translation>
    </message>
    <message>
        <source>give list, sources, add NAME or remove NAME</source>
        <translation>list、sources、add NAME、remove NAME のいずれかを指定してください</translation>
    </message>
    <message>
        <source>name one live source: an address, or --connect NAME</source>
        <translation>ライブソースを 1 つ指定してください: アドレス、または --connect NAME</translation>
    </message>
    <message>
        <source>cannot write to standard output; check that the disk has room and that the pipe is still open</source>
        <translation>標準出力に書き込めません。ディスクに空きがあるか、パイプが開いたままかを確認してください</translation>
    </message>
    <message>
        <source>this source has no snapshots; a project gains them as it is refreshed</source>
        <translation>このソースにはスナップショットがありません。スナップショットはプロジェクトの更新に伴って追加されます</translation>
    </message>
    <message>
        <source>--snapshot must be one of: %1</source>
        <translation>--snapshot には次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>name two sources, the earlier or deployed one first; or a project and --snapshot</source>
        <translation>ソースを 2 つ (古い方またはデプロイ済みの方を先に) 指定するか、プロジェクトと --snapshot を指定してください</translation>
    </message>
    <message>
        <source>only the nodes were compared, because the two sides do not both describe leaf switches, NVLink domains or racks</source>
        <translation>両側に共通するリーフ、ドメイン、ラックの情報がないため、ノードのみを比較しました</translation>
    </message>
    <message>
        <source>the earlier file is kept as %1</source>
        <translation>以前のファイルは %1 として残してあります</translation>
    </message>
    <message>
        <source>--dry-run needs -o FILE to compare with</source>
        <translation>--dry-run には比較対象の -o FILE が必要です</translation>
    </message>
    <message>
        <source>--plugin must be tree or block</source>
        <translation>--plugin には tree または block を指定してください</translation>
    </message>
    <message>
        <source>--layout must be fabric or topograph</source>
        <translation>--layout には fabric または topograph を指定してください</translation>
    </message>
    <message>
        <source>--trim-tiers must be a whole number</source>
        <translation>--trim-tiers には整数を指定してください</translation>
    </message>
    <message>
        <source>the parameter %1 has no effect on this export</source>
        <translation>パラメータ %1 はこのエクスポートに影響しません</translation>
    </message>
    <message>
        <source>the export is refused, and nothing was written</source>
        <translation>エクスポートは拒否され、何も書き込んでいません</translation>
    </message>
    <message>
        <source>--plugin must be tree, block or ring</source>
        <translation>--plugin には tree、block、ring のいずれかを指定してください</translation>
    </message>
    <message>
        <source>name one FILE to validate</source>
        <translation>検証する FILE を 1 つ指定してください</translation>
    </message>
    <message>
        <source>Verdict of Slurm %1: %2</source>
        <translation>Slurm %1 の判定: %2</translation>
    </message>
    <message>
        <source>--system must be one of: %1</source>
        <translation>--system には次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>generate reads no file; name the one to write with -o</source>
        <translation>generate はファイルを読み込みません。書き込み先を -o で指定してください</translation>
    </message>
    <message>
        <source>write hostlist expand TEXT, or hostlist fold TEXT</source>
        <translation>hostlist expand TEXT または hostlist fold TEXT と指定してください</translation>
    </message>
    <message>
        <source>name a list of pods with --workload PODS. To run only one policy, add --policy with one of: %1</source>
        <translation>--workload PODS を指定してください。ポリシーを 1 つに絞るには --policy に次のいずれかを指定します: %1</translation>
    </message>
    <message>
        <source>a simulation starts on an empty cluster, so no node can be busy; to leave nodes out, list them with --down</source>
        <translation>シミュレーションは空のクラスタから始まるため、使用中のノードは指定できません。ノードを除外するには --down で指定してください</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>%1 on each of</source>
        <translation>各ノードに %1</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>分散</translation>
    </message>
    <message>
        <source>Would start now</source>
        <translation>今すぐ開始可能</translation>
    </message>
    <message>
        <source>--job and --script describe a Slurm job; for Kueue and KAI, give --pods and --gpus-per-pod</source>
        <translation>--job と --script は Slurm ジョブ用です。Kueue と KAI では --pods と --gpus-per-pod を指定してください</translation>
    </message>
    <message>
        <source>for pods, --policy must be kueue or kai</source>
        <translation>Pod の場合、--policy には kueue または kai を指定してください</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>the host lists up to here add up to more than the limit of %1 names; check their ranges</source>
        <translation>ここまでのホストリストの合計が、名前の上限である %1 個を超えています。範囲を確認してください</translation>
    </message>
    <message>
        <source>the cluster does not have %1; check spelling and zero padding</source>
        <translation>クラスタに %1 がありません。つづりとゼロ埋めを確認してください</translation>
    </message>
    <message>
        <source>--slurm-version must be one of: %1</source>
        <translation>--slurm-version には次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>To log in, the kubeconfig runs: %1. Allow that?</source>
        <translation>ログインのため、kubeconfig は次を実行します: %1。許可しますか?</translation>
    </message>
    <message>
        <source>name at least one SOURCE: a file, an address, - for standard input, or --connect NAME</source>
        <translation>SOURCE を 1 つ以上指定してください: ファイル、アドレス、標準入力を表す -、または --connect NAME</translation>
    </message>
    <message>
        <source>--scenario must be one of: %1</source>
        <translation>--scenario には次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>Usage: rackwright-cli COMMAND [SOURCE...] [options]</source>
        <translation>使い方: rackwright-cli COMMAND [SOURCE...] [options]</translation>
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
        <translation>SOURCE は、ファイル (内容から判別)、Web アドレス、または標準入力を表す - です。複数指定するとマージされます。
slurm:// はこのマシンの Slurm を、slurm://USER@HOST は ssh 経由の Slurm を読み込みます。
kubernetes://CONTEXT は kubeconfig を使ってクラスタを読み込みます。
--connect NAME は、クラウド、NetQ、InfiniBand、Topograph への保存済み接続を追加します。
終了ステータス: 0 完了、1 エラーの検出事項・致命的な判定・エクスポートの拒否、2 使い方の誤り・読み込めない入力。
各コマンドのオプションは rackwright-cli COMMAND --help で確認できます。

例:
  rackwright-cli export fabric.ibnetdiscover --format slurm-tree -o topology.conf
</translation>
    </message>
    <message>
        <source>Usage: rackwright-cli %1 [options]</source>
        <translation>使い方: rackwright-cli %1 [options]</translation>
    </message>
    <message>
        <source>Example:
  rackwright-cli %1 %2</source>
        <translation>例:
  rackwright-cli %1 %2</translation>
    </message>
    <message>
        <source>did you mean %1?</source>
        <translation>%1 の誤りではありませんか?</translation>
    </message>
    <message>
        <source>name a command; rackwright-cli --help lists them</source>
        <translation>コマンドを指定してください。一覧は rackwright-cli --help で確認できます</translation>
    </message>
    <message>
        <source>there is no command &quot;%1&quot;; rackwright-cli --help lists them</source>
        <translation>「%1」というコマンドはありません。一覧は rackwright-cli --help で確認できます</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>%1 というオプションはありません。</translation>
    </message>
    <message>
        <source>%1 See rackwright-cli %2 --help.</source>
        <translation>%1 rackwright-cli %2 --help を参照してください。</translation>
    </message>
    <message>
        <source>describe the job with --job, as in --job &apos;-N 32 --segment=16&apos;, or with --script FILE</source>
        <translation>ジョブを --job (例: --job &apos;-N 32 --segment=16&apos;) または --script FILE で指定してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to no option</source>
        <translation>「%1」はどのオプションにも属しません</translation>
    </message>
    <message>
        <source>--%1 must be a number from %2 to %3</source>
        <translation>--%1 には %2 から %3 の数値を指定してください</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3</source>
        <translation>--%1 には %2 から %3 の整数を指定してください</translation>
    </message>
    <message>
        <source>--%1 must be a time such as 86400, 90m, 12h or 7d</source>
        <translation>--%1 には 86400、90m、12h、7d のような時間を指定してください</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Slurm&apos;s choice</source>
        <translation>Slurm の選択</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>スケジューリング</translation>
    </message>
    <message>
        <source>--%1 needs --policy kueue or kai</source>
        <translation>--%1 には --policy kueue または kai が必要です</translation>
    </message>
    <message>
        <source>--segment takes whole numbers from 1, such as 16,18</source>
        <translation>--segment には 1 以上の整数を指定します (例: 16,18)</translation>
    </message>
    <message>
        <source>Segments of %1</source>
        <translation>セグメント %1</translation>
    </message>
    <message>
        <source>%1 usable nodes</source>
        <translation>使用可能ノード %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 を %2 から %3 へ</translation>
    </message>
    <message>
        <source>The job then gets</source>
        <translation>移動後の割り当て</translation>
    </message>
    <message>
        <source>segments need NVLink domains, and no source gives any; add a topology.conf for topology/block</source>
        <translation>セグメントには NVLink ドメインが必要ですが、それを示すソースがありません。topology/block 用の topology.conf を追加してください</translation>
    </message>
    <message>
        <source>name a SOURCE, and the job that needs room, as in --for &apos;-N 32 --segment=16&apos;</source>
        <translation>SOURCE と、空きが必要なジョブを指定してください (例: --for &apos;-N 32 --segment=16&apos;)</translation>
    </message>
    <message>
        <source>give either --csv or --json</source>
        <translation>--csv と --json はどちらか一方を指定してください</translation>
    </message>
    <message>
        <source>--keep: no job has the name or id &quot;%1&quot;</source>
        <translation>--keep: 名前または ID が「%1」のジョブはありません</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>停止されました</translation>
    </message>
    <message>
        <source>wrote %1</source>
        <translation>%1 を書き込みました</translation>
    </message>
    <message numerus="yes">
        <source>wrote %1, with %Ln change(s): %2</source>
        <translation>
            <numerusform>%1 を書き込みました (変更 %Ln 件): %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>applied %Ln change(s) to %1</source>
        <translation>
            <numerusform>%1 に %Ln 件の変更を適用しました</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 failed (%2), and is run again next time</source>
        <translation>%1 が失敗しました (%2)。次回に再実行します</translation>
    </message>
    <message>
        <source>ran %1</source>
        <translation>%1 を実行しました</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>計測期間</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ～ %2</translation>
    </message>
    <message>
        <source>--csv must be one of: %1</source>
        <translation>--csv には次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>--policy must be one of: %1</source>
        <translation>--policy には次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>--until must come after --from</source>
        <translation>--until は --from より後にしてください</translation>
    </message>
    <message>
        <source>--workload and --mix cannot be used together, and --failure-rate needs --down-rate</source>
        <translation>--workload と --mix は同時に指定できません。--failure-rate は --down-rate と併用してください</translation>
    </message>
    <message>
        <source>Generate failures that keep this share of nodes down, such as 0.02.</source>
        <translation>この割合 (例: 0.02) のノードがダウンしている状態になるよう障害を生成します。</translation>
    </message>
    <message>
        <source>The time that a job loses with each restart; by default 0.</source>
        <translation>再起動 1 回ごとにジョブが失う時間。デフォルトは 0 です。</translation>
    </message>
    <message>
        <source>%1 known, %2 inferred</source>
        <translation>既知 %1、推定 %2</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>ラック</translation>
    </message>
    <message>
        <source>NVLink domains</source>
        <translation>NVLink ドメイン</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>ケーブル</translation>
    </message>
    <message>
        <source>Unnamed adapters</source>
        <translation>名前のないアダプタ</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>パーティション</translation>
    </message>
    <message>
        <source>Free GPUs</source>
        <translation>空き GPU</translation>
    </message>
    <message>
        <source>Other fabric</source>
        <translation>その他のファブリック</translation>
    </message>
    <message>
        <source>Scheduled fabric</source>
        <translation>スケジューリング用ファブリック</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>日時不明</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>検出事項はありません。</translation>
    </message>
    <message>
        <source>write --racks and --seeds as numbers and ranges, such as 1-5,9</source>
        <translation>--racks と --seeds は数値と範囲で指定してください (例: 1-5,9)</translation>
    </message>
    <message>
        <source>the tasks of a job array cannot read this standard input; save it as a file</source>
        <translation>ジョブアレイのタスクはこの標準入力を読み込めません。ファイルに保存してください</translation>
    </message>
    <message>
        <source>submit it with sbatch %1, and afterwards run sh %1 --merge</source>
        <translation>sbatch %1 で投入し、完了後に sh %1 --merge を実行してください</translation>
    </message>
    <message>
        <source>--dir must name a folder that exists or can be created; for a job array, every node must be able to reach it</source>
        <translation>--dir には作成可能なフォルダを指定してください。ジョブアレイには全ノードからアクセスできるフォルダが必要です</translation>
    </message>
    <message>
        <source>write --part as 2/8, counting from 1</source>
        <translation>--part は 2/8 のように、1 から数えて指定してください</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>実行 %1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 runs are missing, or their input has changed; wait for the job array to finish, submit it again, or leave out --merge to run them here</source>
        <translation>%2 件中 %1 件の実行が見つからないか、入力が変更されています。アレイの完了を待つか、再投入するか、--merge を外してここで実行してください</translation>
    </message>
    <message>
        <source>give either --profile, or --format and its options</source>
        <translation>--profile か、--format とそのオプションのどちらか一方を指定してください</translation>
    </message>
    <message>
        <source>give --profile FILE, or a --format of: %1</source>
        <translation>--profile FILE を指定するか、--format に次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>--apply needs a format for Kubernetes</source>
        <translation>--apply には Kubernetes 向けの形式が必要です</translation>
    </message>
    <message>
        <source>give -o FILE, or --apply</source>
        <translation>-o FILE または --apply を指定してください</translation>
    </message>
    <message>
        <source>watch must be able to read its sources again, so a source cannot be standard input or its own output file</source>
        <translation>watch はソースを再読み込みするため、標準入力や自身の出力ファイルはソースにできません</translation>
    </message>
    <message>
        <source>--state and --metrics each need a file of their own, and %1 is already used for something else</source>
        <translation>--state と --metrics にはそれぞれ専用のファイルが必要ですが、%1 は別の用途に使われています</translation>
    </message>
    <message>
        <source>%1 is not a state file written by watch; name another file with --state</source>
        <translation>%1 は watch の状態ファイルではありません。--state で別のファイルを指定してください</translation>
    </message>
    <message>
        <source>the last good output is kept, because %1</source>
        <translation>前回の正常な出力を維持します。理由: %1</translation>
    </message>
    <message>
        <source>a newer Rackwright saved this profile; upgrade it</source>
        <translation>このプロファイルは新しい Rackwright で保存されています。アップグレードしてください</translation>
    </message>
    <message>
        <source>this is not an export profile, or it is damaged; save one from the Export dialog</source>
        <translation>エクスポートプロファイルではないか、破損しています。エクスポートダイアログから保存してください</translation>
    </message>
    <message>
        <source>these keys are unknown, or have a value that does not fit: %1. Correct them, or save the profile again</source>
        <translation>次のキーは不明か、値が不正です: %1。修正するか、プロファイルを保存し直してください</translation>
    </message>
    <message>
        <source>no source gives the nodes&apos; GPUs, cores and memory; add slurm.conf or Kubernetes&apos;s nodes</source>
        <translation>ノードの GPU、コア、メモリを示すソースがありません。slurm.conf または Kubernetes のノードを追加してください</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>A fabric dump, a scheduler&apos;s or a cloud&apos;s files, an inventory, or a project.</source>
        <translation>ファブリックのダンプ、スケジューラやクラウドのファイル、インベントリ、またはプロジェクト。</translation>
    </message>
    <message>
        <source>Open recen&amp;t</source>
        <translation>最近使った項目を開く(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Add a source...</source>
        <translation>ソースを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Remove a source &amp;from the project</source>
        <translation>プロジェクトからソースを削除(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Connect...</source>
        <translation>接続(&amp;C)…</translation>
    </message>
    <message>
        <source>A running Slurm or Kubernetes, a cloud, InfiniBand, NetQ or Topograph.</source>
        <translation>稼働中の Slurm や Kubernetes、クラウド、InfiniBand、NetQ、Topograph。</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>更新(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep current</source>
        <translation>最新に保つ(&amp;K)</translation>
    </message>
    <message>
        <source>Follow &amp;Kubernetes&apos;s changes</source>
        <translation>Kubernetes の変更に追従(&amp;K)</translation>
    </message>
    <message>
        <source>Refresh when a &amp;file changes</source>
        <translation>ファイルの変更時に更新(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;No timer</source>
        <translation>タイマーなし(&amp;N)</translation>
    </message>
    <message numerus="yes">
        <source>Refresh every %Ln minute(s)</source>
        <translation>
            <numerusform>%Ln 分ごとに更新</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Design a cluster...</source>
        <translation>クラスタを設計(&amp;D)…</translation>
    </message>
    <message>
        <source>Racks, NVLink domains and fabric from the hardware catalogue.</source>
        <translation>ハードウェアカタログから作るラック、NVLink ドメイン、ファブリック。</translation>
    </message>
    <message>
        <source>Open the de&amp;mo</source>
        <translation>デモを開く(&amp;M)</translation>
    </message>
    <message>
        <source>A busy GB200 cluster, with jobs waiting to be placed.</source>
        <translation>配置待ちのジョブがある、混雑した GB200 クラスタ。</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>プロジェクトを保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;project as...</source>
        <translation>名前を付けてプロジェクトを保存(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Validate a topology file...</source>
        <translation>トポロジファイルを検証(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Undo an apply...</source>
        <translation>適用を取り消す(&amp;U)…</translation>
    </message>
    <message>
        <source>Save the vie&amp;w as a picture...</source>
        <translation>ビューを画像として保存(&amp;W)…</translation>
    </message>
    <message>
        <source>Save the c&amp;hart as a picture...</source>
        <translation>グラフを画像として保存(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy host list</source>
        <translation>ホストリストをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;nothing</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Racks</source>
        <translation>ラック(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;NVLink domains</source>
        <translation>NVLink ドメイン(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fabric</source>
        <translation>ファブリック(&amp;F)</translation>
    </message>
    <message>
        <source>Si&amp;mulate</source>
        <translation>シミュレーション(&amp;M)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Fit to &amp;window</source>
        <translation>ウィンドウに合わせる(&amp;W)</translation>
    </message>
    <message>
        <source>Zoom to &amp;selection</source>
        <translation>選択範囲にズーム(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>ダークテーマ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Jobs</source>
        <translation>ジョブ(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Add a job...</source>
        <translation>ジョブを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Place job</source>
        <translation>ジョブを配置(&amp;P)</translation>
    </message>
    <message>
        <source>Make r&amp;oom for it</source>
        <translation>空きを作る(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Move job</source>
        <translation>ジョブを移動(&amp;M)</translation>
    </message>
    <message>
        <source>Resi&amp;ze job...</source>
        <translation>ジョブのサイズを変更(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Edit job...</source>
        <translation>ジョブを編集(&amp;E)…</translation>
    </message>
    <message>
        <source>Re&amp;queue jobs</source>
        <translation>ジョブを再キュー(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Remove jobs</source>
        <translation>ジョブを削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep in place</source>
        <translation>移動禁止(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Use spares for its lost nodes</source>
        <translation>失ったノードを予備で補う(&amp;U)</translation>
    </message>
    <message>
        <source>Copy its &amp;sbatch line</source>
        <translation>sbatch 行をコピー(&amp;S)</translation>
    </message>
    <message>
        <source>Export its mani&amp;fest...</source>
        <translation>マニフェストをエクスポート(&amp;F)…</translation>
    </message>
    <message>
        <source>Place all &amp;waiting jobs</source>
        <translation>待機中のジョブをすべて配置(&amp;W)</translation>
    </message>
    <message>
        <source>Earl&amp;ier in the queue</source>
        <translation>キューの前へ(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Later in the queue</source>
        <translation>キューの後ろへ(&amp;L)</translation>
    </message>
    <message>
        <source>Remo&amp;ve all waiting jobs</source>
        <translation>待機中のジョブをすべて削除(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>クラスタ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Drain</source>
        <translation>ドレイン(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Fail</source>
        <translation>障害にする(&amp;F)</translation>
    </message>
    <message>
        <source>Re&amp;serve</source>
        <translation>予約(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;ount as free</source>
        <translation>空きとみなす(&amp;O)</translation>
    </message>
    <message>
        <source>R&amp;estore</source>
        <translation>復旧(&amp;E)</translation>
    </message>
    <message>
        <source>Drain or fail &amp;cables...</source>
        <translation>ケーブルのドレイン・障害(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Add racks...</source>
        <translation>ラックを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;move racks</source>
        <translation>ラックを削除(&amp;M)</translation>
    </message>
    <message>
        <source>Set rack &amp;power...</source>
        <translation>ラックの電力を設定(&amp;P)…</translation>
    </message>
    <message>
        <source>Compare &amp;with...</source>
        <translation>比較対象を選択(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;History...</source>
        <translation>履歴(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Group by host name...</source>
        <translation>ホスト名でグループ化(&amp;G)…</translation>
    </message>
    <message>
        <source>Choose the fa&amp;bric...</source>
        <translation>ファブリックを選択(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose &amp;label keys...</source>
        <translation>ラベルキーを選択(&amp;L)…</translation>
    </message>
    <message>
        <source>Preview with the &amp;topology to export</source>
        <translation>エクスポートするトポロジでプレビュー(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>シナリオ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Duplicate...</source>
        <translation>複製(&amp;D)…</translation>
    </message>
    <message>
        <source>Re&amp;name...</source>
        <translation>名前を変更(&amp;N)…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>削除(&amp;L)</translation>
    </message>
    <message>
        <source>Ne&amp;xt scenario</source>
        <translation>次のシナリオ(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Compare...</source>
        <translation>比較(&amp;C)…</translation>
    </message>
    <message>
        <source>Capacity under &amp;failure...</source>
        <translation>障害時のキャパシティ(&amp;F)…</translation>
    </message>
    <message>
        <source>Capacity &amp;report...</source>
        <translation>キャパシティレポート(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>マニュアル(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>マウスとキー操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Rackwright</source>
        <translation>Rackwright について(&amp;A)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work yourself: %1</source>
        <translation>自動保存に失敗しました。手動で保存してください: %1</translation>
    </message>
    <message>
        <source>Apply to a cluster</source>
        <translation>クラスタに適用</translation>
    </message>
    <message>
        <source>Undo an apply</source>
        <translation>適用の取り消し</translation>
    </message>
    <message>
        <source>&amp;Take over what others own</source>
        <translation>他者が所有するものを引き継ぐ(&amp;T)</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>The difference appears here after the dry run.</source>
        <translation>ドライランの後、ここに差分が表示されます。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>ドライラン</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>A dry run asks %1 what would change. It changes nothing.</source>
        <translation>ドライランでは、何が変わるかを %1 に問い合わせます。変更は行いません。</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>サーバーに問い合わせ中…</translation>
    </message>
    <message>
        <source>The dry run failed, and nothing was changed.</source>
        <translation>ドライランに失敗しました。何も変更していません。</translation>
    </message>
    <message>
        <source>The cluster already has all of this.</source>
        <translation>すべてクラスタに反映済みです。</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>適用中…</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>Cables of %1</source>
        <translation>%1 のケーブル</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>ポート %1</translation>
    </message>
    <message>
        <source>%1 port %2</source>
        <translation>%1 ポート %2</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>稼働中</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>ドレイン済み</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>障害</translation>
    </message>
    <message>
        <source>A node that loses one of its own cables is out of service. A cable between switches takes only its bandwidth with it.</source>
        <translation>自身のケーブルを 1 本でも失ったノードは使用不可になります。スイッチ間のケーブルの場合は、その帯域幅が失われるだけです。</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>%1 の列</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>読み込む</translation>
    </message>
    <message>
        <source>Read every sheet that has these columns</source>
        <translation>これらの列を持つシートをすべて読み込む</translation>
    </message>
    <message>
        <source>Shee&amp;t</source>
        <translation>シート(&amp;T)</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>先頭の行</translation>
    </message>
    <message>
        <source>To read this table as an inventory, check what its columns hold. Only the host name and the rack are needed.</source>
        <translation>この表をインベントリとして読み込むため、各列の内容を確認してください。必須なのはホスト名とラックのみです。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(なし)</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>%1 行目: %2。</translation>
    </message>
    <message>
        <source>Choose a column for the host name, and another for the rack.</source>
        <translation>ホスト名の列と、ラックの列をそれぞれ選択してください。</translation>
    </message>
    <message>
        <source>Compare scenarios</source>
        <translation>シナリオの比較</translation>
    </message>
    <message>
        <source>Figures of both scenarios</source>
        <translation>両シナリオの数値</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>View</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Left scenario</source>
        <translation>左のシナリオ</translation>
    </message>
    <message>
        <source>Right scenario</source>
        <translation>右のシナリオ</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV で保存…</translation>
    </message>
    <message>
        <source>Still waiting once the queue is placed: %1</source>
        <translation>キューの配置後も待機中: %1</translation>
    </message>
    <message>
        <source>the switches of %1</source>
        <translation>%1 ノード分のスイッチ</translation>
    </message>
    <message>
        <source>It works, and gives %1.</source>
        <translation>接続に成功し、次を取得しました: %1。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add it to the open &amp;cluster</source>
        <translation>開いているクラスタに追加(&amp;C)</translation>
    </message>
    <message>
        <source>Trust this certificate</source>
        <translation>この証明書を信頼</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>接続をテスト(&amp;T)</translation>
    </message>
    <message>
        <source>Save raw replies…</source>
        <translation>生の応答を保存…</translation>
    </message>
    <message>
        <source>Saved connection</source>
        <translation>保存済みの接続</translation>
    </message>
    <message>
        <source>Optional: a name saves it, also for the command line</source>
        <translation>任意: 名前を付けると保存され、コマンドラインでも使えます</translation>
    </message>
    <message>
        <source>Sa&amp;ved</source>
        <translation>保存済み(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>ソース(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>A new connection</source>
        <translation>新しい接続</translation>
    </message>
    <message>
        <source>Not yet tried on a live account.</source>
        <translation>実際のアカウントではまだ試していません。</translation>
    </message>
    <message>
        <source>The keychain keeps a secret only for a connection that has a name.</source>
        <translation>キーチェーンにシークレットを保存できるのは、名前のある接続のみです。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Default: $%1</source>
        <translation>デフォルト: $%1</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <translation>詳細オプション(&amp;M)</translation>
    </message>
    <message>
        <source>Keep it in the system&apos;s keycha&amp;in</source>
        <translation>システムのキーチェーンに保存(&amp;I)</translation>
    </message>
    <message>
        <source>Choose a kubeconfig</source>
        <translation>kubeconfig を選択</translation>
    </message>
    <message>
        <source>Kubeconfig</source>
        <translation>Kubeconfig</translation>
    </message>
    <message>
        <source>Default: the files that kubectl reads</source>
        <translation>デフォルト: kubectl が読むファイル</translation>
    </message>
    <message>
        <source>&amp;Kubeconfig</source>
        <translation>Kubeconfig(&amp;K)</translation>
    </message>
    <message>
        <source>Conte&amp;xt</source>
        <translation>コンテキスト(&amp;X)</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>ファイルが存在しません。</translation>
    </message>
    <message>
        <source>Add racks</source>
        <translation>ラックを追加</translation>
    </message>
    <message>
        <source>Design a cluster</source>
        <translation>クラスタを設計</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>構築</translation>
    </message>
    <message>
        <source>A leaf&apos;s links to nodes, for each of its uplinks</source>
        <translation>リーフのアップリンク 1 本あたりのノード向けリンク数</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>システム(&amp;S)</translation>
    </message>
    <message>
        <source>Rai&amp;ls</source>
        <translation>レール(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Oversubscription</source>
        <translation>オーバーサブスクリプション(&amp;O)</translation>
    </message>
    <message>
        <source>Rackwright</source>
        <translation>Rackwright</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Copy text</source>
        <translation>テキストをコピー</translation>
    </message>
    <message>
        <source>Apply to a cluster…</source>
        <translation>クラスタに適用…</translation>
    </message>
    <message>
        <source>Text or difference</source>
        <translation>テキストまたは差分</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Load Topograph&apos;s parameters…</source>
        <translation>Topograph のパラメータを読み込む…</translation>
    </message>
    <message>
        <source>Keep it current…</source>
        <translation>最新に保つ…</translation>
    </message>
    <message>
        <source>Fil&amp;e</source>
        <translation>ファイル(&amp;E)</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>エクスポート先</translation>
    </message>
    <message>
        <source>Load Topograph&apos;s parameters</source>
        <translation>Topograph のパラメータを読み込む</translation>
    </message>
    <message>
        <source>Some parameters were not used.</source>
        <translation>一部のパラメータは使用されませんでした。</translation>
    </message>
    <message>
        <source>The parameters were not read.</source>
        <translation>パラメータを読み込めませんでした。</translation>
    </message>
    <message>
        <source>this is a folder; name a file in it</source>
        <translation>これはフォルダです。その中のファイルを指定してください</translation>
    </message>
    <message>
        <source>A backup is kept.</source>
        <translation>バックアップを残します。</translation>
    </message>
    <message>
        <source>This export has errors, and will not be written.</source>
        <translation>このエクスポートにはエラーがあるため、書き込まれません。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>ファイルは書き込まれませんでした。</translation>
    </message>
    <message>
        <source>&amp;Pad with empty blocks, to follow the fabric</source>
        <translation>ファブリックに合わせて空のブロックで埋める(&amp;P)</translation>
    </message>
    <message>
        <source>Export &amp;inferred groups as NVLink domains</source>
        <translation>推定グループを NVLink ドメインとしてエクスポート(&amp;I)</translation>
    </message>
    <message>
        <source>Follow the fabric</source>
        <translation>ファブリックに従う</translation>
    </message>
    <message>
        <source>Match Topograph</source>
        <translation>Topograph に合わせる</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>kept or inferred; or such as 18,36</source>
        <translation>現状維持または推定。指定例: 18,36</translation>
    </message>
    <message>
        <source>the domains&apos; names; or such as -r(\d+)-</source>
        <translation>ドメインの名前。指定例: -r(\d+)-</translation>
    </message>
    <message>
        <source>A regular expression that is searched for in each node&apos;s name</source>
        <translation>各ノード名から検索する正規表現</translation>
    </message>
    <message>
        <source>such as rack${1}</source>
        <translation>例: rack${1}</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>形式(&amp;F)</translation>
    </message>
    <message>
        <source>Slurm &amp;release</source>
        <translation>Slurm のリリース(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>レイアウト(&amp;L)</translation>
    </message>
    <message>
        <source>Top &amp;tiers left out</source>
        <translation>除外する上位階層数(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Block sizes</source>
        <translation>ブロックサイズ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Name blocks by</source>
        <translation>ブロック名の抽出元(&amp;N)</translation>
    </message>
    <message>
        <source>Name them &amp;as</source>
        <translation>ブロック名の書式(&amp;A)</translation>
    </message>
    <message>
        <source>Po&amp;ds</source>
        <translation>Pod 数(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;GPUs in each</source>
        <translation>Pod あたりの GPU(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;CPUs in each</source>
        <translation>Pod あたりの CPU(&amp;C)</translation>
    </message>
    <message>
        <source>Pods in a &amp;slice</source>
        <translation>スライスあたりの Pod(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Required in one</source>
        <translation>必須レベル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Preferred in one</source>
        <translation>優先レベル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Each slice in one</source>
        <translation>スライスのレベル(&amp;E)</translation>
    </message>
    <message>
        <source>nvidia.com/gpu, and these</source>
        <translation>nvidia.com/gpu に加えて許容するもの</translation>
    </message>
    <message>
        <source>&amp;Tolerates</source>
        <translation>許容する Taint(&amp;T)</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Wheel, pinch or double click</source>
        <translation>ホイール、ピンチ、ダブルクリック</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>表示位置の移動</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Click; Ctrl+click adds; Shift+drag takes an area</source>
        <translation>クリック。Ctrl+クリックで追加、Shift+ドラッグで範囲選択</translation>
    </message>
    <message>
        <source>Trace a path</source>
        <translation>経路をたどる</translation>
    </message>
    <message>
        <source>Select two nodes in the fabric view</source>
        <translation>ファブリックビューでノードを 2 つ選択</translation>
    </message>
    <message>
        <source>Try a job</source>
        <translation>ジョブを試す</translation>
    </message>
    <message>
        <source>Drag it from the list, or choose it there</source>
        <translation>リストからドラッグ、またはリストで選択</translation>
    </message>
    <message>
        <source>Place it</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Drop it, double-click it, or press Enter</source>
        <translation>ドロップ、ダブルクリック、または Enter キー</translation>
    </message>
    <message>
        <source>Pin it</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Drop it on a rack, domain or switch, or select one first</source>
        <translation>ラック、ドメイン、スイッチにドロップ、または先にそれを選択</translation>
    </message>
    <message>
        <source>Move a job</source>
        <translation>ジョブを移動</translation>
    </message>
    <message>
        <source>Select it, then drag one of its nodes</source>
        <translation>ジョブを選択し、そのノードの 1 つをドラッグ</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>マウスとキー操作</translation>
    </message>
    <message>
        <source>Rackwright %1

An explorer and planner for GPU cluster topology. Its previews follow Slurm %2.

Built with Qt, Graphviz, QCustomPlot, RE2, libyaml, simdjson and nlohmann/json.</source>
        <translation>Rackwright %1

GPU クラスタのトポロジを探索・計画するツールです。プレビューは Slurm %2 に準拠します。

Qt、Graphviz、QCustomPlot、RE2、libyaml、simdjson、nlohmann/json を使用しています。</translation>
    </message>
    <message>
        <source>The desktop program includes QCustomPlot, and is therefore under the GNU General Public License, version 3 or later. It comes without any warranty.</source>
        <translation>デスクトッププログラムは QCustomPlot を含むため、GNU General Public License バージョン 3 以降が適用されます。いかなる保証もありません。</translation>
    </message>
    <message>
        <source>About Rackwright</source>
        <translation>Rackwright について</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Compare with it</source>
        <translation>これと比較</translation>
    </message>
    <message>
        <source>&amp;Keep a snapshot…</source>
        <translation>スナップショットを保存(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>CSV で保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Occupancy over time</source>
        <translation>占有率の推移</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>スナップショット</translation>
    </message>
    <message>
        <source>Delete a snapshot</source>
        <translation>スナップショットを削除</translation>
    </message>
    <message>
        <source>In use, %</source>
        <translation>使用中 (%)</translation>
    </message>
    <message>
        <source>Stranded GPUs</source>
        <translation>端数 GPU</translation>
    </message>
    <message>
        <source>Stranded nodes</source>
        <translation>端数ノード</translation>
    </message>
    <message>
        <source>No source gives the cluster&apos;s jobs or node states, so there is no occupancy to chart. Connect to Slurm or Kubernetes; each refresh then adds a point.</source>
        <translation>クラスタのジョブやノード状態を示すソースがないため、占有率をグラフにできません。Slurm または Kubernetes に接続すると、更新のたびに点が追加されます。</translation>
    </message>
    <message>
        <source>Keep a snapshot</source>
        <translation>スナップショットを保存</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Edit job</source>
        <translation>ジョブを編集</translation>
    </message>
    <message>
        <source>Add a job</source>
        <translation>ジョブを追加</translation>
    </message>
    <message>
        <source>Read a batch script…</source>
        <translation>バッチスクリプトを読み込む…</translation>
    </message>
    <message>
        <source>Sc&amp;heduler</source>
        <translation>スケジューラ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>オプション(&amp;O)</translation>
    </message>
    <message>
        <source>Cop&amp;ies</source>
        <translation>個数(&amp;I)</translation>
    </message>
    <message>
        <source>Read a batch script</source>
        <translation>バッチスクリプトを読み込む</translation>
    </message>
    <message>
        <source>The script was not read.</source>
        <translation>スクリプトを読み込めませんでした。</translation>
    </message>
    <message>
        <source>Line %1 of the script: %2.</source>
        <translation>スクリプトの %1 行目: %2。</translation>
    </message>
    <message>
        <source>No&amp;des</source>
        <translation>ノード数(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;GPUs</source>
        <translation>GPU 数(&amp;G)</translation>
    </message>
    <message>
        <source>GPUs on &amp;each node</source>
        <translation>ノードあたりの GPU(&amp;E)</translation>
    </message>
    <message>
        <source>Nodes in a &amp;segment</source>
        <translation>セグメントあたりのノード(&amp;S)</translation>
    </message>
    <message>
        <source>Most &amp;leaf switches</source>
        <translation>リーフスイッチの上限(&amp;L)</translation>
    </message>
    <message>
        <source>Incl&amp;ude</source>
        <translation>含める(&amp;U)</translation>
    </message>
    <message>
        <source>E&amp;xclude</source>
        <translation>除外(&amp;X)</translation>
    </message>
    <message>
        <source>Each segment in a block of its own</source>
        <translation>各セグメントを別々のブロックに配置</translation>
    </message>
    <message>
        <source>All segments in one larger block</source>
        <translation>全セグメントを 1 つの上位ブロックに配置</translation>
    </message>
    <message>
        <source>Share no block with other jobs</source>
        <translation>他のジョブとブロックを共有しない</translation>
    </message>
    <message>
        <source>host list</source>
        <translation>ホストリスト</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>&amp;Partition</source>
        <translation>パーティション(&amp;P)</translation>
    </message>
    <message>
        <source>Slur&amp;m&apos;s file</source>
        <translation>Slurm のファイル(&amp;M)</translation>
    </message>
    <message>
        <source>Blocks if domains are known</source>
        <translation>ドメインが既知ならブロック</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>ツリー</translation>
    </message>
    <message>
        <source>A topology for each partition</source>
        <translation>パーティションごとのトポロジ</translation>
    </message>
    <message>
        <source>&amp;ConfigMap</source>
        <translation>ConfigMap(&amp;C)</translation>
    </message>
    <message>
        <source>With node lists</source>
        <translation>ノードリストを含める</translation>
    </message>
    <message>
        <source>Skeleton only</source>
        <translation>スケルトンのみ</translation>
    </message>
    <message>
        <source>Leave it alone</source>
        <translation>変更しない</translation>
    </message>
    <message>
        <source>API &amp;version</source>
        <translation>API バージョン(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Object name</source>
        <translation>オブジェクト名(&amp;O)</translation>
    </message>
    <message>
        <source>Name&amp;space</source>
        <translation>Namespace(&amp;S)</translation>
    </message>
    <message>
        <source>Switch &amp;keys</source>
        <translation>スイッチのキー(&amp;K)</translation>
    </message>
    <message>
        <source>closest first; by default %1N</source>
        <translation>近い順。デフォルトは %1N</translation>
    </message>
    <message>
        <source>&amp;Domain key</source>
        <translation>ドメインのキー(&amp;D)</translation>
    </message>
    <message>
        <source>Domain from label</source>
        <translation>ドメイン取得元のラベル</translation>
    </message>
    <message>
        <source>none; or such as %1</source>
        <translation>なし。指定例: %1</translation>
    </message>
    <message>
        <source>Onl&amp;y nodes with</source>
        <translation>対象ノードのラベル(&amp;Y)</translation>
    </message>
    <message>
        <source>Only pods &amp;with</source>
        <translation>対象 Pod のラベル(&amp;W)</translation>
    </message>
    <message>
        <source>Annotate dynamic nodes</source>
        <translation>動的ノードにアノテーションを付ける</translation>
    </message>
    <message>
        <source>that of the slurmd pods</source>
        <translation>slurmd Pod と同じ</translation>
    </message>
    <message>
        <source>Manifest of %1</source>
        <translation>%1 のマニフェスト</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>&amp;Namespace</source>
        <translation>Namespace(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>キュー(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>イメージ(&amp;I)</translation>
    </message>
    <message>
        <source>Save the manifest</source>
        <translation>マニフェストを保存</translation>
    </message>
    <message>
        <source>YAML files (*.yaml)</source>
        <translation>YAML ファイル (*.yaml)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Apply to the scenario</source>
        <translation>シナリオに適用</translation>
    </message>
    <message>
        <source>Slurm then gives %1 the nodes %2.</source>
        <translation>その後、Slurm は %1 にノード %2 を割り当てます。</translation>
    </message>
    <message>
        <source>No real job is touched. To carry this out, stop all of these jobs, start each again with its new nodes as --nodelist, and then submit the waiting one.</source>
        <translation>実際のジョブには影響しません。実施するには、これらのジョブをすべて停止し、それぞれ新しいノードを --nodelist に指定して再度開始してから、待機中のジョブを投入してください。</translation>
    </message>
    <message>
        <source>Group by host name</source>
        <translation>ホスト名でグループ化</translation>
    </message>
    <message>
        <source>a &amp;rack</source>
        <translation>ラック(&amp;R)</translation>
    </message>
    <message>
        <source>an NVLink &amp;domain</source>
        <translation>NVLink ドメイン(&amp;D)</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>パターン(&amp;P)</translation>
    </message>
    <message>
        <source>Each group is</source>
        <translation>グループの種類</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s).</source>
        <translation>
            <numerusform>%Ln グループ。</numerusform>
        </translation>
    </message>
    <message>
        <source>No match, so no change, for %1: %2</source>
        <translation>%1は一致しないため変更されません: %2</translation>
    </message>
    <message>
        <source>Keep it current</source>
        <translation>最新に保つ</translation>
    </message>
    <message>
        <source>Save the profile…</source>
        <translation>プロファイルを保存…</translation>
    </message>
    <message>
        <source>&amp;Write to</source>
        <translation>書き込み先(&amp;W)</translation>
    </message>
    <message>
        <source>Then &amp;run</source>
        <translation>書き込み後に実行(&amp;R)</translation>
    </message>
    <message>
        <source>Look &amp;every</source>
        <translation>確認間隔(&amp;E)</translation>
    </message>
    <message>
        <source>Optional: a command</source>
        <translation>任意: コマンド</translation>
    </message>
    <message>
        <source>Optional: a command, such as scontrol reconfigure</source>
        <translation>任意: コマンド (例: scontrol reconfigure)</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分</translation>
    </message>
    <message>
        <source>only on a trigger</source>
        <translation>トリガー時のみ</translation>
    </message>
    <message>
        <source>&amp;Apply it to the current context, or the cluster that it runs in</source>
        <translation>現在のコンテキスト、または実行元のクラスタに適用(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Apply it to %1</source>
        <translation>%1 に適用(&amp;A)</translation>
    </message>
    <message>
        <source>No source of this cluster can be read again. Connect to one, or open its file.</source>
        <translation>このクラスタには再読み込みできるソースがありません。ソースに接続するか、そのファイルを開いてください。</translation>
    </message>
    <message>
        <source>It leaves out: %1.</source>
        <translation>対象外: %1。</translation>
    </message>
    <message>
        <source>Save the profile</source>
        <translation>プロファイルを保存</translation>
    </message>
    <message>
        <source>Export profiles (*.json)</source>
        <translation>エクスポートプロファイル (*.json)</translation>
    </message>
    <message>
        <source>Capacity under failure</source>
        <translation>障害時のキャパシティ</translation>
    </message>
    <message>
        <source>&amp;Segment sizes</source>
        <translation>セグメントサイズ(&amp;S)</translation>
    </message>
    <message>
        <source>Nodes &amp;down</source>
        <translation>ノードのダウン率(&amp;D)</translation>
    </message>
    <message>
        <source>These are expected values for an idle cluster whose nodes fail independently.</source>
        <translation>ノードが互いに独立して故障する、アイドル状態のクラスタでの期待値です。</translation>
    </message>
    <message>
        <source>Save the chart…</source>
        <translation>グラフを保存…</translation>
    </message>
    <message>
        <source>Give one to %1 segment sizes, such as 16,18.</source>
        <translation>セグメントサイズを 1 ～ %1 個指定してください (例: 16,18)。</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG 画像 (*.svg)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF ドキュメント (*.pdf)</translation>
    </message>
    <message>
        <source>Save a table</source>
        <translation>表を保存</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Save the raw replies</source>
        <translation>生の応答を保存</translation>
    </message>
    <message>
        <source>Saved replies (*.json)</source>
        <translation>保存済みの応答 (*.json)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>テキスト (*.txt)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>トポロジ</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>プラグイン</translation>
    </message>
    <message>
        <source>Partition or host list</source>
        <translation>パーティションまたはホストリスト</translation>
    </message>
    <message>
        <source>Block sizes</source>
        <translation>ブロックサイズ</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>Add a topology</source>
        <translation>トポロジを追加</translation>
    </message>
    <message>
        <source>%1, unchanged</source>
        <translation>%1 (変更なし)</translation>
    </message>
    <message>
        <source>A partition, a host list or, for Slinky, a pod selector such as KEY=VALUE</source>
        <translation>パーティション、ホストリスト、または Slinky の場合は KEY=VALUE のような Pod セレクター</translation>
    </message>
    <message>
        <source>add at least one topology</source>
        <translation>トポロジを 1 つ以上追加してください</translation>
    </message>
    <message>
        <source>Slurm %1 accepts this file.</source>
        <translation>Slurm %1 はこのファイルを受け付けます。</translation>
    </message>
    <message>
        <source>Slurm %1 accepts this file, with a warning.</source>
        <translation>Slurm %1 はこのファイルを警告付きで受け付けます。</translation>
    </message>
    <message>
        <source>Slurm %1 refuses this file, and does not start.</source>
        <translation>Slurm %1 はこのファイルを拒否し、起動しません。</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Against the nodes and partitions of the open &amp;cluster</source>
        <translation>開いているクラスタのノードとパーティションに照らして検証(&amp;C)</translation>
    </message>
    <message>
        <source>Slurm release</source>
        <translation>Slurm のリリース</translation>
    </message>
    <message>
        <source>Even so, it has an error.</source>
        <translation>ただし、エラーがあります。</translation>
    </message>
    <message>
        <source>Follow the cluster</source>
        <translation>クラスタに追従</translation>
    </message>
    <message>
        <source>Duplicate the scenario</source>
        <translation>シナリオを複製</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Accept the finding</source>
        <translation>検出事項を許容</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>許容</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>理由(&amp;W)</translation>
    </message>
    <message>
        <source>A reason, or a ticket&apos;s number</source>
        <translation>理由、またはチケット番号</translation>
    </message>
    <message>
        <source>&amp;Reopen it</source>
        <translation>未解決に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>The project keeps your note. Exports and the fix list leave out an accepted finding.</source>
        <translation>メモはプロジェクトに保存されます。許容した検出事項は、エクスポートと修正リストの対象外になります。</translation>
    </message>
    <message>
        <source>Reopen a finding</source>
        <translation>検出事項を未解決に戻す</translation>
    </message>
    <message>
        <source>Accept a finding</source>
        <translation>検出事項を許容</translation>
    </message>
    <message>
        <source>Compare the cluster</source>
        <translation>クラスタを比較</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>比較対象(&amp;W)</translation>
    </message>
    <message>
        <source>Files: a dump, a project, a cabling plan or a topology.conf…</source>
        <translation>ファイル: ダンプ、プロジェクト、配線計画、topology.conf…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>What is deployed: %1</source>
        <translation>デプロイ済み: %1</translation>
    </message>
    <message>
        <source>Snapshot: %1</source>
        <translation>スナップショット: %1</translation>
    </message>
    <message>
        <source>Connection: %1</source>
        <translation>接続: %1</translation>
    </message>
    <message>
        <source>Leaves, domains and racks are paired by their nodes, whatever they are called. What only one side knows is not compared.</source>
        <translation>リーフ、ドメイン、ラックは、名前ではなく所属ノードで対応付けます。片側にしかない情報は比較しません。</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>%1 と比較中…</translation>
    </message>
    <message>
        <source>Nothing was compared.</source>
        <translation>何も比較していません。</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>Open one or more sources</source>
        <translation>ソースを開く (複数可)</translation>
    </message>
    <message>
        <source>Add a source or a name map</source>
        <translation>ソースまたは名前マップを追加</translation>
    </message>
    <message>
        <source>Validate a topology.conf or topology.yaml</source>
        <translation>topology.conf または topology.yaml を検証</translation>
    </message>
    <message>
        <source>Building the cluster…</source>
        <translation>クラスタを構築中…</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>Rackwright projects (*.rackwright)</source>
        <translation>Rackwright プロジェクト (*.rackwright)</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>プロジェクトは保存されませんでした。</translation>
    </message>
    <message>
        <source>Save your changes as a project first?</source>
        <translation>先に変更をプロジェクトとして保存しますか?</translation>
    </message>
    <message>
        <source>Choose the file that an apply saved</source>
        <translation>適用時に保存されたファイルを選択</translation>
    </message>
    <message>
        <source>Following %1.</source>
        <translation>%1 に追従しています。</translation>
    </message>
    <message>
        <source>Lost the cluster, and trying again: %1</source>
        <translation>クラスタとの接続が切れたため、再試行しています: %1</translation>
    </message>
    <message>
        <source>The cluster cannot be followed.</source>
        <translation>クラスタに追従できません。</translation>
    </message>
    <message>
        <source>Labels that give the topology</source>
        <translation>トポロジを示すラベル</translation>
    </message>
    <message>
        <source>&amp;Leaf</source>
        <translation>リーフ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Spine</source>
        <translation>スパイン(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Core</source>
        <translation>コア(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Above that</source>
        <translation>その上位(&amp;A)</translation>
    </message>
    <message>
        <source>NVLink &amp;domain</source>
        <translation>NVLink ドメイン(&amp;D)</translation>
    </message>
    <message>
        <source>Choose label keys</source>
        <translation>ラベルキーを選択</translation>
    </message>
    <message>
        <source>Nothing was undone.</source>
        <translation>何も取り消していません。</translation>
    </message>
    <message>
        <source>To log in to %1, the kubeconfig runs this program:

%2

Allow it only if you trust that kubeconfig.</source>
        <translation>%1 にログインするため、kubeconfig は次のプログラムを実行します:

%2

この kubeconfig を信頼できる場合のみ許可してください。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>システムの言語</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>今すぐ再起動</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>Explore a GPU cluster&apos;s topology, try jobs on it, and export it.

Example:
  rackwright fabric.ibnetdiscover --view fabric</source>
        <translation>GPU クラスタのトポロジを探索し、ジョブを試し、エクスポートします。

例:
  rackwright fabric.ibnetdiscover --view fabric</translation>
    </message>
    <message>
        <source>Files or web addresses to open and merge.</source>
        <translation>開いてマージするファイルまたは Web アドレス。</translation>
    </message>
    <message>
        <source>Open the demo cluster.</source>
        <translation>デモクラスタを開きます。</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light または dark。</translation>
    </message>
    <message>
        <source>en, de, ja or zh_CN.</source>
        <translation>en、de、ja、zh_CN のいずれか。</translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1600x900.</source>
        <translation>ウィンドウのサイズ (例: 1600x900)。</translation>
    </message>
    <message>
        <source>Save the window once it is complete, and exit.</source>
        <translation>描画の完了後にウィンドウを保存して終了します。</translation>
    </message>
    <message>
        <source>--theme must be light or dark</source>
        <translation>--theme には light または dark を指定してください</translation>
    </message>
    <message>
        <source>--language must be en, de, ja or zh_CN</source>
        <translation>--language には en、de、ja、zh_CN のいずれかを指定してください</translation>
    </message>
    <message>
        <source>give either --demo or sources</source>
        <translation>--demo とソースはどちらか一方を指定してください</translation>
    </message>
    <message>
        <source>--size must be WIDTHxHEIGHT, each from 100 to 9999, such as 1600x900</source>
        <translation>--size には WIDTHxHEIGHT をそれぞれ 100 から 9999 で指定してください (例: 1600x900)</translation>
    </message>
    <message>
        <source>there is no display; run it in a desktop session, or use --screenshot FILE.png or rackwright-cli</source>
        <translation>ディスプレイがありません。デスクトップセッションで実行するか、--screenshot FILE.png または rackwright-cli を使ってください</translation>
    </message>
    <message>
        <source>Saved %1, and kept the earlier file as %2</source>
        <translation>%1 を保存し、以前のファイルを %2 として残しました</translation>
    </message>
    <message>
        <source>Nothing was read. The open cluster is unchanged.</source>
        <translation>何も読み込んでいません。開いているクラスタは変わりません。</translation>
    </message>
    <message>
        <source>Nothing was read.</source>
        <translation>何も読み込んでいません。</translation>
    </message>
    <message>
        <source>Not every source could be read again. Each that failed keeps its last good snapshot, marked stale.</source>
        <translation>一部のソースを再読み込みできませんでした。失敗したソースは、前回の正常なスナップショットを古いデータとして保持します。</translation>
    </message>
    <message>
        <source>%1 (following)</source>
        <translation>%1 (追従中)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>マニュアル内を検索 (英語)</translation>
    </message>
    <message>
        <source>%1 is not part of the manual.</source>
        <translation>%1 はマニュアルに含まれていません。</translation>
    </message>
    <message>
        <source>Pages that have it: %1</source>
        <translation>該当するページ: %1</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>復元中…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>Building the demo…</source>
        <translation>デモを構築中…</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>Refresh %1</source>
        <translation>%1 を更新</translation>
    </message>
    <message>
        <source>job-%1</source>
        <translation>job-%1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 を配置</translation>
    </message>
    <message>
        <source>Make room for %1</source>
        <translation>%1 の空きを作る</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 を編集</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>%1 のサイズを変更</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
    <message>
        <source>&amp;Pods</source>
        <translation>Pod 数(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Nodes</source>
        <translation>ノード数(&amp;N)</translation>
    </message>
    <message>
        <source>Requeue %1</source>
        <translation>%1 を再キュー</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Let %1 move</source>
        <translation>%1 の移動を許可</translation>
    </message>
    <message>
        <source>Keep %1 in place</source>
        <translation>%1 の移動を禁止</translation>
    </message>
    <message>
        <source>Use spares for %1</source>
        <translation>%1 に予備を使用</translation>
    </message>
    <message>
        <source>Reorder the queue</source>
        <translation>キューを並べ替え</translation>
    </message>
    <message>
        <source>Place the queue</source>
        <translation>キューを配置</translation>
    </message>
    <message>
        <source>None is left waiting.</source>
        <translation>待機中のジョブは残っていません。</translation>
    </message>
    <message>
        <source>Still waiting: %1.</source>
        <translation>引き続き待機中: %1。</translation>
    </message>
    <message>
        <source>Placed %1.</source>
        <translation>%1を配置しました。</translation>
    </message>
    <message>
        <source>Clear the queue</source>
        <translation>キューをクリア</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Rackwright ended without saving your work on %1. There is a copy from %2.</source>
        <translation>%1 での作業を保存せずに Rackwright が終了しました。%2 時点のコピーがあります。</translation>
    </message>
    <message>
        <source>%1, scenario %2, %3</source>
        <translation>%1、シナリオ %2、%3</translation>
    </message>
    <message>
        <source>Jobs that still fit</source>
        <translation>まだ収まるジョブ</translation>
    </message>
    <message>
        <source>Save the capacity report</source>
        <translation>キャパシティレポートを保存</translation>
    </message>
    <message>
        <source>Rename the scenario</source>
        <translation>シナリオの名前を変更</translation>
    </message>
    <message>
        <source>A scenario already has that name.</source>
        <translation>同じ名前のシナリオがすでにあります。</translation>
    </message>
    <message>
        <source>Scenario %1</source>
        <translation>シナリオ %1</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>What was tried</source>
        <translation>試した条件</translation>
    </message>
    <message>
        <source>Default: the usual ones. Or: 16; 8:4,32:16; none</source>
        <translation>デフォルト: 標準的なルール。指定例: 16; 8:4,32:16; none</translation>
    </message>
    <message>
        <source>Default: as now. Or: 32; 40</source>
        <translation>デフォルト: 現状どおり。指定例: 32; 40</translation>
    </message>
    <message>
        <source>Segment rules</source>
        <translation>セグメントルール</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Lines to deploy</source>
        <translation>デプロイする設定行</translation>
    </message>
    <message>
        <source>Nothing was simulated.</source>
        <translation>何もシミュレーションしていません。</translation>
    </message>
    <message>
        <source>The mix of jobs</source>
        <translation>ジョブ構成</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Jobs by size</source>
        <translation>サイズ別のジョブ</translation>
    </message>
    <message>
        <source>Segment (0 for none)</source>
        <translation>セグメント (0 はなし)</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Each row needs three whole numbers, or none.</source>
        <translation>各行には整数を 3 つ入力するか、すべて空欄にしてください。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>パッキング</translation>
    </message>
    <message>
        <source>Packing by policy</source>
        <translation>ポリシー別のパッキング</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>CSV with cpu_milli, memory_mib, num_gpu and gpu_milli</source>
        <translation>cpu_milli、memory_mib、num_gpu、gpu_milli を含む CSV</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>対応付け</translation>
    </message>
    <message>
        <source>Optional: gres.conf, or the output of nvidia-smi topo -m</source>
        <translation>任意: gres.conf、または nvidia-smi topo -m の出力</translation>
    </message>
    <message>
        <source>% of the GPUs</source>
        <translation>% (全 GPU 比)</translation>
    </message>
    <message>
        <source>The list as it is</source>
        <translation>リストのまま</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>要求量</translation>
    </message>
    <message>
        <source>Nothing was packed.</source>
        <translation>何もパッキングしていません。</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>表示内容</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Advisor</source>
        <translation>アドバイザー</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行結果</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>集計</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Delete runs</source>
        <translation>実行結果を削除</translation>
    </message>
    <message>
        <source>Make a moment a scenario</source>
        <translation>ある時点をシナリオ化</translation>
    </message>
    <message>
        <source>To the last job</source>
        <translation>最後のジョブまで</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>自動生成</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>ファイルから</translation>
    </message>
    <message>
        <source>CSV, sacct or SWF</source>
        <translation>CSV、sacct、SWF</translation>
    </message>
    <message>
        <source>As its header says</source>
        <translation>ヘッダーに従う</translation>
    </message>
    <message>
        <source>Edit the mix…</source>
        <translation>構成を編集…</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日数</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>ウォームアップ</translation>
    </message>
    <message>
        <source>h</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>障害</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>At a rate</source>
        <translation>割合を指定</translation>
    </message>
    <message>
        <source>Nodes down</source>
        <translation>ノードのダウン</translation>
    </message>
    <message>
        <source>CSV: node, down_s, up_s</source>
        <translation>CSV: node, down_s, up_s</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>its own choice of nodes</source>
        <translation>Slurm 自身のノード選択</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>セグメント</translation>
    </message>
    <message>
        <source>As the jobs ask</source>
        <translation>ジョブの要求どおり</translation>
    </message>
    <message>
        <source>none, one size such as 16, or FROM:SEGMENT pairs such as 8:4,32:16</source>
        <translation>none、16 のような単一サイズ、または 8:4,32:16 のような FROM:SEGMENT の組</translation>
    </message>
    <message>
        <source>Backfill depth</source>
        <translation>バックフィルの深さ</translation>
    </message>
    <message>
        <source>The jobs that a pass examines, like Slurm&apos;s bf_max_job_test</source>
        <translation>1 回のパスで調べるジョブ数 (Slurm の bf_max_job_test に相当)</translation>
    </message>
    <message>
        <source>What-ifs that Slurm lacks</source>
        <translation>Slurm にない What-if</translation>
    </message>
    <message>
        <source>keep large slots whole</source>
        <translation>大きなスロットを崩さない</translation>
    </message>
    <message>
        <source>the fullest block first</source>
        <translation>最も埋まったブロックを優先</translation>
    </message>
    <message>
        <source>ignore topology</source>
        <translation>トポロジを無視</translation>
    </message>
    <message>
        <source>Move small jobs to make room</source>
        <translation>小さなジョブを移動して空きを作る</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>予備</translation>
    </message>
    <message>
        <source>None: requeue</source>
        <translation>なし: 再キュー</translation>
    </message>
    <message>
        <source>A failed node is swapped within its block. With 0, only for one that happens to be free.</source>
        <translation>障害ノードをブロック内で交換します。0 の場合は、たまたま空いているノードとのみ交換します。</translation>
    </message>
    <message>
        <source>Restart cost</source>
        <translation>再起動のコスト</translation>
    </message>
    <message>
        <source>choose the file that the jobs or the failures come from</source>
        <translation>ジョブまたは障害の読み込み元ファイルを選択してください</translation>
    </message>
    <message>
        <source>the warm-up must be shorter than the run</source>
        <translation>ウォームアップは実行期間より短くしてください</translation>
    </message>
    <message>
        <source>tick at least one policy</source>
        <translation>ポリシーを 1 つ以上チェックしてください</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation>%1 をドレイン</translation>
    </message>
    <message>
        <source>Fail %1</source>
        <translation>%1 を障害にする</translation>
    </message>
    <message>
        <source>Reserve %1</source>
        <translation>%1 を予約</translation>
    </message>
    <message>
        <source>Count %1 as free</source>
        <translation>%1 を空きとみなす</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1 を復旧</translation>
    </message>
    <message>
        <source>Remove racks</source>
        <translation>ラックを削除</translation>
    </message>
    <message>
        <source>Change the cables of %1</source>
        <translation>%1 のケーブルを変更</translation>
    </message>
    <message>
        <source>&amp;Rack</source>
        <translation>ラック(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Domain</source>
        <translation>ドメイン(&amp;D)</translation>
    </message>
    <message>
        <source>This puts %1 in %2, which is new.</source>
        <translation>%1 を新規の %2 に所属させます。</translation>
    </message>
    <message>
        <source>This puts %1 in %2.</source>
        <translation>%1 を %2 に所属させます。</translation>
    </message>
    <message>
        <source>Choose one, or type a new name.</source>
        <translation>選択するか、新しい名前を入力してください。</translation>
    </message>
    <message>
        <source>Rack power</source>
        <translation>ラックの電力</translation>
    </message>
    <message>
        <source>kW</source>
        <translation>kW</translation>
    </message>
    <message>
        <source>&amp;Budget of a rack</source>
        <translation>ラックの電力枠(&amp;B)</translation>
    </message>
    <message>
        <source>A busy &amp;node</source>
        <translation>使用中のノード(&amp;N)</translation>
    </message>
    <message>
        <source>For each rack in the selection. A node&apos;s figure includes its share of the rack&apos;s switches.</source>
        <translation>選択範囲の各ラックに適用します。ノードの値には、ラック内スイッチの按分を含みます。</translation>
    </message>
    <message>
        <source>Set rack power</source>
        <translation>ラックの電力を設定</translation>
    </message>
    <message>
        <source>Change the preview&apos;s topology</source>
        <translation>プレビューのトポロジを変更</translation>
    </message>
    <message>
        <source>this source cannot be removed, because no other source has any hosts</source>
        <translation>ほかのソースにホストがないため、削除できません</translation>
    </message>
    <message>
        <source>The connection is saved without its secret.</source>
        <translation>接続はシークレットなしで保存されました。</translation>
    </message>
    <message>
        <source>%1 needs a newer Rackwright.</source>
        <translation>%1 には新しい Rackwright が必要です。</translation>
    </message>
    <message>
        <source>&amp;Edit, test or save its replies...</source>
        <translation>編集・テスト・応答の保存(&amp;E)…</translation>
    </message>
    <message>
        <source>Choose &amp;columns...</source>
        <translation>列を選択(&amp;C)…</translation>
    </message>
    <message>
        <source>Remove it &amp;from the project</source>
        <translation>プロジェクトから削除(&amp;F)</translation>
    </message>
    <message>
        <source>The fabric that schedules</source>
        <translation>スケジューリングに使うファブリック</translation>
    </message>
    <message>
        <source>Whichever gives each host most bandwidth: now %1</source>
        <translation>ホストあたりの帯域幅が最大のもの: 現在は %1</translation>
    </message>
    <message>
        <source>Choose the fabric</source>
        <translation>ファブリックを選択</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>Colour by state</source>
        <translation>状態で色分け</translation>
    </message>
    <message>
        <source>Colour by job</source>
        <translation>ジョブで色分け</translation>
    </message>
    <message>
        <source>Colour by user</source>
        <translation>ユーザーで色分け</translation>
    </message>
    <message>
        <source>Colour by partition</source>
        <translation>パーティションで色分け</translation>
    </message>
    <message>
        <source>Colour by domain</source>
        <translation>ドメインで色分け</translation>
    </message>
    <message>
        <source>Colour by leaf</source>
        <translation>リーフで色分け</translation>
    </message>
    <message>
        <source>Colour by power</source>
        <translation>電力で色分け</translation>
    </message>
    <message>
        <source>Colour by origin</source>
        <translation>情報源で色分け</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>See a GPU cluster, try a job on it, and export a topology that Slurm accepts.</source>
        <translation>GPU クラスタを可視化し、ジョブを試し、Slurm が受け付けるトポロジをエクスポートします。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使った項目</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>%1 を指定</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>%1 を解除</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1、または%2</translation>
    </message>
    <message>
        <source>It would start now %1.</source>
        <translation>次の条件なら今すぐ開始できます: %1。</translation>
    </message>
    <message>
        <source>New cable: %1 to %2</source>
        <translation>新しいケーブル: %1 ～ %2</translation>
    </message>
    <message>
        <source>New switch %1, with %2</source>
        <translation>新しいスイッチ %1 (%2)</translation>
    </message>
    <message>
        <source>Switch %1 is gone, with %2</source>
        <translation>スイッチ %1 がなくなりました (%2)</translation>
    </message>
    <message>
        <source>%1 to %2 now runs at %3, not %4</source>
        <translation>%1 ～ %2 の速度が %4 から %3 に変わりました</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3</source>
        <translation>%1 が %2 から %3 に移りました</translation>
    </message>
    <message>
        <source>Cable gone: %1 to %2</source>
        <translation>なくなったケーブル: %1 ～ %2</translation>
    </message>
    <message>
        <source>there is no host name on %1, such as %2; those hosts are not scheduled or exported until a name map gives their names</source>
        <translation>%1にホスト名がありません (%2 など)。名前マップで名前を与えるまで、これらのホストはスケジューリングもエクスポートもされません</translation>
    </message>
    <message>
        <source>only an instance id or address is known for %1, such as %2, and a scheduler needs host names; add the cloud&apos;s list of instances, or a name map</source>
        <translation>%1はインスタンス ID またはアドレスしかわかりません (%2 など)。スケジューラにはホスト名が必要です。クラウドのインスタンス一覧または名前マップを追加してください</translation>
    </message>
    <message>
        <source>no switch is known for %1 of %2: %3</source>
        <translation>%2のうち %1 ノードのスイッチが不明です: %3</translation>
    </message>
    <message>
        <source>no NVLink domain is known for %1 of %2, so a scheduler with that level ignores them: %3</source>
        <translation>%2のうち %1 ノードの NVLink ドメインが不明なため、そのレベルを使うスケジューラはこれらを無視します: %3</translation>
    </message>
    <message>
        <source>no NVLink domain is known for %1 of %2, so under topology/block no job combines them with nodes that have one: %3</source>
        <translation>%2のうち %1 ノードの NVLink ドメインが不明なため、topology/block ではドメインのあるノードと同じジョブで使えません: %3</translation>
    </message>
    <message>
        <source>no cable joins %1 to the rest of the fabric, so %2 cannot share a job with it: %3. Check the uplinks</source>
        <translation>%1 をファブリックの他の部分につなぐケーブルがないため、%2は他の部分と同じジョブで使えません: %3。アップリンクを確認してください</translation>
    </message>
    <message>
        <source>the hosts are on several fabrics with the same bandwidth per host, so it is only a guess that scheduling should follow %1, not %2. To decide, use Choose the fabric or --fabric</source>
        <translation>ホストは帯域幅が同じ複数のファブリックに接続されているため、%2 ではなく %1 でスケジューリングするのは推測です。確定するには「ファブリックを選択」または --fabric を使ってください</translation>
    </message>
    <message>
        <source>the hosts are on several fabrics; scheduling follows %1, not %2, because it gives each host the most bandwidth and so is probably the compute fabric. To change that, use Choose the fabric or --fabric</source>
        <translation>ホストは複数のファブリックに接続されています。ホストあたりの帯域幅が最大の %1 を計算用ファブリックとみなし、%2 ではなくこちらでスケジューリングします。変更するには「ファブリックを選択」または --fabric を使ってください</translation>
    </message>
    <message>
        <source>hosts are on several fabrics; as you chose, scheduling follows %1, not %2</source>
        <translation>ホストは複数のファブリックに接続されています。選択に従い、%2 ではなく %1 でスケジューリングします</translation>
    </message>
    <message>
        <source>no cable joins %1, so no job spans them under topology/tree</source>
        <translation>%1 を相互につなぐケーブルがないため、topology/tree ではジョブがこれらをまたげません</translation>
    </message>
    <message>
        <source>the switch tree is built from the cables, not taken from %1; to preview jobs with that source&apos;s tree, open it alone</source>
        <translation>スイッチツリーは %1 ではなく配線に従います。そのツリーでプレビューするには、そのソースだけを開いてください</translation>
    </message>
    <message>
        <source>partition %1 uses the topology &quot;%2&quot;, which no source defines, so it is previewed with the default one; add topology.yaml</source>
        <translation>パーティション %1 はトポロジ「%2」を使いますが、どのソースにも定義がないため、デフォルトのトポロジでプレビューします。topology.yaml を追加してください</translation>
    </message>
    <message>
        <source>this source could not be read again, so its last good snapshot (%1) is kept: %2</source>
        <translation>再読み込みに失敗したため、前回の正常なスナップショット (%1) を保持しています: %2</translation>
    </message>
    <message>
        <source>the fabric is shown as this plan has it; add a dump to see it as it is cabled</source>
        <translation>ファブリックはこの計画のとおりに表示しています。実際の配線を見るにはダンプを追加してください</translation>
    </message>
    <message>
        <source>Kueue or KAI, over the levels %1</source>
        <translation>Kueue または KAI (レベル: %1)</translation>
    </message>
    <message>
        <source>Slurm %1 topology/%2</source>
        <translation>Slurm %1 topology/%2</translation>
    </message>
    <message>
        <source>%1, as Slurm has it in &quot;%2&quot;</source>
        <translation>%1 (Slurm の「%2」の定義どおり)</translation>
    </message>
    <message>
        <source>%1, as no source gives a topology</source>
        <translation>%1 (トポロジを示すソースがないため)</translation>
    </message>
    <message>
        <source>%1, as the file states it</source>
        <translation>%1 (ファイルの記述どおり)</translation>
    </message>
    <message>
        <source>%1, as it would be exported</source>
        <translation>%1 (エクスポートされる内容どおり)</translation>
    </message>
    <message>
        <source>No domain for %1 of %2</source>
        <translation>%2中 %1 ノードのドメインなし</translation>
    </message>
    <message>
        <source>No switch for %1 of %2</source>
        <translation>%2中 %1 ノードのスイッチなし</translation>
    </message>
    <message>
        <source>No rack for %1 of %2</source>
        <translation>%2中 %1 ノードのラックなし</translation>
    </message>
    <message>
        <source>Does not list %1 of %2</source>
        <translation>%2中 %1 ノードの記載なし</translation>
    </message>
    <message>
        <source>Covers %1</source>
        <translation>対象: %1</translation>
    </message>
    <message>
        <source>However the movable jobs are arranged, they and this job do not all fit with their segments whole.</source>
        <translation>移動可能なジョブをどう配置しても、それらとこのジョブのすべてをセグメントを崩さずに収めることはできません。</translation>
    </message>
    <message>
        <source>It needs %1 and only %2 are free, so a job has to end first.</source>
        <translation>%1が必要ですが空きは %2 ノードのみのため、先にジョブが終了する必要があります。</translation>
    </message>
    <message>
        <source>It would not start even without any of the movable jobs. %1</source>
        <translation>移動可能なジョブがすべてなくても開始できません。%1</translation>
    </message>
    <message>
        <source>It starts now; nothing has to move.</source>
        <translation>今すぐ開始できます。移動は不要です。</translation>
    </message>
    <message>
        <source>Restart %1 on other nodes, moving %2.</source>
        <translation>%1を別のノードで再起動し、%2を移動します。</translation>
    </message>
    <message>
        <source>That is proven minimal.</source>
        <translation>これが最小であることは証明済みです。</translation>
    </message>
    <message>
        <source>That is not proven minimal; no plan moves fewer than %1.</source>
        <translation>これが最小とは証明されていません。移動が %1 ノード未満の計画は存在しません。</translation>
    </message>
    <message>
        <source>No plan was found in which every moved job fits elsewhere, though one may exist.</source>
        <translation>移動するジョブがすべて別の場所に収まる計画は見つかりませんでしたが、存在する可能性はあります。</translation>
    </message>
    <message>
        <source>NVLink domain</source>
        <translation>NVLink ドメイン</translation>
    </message>
    <message>
        <source>rack</source>
        <translation>ラック</translation>
    </message>
    <message>
        <source>New, %1: %2</source>
        <translation>新規 (%1): %2</translation>
    </message>
    <message>
        <source>Gone, %1: %2</source>
        <translation>消失 (%1): %2</translation>
    </message>
    <message>
        <source>Now in %1 %2, and not in any before: %3</source>
        <translation>所属なしから %1 %2 の所属に: %3</translation>
    </message>
    <message>
        <source>No longer in %1 %2, or any other: %3</source>
        <translation>%1 %2 の所属から所属なしに: %3</translation>
    </message>
    <message>
        <source>Moved from %1 %2 to %3: %4</source>
        <translation>%1が %2 から %3 に変更: %4</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>リーフ</translation>
    </message>
    <message>
        <source>switch group</source>
        <translation>スイッチグループ</translation>
    </message>
    <message>
        <source>The number of fabric tiers changed from %2 to %1</source>
        <translation>ファブリックでノードをまとめる階層数が %2 から %1 に変わりました</translation>
    </message>
    <message>
        <source>BlockSizes changes from &quot;%1&quot; to &quot;%2&quot;</source>
        <translation>BlockSizes が「%1」から「%2」に変わります</translation>
    </message>
    <message>
        <source>In a block that has a new position, which changes where large jobs go: %1</source>
        <translation>位置が変わったブロックに属しており、大きなジョブの配置先が変わります: %1</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>リーフ</translation>
    </message>
    <message>
        <source>upper tiers</source>
        <translation>上位階層</translation>
    </message>
    <message>
        <source>racks</source>
        <translation>ラック</translation>
    </message>
    <message>
        <source>cables</source>
        <translation>ケーブル</translation>
    </message>
    <message>
        <source>planned cables</source>
        <translation>計画上のケーブル</translation>
    </message>
    <message>
        <source>No difference in %1.</source>
        <translation>%1に差分はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s), comparing %1.</source>
        <translation>
            <numerusform>%1を比較し、%Ln 件の差分があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>No source lists the pods that run, so this assumes that there are none.</source>
        <translation>実行中の Pod を示すソースがないため、Pod はないものと仮定します。</translation>
    </message>
    <message>
        <source>only preferring one %1</source>
        <translation>同一 %1 を必須ではなく優先に変更</translation>
    </message>
    <message>
        <source>in one %1</source>
        <translation>同一 %1 内</translation>
    </message>
    <message>
        <source>in slices of %1</source>
        <translation>%1 個ずつのスライスに分割</translation>
    </message>
    <message>
        <source>Largest job: the most nodes that Slurm would give one job now, in segments of the chosen size or without segments.</source>
        <translation>最大ジョブ: Slurm が現在 1 つのジョブに割り当てられる最大ノード数です (選択したサイズのセグメント、またはセグメントなし)。</translation>
    </message>
    <message>
        <source>Span: the NVLink domains and leaf groups that hold a job&apos;s nodes, and the switches on the paths between them.</source>
        <translation>スパン: ジョブのノードを含む NVLink ドメインとリーフグループ、およびそれらの間の経路上のスイッチです。</translation>
    </message>
    <message>
        <source>Worst hop count: the switches that a packet crosses between a job&apos;s two furthest nodes, NVLink aside.</source>
        <translation>最大ホップ数: ジョブの最も離れた 2 ノード間でパケットが通過するスイッチの数です (NVLink を除く)。</translation>
    </message>
    <message>
        <source>Narrowest bandwidth: the least that a node gets through the fabric when the job&apos;s nodes on either side of a switch group&apos;s uplinks exchange data in pairs. Other jobs&apos; traffic is not counted.</source>
        <translation>最小帯域幅: スイッチグループのアップリンクを挟んだジョブのノードどうしがペアで通信するとき、1 ノードがファブリックで得られる最小の帯域幅です。他のジョブの通信は考慮しません。</translation>
    </message>
    <message>
        <source>Power: an estimate in which a node with a job draws its rated power, an idle one 20% of that, and one that is down nothing.</source>
        <translation>電力: ジョブのあるノードは定格電力、アイドルのノードはその 20%、ダウンしたノードは 0 とした概算です。</translation>
    </message>
    <message>
        <source>Usable nodes: those that whole segments of one size can use, with each segment inside one block.</source>
        <translation>使用可能ノード: 各セグメントを 1 つのブロックに収めたとき、同じサイズの完全なセグメントで使用できるノードです。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more slot(s) of %1</source>
        <translation>
            <numerusform>%1のスロット %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 (%2内)</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1 (%2配下)</translation>
    </message>
    <message>
        <source>A segment is counted within one block, so its size must be from 1 to %1.</source>
        <translation>セグメントは 1 つのブロック内で数えるため、サイズは 1 から %1 にしてください。</translation>
    </message>
    <message>
        <source>With %1 of the nodes down, segments of %2 can use %3.</source>
        <translation>ノードの %1 がダウンした場合、セグメントサイズ %2 では %3を使用できます。</translation>
    </message>
    <message>
        <source>With %1 of the nodes down, segments of %2 can use %3 and segments of %4 can use %5.</source>
        <translation>ノードの %1 がダウンした場合、セグメントサイズ %2 では %3、セグメントサイズ %4 では %5 ノードを使用できます。</translation>
    </message>
    <message>
        <source>That is %1 more.</source>
        <translation>前者が %1 多くなります。</translation>
    </message>
    <message>
        <source>Below %1 down, the advantage reverses.</source>
        <translation>ダウン率が %1 を下回ると、優劣が逆転します。</translation>
    </message>
    <message>
        <source>Above %1 down, the advantage reverses.</source>
        <translation>ダウン率が %1 を上回ると、優劣が逆転します。</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>stranded</source>
        <translation>端数</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>予約済み</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>障害</translation>
    </message>
    <message>
        <source>drained</source>
        <translation>ドレイン済み</translation>
    </message>
    <message>
        <source>down</source>
        <translation>ダウン</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>User</source>
        <translation>ユーザー</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>ラック</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>ドメイン</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>リーフ</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>パーティション</translation>
    </message>
    <message>
        <source>running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>セグメント</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>ドメイン</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>リーフ</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>ホップ数</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gb/s</translation>
    </message>
    <message>
        <source>Movable</source>
        <translation>移動可</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>No topology</source>
        <translation>トポロジなし</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>端数</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>ダウン</translation>
    </message>
    <message>
        <source>kW, estimated</source>
        <translation>概算電力 (kW)</translation>
    </message>
    <message>
        <source>Budget, kW</source>
        <translation>電力枠 (kW)</translation>
    </message>
    <message>
        <source>Job id</source>
        <translation>ジョブ ID</translation>
    </message>
    <message>
        <source>From</source>
        <translation>移動元</translation>
    </message>
    <message>
        <source>To</source>
        <translation>移動先</translation>
    </message>
    <message>
        <source>Nodes down, %</source>
        <translation>ノードのダウン率 (%)</translation>
    </message>
    <message>
        <source>Free nodes</source>
        <translation>空きノード</translation>
    </message>
    <message>
        <source>Stranded nodes, for segments of %1</source>
        <translation>端数ノード (セグメント %1)</translation>
    </message>
    <message>
        <source>Largest job, in segments of %1</source>
        <translation>最大ジョブ (セグメント %1)</translation>
    </message>
    <message>
        <source>Largest job, without segments</source>
        <translation>最大ジョブ (セグメントなし)</translation>
    </message>
    <message>
        <source>Waiting jobs that would start</source>
        <translation>開始できる待機ジョブ</translation>
    </message>
    <message>
        <source>Jobs that would go on waiting</source>
        <translation>待機が続くジョブ</translation>
    </message>
    <message>
        <source>Jobs of %1 that fit</source>
        <translation>収まるジョブ数 (%1)</translation>
    </message>
    <message>
        <source>%1 free, %2 busy, %3 down</source>
        <translation>空き %1、使用中 %2、ダウン %3</translation>
    </message>
    <message>
        <source>%1, %2 of unknown use</source>
        <translation>%1、使用状況不明 %2</translation>
    </message>
    <message>
        <source>%1 per node</source>
        <translation>ノードあたり %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ソース: %1</translation>
    </message>
    <message>
        <source>the sources have only one fabric, and no switch &quot;%1&quot;</source>
        <translation>ソースにあるファブリックは 1 つのみで、「%1」というスイッチはありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a switch, or the source of one fabric. The fabrics are %2</source>
        <translation>「%1」はスイッチでも、単一ファブリックのソースでもありません。ファブリックは次のとおりです: %2</translation>
    </message>
    <message>
        <source>the data from this live source is %1; refresh it</source>
        <translation>このライブソースの情報は %1のものです。更新してください</translation>
    </message>
    <message>
        <source>this file is %1, and the cluster may have changed since</source>
        <translation>%1の情報のため、その後クラスタが変わっている可能性があります</translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 links that similar hosts have</source>
        <translation>%1 のリンクは %2 本ですが、同等のホストには %3 本あります</translation>
    </message>
    <message>
        <source>the hosts under %1 have %2 links each, but similar hosts have %3 (missing: %4): %5. Check whether the missing leaf switch is off, or cut off from the spines</source>
        <translation>%1 配下のホストのリンクは各 %2 本ですが、同等のホストには %3 本あります (不足: %4): %5。そのリーフが停止していないか、スパインから切り離されていないか確認してください</translation>
    </message>
    <message>
        <source>the cables of %1 and %2 are swapped</source>
        <translation>%1 と %2 のケーブルが入れ替わっています</translation>
    </message>
    <message>
        <source>%1 is on the right rail, but on the wrong leaf</source>
        <translation>%1 のレールは正しいですが、リーフが違います</translation>
    </message>
    <message>
        <source>%1 is on the wrong switch</source>
        <translation>%1 の接続先スイッチが違います</translation>
    </message>
    <message>
        <source>%1 is on the wrong rail</source>
        <translation>%1 のレールが違います</translation>
    </message>
    <message>
        <source>a link of %1 runs at %2, but similar links run at %3</source>
        <translation>%1 のリンクの 1 本が %2 で動作していますが、同等のリンクは %3 です</translation>
    </message>
    <message>
        <source>several links of %1 run at about %2, but similar links run at %3</source>
        <translation>%1 の複数のリンクが %2 程度で動作していますが、同等のリンクは %3 です</translation>
    </message>
    <message>
        <source>NVLink domain %1 is in rack %2, except for %3, in %4. Check the rack and the domain that the sources give those nodes</source>
        <translation>NVLink ドメイン %1 はラック %2 にありますが、%3 だけは %4 にあります。ソースが示すラックとドメインを確認してください</translation>
    </message>
    <message>
        <source>NVLink domain %1 is under %2, except for %3, under %4. Check the cables of those nodes, and the domain that the source gives them</source>
        <translation>NVLink ドメイン %1 は %2 の配下にありますが、%3 だけは %4 の配下です。ケーブルと、ソースが示すドメインを確認してください</translation>
    </message>
    <message>
        <source>Check whether two domains report one id, or the source is out of date</source>
        <translation>2 つのドメインが同じ ID を報告していないか、ソースが古くないか確認してください</translation>
    </message>
    <message>
        <source>Check for trays that are off, or that have not joined the NVLink fabric</source>
        <translation>停止中のトレイや、NVLink ファブリックに参加していないトレイがないか確認してください</translation>
    </message>
    <message>
        <source>NVLink domain %1 has %2, but the usual number is %3. %4</source>
        <translation>NVLink ドメイン %1 は %2ですが、同等のドメインは %3 ノードです。%4</translation>
    </message>
    <message>
        <source>%1 have more nodes than the usual %2: %3. %4</source>
        <translation>%1でノード数が通常の %2 より多くなっています: %3。%4</translation>
    </message>
    <message>
        <source>%1 have fewer nodes than the usual %2: %3. %4</source>
        <translation>%1でノード数が通常の %2 より少なくなっています: %3。%4</translation>
    </message>
    <message>
        <source>this source puts %1 under leaf switches that they are not cabled to: %2. Export the topology again, or check their cables</source>
        <translation>このソースでは、%1が実際の配線先とは別のリーフの配下にあります: %2。トポロジをエクスポートし直すか、ケーブルを確認してください</translation>
    </message>
    <message>
        <source>this source does not list %1 that other sources have: %2. Check whether it is out of date</source>
        <translation>他のソースにある %1が記載されていません: %2。古くなっていないか確認してください</translation>
    </message>
    <message>
        <source>%1 has %2, but its label %3 says %4. Report it to the cloud provider</source>
        <translation>%1 は実際には %2 ですが、ラベル %3 では %4 となっています。プロバイダーに報告してください</translation>
    </message>
    <message>
        <source>none of the plan&apos;s %1 is in the fabric; check that both name their devices alike</source>
        <translation>計画にある %1はいずれもファブリックにありません。両者でデバイス名が一致しているか確認してください</translation>
    </message>
    <message>
        <source>%1 is not cabled as planned</source>
        <translation>%1 の配線が計画と異なります</translation>
    </message>
    <message>
        <source>a planned cable of %1 is absent</source>
        <translation>%1 の計画上のケーブルがありません</translation>
    </message>
    <message>
        <source>the plan lacks %1 that the fabric has, such as %2</source>
        <translation>ファブリックにある %1が計画にありません (%2 など)</translation>
    </message>
    <message>
        <source>The fix list has all %1</source>
        <translation>全件 (%1) は修正リストにあります</translation>
    </message>
    <message>
        <source>an uplink of %1 goes to a different switch than the uplinks of similar switches do</source>
        <translation>%1 のアップリンクの 1 本が、同等のスイッチとは別のスイッチにつながっています</translation>
    </message>
    <message>
        <source>%1 has %2 links down and %3 up, while similar switches have %4 down and %5 up, so jobs there get less bandwidth. Add uplinks, or move hosts to another switch</source>
        <translation>%1 はダウンリンク %2 本、アップリンク %3 本ですが、同等のスイッチは %4 本と %5 本のため、ここのジョブは帯域幅が小さくなります。アップリンクを追加するか、ホストを同等のスイッチに移してください</translation>
    </message>
    <message>
        <source>%1 is cabled to itself</source>
        <translation>%1 が自分自身に配線されています</translation>
    </message>
    <message>
        <source>%1 and %2 are on one tier, but cabled to each other</source>
        <translation>%1 と %2 は同じ階層ですが、相互に配線されています</translation>
    </message>
    <message>
        <source>%1 lacks %2 from the tier below, so check that switch first</source>
        <translation>%1 で下位階層からの %2が不足しています。まずこのスイッチを確認してください</translation>
    </message>
    <message>
        <source>%1 has %2 uplinks, but similar switches have %3</source>
        <translation>%1 のアップリンクは %2 本ですが、同等のスイッチには %3 本あります</translation>
    </message>
    <message>
        <source>%1 have fewer uplinks than similar switches: %2</source>
        <translation>%1で、アップリンクが同等のスイッチより少なくなっています: %2</translation>
    </message>
    <message>
        <source>each switch under %1</source>
        <translation>%1 配下の各スイッチ</translation>
    </message>
    <message>
        <source>Your keys</source>
        <translation>独自のキー</translation>
    </message>
    <message>
        <source>give the number of pods, as in --pods 8 --gpus-per-pod 4</source>
        <translation>Pod の数を指定してください (例: --pods 8 --gpus-per-pod 4)</translation>
    </message>
    <message>
        <source>slices need both --slice-size and --slice-level</source>
        <translation>スライスには --slice-size と --slice-level の両方が必要です</translation>
    </message>
    <message>
        <source>--%1 must be a quantity, such as 8, 500m or 64Gi</source>
        <translation>--%1 には 8、500m、64Gi のような数量を指定してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a taint; write KEY, KEY=VALUE:NoSchedule or *</source>
        <translation>「%1」は Taint ではありません。KEY、KEY=VALUE:NoSchedule、* のいずれかで指定してください</translation>
    </message>
    <message>
        <source>prefers one %1</source>
        <translation>同一 %1 を優先</translation>
    </message>
    <message>
        <source>slices of %1</source>
        <translation>スライス %1</translation>
    </message>
    <message>
        <source>The number of pods in the gang (a group of pods that start together).</source>
        <translation>ギャング (同時に起動する Pod のグループ) の Pod 数。</translation>
    </message>
    <message>
        <source>The number of GPUs for each pod.</source>
        <translation>各 Pod の GPU 数。</translation>
    </message>
    <message>
        <source>The CPUs of each pod, such as 8 or 500m.</source>
        <translation>各 Pod の CPU (例: 8、500m)。</translation>
    </message>
    <message>
        <source>The memory of each pod, such as 64Gi.</source>
        <translation>各 Pod のメモリ (例: 64Gi)。</translation>
    </message>
    <message>
        <source>The topology&apos;s label keys, outermost first; by default the cluster&apos;s.</source>
        <translation>トポロジのラベルキー (上位から順)。デフォルトはクラスタのキーです。</translation>
    </message>
    <message>
        <source>Require all pods to be in one domain of this topology level.</source>
        <translation>全 Pod を 1 つのドメインに収めることを必須とするレベル。</translation>
    </message>
    <message>
        <source>Prefer all pods to be in one domain of this topology level.</source>
        <translation>全 Pod を 1 つのドメインに収めることを優先するレベル。</translation>
    </message>
    <message>
        <source>Taints to tolerate beside nvidia.com/gpu: KEY, KEY=VALUE:EFFECT or *.</source>
        <translation>nvidia.com/gpu に加えて許容する Taint: KEY、KEY=VALUE:EFFECT、* のいずれか。</translation>
    </message>
    <message>
        <source>Use only nodes with these labels, as KEY=VALUE,...</source>
        <translation>これらのラベルを持つノードのみ使用します。形式は KEY=VALUE,...</translation>
    </message>
    <message>
        <source>node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>kubernetes.io/hostname belongs to Kubernetes; choose another key</source>
        <translation>kubernetes.io/hostname は Kubernetes が使用します。別のキーを選んでください</translation>
    </message>
    <message>
        <source>keys that start with %1 are reserved for the fabric&apos;s tiers; choose another key for the NVLink domain</source>
        <translation>%1 で始まるキーはファブリック用です。ドメインには別のキーを選んでください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not select by a label; write KEY=VALUE</source>
        <translation>「%1」はラベルによる選択ではありません。KEY=VALUE と指定してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a label key; write one such as example.com/leaf</source>
        <translation>「%1」はラベルキーではありません。example.com/leaf のように指定してください</translation>
    </message>
    <message>
        <source>the label key %1 is given twice; use each key only once</source>
        <translation>ラベルキー %1 が 2 回指定されています。1 つのキーの意味は 1 つだけです</translation>
    </message>
    <message>
        <source>a topology has from 1 to 16 levels</source>
        <translation>トポロジのレベル数は 1 から 16 です</translation>
    </message>
    <message>
        <source>kubernetes.io/hostname must be the last level; list them outermost first</source>
        <translation>kubernetes.io/hostname は最後のレベルにしてください。上位から順に並べます</translation>
    </message>
    <message>
        <source>this source lists %1, but none is in the cluster, so it has no effect; check that the names match: %2</source>
        <translation>記載された %1はいずれもクラスタにないため、位置情報は使われません。名前が一致しているか確認してください: %2</translation>
    </message>
    <message>
        <source>%1 left out, as no other source knows them: %2</source>
        <translation>他のどのソースにもないため、%1を除外しました: %2</translation>
    </message>
    <message>
        <source>an earlier source puts the adapters of %1 in other hosts; the earlier source is used</source>
        <translation>先のソースでは %1 のアダプタが別のホストにあり、そちらを優先します</translation>
    </message>
    <message>
        <source>this source and an earlier one disagree about the ends of %1, such as %2; the earlier source is used</source>
        <translation>%1の接続先が先のソースと異なるため、先のソースを優先します。%2 を確認してください</translation>
    </message>
    <message>
        <source>Move the cable of %1 from %2 to the tier above</source>
        <translation>%1 のケーブルを %2 から上位階層に付け替えてください</translation>
    </message>
    <message>
        <source>Move the cable of %1 from %2 to %3</source>
        <translation>%1 のケーブルを %2 から %3 に付け替えてください</translation>
    </message>
    <message>
        <source>Look for a port with no link on %1</source>
        <translation>%1 でリンクアップしていないポートを探してください</translation>
    </message>
    <message>
        <source>Connect %1 to %2, or repair that cable</source>
        <translation>%1 を %2 に接続するか、そのケーブルを修理してください</translation>
    </message>
    <message>
        <source>Remove the cable from %1 to %2</source>
        <translation>%1 ～ %2 のケーブルを取り外してください</translation>
    </message>
    <message>
        <source>Reseat, clean or replace the cable from %1 to %2</source>
        <translation>%1 ～ %2 のケーブルを挿し直すか、清掃または交換してください</translation>
    </message>
    <message>
        <source>note</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>no source lists %1 any more</source>
        <translation>%1 はどのソースにも記載されなくなりました</translation>
    </message>
    <message>
        <source>Node list</source>
        <translation>ノードリスト</translation>
    </message>
    <message>
        <source>%1 left out, as the node list does not have them: %2</source>
        <translation>ノードリストにないため、%1を除外しました: %2</translation>
    </message>
    <message>
        <source>%1 lacks its closing bracket</source>
        <translation>%1 に閉じ角かっこがありません</translation>
    </message>
    <message>
        <source>%1 is longer than a host name can be</source>
        <translation>%1 はホスト名として長すぎます</translation>
    </message>
    <message>
        <source>Slurm reads the stray bracket in %1 as part of the name</source>
        <translation>Slurm は %1 の余分な角かっこを名前の一部として読み取ります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is not a number or a range such as 01-18</source>
        <translation>%2 の「%1」は、数値でも 01-18 のような範囲でもありません</translation>
    </message>
    <message>
        <source>range %1 runs backwards; write the lower number first</source>
        <translation>範囲 %1 が逆順です。小さい数を先に書いてください</translation>
    </message>
    <message>
        <source>range %1 holds more than Slurm&apos;s limit of %2 names; split it or correct it</source>
        <translation>範囲 %1 は Slurm の上限である %2 個の名前を超えています。分割するか修正してください</translation>
    </message>
    <message>
        <source>Slurm reads the open range in %1 as one number</source>
        <translation>Slurm は %1 の終端のない範囲を 1 つの数値として読み取ります</translation>
    </message>
    <message>
        <source>%1 goes past the limit of %2 host names; check its ranges</source>
        <translation>%1 はホスト名の上限である %2 個を超えています。範囲を確認してください</translation>
    </message>
    <message>
        <source>in another rack</source>
        <translation>別のラック</translation>
    </message>
    <message>
        <source>%1 matched to names that differ only in letter case or DNS suffix: %2</source>
        <translation>%1を、大文字小文字または DNS サフィックスが異なる名前と統合しました: %2</translation>
    </message>
    <message>
        <source>no host is shared with the other sources (%1 here, %2 there); check that the names match</source>
        <translation>他のソースと共通のホストがありません (このソース: %1、他のソース: %2)。名前が一致しているか確認してください</translation>
    </message>
    <message>
        <source>this source puts %1 %2 than an earlier source does, so the earlier source is used: %3</source>
        <translation>このソースでは %1が先のソースとは%2にあるため、先のソースを優先します: %3</translation>
    </message>
    <message>
        <source>in another NVLink domain</source>
        <translation>別の NVLink ドメイン</translation>
    </message>
    <message>
        <source>NMX gives an NVLink domain where nvidia-smi finds none, so nvidia-smi&apos;s answer is used: %1</source>
        <translation>NMX は NVLink ドメインを示していますが nvidia-smi では見つからないため、nvidia-smi を優先します: %1</translation>
    </message>
    <message>
        <source>nvidia-smi finds no NVLink domain where another source gives one, so the other source is used: %1</source>
        <translation>nvidia-smi では NVLink ドメインが見つかりませんが、別のソースが示しているため、そちらを優先します: %1</translation>
    </message>
    <message>
        <source>BlockSizes differs from an earlier source&apos;s; the earlier source is used</source>
        <translation>BlockSizes が先のソースと異なるため、先のソースを優先します</translation>
    </message>
    <message>
        <source>this source puts %1 under different leaf switches than an earlier source does, so the earlier source is used: %2</source>
        <translation>このソースでは %1が先のソースとは別のリーフの配下にあるため、先のソースを優先します: %2</translation>
    </message>
    <message>
        <source>an earlier source has a switch tree with the same leaves, so this one is not used; open it alone to see it</source>
        <translation>先のソースに同じリーフのスイッチツリーがあるため、このツリーは使用しません。表示するには単独で開いてください</translation>
    </message>
    <message>
        <source>the nodes of job %1 are already busy, so the job is shown as waiting</source>
        <translation>ジョブ %1 のノードはすでに使用中のため、このジョブは待機します</translation>
    </message>
    <message>
        <source>The pattern needs one {group} or {group/18}, as in gb-r{group}-n*.</source>
        <translation>パターンには {group} または {group/18} が 1 つ必要です (例: gb-r{group}-n*)。</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>正規表現として不正です: %1。</translation>
    </message>
    <message>
        <source>Put the part that names the group in parentheses.</source>
        <translation>グループ名になる部分を丸かっこで囲んでください。</translation>
    </message>
    <message>
        <source>No host name matches the pattern.</source>
        <translation>パターンに一致するホスト名がありません。</translation>
    </message>
    <message>
        <source>the name pattern is not a regular expression: %1</source>
        <translation>名前パターンが正規表現として不正です: %1</translation>
    </message>
    <message>
        <source>the name pattern %1 does not match %2</source>
        <translation>名前パターン %1 は %2 に一致しません</translation>
    </message>
    <message>
        <source>several instances would be named %1, so they are not renamed; give each a name of its own</source>
        <translation>複数のインスタンスが %1 という名前になるため、名前を変更しません。それぞれに固有の名前を付けてください</translation>
    </message>
    <message>
        <source>no entry matches a GUID or an instance id of this cluster; check that the map belongs to it</source>
        <translation>このクラスタの GUID やインスタンス ID に一致するエントリがありません。このクラスタ用のマップか確認してください</translation>
    </message>
    <message>
        <source>Slurm on this machine</source>
        <translation>このマシンの Slurm</translation>
    </message>
    <message>
        <source>live %1</source>
        <translation>%1 (ライブ)</translation>
    </message>
    <message>
        <source>saved %1</source>
        <translation>%1 (保存済み)</translation>
    </message>
    <message>
        <source>live InfiniBand</source>
        <translation>InfiniBand (ライブ)</translation>
    </message>
    <message>
        <source>ibnetdiscover dump</source>
        <translation>ibnetdiscover ダンプ</translation>
    </message>
    <message>
        <source>Slurm topology</source>
        <translation>Slurm トポロジ</translation>
    </message>
    <message>
        <source>node list</source>
        <translation>ノードリスト</translation>
    </message>
    <message>
        <source>name map</source>
        <translation>名前マップ</translation>
    </message>
    <message>
        <source>host-name pattern</source>
        <translation>ホスト名パターン</translation>
    </message>
    <message>
        <source>designed from the catalogue</source>
        <translation>カタログから設計</translation>
    </message>
    <message>
        <source>Slurm configuration</source>
        <translation>Slurm 設定</translation>
    </message>
    <message>
        <source>saved Slurm state</source>
        <translation>保存済みの Slurm 状態</translation>
    </message>
    <message>
        <source>Topograph model</source>
        <translation>Topograph モデル</translation>
    </message>
    <message>
        <source>Topograph graph</source>
        <translation>Topograph グラフ</translation>
    </message>
    <message>
        <source>job table</source>
        <translation>ジョブ表</translation>
    </message>
    <message>
        <source>your edits</source>
        <translation>手動の編集</translation>
    </message>
    <message>
        <source>saved objects</source>
        <translation>保存済みオブジェクト</translation>
    </message>
    <message>
        <source>iblinkinfo output</source>
        <translation>iblinkinfo の出力</translation>
    </message>
    <message>
        <source>nvidia-smi output</source>
        <translation>nvidia-smi の出力</translation>
    </message>
    <message>
        <source>IMEX node list</source>
        <translation>IMEX ノードリスト</translation>
    </message>
    <message>
        <source>inventory</source>
        <translation>インベントリ</translation>
    </message>
    <message>
        <source>cabling plan</source>
        <translation>配線計画</translation>
    </message>
    <message>
        <source>%1, stale</source>
        <translation>%1 (古いデータ)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln ノード</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln ラック</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln NVLink domain(s)</source>
        <translation>
            <numerusform>%Ln 個の NVLink ドメイン</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln ブロック</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln 台のスイッチ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln leaf switch(es)</source>
        <translation>
            <numerusform>%Ln 台のリーフスイッチ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s)</source>
        <translation>
            <numerusform>%Ln 本のケーブル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln adapter(s)</source>
        <translation>
            <numerusform>%Ln 個のアダプタ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln segment(s)</source>
        <translation>
            <numerusform>%Ln セグメント</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pod(s)</source>
        <translation>
            <numerusform>%Ln Pod</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln ジョブ</numerusform>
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
        <translation>たった今</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) old</source>
        <translation>
            <numerusform>%Ln 分前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) old</source>
        <translation>
            <numerusform>%Ln 時間前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>%Ln 日前</numerusform>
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
        <translation>ベース</translation>
    </message>
    <message>
        <source>This scenario</source>
        <translation>このシナリオ</translation>
    </message>
    <message>
        <source>Added %1 of %2: %3</source>
        <translation>%2 を %1追加: %3</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Put %1 in rack %2</source>
        <translation>%1 をラック %2 に変更</translation>
    </message>
    <message>
        <source>Put %1 in NVLink domain %2</source>
        <translation>%1 を NVLink ドメイン %2 に変更</translation>
    </message>
    <message>
        <source>Set a power budget of %1 for the racks of %2</source>
        <translation>%2 のラックの電力枠を %1 に設定</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1); indent with spaces, and quote a host list that stands inside braces or starts with a bracket</source>
        <translation>YAML として不正です (%1)。インデントにはスペースを使い、波かっこ内のホストリストや角かっこで始まるホストリストは引用符で囲んでください</translation>
    </message>
    <message>
        <source>the YAML nests too deeply; check that it is the right file</source>
        <translation>YAML のネストが深すぎます。正しいファイルか確認してください</translation>
    </message>
    <message>
        <source>the YAML has more than the limit of %1 values; check that it is the right file</source>
        <translation>YAML の値が上限の %1 個を超えています。正しいファイルか確認してください</translation>
    </message>
    <message>
        <source>the alias *%1 cannot be used here; write its contents out</source>
        <translation>エイリアス *%1 はここでは使えません。内容を直接書いてください</translation>
    </message>
    <message>
        <source>the YAML&apos;s aliases expand to more than the size limit; check that it is the right file, or write them out</source>
        <translation>YAML のエイリアスを展開すると上限を超えます。正しいファイルか確認するか、内容を直接書いてください</translation>
    </message>
    <message>
        <source>in one block</source>
        <translation>1 ブロック内</translation>
    </message>
    <message>
        <source>in blocks</source>
        <translation>複数ブロック内</translation>
    </message>
    <message>
        <source>in one aligned group of %1</source>
        <translation>%1の整列グループ 1 つの中</translation>
    </message>
    <message>
        <source>%1 aligned groups of %2</source>
        <translation>%2の整列グループ %1 個</translation>
    </message>
    <message>
        <source>in at most %1</source>
        <translation>%1以内</translation>
    </message>
    <message>
        <source>in at most %1 within one aligned group of %2</source>
        <translation>%2 ブロックの整列グループ 1 つのうち %1以内</translation>
    </message>
    <message>
        <source>With several segments, --nodelist must name all %1.</source>
        <translation>セグメントが複数ある場合、--nodelist には %1すべてを指定する必要があります。</translation>
    </message>
    <message>
        <source>, shared with no other job</source>
        <translation>、他のジョブとの共有なし</translation>
    </message>
    <message>
        <source>It needs %1 of %2, each %3</source>
        <translation>%2 × %1 (それぞれ %3) が必要です</translation>
    </message>
    <message>
        <source>It needs %1 %2</source>
        <translation>%1 (%2) が必要です</translation>
    </message>
    <message>
        <source>%1, which the nodes of --nodelist do not allow.</source>
        <translation>%1が、--nodelist のノードでは満たせません。</translation>
    </message>
    <message>
        <source>%1; the best candidate has %2 free.</source>
        <translation>%1が、最良の場所でも空きは %2 ノードです。</translation>
    </message>
    <message>
        <source>%1; there is room for %2, and the next best block has %3 free.</source>
        <translation>%1が、収まるのは %2 セグメントで、次に空きの多いブロックは %3 ノードです。</translation>
    </message>
    <message>
        <source>%1, and all in one aligned group; no group has room for all of them.</source>
        <translation>%1。さらに全体を 1 つの整列グループに収める必要がありますが、すべてが収まるグループはありません。</translation>
    </message>
    <message>
        <source>%1; Slurm&apos;s search does not find that many places with enough room.</source>
        <translation>%1が、Slurm の探索ではそれだけの場所が見つかりません。</translation>
    </message>
    <message>
        <source>%1; the nodes are free, but Slurm&apos;s greedy search does not find them.</source>
        <translation>%1。ノードは空いていますが、Slurm の貪欲法による探索では見つかりません。</translation>
    </message>
    <message>
        <source>It needs %1, and can have only %2.</source>
        <translation>%1が必要ですが、確保できるのは %2 ノードのみです。</translation>
    </message>
    <message>
        <source>%1, in slices of %2 that each stay within one %3,</source>
        <translation>%1 (%2 個ずつ同一 %3 内)</translation>
    </message>
    <message>
        <source>It needs room for %1 and the cluster has room for %2.</source>
        <translation>%1 分の空きが必要ですが、クラスタの空きは %2 Pod 分です。</translation>
    </message>
    <message>
        <source>It needs room for %1 in one %2. The roomiest, %3, has room for %4.</source>
        <translation>同一 %2 内に %1 分の空きが必要です。最も空きの多い %3 でも %4 Pod 分です。</translation>
    </message>
    <message>
        <source>The next has room for %1.</source>
        <translation>その次は %1 Pod 分です。</translation>
    </message>
    <message>
        <source>On %1, CPUs, memory or pod slots run out before GPUs do.</source>
        <translation>%1では、GPU より先に CPU、メモリ、または Pod 枠が不足します。</translation>
    </message>
    <message>
        <source>cordoned or not Ready</source>
        <translation>cordon 済みまたは Ready でない</translation>
    </message>
    <message>
        <source>tainted %1</source>
        <translation>Taint %1 あり</translation>
    </message>
    <message>
        <source>not selected</source>
        <translation>選択対象外</translation>
    </message>
    <message>
        <source>without the label %1</source>
        <translation>ラベル %1 なし</translation>
    </message>
    <message>
        <source>A pod needs %1, and no node has more than %2.</source>
        <translation>Pod には %1 が必要ですが、%2 GPU を超えるノードはありません。</translation>
    </message>
    <message>
        <source>Kueue would admit it, because Kueue adds up the free resources of all nodes in each %1, but only %2 of its %3 would find a node.</source>
        <translation>Kueue は %1 ごとにノードを合算するため受け入れますが、%3 のうちノードが見つかるのは %2 Pod のみです。</translation>
    </message>
    <message>
        <source>Not counted: %1.</source>
        <translation>対象外: %1。</translation>
    </message>
    <message>
        <source>%1 is not a level of the topology, which has %2.</source>
        <translation>%1 はトポロジのレベルではありません。レベルは %2 です。</translation>
    </message>
    <message>
        <source>Kueue takes a required level or a preferred one, but not both.</source>
        <translation>Kueue では必須レベルと優先レベルを同時に指定できません。</translation>
    </message>
    <message>
        <source>The preferred level lies above the required one; choose a lower preferred level.</source>
        <translation>優先レベルが必須レベルより上位にあります。より下位の優先レベルを選んでください。</translation>
    </message>
    <message>
        <source>The slice level lies above the job&apos;s own level; choose a lower slice level.</source>
        <translation>スライスのレベルがジョブのレベルより上位にあります。より下位のスライスのレベルを選んでください。</translation>
    </message>
    <message>
        <source>The pod count, %1, is not a multiple of the slice size, %2.</source>
        <translation>Pod 数 %1 がスライスサイズ %2 の倍数ではありません。</translation>
    </message>
    <message>
        <source>The pods could not be listed, so it is unknown which GPUs are free. Get permission to list pods, or count the nodes as free to try the job anyway.</source>
        <translation>Pod の一覧を取得できなかったため、空き状況が不明です。一覧取得の権限を得るか、ノードを空きとみなして試してください。</translation>
    </message>
    <message>
        <source>No source says how many GPUs the nodes have; add the output of kubectl get nodes -o json.</source>
        <translation>ノードの GPU 数を示すソースがありません。kubectl get nodes -o json の出力を追加してください。</translation>
    </message>
    <message>
        <source>Neither Kueue nor KAI queues it, so it is previewed as Kueue would place it.</source>
        <translation>Kueue と KAI のどちらのキューにも入らないため、Kueue による配置としてプレビューします。</translation>
    </message>
    <message>
        <source>This assumes the node labels that would be exported.</source>
        <translation>エクスポートされるノードラベルを前提としています。</translation>
    </message>
    <message>
        <source>Kueue picks only the domains, because the host name is not a topology level; the preview fills their nodes in name order.</source>
        <translation>ホスト名がレベルに含まれないため、Kueue はドメインのみを選びます。ノードは名前順に埋まるものとして表示します。</translation>
    </message>
    <message>
        <source>DRA devices are counted as if they were nvidia.com/gpu; Kueue itself may not count them.</source>
        <translation>DRA デバイスは nvidia.com/gpu とみなして数えています。Kueue 自体は数えない場合があります。</translation>
    </message>
    <message>
        <source>The cluster has no partition called %1.</source>
        <translation>クラスタに %1 というパーティションはありません。</translation>
    </message>
    <message>
        <source>There is no preview under topology/%1.</source>
        <translation>topology/%1 ではプレビューできません。</translation>
    </message>
    <message>
        <source>No source says how many nodes this request needs; add -N, --gpus-per-node or --ntasks-per-node.</source>
        <translation>必要なノード数を示すソースがありません。-N、--gpus-per-node、--ntasks-per-node のいずれかを追加してください。</translation>
    </message>
    <message>
        <source>Partition %1 accepts no new jobs.</source>
        <translation>パーティション %1 は新しいジョブを受け付けていません。</translation>
    </message>
    <message>
        <source>It needs %1 on a node, and none has more than %2.</source>
        <translation>1 ノードに %1 が必要ですが、%2 GPU を超えるノードはありません。</translation>
    </message>
    <message>
        <source>The node count, %1, is not a multiple of the segment size, %2.</source>
        <translation>ノード数 %1 がセグメントサイズ %2 の倍数ではありません。</translation>
    </message>
    <message>
        <source>Partition %1 is down.</source>
        <translation>パーティション %1 はダウンしています。</translation>
    </message>
    <message>
        <source>Not modelled: %1.</source>
        <translation>モデル化の対象外: %1。</translation>
    </message>
    <message>
        <source>Previewed as -N %1. Submit it with that: without a node count, Slurm may choose other nodes or refuse it.</source>
        <translation>-N %1 としてプレビューしています。投入時もこれを指定してください。ノード数がないと、Slurm は別のノードを選ぶか、拒否する場合があります。</translation>
    </message>
    <message>
        <source>Slurm refuses it unless a node has %1 CPUs for its tasks.</source>
        <translation>タスク用に %1 個の CPU を持つノードがなければ、Slurm は拒否します。</translation>
    </message>
    <message>
        <source>No source lists partitions, so all nodes count as %1.</source>
        <translation>パーティションを示すソースがないため、全ノードを %1 とみなします。</translation>
    </message>
    <message>
        <source>No default partition is known, so all nodes count; name one with -p.</source>
        <translation>デフォルトのパーティションが不明なため、全ノードを対象にします。-p で指定してください。</translation>
    </message>
    <message>
        <source>No effect under topology/%1: %2.</source>
        <translation>topology/%1 では無効: %2。</translation>
    </message>
    <message>
        <source>The cluster has no node called %1.</source>
        <translation>クラスタに %1 というノードはありません。</translation>
    </message>
    <message>
        <source>Both --nodelist and --exclude name %1.</source>
        <translation>%1 が --nodelist と --exclude の両方に指定されています。</translation>
    </message>
    <message>
        <source>Not every node of --nodelist is free: %1.</source>
        <translation>--nodelist に空いていないノードがあります: %1。</translation>
    </message>
    <message>
        <source>This job crashes slurmctld 26.05.5, because the tree&apos;s leaves lie at different depths.</source>
        <translation>ツリーのリーフの深さがそろっていないため、このジョブで slurmctld 26.05.5 がクラッシュします。</translation>
    </message>
    <message>
        <source>It would not fit even an empty cluster. %1</source>
        <translation>空のクラスタにも収まりません。%1</translation>
    </message>
    <message>
        <source>It needs %1, which are free, but Slurm&apos;s search fails where leaves share nodes or trees share switches.</source>
        <translation>必要な %1は空いていますが、リーフ間でノードを、またはツリー間でスイッチを共有している箇所で Slurm の探索が失敗します。</translation>
    </message>
    <message>
        <source>It needs %1 under one top switch; the best has %2 free.</source>
        <translation>1 台の最上位スイッチの配下に %1が必要ですが、空きは最大でも %2 ノードです。</translation>
    </message>
    <message>
        <source>It needs %1 under a top switch that reaches all of --nodelist; the best has %2 free.</source>
        <translation>--nodelist のすべてに届く最上位スイッチの配下に %1が必要ですが、空きは最大でも %2 ノードです。</translation>
    </message>
    <message>
        <source>The nodes that Slurm picks span %1, but --switches allows %2, so the job waits until the maximum wait for fewer switches runs out.</source>
        <translation>Slurm の選択は %1にまたがりますが --switches の上限は %2 のため、その待ち時間が切れるまで待機します。</translation>
    </message>
    <message>
        <source>Jobs keep the segments that they have.</source>
        <translation>ジョブは現在のセグメントを維持します。</translation>
    </message>
    <message>
        <source>Jobs go without --segment.</source>
        <translation>ジョブに --segment を付けません。</translation>
    </message>
    <message>
        <source>Jobs of %1 nodes or more</source>
        <translation>%1 ノード以上のジョブ</translation>
    </message>
    <message>
        <source>Where that does not divide a job, give the largest smaller size that does.</source>
        <translation>ジョブのノード数を割り切れない場合は、それより小さく割り切れる最大のサイズを指定してください。</translation>
    </message>
    <message>
        <source>Occupancy is %1, and from %2 to %3 over %4 seeds.</source>
        <translation>占有率は %1 で、%4 個のシードでは %2 から %3 の範囲です。</translation>
    </message>
    <message>
        <source>Occupancy is %1, in one run, so its spread is unknown.</source>
        <translation>占有率は %1 です。実行が 1 回のため、ばらつきは不明です。</translation>
    </message>
    <message>
        <source>A job larger than a block spans %1 blocks and waits %2, on average.</source>
        <translation>ブロックより大きいジョブは、平均で %1 ブロックにまたがり、%2待機します。</translation>
    </message>
    <message>
        <source>%1 is the smallest cluster tried at which jobs wait at most an hour longer than the shortest wait, %2.</source>
        <translation>試した規模のうち、待ち時間が最短値 (%2) から 1 時間以内に収まる最小の規模は %1です。</translation>
    </message>
    <message>
        <source>A rack count stands for that many whole blocks of %1, without the nodes that are down now.</source>
        <translation>ラック数は %1の完全なブロックの数を表し、現在ダウンしているノードは考慮しません。</translation>
    </message>
    <message>
        <source>Even so, %1 would never fit.</source>
        <translation>それでも %1は収まりません。</translation>
    </message>
    <message>
        <source>These figures assume a feature that Slurm does not have.</source>
        <translation>これらの数値は、Slurm にない What-if に基づいています。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Large wait, h</source>
        <translation>大ジョブの待ち (h)</translation>
    </message>
    <message>
        <source>The mean wait of jobs larger than a block; jobs that are still queued count with their wait so far</source>
        <translation>ブロックより大きいジョブの平均待ち時間 (キューに残るジョブのそれまでの待ち時間を含む)</translation>
    </message>
    <message>
        <source>The mean number of blocks spanned by a job that is larger than one block</source>
        <translation>ブロックより大きいジョブがまたがる平均ブロック数</translation>
    </message>
    <message>
        <source>Occupancy, %</source>
        <translation>占有率 (%)</translation>
    </message>
    <message>
        <source>The share of all node time in the measured period that jobs hold; nodes that are down count in the total</source>
        <translation>計測期間中にジョブが占有したノード秒の、全ノード (ダウン中を含む) のノード秒に対する割合</translation>
    </message>
    <message>
        <source>Stranded, %</source>
        <translation>端数 (%)</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始済み</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Jobs that had not started by the end</source>
        <translation>終了時までに開始されなかったジョブ</translation>
    </message>
    <message>
        <source>Wait, h</source>
        <translation>待ち (h)</translation>
    </message>
    <message>
        <source>The mean wait of the jobs that started. It favours small jobs, so read it together with the other columns</source>
        <translation>開始したジョブの平均です。小さなジョブに偏るため、これだけで判断しないでください</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>再起動</translation>
    </message>
    <message>
        <source>Job restarts after a node failure, a swap to a spare node or a move</source>
        <translation>ノード障害、予備ノードへの交換、移動によるジョブの再起動</translation>
    </message>
    <message>
        <source>Lost, %</source>
        <translation>損失 (%)</translation>
    </message>
    <message>
        <source>The percentage points of occupancy spent on making up for restarts</source>
        <translation>再起動の埋め合わせにのみ使われた占有率 (ポイント)</translation>
    </message>
    <message>
        <source>Never fit</source>
        <translation>配置不能</translation>
    </message>
    <message>
        <source>Nodes, up to</source>
        <translation>ノード数の上限</translation>
    </message>
    <message>
        <source>Median, h</source>
        <translation>中央値 (h)</translation>
    </message>
    <message>
        <source>95 %, h</source>
        <translation>95% 値 (h)</translation>
    </message>
    <message>
        <source>Still queued</source>
        <translation>未開始</translation>
    </message>
    <message>
        <source>Longest, h</source>
        <translation>最長 (h)</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>スパン</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>推奨</translation>
    </message>
    <message>
        <source>The mean over the random seeds, not counting time spent on making up for restarts</source>
        <translation>全シードの平均 (再起動の埋め合わせ分を除く)</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Node-hours</source>
        <translation>ノード時間</translation>
    </message>
    <message>
        <source>Free GPUs that a pod could not use for this reason, averaged over the pods that ask for a GPU</source>
        <translation>この原因で Pod が使えなかった空き GPU (GPU を要求する Pod での平均)</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>ポリシー</translation>
    </message>
    <message>
        <source>Allocated, %</source>
        <translation>割り当て (%)</translation>
    </message>
    <message>
        <source>The share of all GPUs that the placed pods ask for</source>
        <translation>配置済み Pod が要求する GPU 量の、全 GPU に対する割合</translation>
    </message>
    <message>
        <source>Gain, %</source>
        <translation>改善 (%)</translation>
    </message>
    <message>
        <source>The gain over giving each pod whole GPUs</source>
        <translation>各 Pod に GPU を丸ごと割り当てる場合と比べた向上分</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>配置済み</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>GPUs short of cores</source>
        <translation>コア不足の GPU</translation>
    </message>
    <message>
        <source>GPUs short of memory</source>
        <translation>メモリ不足の GPU</translation>
    </message>
    <message>
        <source>GPUs in slivers</source>
        <translation>細切れの GPU</translation>
    </message>
    <message>
        <source>GPUs rounded up</source>
        <translation>切り上げ分の GPU</translation>
    </message>
    <message>
        <source>GPU capacity that is held but not needed, by pods that ask for only a share of a GPU</source>
        <translation>GPU の一部のみを要求する Pod が占有しているが、必要としていない GPU 容量</translation>
    </message>
    <message>
        <source>The queue is a model of Slurm&apos;s, not a copy: first come, first served with EASY backfill, without priorities, preemption or limits.</source>
        <translation>キューは Slurm のモデルであり、複製ではありません。先着順と EASY バックフィルで動作し、優先度、プリエンプション、制限はありません。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>day %1, %2</source>
        <translation>%1 日目 %2</translation>
    </message>
    <message>
        <source>A baseline that ignores topology, and takes the first free nodes.</source>
        <translation>トポロジを無視し、空きノードを先頭から使うベースラインです。</translation>
    </message>
    <message>
        <source>A policy that Slurm does not have: each segment goes to the fullest block that has room for it.</source>
        <translation>Slurm にない What-if です。各セグメントを、収まるブロックのうち最も埋まったものに配置します。</translation>
    </message>
    <message>
        <source>The nodes that Slurm picks, under this cluster&apos;s blocks or tree.</source>
        <translation>このクラスタのブロックまたはツリーで Slurm が選ぶノードです。</translation>
    </message>
    <message>
        <source>A policy that Slurm does not have: it keeps room for large jobs in one piece, and does not backfill a small job that would break that room up.</source>
        <translation>Slurm にない What-if です。大きなスロットを崩さず、崩すことになる小さなジョブのバックフィルを見送ります。</translation>
    </message>
    <message>
        <source>%1, for which the default partition has no room even with its %2 idle</source>
        <translation>%1 ですが、デフォルトのパーティションの %2がすべてアイドルでも収まりません</translation>
    </message>
    <message>
        <source>%1, but its node count is not a multiple of that segment size</source>
        <translation>%1 ですが、そのセグメントでは割り切れません</translation>
    </message>
    <message>
        <source>%1 could never start, and were left out of the simulation: %2. The first asks for %3</source>
        <translation>%1は開始不可能なため、除外しました: %2。最初のジョブの要求は %3</translation>
    </message>
    <message>
        <source>the default partition has no nodes, or uses a ring or torus topology, for which Slurm&apos;s choice of nodes is not modelled</source>
        <translation>デフォルトのパーティションにノードがないか、ノード選択がモデル化されていないリングまたはトーラスです</translation>
    </message>
    <message>
        <source>a block has only %1, so the number of spare nodes per block must be lower than that</source>
        <translation>1 ブロックは %1のため、予備はそれより少なくしてください</translation>
    </message>
    <message>
        <source>every job has ended before measuring starts, at %1; start measuring earlier</source>
        <translation>計測開始 (%1) の前にすべてのジョブが終了しています。開始を早めてください</translation>
    </message>
    <message>
        <source>%1 ran more than an hour past the time limit, although Slurm would have ended them</source>
        <translation>%1が制限時間を 1 時間以上超えて実行されました。Slurm なら終了させています</translation>
    </message>
    <message>
        <source>segments and block sizes need NVLink domains, and the default partition has none; add a topology.conf for topology/block</source>
        <translation>セグメントとブロックサイズには NVLink ドメインが必要ですが、デフォルトのパーティションにはありません。topology/block 用の topology.conf を追加してください</translation>
    </message>
    <message>
        <source>a rack count must be from 1 to %1</source>
        <translation>ラック数は 1 から %1 にしてください</translation>
    </message>
    <message>
        <source>the first block size must be at most %1, as no block has more nodes</source>
        <translation>最初のブロックサイズは %1 以下にしてください。それを超えるノードを持つブロックはありません</translation>
    </message>
    <message>
        <source>the policy &quot;none&quot; ignores segments; choose another policy</source>
        <translation>ポリシー none はセグメントを無視します。別のポリシーを選んでください</translation>
    </message>
    <message>
        <source>block sizes matter only under the policy &quot;slurm&quot;</source>
        <translation>ブロックサイズが影響するのはポリシー slurm の場合のみです</translation>
    </message>
    <message>
        <source>there is nothing to try</source>
        <translation>試す条件がありません</translation>
    </message>
    <message>
        <source>write segment rules as given, none, one size such as 16, or FROM:SEGMENT pairs such as 8:4,32:16</source>
        <translation>セグメントルールは given、none、16 のような単一サイズ、または 8:4,32:16 のような FROM:SEGMENT の組で指定してください</translation>
    </message>
    <message>
        <source>write the mix as NODES:SEGMENT:JOBS, such as 2:2:5000,64:16:300, with at most %1 jobs</source>
        <translation>ジョブ構成は NODES:SEGMENT:JOBS の形式 (例: 2:2:5000,64:16:300) で、%1 ジョブ以下にしてください</translation>
    </message>
    <message>
        <source>the nodes %1 share a block, but the pattern gives it several names (%2); make the pattern capture less of the node names</source>
        <translation>ノード %1 は同じブロックですが、ブロック名が %2 に分かれます。名前のキャプチャ範囲を狭めてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a block; use letters, digits, &apos;-&apos;, &apos;_&apos; and &apos;.&apos;, and write a capture as ${1}</source>
        <translation>「%1」はブロック名に使えません。英字、数字、&apos;-&apos;、&apos;_&apos;、&apos;.&apos; を使い、キャプチャは ${1} と書いてください</translation>
    </message>
    <message>
        <source>the blocks of %1 and %2 would both be called %3; make the pattern capture more of the node names</source>
        <translation>%1 と %2 のブロックがどちらも %3 という名前になります。名前のキャプチャ範囲を広げてください</translation>
    </message>
    <message>
        <source>the blocks of %1 are inferred; no source says that they share NVLink</source>
        <translation>%1のブロックは推定です。NVLink を共有していることを示すソースはありません</translation>
    </message>
    <message>
        <source>Slurm cannot read past a byte-order mark; save the file as UTF-8 without one</source>
        <translation>Slurm は BOM 以降を読み込めません。BOM なしの UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>Include %1 nests too deeply; a file probably includes itself</source>
        <translation>Include %1 のネストが深すぎます。ファイルが自身をインクルードしている可能性があります</translation>
    </message>
    <message>
        <source>Include %1 goes past the limit of %2 includes or %3 MiB of them; include each file once</source>
        <translation>Include %1 でインクルードの上限 (%2 個または合計 %3 MiB) を超えます。各ファイルのインクルードは 1 回にしてください</translation>
    </message>
    <message>
        <source>cannot include %1: %2</source>
        <translation>%1 をインクルードできません: %2</translation>
    </message>
    <message>
        <source>%1 is given twice and the later one counts; remove one</source>
        <translation>%1 が 2 回指定されており、後のものが有効になります。一方を削除してください</translation>
    </message>
    <message>
        <source>skipped &quot;%1&quot;; Slurm would refuse the file with this line in it</source>
        <translation>「%1」をスキップしました。この行があると Slurm はファイルを拒否します</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not Key=Value; a value ends at the first space, so check for a stray space or a line cut short</source>
        <translation>「%1」は Key=Value ではありません。値は最初のスペースで終わるため、余分なスペースや途切れた行がないか確認してください</translation>
    </message>
    <message>
        <source>a line cannot start with %1; it needs SwitchName, BlockName or BlockSizes</source>
        <translation>行を %1 で始めることはできません。SwitchName、BlockName、BlockSizes のいずれかが必要です</translation>
    </message>
    <message>
        <source>topology/%1 does not know %2; keep each kind of topology in a file of its own</source>
        <translation>topology/%1 は %2 を認識しません。トポロジの種類ごとにファイルを分けてください</translation>
    </message>
    <message>
        <source>%1 cannot follow BlockSizes; give it a line of its own</source>
        <translation>%1 は BlockSizes の後に続けられません。別の行に書いてください</translation>
    </message>
    <message>
        <source>Slurm %1 does not know %2; 23.11 takes BlockLevels, such as 0,2, and later releases BlockSizes, such as 18,72</source>
        <translation>Slurm %1 は %2 を認識しません。23.11 では BlockLevels (例: 0,2)、それ以降のリリースでは BlockSizes (例: 18,72) を使います</translation>
    </message>
    <message>
        <source>BlockLevels is %1; write numbers or ranges from 0 to 15</source>
        <translation>BlockLevels が %1 です。0 から 15 の数値または範囲を指定してください</translation>
    </message>
    <message>
        <source>LinkSpeed is %1; write a whole number without a unit</source>
        <translation>LinkSpeed が %1 です。単位なしの整数を指定してください</translation>
    </message>
    <message>
        <source>%1 is not a key of this line; it takes %2</source>
        <translation>%1 はこの行のキーではありません。使えるのは %2 です</translation>
    </message>
    <message>
        <source>The plugin changes from topology/%1 to topology/%2</source>
        <translation>プラグインが topology/%1 から topology/%2 に変わります</translation>
    </message>
    <message>
        <source>Block sizes change from %1 to %2</source>
        <translation>ブロックサイズが %1 から %2 に変わります</translation>
    </message>
    <message>
        <source>The geometry or the options change</source>
        <translation>形状またはオプションが変わります</translation>
    </message>
    <message>
        <source>LinkSpeed of %1 changes</source>
        <translation>%1 の LinkSpeed が変わります</translation>
    </message>
    <message>
        <source>%1 is renamed %2</source>
        <translation>%1 の名前が %2 に変わります</translation>
    </message>
    <message>
        <source>Added %1: %2</source>
        <translation>%1を追加: %2</translation>
    </message>
    <message>
        <source>Removed %1: %2</source>
        <translation>%1を削除: %2</translation>
    </message>
    <message>
        <source>New in %1: %2</source>
        <translation>%1 に追加: %2</translation>
    </message>
    <message>
        <source>Gone from %1: %2</source>
        <translation>%1 から削除: %2</translation>
    </message>
    <message>
        <source>Moved from %1 to %2: %3</source>
        <translation>%1 から %2 に移動: %3</translation>
    </message>
    <message>
        <source>In a new position, which changes where jobs go: %1</source>
        <translation>位置が変わり、ジョブの配置先が変わります: %1</translation>
    </message>
    <message>
        <source>The default topology changes from %1 to %2</source>
        <translation>デフォルトのトポロジが %1 から %2 に変わります</translation>
    </message>
    <message>
        <source>Removed the topology %1</source>
        <translation>トポロジ %1 を削除</translation>
    </message>
    <message>
        <source>Added the topology %1, of topology/%2</source>
        <translation>トポロジ %1 (topology/%2) を追加</translation>
    </message>
    <message>
        <source>%1. It affects %2: %3</source>
        <translation>%1。%2に影響します: %3</translation>
    </message>
    <message>
        <source>Slurm %1 refuses a block smaller than the base block size, so the base size is lowered from %3 to %2; a job of more than %2 nodes may then span NVLink domains</source>
        <translation>Slurm %1 は基本サイズ未満のブロックを拒否するため、基本サイズを %3 ではなく %2 にします。%2 ノードを超えるジョブは NVLink ドメインをまたぐ場合があります</translation>
    </message>
    <message>
        <source>fewer than %1 in %2</source>
        <translation>%2 は %1未満です</translation>
    </message>
    <message>
        <source>the base block size splits %1 into several blocks, in order of node name</source>
        <translation>基本サイズにより、%1 はノード名順に複数のブロックに分割されます</translation>
    </message>
    <message>
        <source>jobs of the base block size, %1, leave %2 unused (stranded): %3</source>
        <translation>基本サイズ (%1) のジョブでは、%2が端数になります: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an sbatch option; write flags such as -N 32 --segment=16</source>
        <translation>「%1」は sbatch のオプションではありません。-N 32 --segment=16 のように指定してください</translation>
    </message>
    <message>
        <source>%1 needs a time such as 90, 1:30:00 or 2-12, not &quot;%2&quot;</source>
        <translation>%1 には「%2」ではなく、90、1:30:00、2-12 のような時間が必要です</translation>
    </message>
    <message>
        <source>the GPU type %1</source>
        <translation>GPU タイプ %1</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1 には値が必要です</translation>
    </message>
    <message>
        <source>%1 needs a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 には「%4」ではなく、%2 から %3 の整数が必要です</translation>
    </message>
    <message>
        <source>%1 names a file, which is not read; give its hosts as a list</source>
        <translation>%1 はファイルを指していますが、ファイルは読み込みません。ホストをリストで指定してください</translation>
    </message>
    <message>
        <source>a quote is not closed; add the closing quote</source>
        <translation>引用符が閉じられていません。閉じる引用符を追加してください</translation>
    </message>
    <message>
        <source>only the first component of a heterogeneous job is previewed</source>
        <translation>ヘテロジニアスジョブは最初のコンポーネントのみプレビューします</translation>
    </message>
    <message>
        <source>sbatch ignores an indented #SBATCH line; move it to the margin</source>
        <translation>sbatch はインデントされた #SBATCH 行を無視します。行頭に移してください</translation>
    </message>
    <message>
        <source>sbatch ignores #SBATCH lines after the first command; move this one up</source>
        <translation>sbatch は最初のコマンドより後の #SBATCH 行を無視します。この行を上に移してください</translation>
    </message>
    <message>
        <source>there is no #SBATCH line before the first command; check that it is a batch script</source>
        <translation>最初のコマンドより前に #SBATCH 行がありません。バッチスクリプトか確認してください</translation>
    </message>
    <message>
        <source>Slurm %1 has no topology/ring, which came with 26.05</source>
        <translation>Slurm %1 には topology/ring がありません (26.05 で導入)</translation>
    </message>
    <message>
        <source>nothing is defined, and topology/%1 needs at least one switch, block, ring or torus</source>
        <translation>何も定義されていません。topology/%1 にはスイッチ、ブロック、リング、トーラスのいずれかが 1 つ以上必要です</translation>
    </message>
    <message>
        <source>%1 is already defined on line %2; rename one of them</source>
        <translation>%1 は %2 行目で定義済みです。一方の名前を変更してください</translation>
    </message>
    <message>
        <source>Slurm drops %1, which the cluster&apos;s node list does not have; check spelling and zero padding</source>
        <translation>%1 はクラスタのノードリストにないため、Slurm は除外します。つづりとゼロ埋めを確認してください</translation>
    </message>
    <message>
        <source>the topology leaves out %1, so no job can combine them with nodes that are in the topology: %2</source>
        <translation>トポロジから %1が漏れており、これらは他のノードと同じジョブで使えません: %2</translation>
    </message>
    <message>
        <source>%1 is empty, which Slurm allows only since 25.05; remove it</source>
        <translation>%1 は空です。Slurm がこれを許可するのは 25.05 以降のみです。削除してください</translation>
    </message>
    <message>
        <source>the number that ends %1 is too long for a host list, so Slurm may read it as another name; end the name with a letter</source>
        <translation>%1 の末尾の数字はホストリストには長すぎるため、Slurm が別の名前として読み取る場合があります。名前の末尾を英字にしてください</translation>
    </message>
    <message>
        <source>%1 lists %2, and so does %3; Slurm places jobs badly unless each node is under one leaf switch</source>
        <translation>%2 が %1 と %3 の両方に記載されています。各ノードのリーフが 1 つでないと、Slurm はジョブを適切に配置できません</translation>
    </message>
    <message>
        <source>%1 lists %2, and so does %3; remove them from one of the two</source>
        <translation>%2 が %1 と %3 の両方に記載されています。一方から削除してください</translation>
    </message>
    <message>
        <source>%1 lists %2, and so does %3; Slurm accepts that, but a node has only one NVLink domain, so remove it from one of the two</source>
        <translation>%2 が %1 と %3 の両方に記載されています。Slurm は受け付けますが、ノードの NVLink ドメインは 1 つのため、一方から削除してください</translation>
    </message>
    <message>
        <source>no block has a node of the cluster; add nodes to at least one</source>
        <translation>クラスタのノードを含むブロックがありません。少なくとも 1 つにノードを追加してください</translation>
    </message>
    <message>
        <source>Slurm reads block names as a host list, which %1 is not; remove the bracket</source>
        <translation>Slurm はブロック名をホストリストとして読み取りますが、%1 はホストリストとして不正です。角かっこを削除してください</translation>
    </message>
    <message>
        <source>%1 has %2, and Slurm %3 needs every block to have exactly %4; even them out, or use topology/tree</source>
        <translation>%1 は %2ですが、Slurm %3 ではすべてのブロックのノード数がちょうど %4 である必要があります。数をそろえるか、topology/tree を使ってください</translation>
    </message>
    <message>
        <source>%1 has %2, and Slurm %3 refuses a block below the base size, %4; lower that, or leave its nodes out</source>
        <translation>%1 は %2ですが、Slurm %3 は基本サイズ (%4) 未満のブロックを拒否します。基本サイズを下げるか、そのノードを除外してください</translation>
    </message>
    <message>
        <source>ring %1 has more than %2; split it</source>
        <translation>リング %1 が %2を超えています。分割してください</translation>
    </message>
    <message>
        <source>switch name %1 is longer than 64 characters; shorten it</source>
        <translation>スイッチ名 %1 が 64 文字を超えています。短くしてください</translation>
    </message>
    <message>
        <source>switch %1 has both Nodes and Switches; move its nodes to a leaf of their own</source>
        <translation>スイッチ %1 に Nodes と Switches の両方があります。ノードを専用のリーフに移してください</translation>
    </message>
    <message>
        <source>the empty Switches of %1 crashes slurmctld; remove the key</source>
        <translation>%1 の空の Switches で slurmctld がクラッシュします。このキーを削除してください</translation>
    </message>
    <message>
        <source>switch %1 is never defined; add a SwitchName line for it, or remove it from %2</source>
        <translation>スイッチ %1 が定義されていません。SwitchName 行を追加するか、%2 から削除してください</translation>
    </message>
    <message>
        <source>switch %1 lies below itself, a cycle; Switches must list only children</source>
        <translation>スイッチ %1 が自身の配下にあり、循環しています。Switches には子のみを記載してください</translation>
    </message>
    <message>
        <source>no switch reaches every node, so no job can span %1; that is right for separate fabrics</source>
        <translation>全ノードに届くスイッチがないため、ジョブは %1 をまたげません。独立したファブリックであれば問題ありません</translation>
    </message>
    <message>
        <source>the leaves under %1 are at different depths, which makes some jobs crash slurmctld 26.05.5; add a switch above the shallower leaves</source>
        <translation>%1 配下のリーフの深さがそろっておらず、一部のジョブで slurmctld 26.05.5 がクラッシュします。浅いリーフの上にスイッチを追加してください</translation>
    </message>
    <message>
        <source>BlockSizes has %1, which is out of range; start with the nodes in one block, such as 18</source>
        <translation>BlockSizes の %1 は範囲外です。最初の値は 1 ブロックのノード数 (例: 18) にしてください</translation>
    </message>
    <message>
        <source>BlockSizes has %1, which is not %2 times a power of two; use sizes such as %3</source>
        <translation>BlockSizes の %1 は %2 に 2 のべき乗を掛けた値ではありません。%3 のようなサイズを使ってください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a block size; write whole numbers, such as 18,36</source>
        <translation>「%1」はブロックサイズではありません。18,36 のように整数で指定してください</translation>
    </message>
    <message>
        <source>this layout takes its base size, %1, from the smallest domain, %2, though others have %3; give block sizes, or use the fabric layout</source>
        <translation>このレイアウトは基本サイズ (%1) を最小のドメイン %2 から決めますが、他には %3のドメインもあります。ブロックサイズを指定するか、fabric レイアウトを使ってください</translation>
    </message>
    <message>
        <source>the base block size, %1, splits NVLink domains in order of node name, and leaves %2 stranded in incomplete blocks: %3</source>
        <translation>基本サイズ (%1) によりドメインがノード名順に分割され、サイズ不足のブロックで %2が端数になります: %3</translation>
    </message>
    <message>
        <source>the topograph layout needs block sizes that ascend, not %1</source>
        <translation>topograph レイアウトには、%1 ではなく昇順のブロックサイズが必要です</translation>
    </message>
    <message>
        <source>%1 must be a mapping of x, y and z</source>
        <translation>%1 は x、y、z のマッピングにしてください</translation>
    </message>
    <message>
        <source>dims make %1 cells, but there are %2 nodes; give exactly one for each cell</source>
        <translation>dims のセル数は %1 ですが、ノードは %2 個あります。各セルにちょうど 1 つ指定してください</translation>
    </message>
    <message>
        <source>a region must have nodes, lie within the torus, and overlap no other</source>
        <translation>リージョンはノードを持ち、トーラス内に収まり、他と重ならない必要があります</translation>
    </message>
    <message>
        <source>a placement needs dims above 0, and its dims, anchor_seed and anchor_spacing must lie within the torus</source>
        <translation>placement には 0 より大きい dims が必要で、dims、anchor_seed、anchor_spacing はトーラス内に収まる必要があります</translation>
    </message>
    <message>
        <source>a torus needs a name, and dims with x, y and z above 0</source>
        <translation>トーラスには名前と、x、y、z が 0 より大きい dims が必要です</translation>
    </message>
    <message>
        <source>a torus has either nodes or regions; remove one of them</source>
        <translation>トーラスには nodes と regions のどちらか一方のみ指定できます。一方を削除してください</translation>
    </message>
    <message>
        <source>partition %1 asks for the topology &quot;%2&quot;, which this file does not define; add it, or change slurm.conf</source>
        <translation>パーティション %1 が要求するトポロジ「%2」は、このファイルに定義されていません。追加するか、slurm.conf を変更してください</translation>
    </message>
    <message>
        <source>Slurm %1 ignores topology.yaml, which came with 25.05; use topology.conf</source>
        <translation>Slurm %1 は topology.yaml (25.05 で導入) を無視します。topology.conf を使ってください</translation>
    </message>
    <message>
        <source>Slurm ignores topology.conf until slurm.conf sets TopologyPlugin; set it, and validate with that plugin</source>
        <translation>slurm.conf で TopologyPlugin を設定するまで、Slurm は topology.conf を無視します。設定して、そのプラグインで検証してください</translation>
    </message>
    <message>
        <source>Slurm before 26.05 does not read this value of %1 as %2, and converts it; write the value in another form</source>
        <translation>26.05 より前の Slurm は %1 のこの値を「%2」として受け取らず、変換します。書き方を変えてください</translation>
    </message>
    <message>
        <source>%1 must be a single value, not a list or a mapping; write a host list as one quoted text</source>
        <translation>%1 はリストやマッピングではなく単一の値にしてください。ホストリストは引用符で囲んだ 1 つの文字列で書きます</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>%1 takes whole numbers, not &quot;%2&quot;</source>
        <translation>%1 には「%2」ではなく整数を指定してください</translation>
    </message>
    <message>
        <source>%1 has no value; give it a list, or remove it</source>
        <translation>%1 に値がありません。リストを指定するか、削除してください</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>each item of %1 must be a mapping of keys and values; check the indentation</source>
        <translation>%1 の各項目はキーと値のマッピングにしてください。インデントを確認してください</translation>
    </message>
    <message>
        <source>Slurm ignores the key %1; here it reads %2</source>
        <translation>Slurm はキー %1 を無視します。ここで読み取るのは %2 です</translation>
    </message>
    <message>
        <source>the file must be a list of topologies, each starting with &quot;- topology: NAME&quot;</source>
        <translation>ファイルは、それぞれ &quot;- topology: NAME&quot; で始まるトポロジのリストにしてください</translation>
    </message>
    <message>
        <source>%1 must hold a mapping; check the indentation of the lines below it</source>
        <translation>%1 にはマッピングが必要です。その下の行のインデントを確認してください</translation>
    </message>
    <message>
        <source>Slurm %1 needs topology &quot;%2&quot; to have exactly one of %3, and it has %4</source>
        <translation>Slurm %1 では、トポロジ「%2」に %3 のうちちょうど 1 つが必要ですが、%4 個あります</translation>
    </message>
    <message>
        <source>this item has no name; add &quot;%1: NAME&quot;</source>
        <translation>この項目には名前がありません。&quot;%1: NAME&quot; を追加してください</translation>
    </message>
    <message>
        <source>switch %1 has both nodes and children, so Slurm ignores its children; remove one key</source>
        <translation>スイッチ %1 に nodes と children の両方があるため、Slurm は children を無視します。一方のキーを削除してください</translation>
    </message>
    <message>
        <source>an earlier topology is also called &quot;%1&quot;, so no partition can choose between them; rename one</source>
        <translation>前のトポロジも「%1」という名前のため、パーティションから区別できません。一方の名前を変更してください</translation>
    </message>
    <message>
        <source>an earlier topology is already the default, so &quot;%1&quot; is not; remove one cluster_default</source>
        <translation>前のトポロジがすでにデフォルトのため、「%1」はデフォルトになりません。cluster_default を 1 つ削除してください</translation>
    </message>
    <message>
        <source>there is not enough memory; check that the input is the right one, or allow the program more</source>
        <translation>メモリが不足しています。入力が正しいか確認するか、プログラムが使えるメモリを増やしてください</translation>
    </message>
    <message>
        <source>there is no such file; check the path</source>
        <translation>ファイルが存在しません。パスを確認してください</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>it is larger than the limit of 1 GiB; check that it is the right file</source>
        <translation>上限の 1 GiB を超えています。正しいファイルか確認してください</translation>
    </message>
    <message>
        <source>this is a pipe or a device; name a file</source>
        <translation>これはパイプまたはデバイスです。ファイルを指定してください</translation>
    </message>
    <message>
        <source>cannot write it: %1. Nothing was changed; check that the folder exists, is writable and has room</source>
        <translation>書き込めません: %1。何も変更していません。フォルダが存在し、書き込み可能で、空き容量があるか確認してください</translation>
    </message>
    <message>
        <source>its subgraphs expand to more edges than the limit</source>
        <translation>サブグラフを展開するとエッジ数が上限を超えます</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>ネストが深すぎます</translation>
    </message>
    <message>
        <source>the reply of %1 was cut short; check the network and any proxy, and try again</source>
        <translation>%1 の応答が途中で切れました。ネットワークとプロキシを確認し、再試行してください</translation>
    </message>
    <message>
        <source>cannot reach %1 (%2); check the address and the network</source>
        <translation>%1 に接続できません (%2)。アドレスとネットワークを確認してください</translation>
    </message>
    <message>
        <source>web address</source>
        <translation>Web アドレス</translation>
    </message>
    <message>
        <source>this is not a whole address; write it as https://host/path</source>
        <translation>完全なアドレスではありません。https://host/path の形式で指定してください</translation>
    </message>
    <message>
        <source>%1 is a link-local or instance metadata address, which is never contacted; give the service&apos;s own address</source>
        <translation>%1 はリンクローカルまたはインスタンスメタデータのアドレスのため、接続しません。サービス自体のアドレスを指定してください</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form; choose the file of your certificate authority</source>
        <translation>%1 に PEM 形式の証明書がありません。認証局のファイルを選択してください</translation>
    </message>
    <message>
        <source>the certificate of %1 is not trusted (%2). It was issued to %3 by %4, and is valid until %5. Give the file of its certificate authority, or trust this SHA-256 fingerprint if you know that it is the server&apos;s: %6</source>
        <translation>%1 の証明書は信頼されていません (%2)。発行先は %3、発行者は %4、有効期限は %5 です。認証局のファイルを指定するか、次の SHA-256 フィンガープリントがサーバーのものであれば、それを信頼してください: %6</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>キャンセルされました</translation>
    </message>
    <message>
        <source>a reply is larger than the limit of %1 MiB; check the address, or ask for less</source>
        <translation>応答が上限の %1 MiB を超えています。アドレスを確認するか、要求範囲を絞ってください</translation>
    </message>
    <message>
        <source>%1 stopped answering for %2 s; check the network, or allow a longer time-out</source>
        <translation>%1 が %2 秒間応答しませんでした。ネットワークを確認するか、タイムアウトを長くしてください</translation>
    </message>
    <message>
        <source>the server redirects to %1, and credentials are not sent after a redirect; if you trust that address, give it instead</source>
        <translation>サーバーは %1 にリダイレクトしますが、認証情報はそこへ送りません。そのアドレスを信頼できる場合は、直接指定してください</translation>
    </message>
    <message>
        <source>the server refused the login; renew the context&apos;s credentials, so that kubectl works</source>
        <translation>サーバーがログインを拒否しました。kubectl が動作するよう、コンテキストの認証情報を更新してください</translation>
    </message>
    <message>
        <source>the server answered with HTTP status %1; check the address and your access to it</source>
        <translation>サーバーが HTTP ステータス %1 を返しました。アドレスとアクセス権を確認してください</translation>
    </message>
    <message>
        <source>the server is not trusted (%1); check the kubeconfig&apos;s certificate-authority and tls-server-name</source>
        <translation>サーバーは信頼されていません (%1)。kubeconfig の certificate-authority と tls-server-name を確認してください</translation>
    </message>
    <message>
        <source>this context logs in by running %1, which you have not allowed; on the command line, add --allow-exec</source>
        <translation>このコンテキストは %1 を実行してログインしますが、実行が許可されていません。コマンドラインでは --allow-exec を付けてください</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is not checked, as the kubeconfig has insecure-skip-tls-verify</source>
        <translation>kubeconfig に insecure-skip-tls-verify があるため、サーバーの証明書を検証しません</translation>
    </message>
    <message>
        <source>the server is at a link-local or instance metadata address, which is never contacted; check the kubeconfig</source>
        <translation>サーバーがリンクローカルまたはインスタンスメタデータのアドレスにあるため、接続しません。kubeconfig を確認してください</translation>
    </message>
    <message>
        <source>the client key is missing, encrypted, or neither RSA nor EC; check the kubeconfig&apos;s user</source>
        <translation>クライアント鍵がないか、暗号化されているか、RSA でも EC でもありません。kubeconfig の user を確認してください</translation>
    </message>
    <message>
        <source>the server repeats one page of the list; check any proxy in front of it</source>
        <translation>サーバーが一覧の同じページを繰り返し返します。前段のプロキシを確認してください</translation>
    </message>
    <message>
        <source>no kubeconfig has a context; set KUBECONFIG, or name the file</source>
        <translation>コンテキストを含む kubeconfig がありません。KUBECONFIG を設定するか、ファイルを指定してください</translation>
    </message>
    <message>
        <source>there is no context &quot;%1&quot;; name one of: %2</source>
        <translation>コンテキスト「%1」はありません。次のいずれかを指定してください: %2</translation>
    </message>
    <message>
        <source>%1:%2: this is not valid YAML; correct it, so that kubectl works</source>
        <translation>%1:%2: YAML として不正です。kubectl が動作するよう修正してください</translation>
    </message>
    <message>
        <source>the context names the %1 &quot;%2&quot;, which no kubeconfig defines; add it</source>
        <translation>コンテキストが指定する %1「%2」は、どの kubeconfig にも定義されていません。追加してください</translation>
    </message>
    <message>
        <source>%1:%2: the cluster&apos;s server is not an address; write it as https://host:port</source>
        <translation>%1:%2: クラスタの server がアドレスではありません。https://host:port の形式で指定してください</translation>
    </message>
    <message>
        <source>%1:%2: a login with %3 is not supported; use a token, a client certificate or an exec plug-in</source>
        <translation>%1:%2: %3 によるログインには対応していません。トークン、クライアント証明書、または exec プラグインを使ってください</translation>
    </message>
    <message>
        <source>%1 gave no credential (%2); log in so that kubectl works without a prompt</source>
        <translation>%1 から認証情報を取得できませんでした (%2)。kubectl がプロンプトなしで動作するようログインしてください</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>終了ステータス %1</translation>
    </message>
    <message>
        <source>cannot start %1 (%2); check that it is installed</source>
        <translation>%1 を起動できません (%2)。インストールされているか確認してください</translation>
    </message>
    <message>
        <source>%1 took more than %2 s, or printed more than 1 GiB; try it in a terminal</source>
        <translation>%1 の実行が %2 秒を超えたか、出力が 1 GiB を超えました。ターミナルで試してください</translation>
    </message>
    <message>
        <source>this is not a host for ssh; write HOST, USER@HOST or USER@HOST:PORT</source>
        <translation>ssh のホストとして不正です。HOST、USER@HOST、USER@HOST:PORT のいずれかで指定してください</translation>
    </message>
    <message>
        <source>ssh failed (%1); check that &quot;ssh %2&quot; logs in without asking for anything</source>
        <translation>ssh が失敗しました (%1)。&quot;ssh %2&quot; で何も入力せずにログインできるか確認してください</translation>
    </message>
    <message>
        <source>a command failed (%1); check that it works in a terminal there</source>
        <translation>コマンドが失敗しました (%1)。そのホストのターミナルで動作するか確認してください</translation>
    </message>
    <message>
        <source>The node table, as CSV</source>
        <translation>ノード表 (CSV)</translation>
    </message>
    <message>
        <source>no source describes the fabric; add an ibnetdiscover dump or a tree topology.conf</source>
        <translation>ファブリックを示すソースがありません。ibnetdiscover のダンプまたはツリーの topology.conf を追加してください</translation>
    </message>
    <message>
        <source>The fabric, as Graphviz DOT</source>
        <translation>ファブリック (Graphviz DOT)</translation>
    </message>
    <message>
        <source>an open finding affects this export: %1</source>
        <translation>未解決の検出事項がこのエクスポートに影響します: %1</translation>
    </message>
    <message>
        <source>in all, %1 open findings affect this export; the Findings panel and the check command list them</source>
        <translation>影響する未解決の検出事項は全部で %1 件です。検出事項パネルまたは check コマンドで確認できます</translation>
    </message>
    <message>
        <source>no host has a name, so there is nothing to export; add a name map for the adapters</source>
        <translation>名前のあるホストがないため、エクスポートするものがありません。アダプタの名前マップを追加してください</translation>
    </message>
    <message>
        <source>this undo file is for the server %1, not %2; choose the context of that server</source>
        <translation>これは %2 ではなく %1 での変更を取り消すものです。そのコンテキストを選択してください</translation>
    </message>
    <message>
        <source>the result is empty, so nothing is applied and nothing is removed</source>
        <translation>結果が空のため、適用も削除も行いません</translation>
    </message>
    <message>
        <source>the dry run was stopped, and nothing was changed</source>
        <translation>ドライランは停止されました。何も変更していません</translation>
    </message>
    <message>
        <source>; publish it under another name</source>
        <translation>。別の名前で公開してください</translation>
    </message>
    <message>
        <source>the cluster does not serve %1 in API version %2; install its controller, or choose a version that the cluster has</source>
        <translation>クラスタは %2 の %1 を提供していません。コントローラーをインストールするか、クラスタにあるバージョンを選択してください</translation>
    </message>
    <message>
        <source>Rackwright does not apply %1</source>
        <translation>Rackwright は %1 を適用しません</translation>
    </message>
    <message>
        <source>%1 left out, because the cluster does not have them and Rackwright never creates nodes: %2</source>
        <translation>クラスタに存在せず、作成もしないため、%1を除外しました: %2</translation>
    </message>
    <message>
        <source>%1 left out, as they were replaced since the source was read; read it again: %2</source>
        <translation>ソースの読み込み後に置き換えられたため、%1を除外しました。再読み込みしてください: %2</translation>
    </message>
    <message>
        <source>the cluster has none of these nodes, so nothing is applied and nothing is removed; check the context</source>
        <translation>これらのノードはいずれもクラスタにないため、適用も削除も行いません。コンテキストを確認してください</translation>
    </message>
    <message>
        <source>the keys that Rackwright set earlier are removed from %1, which this export no longer includes: %2</source>
        <translation>このエクスポートに含まれなくなったため、%1から Rackwright のキーを削除します: %2</translation>
    </message>
    <message>
        <source>objects that Rackwright created earlier are deleted, because this export no longer includes them: %1</source>
        <translation>このエクスポートに含まれなくなったため、Rackwright のオブジェクトを削除します: %1</translation>
    </message>
    <message>
        <source>Rackwright&apos;s label %1 stays on %2, because the node labels are the only source of the fabric; add another source to have it removed</source>
        <translation>ファブリックを示すソースがラベルしかないため、Rackwright のラベル %1 は %2 に残ります。削除するにはソースを追加してください</translation>
    </message>
    <message>
        <source>the label %1, which %2 owns, stays on %3, although this topology has no such tier</source>
        <translation>このトポロジに該当する階層はありませんが、%2 のラベル %1 は %3 に残ります</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 を作成</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 を変更</translation>
    </message>
    <message>
        <source>%1, in conflict with %2</source>
        <translation>%1 (%2 と競合)</translation>
    </message>
    <message>
        <source>In %1 (%2): %3 to create, %4 to change, %5 to delete, %6 unchanged.</source>
        <translation>%1 (%2): 作成 %3、変更 %4、削除 %5、変更なし %6。</translation>
    </message>
    <message>
        <source>someone changed it after the dry run</source>
        <translation>ドライランの後に他者が変更しました</translation>
    </message>
    <message>
        <source>nothing was applied, as the dry run failed or was for another server</source>
        <translation>ドライランが失敗したか、別のサーバーに対するものだったため、何も適用していません</translation>
    </message>
    <message>
        <source>nothing was applied, because other field managers own fields that would change; to take those fields over on the command line, add --force-conflicts</source>
        <translation>変更対象を他者が所有しているため、何も適用していません。コマンドラインで引き継ぐには --force-conflicts を付けてください</translation>
    </message>
    <message>
        <source>nothing was applied, because this undo file already exists and may be needed to undo an earlier run; name another file</source>
        <translation>このファイルはすでに存在し、以前の実行の取り消し用かもしれないため、何も適用していません。別のファイルを指定してください</translation>
    </message>
    <message>
        <source>you stopped it</source>
        <translation>ユーザーが停止しました</translation>
    </message>
    <message>
        <source>the first %1 of %2 changes were made, and it stopped at %3 (%4). Apply again for the rest, or undo with the saved file</source>
        <translation>%2 件中最初の %1 件を変更し、%3 で停止しました (%4)。残りは再度適用するか、保存したファイルで取り消してください</translation>
    </message>
    <message>
        <source>%1 left out, as Kubernetes does not have them: %2</source>
        <translation>Kubernetes に存在しないため、%1を除外しました: %2</translation>
    </message>
    <message>
        <source>no source shows a node with the label %1; add the cluster&apos;s nodes, or check its spelling</source>
        <translation>ラベル %1 を持つノードを示すソースがありません。クラスタのノードを追加するか、つづりを確認してください</translation>
    </message>
    <message>
        <source>no selected node has a known place, so there is nothing to publish; add a source of topology</source>
        <translation>選択されたノードに位置が既知のものがないため、公開するものがありません。トポロジのソースを追加してください</translation>
    </message>
    <message>
        <source>the nodes&apos; uids are unknown, so kubectl would create any that the cluster lacks; Rackwright&apos;s apply never does</source>
        <translation>ノードの uid が不明なため、kubectl はクラスタにないノードを作成してしまいます。Rackwright の apply は作成しません</translation>
    </message>
    <message>
        <source>Kueue&apos;s API version must be v1beta2, or v1beta1 for Kueue 0.14</source>
        <translation>Kueue の API バージョンは v1beta2、Kueue 0.14 では v1beta1 にしてください</translation>
    </message>
    <message>
        <source>the scheduler will ignore %1, for lack of the label of one topology level: %2</source>
        <translation>レベルのラベルがないため、スケジューラは %1を無視します: %2</translation>
    </message>
    <message>
        <source>these topology levels work only once the nodes have the matching labels; publish the node labels too</source>
        <translation>これらのレベルは、ノードにラベルが付いてから機能します。ラベルも公開してください</translation>
    </message>
    <message>
        <source>the scheduler will split NVLink domains that lie under several values of %1: %2</source>
        <translation>%1 の複数の値にまたがる NVLink ドメインは、スケジューラが分割します: %2</translation>
    </message>
    <message>
        <source>the ResourceFlavor selects the nodes that the GPU Operator labels nvidia.com/gpu.present; give a node selector to use other nodes</source>
        <translation>フレーバーの対象は、GPU Operator が nvidia.com/gpu.present のラベルを付けたノードです。それ以外にはノードセレクターを指定してください</translation>
    </message>
    <message>
        <source>Kueue Topology and ResourceFlavor</source>
        <translation>Kueue の Topology と ResourceFlavor</translation>
    </message>
    <message>
        <source>KAI Topology</source>
        <translation>KAI の Topology</translation>
    </message>
    <message>
        <source>the answer is not a whole Kubernetes list; check that the context&apos;s server is an API server</source>
        <translation>応答が完全な Kubernetes のリストではありません。コンテキストのサーバーが API サーバーか確認してください</translation>
    </message>
    <message>
        <source>a Job manifest needs a queue and a container image; give both</source>
        <translation>Job のマニフェストにはキューとコンテナイメージが必要です。両方を指定してください</translation>
    </message>
    <message>
        <source>several pods share a node here, but each claims the ComputeDomain&apos;s channel; give each pod all GPUs of a node</source>
        <translation>複数の Pod が 1 つのノードを共有しますが、それぞれが ComputeDomain のチャネルを要求します。各 Pod にノードの全 GPU を割り当ててください</translation>
    </message>
    <message>
        <source>KAI forms slices only in a PyTorchJob or a LeaderWorkerSet; move the pod template into one of those</source>
        <translation>KAI がスライスを作るのは PyTorchJob または LeaderWorkerSet の場合のみです。Pod テンプレートをそのいずれかに移してください</translation>
    </message>
    <message>
        <source>%1 left out, as no source gives their place: %2</source>
        <translation>位置を示すソースがないため、%1を除外しました: %2</translation>
    </message>
    <message>
        <source>names that cannot be label values are encoded, such as &quot;%1&quot; as %2</source>
        <translation>ラベル値に使えない名前はエンコードされます (例:「%1」は %2)</translation>
    </message>
    <message>
        <source>Kubernetes node labels</source>
        <translation>Kubernetes のノードラベル</translation>
    </message>
    <message>
        <source>Node Feature Discovery objects</source>
        <translation>Node Feature Discovery のオブジェクト</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the value of the label %2, which has at most 63 letters, digits, &apos;-&apos;, &apos;_&apos; and &apos;.&apos;</source>
        <translation>「%1」はラベル %2 の値に使えません。値は英字、数字、&apos;-&apos;、&apos;_&apos;、&apos;.&apos; で 63 文字以内です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a file in a ConfigMap; use letters, digits, &apos;-&apos;, &apos;_&apos; and &apos;.&apos;</source>
        <translation>「%1」は ConfigMap 内のファイル名に使えません。英字、数字、&apos;-&apos;、&apos;_&apos;、&apos;.&apos; を使ってください</translation>
    </message>
    <message>
        <source>the ConfigMap would hold more than 1 MiB; export only the skeleton (no node lists), with dynamic nodes</source>
        <translation>ConfigMap が 1 MiB を超えます。動的ノードを使い、スケルトン (ノードリストなし) のみエクスポートしてください</translation>
    </message>
    <message>
        <source>a ResourceFlavor needs from 1 to 8 node labels</source>
        <translation>ResourceFlavor にはノードラベルが 1 から 8 個必要です</translation>
    </message>
    <message>
        <source>Kubernetes takes only names of lower-case letters, digits, &apos;-&apos; and, outside namespaces, &apos;.&apos;</source>
        <translation>Kubernetes の名前に使えるのは英小文字、数字、&apos;-&apos;、および Namespace 以外では &apos;.&apos; のみです</translation>
    </message>
    <message>
        <source>two objects would have this name; rename one in its source</source>
        <translation>2 つのオブジェクトがこの名前になります。ソースで一方の名前を変更してください</translation>
    </message>
    <message>
        <source>%1 manages %2; stop it before you take these objects over, or it will write its own values back</source>
        <translation>%2 は %1 が管理しています。引き継ぐ前に停止してください。停止しないと書き戻されます</translation>
    </message>
    <message>
        <source>%1 owns fields that would change in %2</source>
        <translation>%2 で変更されるフィールドは %1 が所有しています</translation>
    </message>
    <message>
        <source>this is not a whole undo file; name one that apply saved</source>
        <translation>完全な取り消し用ファイルではありません。apply が保存したファイルを指定してください</translation>
    </message>
    <message>
        <source>without node lists, Slurm learns each node&apos;s place only from the annotations for dynamic nodes; turn those on</source>
        <translation>ノードリストがない場合、Slurm は動的ノード用のアノテーションからしか各ノードの位置を得られません。これを有効にしてください</translation>
    </message>
    <message>
        <source>no source lists slurmd pods, so the host names are used as Slurm&apos;s node names; add the Kubernetes cluster as a source to be sure of them</source>
        <translation>slurmd Pod を示すソースがないため、ホスト名を Slurm のノード名とみなします。確実にするにはクラスタを追加してください</translation>
    </message>
    <message>
        <source>two slurmd pods share the node %1 or the name %2; give a pod selector that matches only one of them</source>
        <translation>2 つの slurmd Pod でノード %1 または名前 %2 が重複しています。一方のみを選ぶ Pod セレクターを指定してください</translation>
    </message>
    <message>
        <source>no Ready slurmd pod is known in the namespace %1; check the namespace and the selectors, and that the sources include the pods</source>
        <translation>Namespace %1 に Ready の slurmd Pod が見つかりません。Namespace とセレクター、およびソースに Pod が含まれているかを確認してください</translation>
    </message>
    <message>
        <source>%1 has both nodes and a pod selector; give one</source>
        <translation>%1 にノードと Pod セレクターの両方があります。一方のみ指定してください</translation>
    </message>
    <message>
        <source>no source gives the nodes of partition %1, so it is taken to be the NodeSet of that name; add sinfo&apos;s output, or give a pod selector</source>
        <translation>パーティション %1 のノードを示すソースがないため、同名の NodeSet とみなします。sinfo の出力を追加するか、Pod セレクターを指定してください</translation>
    </message>
    <message>
        <source>Slinky ConfigMap</source>
        <translation>Slinky の ConfigMap</translation>
    </message>
    <message>
        <source>this is not valid JSON; check quotes and commas</source>
        <translation>JSON として不正です。引用符とカンマを確認してください</translation>
    </message>
    <message>
        <source>the JSON nests too deeply; check that it is the right file</source>
        <translation>JSON のネストが深すぎます。正しいファイルか確認してください</translation>
    </message>
    <message>
        <source>%1 has the wrong type; use the type that Topograph expects for it</source>
        <translation>%1 の型が違います。Topograph が受け付ける型にしてください</translation>
    </message>
    <message>
        <source>trimTiers is larger than any fabric; write how many tiers to leave out, such as 1</source>
        <translation>trimTiers がどのファブリックよりも大きい値です。省く階層の数を 1 のように指定してください</translation>
    </message>
    <message>
        <source>%1 may have only matchLabels</source>
        <translation>%1 に指定できるのは matchLabels のみです</translation>
    </message>
    <message>
        <source>configUpdateMode must be skeleton-only or none</source>
        <translation>configUpdateMode には skeleton-only または none を指定してください</translation>
    </message>
    <message>
        <source>topology %1 needs a plugin: topology/tree, topology/block or topology/flat</source>
        <translation>トポロジ %1 にはプラグインが必要です: topology/tree、topology/block、topology/flat のいずれか</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>ファブリック</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新規: %1</translation>
    </message>
    <message>
        <source>Gone: %1</source>
        <translation>消失: %1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>変更: %1</translation>
    </message>
    <message>
        <source>The existing file has exactly this text.</source>
        <translation>既存のファイルは、このテキストと完全に同じです。</translation>
    </message>
    <message>
        <source>The existing file is of another kind, or cannot be read. All of it is replaced.</source>
        <translation>既存のファイルは種類が異なるか、読み込めません。全体を置き換えます。</translation>
    </message>
    <message>
        <source>The existing file means the same; only its wording differs.</source>
        <translation>既存のファイルは意味が同じで、表記のみが異なります。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) to the existing file.</source>
        <translation>
            <numerusform>既存のファイルに対する変更は %Ln 件です。</numerusform>
        </translation>
    </message>
    <message>
        <source>not written, because the export has errors</source>
        <translation>エクスポートにエラーがあるため、書き込んでいません</translation>
    </message>
    <message>
        <source>not written, because Slurm would read a file of this name in another format; call it %1</source>
        <translation>この名前のファイルは Slurm が別の形式として読み込むため、書き込んでいません。名前を %1 にしてください</translation>
    </message>
    <message>
        <source>cannot keep a backup: %1. Nothing was changed; check that the folder is writable and has room</source>
        <translation>バックアップを残せません: %1。何も変更していません。フォルダが書き込み可能で、空き容量があるか確認してください</translation>
    </message>
    <message>
        <source>no source gives NVLink domains; add a topology.conf for topology/block, group hosts by name, export the inferred groups (on the command line, --accept-inferred), or export the tree</source>
        <translation>NVLink ドメインを示すソースがありません。topology/block 用の topology.conf の追加、ホスト名でのグループ化、推定グループのエクスポート (コマンドラインでは --accept-inferred)、ツリーのエクスポートのいずれかを行ってください</translation>
    </message>
    <message>
        <source>Slurm would misread the name &quot;%1&quot;; correct it in its source</source>
        <translation>Slurm は名前「%1」を誤って読み取ります。ソースで修正してください</translation>
    </message>
    <message>
        <source>no switch is known for %1, so the file puts them under &quot;%2&quot;: %3</source>
        <translation>%1のスイッチが不明なため、ファイルでは「%2」の配下に置きます: %3</translation>
    </message>
    <message>
        <source>Slurm has TopologyPlugin=topology/%1; set it to topology/%2 when you deploy this file</source>
        <translation>Slurm の設定は TopologyPlugin=topology/%1 です。このファイルのデプロイ時に topology/%2 に変更してください</translation>
    </message>
    <message>
        <source>the hosts of %1 are left out, because their names are unknown; add a name map</source>
        <translation>%1のホストは名前がないため含まれていません。名前マップを追加してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be misread as a host list; correct it in its source</source>
        <translation>「%1」はホストリストとして誤って読み取られます。ソースで修正してください</translation>
    </message>
    <message>
        <source>Topograph&apos;s graph JSON</source>
        <translation>Topograph のグラフ JSON</translation>
    </message>
    <message>
        <source>Topograph&apos;s model YAML</source>
        <translation>Topograph のモデル YAML</translation>
    </message>
    <message>
        <source>Slurm 23.11 takes the base size from the blocks, so it cannot be %1; leave the sizes out</source>
        <translation>Slurm 23.11 は基本サイズをブロックから決めるため、%1 にはできません。サイズの指定を外してください</translation>
    </message>
    <message>
        <source>topology.conf for topology/tree</source>
        <translation>topology/tree 用の topology.conf</translation>
    </message>
    <message>
        <source>topology.conf for topology/block</source>
        <translation>topology/block 用の topology.conf</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a topology; give each a name of its own, of letters, digits, &apos;-&apos;, &apos;_&apos; and &apos;.&apos;</source>
        <translation>「%1」はトポロジ名に使えません。英字、数字、&apos;-&apos;、&apos;_&apos;、&apos;.&apos; で、それぞれに固有の名前を付けてください</translation>
    </message>
    <message>
        <source>%1 has a pod selector, which only the Slinky export takes; list its nodes</source>
        <translation>%1 には Pod セレクターがありますが、使えるのは Slinky のエクスポートのみです。ノードを列挙してください</translation>
    </message>
    <message>
        <source>%1 leaves out %2, which the cluster does not have</source>
        <translation>%2 はクラスタにないため、%1 から除外します</translation>
    </message>
    <message>
        <source>no source gives the nodes of partition %1; add slurm.conf or sinfo&apos;s output, or list the nodes</source>
        <translation>パーティション %1 のノードを示すソースがありません。slurm.conf か sinfo の出力を追加するか、ノードを列挙してください</translation>
    </message>
    <message>
        <source>%1 is kept as its source has it, so its blocks are not renamed</source>
        <translation>%1 はソースのまま維持されるため、ブロック名は変更されません</translation>
    </message>
    <message>
        <source>the topologies are kept as their source has them, so the NVLink domains of %1 are not used; to use them, define a new block topology in the export</source>
        <translation>トポロジはソースのまま維持されるため、%1 の NVLink ドメインは使われません。使うにはブロックトポロジを新たにレイアウトしてください</translation>
    </message>
    <message>
        <source>Rackwright cannot build a topology/%1; it can only keep one that a source defines, under the same name</source>
        <translation>topology/%1 は、ソースにあるものを同じ名前で維持することしかできません</translation>
    </message>
    <message>
        <source>the topology %1 is written as topology/flat, because none of its nodes has a known place under topology/%2</source>
        <translation>%1 には topology/%2 での位置が既知のノードがないため、フラットになります</translation>
    </message>
    <message>
        <source>topology.yaml, with a topology for each partition</source>
        <translation>topology.yaml (パーティションごとのトポロジ)</translation>
    </message>
    <message>
        <source>%1 has more than 4,096 ports; check its name</source>
        <translation>%1 のポート数が 4,096 を超えています。名前を確認してください</translation>
    </message>
    <message>
        <source>%1 already has another cable, which is kept; remove one of the two</source>
        <translation>%1 にはすでに別のケーブルがあり、そちらを優先します。一方を削除してください</translation>
    </message>
    <message>
        <source>it is not available</source>
        <translation>利用できません</translation>
    </message>
    <message>
        <source>the graph has no cables; write each as &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;gpu01&quot;:&quot;eth1&quot;</source>
        <translation>グラフにケーブルがありません。各ケーブルを &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;gpu01&quot;:&quot;eth1&quot; のように書いてください</translation>
    </message>
    <message>
        <source>Graphviz cannot read it (%1); check that the file is whole, and that names are in quotes</source>
        <translation>Graphviz で読み込めません (%1)。ファイルが完全か、名前が引用符で囲まれているか確認してください</translation>
    </message>
    <message>
        <source>these devices are treated as hosts, because nothing marks them as switches (add [function=&quot;leaf&quot;] to mark one): %1</source>
        <translation>スイッチを示す指定がないため、次をホストとみなします。スイッチには [function=&quot;leaf&quot;] を付けてください: %1</translation>
    </message>
    <message>
        <source>this line is damaged or cut short: %1. Run iblinkinfo again, and redirect it to a file</source>
        <translation>この行は破損しているか、途中で切れています: %1。iblinkinfo を再実行し、ファイルにリダイレクトしてください</translation>
    </message>
    <message>
        <source>several ports have the same LID and description as the far end of this link, as happens when no subnet manager runs; use ibnetdiscover, which gives GUIDs</source>
        <translation>この対向側と同じ LID と説明を持つポートが複数あります (サブネットマネージャーの停止時などに発生)。GUID を出力する ibnetdiscover を使ってください</translation>
    </message>
    <message>
        <source>the list is cut short or filtered: the far end of this cable, %1, has no line. Run iblinkinfo again</source>
        <translation>一覧が途中で切れているか、フィルターされています。このケーブルの対向側 %1 の行がありません。iblinkinfo を再実行してください</translation>
    </message>
    <message>
        <source>this line is damaged or cut short: %1. Run ibnetdiscover -p again, and redirect it to a file</source>
        <translation>この行は破損しているか、途中で切れています: %1。ibnetdiscover -p を再実行し、ファイルにリダイレクトしてください</translation>
    </message>
    <message>
        <source>the report is cut short or filtered: line %1 has a cable to %2, but that port has no line. Run ibnetdiscover -p again</source>
        <translation>レポートが途中で切れているか、フィルターされています。%1 行目に %2 へのケーブルがありますが、そのポートの行がありません。ibnetdiscover -p を再実行してください</translation>
    </message>
    <message>
        <source>a cable needs a device and a port at both ends; complete this row, or remove it</source>
        <translation>ケーブルには両端のデバイスとポートが必要です。この行を補完するか、削除してください</translation>
    </message>
    <message>
        <source>these devices are treated as hosts because of their names or cables (a port name such as mlx5_0 would make that certain): %1</source>
        <translation>名前またはケーブルから、次をホストとみなします。mlx5_0 のようなポートがあれば確実になります: %1</translation>
    </message>
    <message>
        <source>the graph has no devices; check the premises</source>
        <translation>グラフにデバイスがありません。プレミスを確認してください</translation>
    </message>
    <message>
        <source>a link from &quot;%1&quot; to &quot;%2&quot; is left out, as the graph lacks one of them</source>
        <translation>「%1」から「%2」へのリンクは、一方がグラフにないため除外しました</translation>
    </message>
    <message>
        <source>the list continues on a page that was not opened; open all its pages together</source>
        <translation>一覧の続きのページがありません。すべてのページをまとめて開いてください</translation>
    </message>
    <message>
        <source>the service could not reach %1, so the list is not whole; try again, or name one zone</source>
        <translation>サービスが %1 に到達できなかったため、一覧は不完全です。再試行するか、ゾーンを 1 つ指定してください</translation>
    </message>
    <message>
        <source>the list of instances has %1 that the topology lacks, so a page may be missing, or a filter too narrow: %2</source>
        <translation>インスタンス一覧の %1がトポロジにありません。ページが欠けているか、フィルターが狭すぎる可能性があります: %2</translation>
    </message>
    <message>
        <source>the topology of %1 has an unknown form, and is left out: %2</source>
        <translation>%1のトポロジは形式が不明なため、除外しました: %2</translation>
    </message>
    <message>
        <source>spare capacity is not shown, because no instance runs on it: %1 (%2)</source>
        <translation>インスタンスを実行していない予備キャパシティ (非表示): %1 (%2)</translation>
    </message>
    <message>
        <source>this is an error reply (%1); fetch the list again</source>
        <translation>これはエラー応答です (%1)。一覧を取得し直してください</translation>
    </message>
    <message>
        <source>it lists no instances; check the region, the project and any filter</source>
        <translation>インスタンスがありません。リージョン、プロジェクト、フィルターを確認してください</translation>
    </message>
    <message>
        <source>this reply names instances, but gives no topology for them; check the region, and open it together with their topology list</source>
        <translation>インスタンスはありますが、トポロジがありません。リージョンを確認し、トポロジの一覧と一緒に開いてください</translation>
    </message>
    <message>
        <source>one in %1</source>
        <translation>%1 内の 1 台</translation>
    </message>
    <message>
        <source>the reply is damaged or cut short (%1); fetch or save it again, whole</source>
        <translation>応答が破損しているか、途中で切れています (%1)。全体を取得または保存し直してください</translation>
    </message>
    <message>
        <source>it has a DOCTYPE, which no service sends</source>
        <translation>サービスが送信するはずのない DOCTYPE が含まれています</translation>
    </message>
    <message>
        <source>a host may be missing (%1); collect it again once it answers</source>
        <translation>ホストが欠けている可能性があります (%1)。応答するようになってから収集し直してください</translation>
    </message>
    <message>
        <source>this output expands to more than 20,000,000 lines; collect only the lines that are needed</source>
        <translation>展開すると 20,000,000 行を超えます。必要な行のみ収集してください</translation>
    </message>
    <message>
        <source>no line says which host it came from; collect the output with pdsh or clush</source>
        <translation>どのホストの出力かを示す行がありません。pdsh または clush で収集してください</translation>
    </message>
    <message>
        <source>Demo cluster</source>
        <translation>デモクラスタ</translation>
    </message>
    <message>
        <source>a host has an empty name; name it, or remove it</source>
        <translation>名前が空のホストがあります。名前を付けるか、削除してください</translation>
    </message>
    <message>
        <source>saved pages do not show whether an earlier page is missing; check that these %1 pages are the whole list</source>
        <translation>保存済みのページからは、途中のページの欠落を判断できません。この %1 ページがすべてか確認してください</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>a file fetched from the web cannot include other files; save them all in one folder and open the file from there</source>
        <translation>Web から取得したファイルは他のファイルを参照できません。1 つのフォルダに保存し、そこから開いてください</translation>
    </message>
    <message>
        <source>the number of racks must be from 1 to %1</source>
        <translation>ラック数は 1 から %1 にしてください</translation>
    </message>
    <message>
        <source>an NVLink domain of %1 takes %2, so ask for a multiple of that</source>
        <translation>%1 の NVLink ドメインは %2で構成されるため、その倍数を指定してください</translation>
    </message>
    <message>
        <source>%1 has NICs for 1 to %2 rails</source>
        <translation>%1 の NIC で構成できるレール数は 1 から %2 です</translation>
    </message>
    <message>
        <source>oversubscription must be a whole number from 1 to %1</source>
        <translation>オーバーサブスクリプションは 1 から %1 の整数にしてください</translation>
    </message>
    <message>
        <source>%1 leaf</source>
        <translation>リーフ %1</translation>
    </message>
    <message>
        <source>%1 spine</source>
        <translation>スパイン %1</translation>
    </message>
    <message>
        <source>%1 core</source>
        <translation>コア %1</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>計算資源</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>not counted, as no source gives the cables</source>
        <translation>ケーブルを示すソースがないため未集計</translation>
    </message>
    <message>
        <source>%1: %2 to nodes, %3 between switches</source>
        <translation>%1: ノード向け %2、スイッチ間 %3</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>電力</translation>
    </message>
    <message>
        <source>the dump is cut short: %1. Run ibnetdiscover again, or copy the whole file</source>
        <translation>ダンプが途中で切れています: %1。ibnetdiscover を再実行するか、ファイル全体をコピーしてください</translation>
    </message>
    <message>
        <source>the records have more than the limit of %1 ports; keep one dump of a fabric in a file</source>
        <translation>レコードのポート数が上限の %1 を超えています。1 つのファイルには、同じファブリックのダンプを 1 つだけ入れてください</translation>
    </message>
    <message>
        <source>it ends in the middle of %1</source>
        <translation>%1 の途中で終わっています</translation>
    </message>
    <message>
        <source>this line is damaged or out of place: %1. Run ibnetdiscover again, and redirect it to a file</source>
        <translation>この行は破損しているか、位置が不正です: %1。ibnetdiscover を再実行し、ファイルにリダイレクトしてください</translation>
    </message>
    <message>
        <source>it has no Switch or Ca record</source>
        <translation>Switch レコードも Ca レコードもありません</translation>
    </message>
    <message>
        <source>its last port line ends before the link speed</source>
        <translation>最後のポート行がリンク速度の前で終わっています</translation>
    </message>
    <message>
        <source>line %1 has a cable to %2, but that device has no record</source>
        <translation>%1 行目に %2 へのケーブルがありますが、そのデバイスのレコードがありません</translation>
    </message>
    <message>
        <source>its last record is unfinished</source>
        <translation>最後のレコードが不完全です</translation>
    </message>
    <message numerus="yes">
        <source>%Ln query(ies) failed or timed out, so discovery may have missed devices; run ibnetdiscover again to be sure</source>
        <translation>
            <numerusform>%Ln 件のクエリが失敗またはタイムアウトしたため、未検出のデバイスがある可能性があります。念のため ibnetdiscover を再実行してください</numerusform>
        </translation>
    </message>
    <message>
        <source>an earlier line has another cable on this port, and that one is kept (%1 in all); keep only one dump of a fabric in each file</source>
        <translation>前の行でこのポートに別のケーブルがあり、そちらを優先します (全 %1 件)。1 つのファイルには、同じファブリックのダンプを 1 つだけ入れてください</translation>
    </message>
    <message>
        <source>a quote is never closed; check that the table is whole</source>
        <translation>引用符が閉じられていません。表が完全か確認してください</translation>
    </message>
    <message>
        <source>hosts overlap in their rack units; unless they share a chassis, check the positions of %1</source>
        <translation>ホストのラックユニットが重なっています。同じシャーシでなければ、%1 の位置を確認してください</translation>
    </message>
    <message>
        <source>rows with these roles or names are treated as equipment, not hosts (a role that ends in &quot;server&quot; marks a host): %1</source>
        <translation>次のロールまたは名前は、ホスト以外の機器とみなします。&quot;server&quot; で終わるロールはホストになります: %1</translation>
    </message>
    <message>
        <source>no row is a host; check the columns</source>
        <translation>ホストの行がありません。列を確認してください</translation>
    </message>
    <message>
        <source>sheet %1: %2</source>
        <translation>シート %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a rack unit from 1 to 100, so the position is left unknown</source>
        <translation>「%1」は 1 から 100 のラックユニットではないため、位置は不明とします</translation>
    </message>
    <message>
        <source>the %1 is a formula without a saved value, and is left out; save the workbook from a spreadsheet program</source>
        <translation>%1 は値が保存されていない数式のため、除外しました。表計算ソフトでブックを保存してください</translation>
    </message>
    <message>
        <source>the %1 is the spreadsheet error %2, and is left out; correct that cell</source>
        <translation>%1 はエラー %2 のため、除外しました。そのセルを修正してください</translation>
    </message>
    <message>
        <source>an earlier row puts %1 elsewhere, and that row is used; remove one of the two</source>
        <translation>前の行では %1 が別の場所にあり、そちらを優先します。一方を削除してください</translation>
    </message>
    <message>
        <source>this table lacks the columns that you chose, so its own headings are used</source>
        <translation>選択された列がないため、この表自体の見出しに従います</translation>
    </message>
    <message>
        <source>&amp;Host name</source>
        <translation>ホスト名(&amp;H)</translation>
    </message>
    <message>
        <source>Lowest &amp;unit</source>
        <translation>最下段のユニット(&amp;U)</translation>
    </message>
    <message>
        <source>H&amp;eight in units</source>
        <translation>高さ (U)(&amp;E)</translation>
    </message>
    <message>
        <source>Ro&amp;w or hall</source>
        <translation>ラック列またはホール(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>サイト(&amp;S)</translation>
    </message>
    <message>
        <source>R&amp;ole</source>
        <translation>ロール(&amp;O)</translation>
    </message>
    <message>
        <source>St&amp;atus</source>
        <translation>ステータス(&amp;A)</translation>
    </message>
    <message>
        <source>if this is an inventory, it is unclear which column gives the %1. Its headings are: %2. Choose them, as with --columns host=HEADING,rack=HEADING</source>
        <translation>これがインベントリの場合、どの列が %1 かを判別できません。見出しは次のとおりです: %2。--columns host=HEADING,rack=HEADING などで列を選択してください</translation>
    </message>
    <message>
        <source>this row looks like a total, and is left out</source>
        <translation>この行は合計行とみなし、除外しました</translation>
    </message>
    <message>
        <source>this row does not fit the %1 columns of the heading; check that it is whole, and put a list of nodes in quotes</source>
        <translation>この行は見出しの %1 列と合いません。行が完全か確認し、ノードのリストは引用符で囲んでください</translation>
    </message>
    <message>
        <source>a job needs a name, and either its nodes or, if it is waiting, a size</source>
        <translation>ジョブには名前と、ノード (待機中の場合はサイズ) が必要です</translation>
    </message>
    <message>
        <source>the job&apos;s %1 nodes are not a multiple of its segment, %2</source>
        <translation>ジョブのノード数 %1 がセグメントサイズ %2 の倍数ではありません</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not &quot;%2&quot;</source>
        <translation>%1 には「%2」ではなく整数を指定してください</translation>
    </message>
    <message>
        <source>movable must be true or false, not &quot;%1&quot;</source>
        <translation>movable には「%1」ではなく true または false を指定してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty</source>
        <translation>「%1」がないか、空です</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1 is expected</source>
        <translation>0 から %1 の整数が必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known kind</source>
        <translation>「%1」は不明な種類です</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short (%1); save it again, whole</source>
        <translation>JSON が破損しているか、途中で切れています (%1)。全体を保存し直してください</translation>
    </message>
    <message>
        <source>the JSON is not as its program writes it (%1); save it again, unedited</source>
        <translation>JSON が元のプログラムの出力形式と異なります (%1)。編集せずに保存し直してください</translation>
    </message>
    <message>
        <source>all pods are in the namespace %1; if other namespaces use GPUs, save their pods too with kubectl get pods -A</source>
        <translation>すべての Pod が Namespace %1 のものです。他にも GPU を使う Pod があれば、kubectl get pods -A で保存してください</translation>
    </message>
    <message>
        <source>you are not allowed to list the pods of all namespaces, so it is unknown which GPUs are free; ask for that permission</source>
        <translation>全 Namespace の Pod を一覧取得する権限がないため、空き状況が不明です。権限を申請してください</translation>
    </message>
    <message>
        <source>the ResourceClaims were not read, so the use of DRA GPUs is unknown; add them, or ask for the right to list them</source>
        <translation>ResourceClaims を読み込んでいないため、DRA の GPU の使用状況が不明です。追加するか、一覧取得の権限を申請してください</translation>
    </message>
    <message>
        <source>this is a kubeconfig; to read its cluster, use Connect, or the source kubernetes:// with --kubeconfig</source>
        <translation>これは kubeconfig です。そのクラスタを読み込むには、「接続」を使うか、ソース kubernetes:// と --kubeconfig を指定してください</translation>
    </message>
    <message>
        <source>the list is cut short, because it does not end with its &quot;kind&quot; field; save the whole list again</source>
        <translation>リストが kind で終わっておらず、途中で切れています。全体を保存し直してください</translation>
    </message>
    <message>
        <source>this is only the first page of a list; save all of it with kubectl get</source>
        <translation>これはリストの最初のページのみです。kubectl get で全体を保存してください</translation>
    </message>
    <message>
        <source>this holds no nodes, pods or GPU devices; save them with kubectl get nodes,pods -A -o json</source>
        <translation>ノード、Pod、GPU デバイスのいずれも含まれていません。kubectl get nodes,pods -A -o json で保存してください</translation>
    </message>
    <message>
        <source>objects of these kinds are not read: %1</source>
        <translation>次の種類のオブジェクトは読み込みません: %1</translation>
    </message>
    <message>
        <source>you are not allowed to list ResourceSlices, so GPUs that only DRA hands out are not counted</source>
        <translation>ResourceSlices を一覧取得する権限がないため、DRA でのみ割り当てられる GPU は数えません</translation>
    </message>
    <message>
        <source>an object has no name</source>
        <translation>名前のないオブジェクトがあります</translation>
    </message>
    <message>
        <source>the Kubernetes objects are damaged or cut short (%1); save them again, whole</source>
        <translation>Kubernetes オブジェクトが破損しているか、途中で切れています (%1)。全体を保存し直してください</translation>
    </message>
    <message>
        <source>no node has the label %1; check its spelling</source>
        <translation>ラベル %1 を持つノードがありません。つづりを確認してください</translation>
    </message>
    <message>
        <source>none of the node labels is a known topology label; choose the label keys that give the topology, or add another source</source>
        <translation>トポロジを示す既知のラベルがありません。該当するキーを選択するか、別のソースを追加してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a quantity</source>
        <translation>「%1」は数量ではありません</translation>
    </message>
    <message>
        <source>Running scontrol…</source>
        <translation>scontrol を実行中…</translation>
    </message>
    <message>
        <source>Runs scontrol to read nodes, partitions, topology and jobs. It changes nothing. Your own ssh settings apply, and ssh must log in without a prompt.</source>
        <translation>scontrol を実行して、ノード、パーティション、トポロジ、ジョブを読み込みます。変更は行いません。お使いの ssh 設定が適用され、ssh はプロンプトなしでログインできる必要があります。</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>ホスト(&amp;H)</translation>
    </message>
    <message>
        <source>user@login-node, or empty for this machine</source>
        <translation>user@login-node (このマシンの場合は空欄)</translation>
    </message>
    <message>
        <source>Reads the nodes, pods and GPU devices. It changes nothing.</source>
        <translation>ノード、Pod、GPU デバイスを読み込みます。変更は行いません。</translation>
    </message>
    <message>
        <source>Default: the current one</source>
        <translation>デフォルト: 現在のコンテキスト</translation>
    </message>
    <message>
        <source>A file on a web server</source>
        <translation>Web サーバー上のファイル</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>アドレス(&amp;A)</translation>
    </message>
    <message>
        <source>this profile takes its keys from a metadata service, which is never contacted; use another</source>
        <translation>このプロファイルはメタデータサービスからキーを取得しますが、そこには接続しません。別のプロファイルを使ってください</translation>
    </message>
    <message>
        <source>run aws sso login or aws configure, or set AWS_ACCESS_KEY_ID</source>
        <translation>aws sso login か aws configure を実行するか、AWS_ACCESS_KEY_ID を設定してください</translation>
    </message>
    <message>
        <source>region</source>
        <translation>リージョン</translation>
    </message>
    <message>
        <source>run aws sso login, or check the keys and this machine&apos;s clock</source>
        <translation>aws sso login を実行するか、キーとこのマシンの時刻を確認してください</translation>
    </message>
    <message>
        <source>Reads EC2&apos;s network nodes and UltraServers. Keys come from the environment, ~/.aws or the aws command. It needs ec2:DescribeInstanceTopology and, for host names, ec2:DescribeInstances.</source>
        <translation>EC2 のネットワークノードと UltraServers を読み込みます。キーは環境変数、~/.aws、または aws コマンドから取得します。ec2:DescribeInstanceTopology と、ホスト名の取得には ec2:DescribeInstances が必要です。</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>リージョン(&amp;R)</translation>
    </message>
    <message>
        <source>Default: the profile&apos;s</source>
        <translation>デフォルト: プロファイルの設定</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <translation>プロファイル(&amp;P)</translation>
    </message>
    <message>
        <source>Default: $AWS_PROFILE, or the default profile</source>
        <translation>デフォルト: $AWS_PROFILE、またはデフォルトのプロファイル</translation>
    </message>
    <message>
        <source>Instance t&amp;ype</source>
        <translation>インスタンスタイプ(&amp;Y)</translation>
    </message>
    <message>
        <source>Default: all. For example: p6e-*</source>
        <translation>デフォルト: すべて。例: p6e-*</translation>
    </message>
    <message>
        <source>Take &amp;host names from the Name tag or private DNS name</source>
        <translation>ホスト名を Name タグまたはプライベート DNS 名から取得(&amp;H)</translation>
    </message>
    <message>
        <source>Placement group</source>
        <translation>プレイスメントグループ</translation>
    </message>
    <message>
        <source>Default: all</source>
        <translation>デフォルト: すべて</translation>
    </message>
    <message>
        <source>must be a whole address, such as https://host:port</source>
        <translation>には https://host:port のような完全なアドレスを指定してください</translation>
    </message>
    <message>
        <source>must start with https://, as credentials are sent to it</source>
        <translation>は認証情報の送信先のため、https:// で始まる必要があります</translation>
    </message>
    <message>
        <source>must have no user, password or query</source>
        <translation>にユーザー、パスワード、クエリは含められません</translation>
    </message>
    <message>
        <source>is needed</source>
        <translation>は必須です</translation>
    </message>
    <message>
        <source>may have only letters, digits and . _ : -</source>
        <translation>に使えるのは英字、数字、. _ : - のみです</translation>
    </message>
    <message>
        <source>must be HOST, USER@HOST or USER@HOST:PORT</source>
        <translation>には HOST、USER@HOST、USER@HOST:PORT のいずれかを指定してください</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>には次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>must be a number of seconds, up to 600</source>
        <translation>には 600 以下の秒数を指定してください</translation>
    </message>
    <message>
        <source>the source must be one of: %1</source>
        <translation>ソースには次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;, and a secret is never one; %2 has: %3</source>
        <translation>「%1」という設定はありません (シークレットは設定には含まれません)。%2 の設定: %3</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>認証局</translation>
    </message>
    <message>
        <source>Optional: a PEM file to trust as well</source>
        <translation>任意: 追加で信頼する PEM ファイル</translation>
    </message>
    <message>
        <source>Trusted certificate</source>
        <translation>信頼する証明書</translation>
    </message>
    <message>
        <source>Optional: a certificate&apos;s SHA-256 fingerprint</source>
        <translation>任意: 証明書の SHA-256 フィンガープリント</translation>
    </message>
    <message>
        <source>Time-out in seconds</source>
        <translation>タイムアウト (秒)</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>エンドポイント</translation>
    </message>
    <message>
        <source>%1 has no keys for the profile %2; run crusoe config init, or set CRUSOE_ACCESS_KEY_ID and CRUSOE_SECRET_KEY</source>
        <translation>%1 にプロファイル %2 のキーがありません。crusoe config init を実行するか、CRUSOE_ACCESS_KEY_ID と CRUSOE_SECRET_KEY を設定してください</translation>
    </message>
    <message>
        <source>check the keys and this machine&apos;s clock</source>
        <translation>キーとこのマシンの時刻を確認してください</translation>
    </message>
    <message>
        <source>to list the project&apos;s instances</source>
        <translation>プロジェクトのインスタンスの一覧取得</translation>
    </message>
    <message>
        <source>project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Reads a project&apos;s instances, with their pods, InfiniBand partitions and NVLink domains. Keys come from the environment or ~/.crusoe/config. It needs to list instances.</source>
        <translation>プロジェクトのインスタンスを、ポッド、InfiniBand パーティション、NVLink ドメインとともに読み込みます。キーは環境変数または ~/.crusoe/config から取得します。インスタンスの一覧取得権限が必要です。</translation>
    </message>
    <message>
        <source>&amp;Project id</source>
        <translation>プロジェクト ID(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Location</source>
        <translation>ロケーション(&amp;L)</translation>
    </message>
    <message>
        <source>Pro&amp;file</source>
        <translation>プロファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Default: the one that the file names</source>
        <translation>デフォルト: ファイルで指定されたもの</translation>
    </message>
    <message>
        <source>%1 is not a Google credentials file; choose the JSON key of a service account</source>
        <translation>%1 は Google の認証情報ファイルではありません。サービスアカウントの JSON キーを選択してください</translation>
    </message>
    <message>
        <source>run gcloud auth login, or give a key file</source>
        <translation>gcloud auth login を実行するか、キーファイルを指定してください</translation>
    </message>
    <message>
        <source>the key file has no usable RSA key; download it again</source>
        <translation>キーファイルに使用可能な RSA 鍵がありません。ダウンロードし直してください</translation>
    </message>
    <message>
        <source>run gcloud auth login, or check the key file</source>
        <translation>gcloud auth login を実行するか、キーファイルを確認してください</translation>
    </message>
    <message>
        <source>Reads Compute Engine&apos;s clusters, blocks and sub-blocks. Credentials come from a key file, the application default or gcloud. It needs compute.instances.list.</source>
        <translation>Compute Engine のクラスタ、ブロック、サブブロックを読み込みます。認証情報はキーファイル、アプリケーションのデフォルト認証情報、または gcloud から取得します。compute.instances.list が必要です。</translation>
    </message>
    <message>
        <source>that a sub-block of A4X machines is one NVLink domain</source>
        <translation>A4X マシンのサブブロックが 1 つの NVLink ドメインであること</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>プロジェクト(&amp;P)</translation>
    </message>
    <message>
        <source>Default: the key&apos;s, or gcloud&apos;s</source>
        <translation>デフォルト: キーまたは gcloud の設定</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>ゾーン(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>フィルター(&amp;F)</translation>
    </message>
    <message>
        <source>For example: labels.cluster=train</source>
        <translation>例: labels.cluster=train</translation>
    </message>
    <message>
        <source>&amp;Key file</source>
        <translation>キーファイル(&amp;K)</translation>
    </message>
    <message>
        <source>adapters must be written as mlx5_0 or mlx5_0:1, with commas between them</source>
        <translation>アダプタは mlx5_0 または mlx5_0:1 の形式で、カンマ区切りで指定してください</translation>
    </message>
    <message>
        <source>Running ibnetdiscover…</source>
        <translation>ibnetdiscover を実行中…</translation>
    </message>
    <message>
        <source>%1. It usually needs root: turn sudo on</source>
        <translation>%1。通常は root 権限が必要です。sudo を有効にしてください</translation>
    </message>
    <message>
        <source>Runs ibnetdiscover, which only reads. It needs the right to use /dev/infiniband/umad*, usually root&apos;s. Your own ssh settings apply; neither ssh nor sudo may ask for a password.</source>
        <translation>読み取り専用の ibnetdiscover を実行します。/dev/infiniband/umad* の使用権限 (通常は root) が必要です。お使いの ssh 設定が適用され、ssh と sudo はどちらもパスワードなしで実行できる必要があります。</translation>
    </message>
    <message>
        <source>user@host, or empty for this machine</source>
        <translation>user@host (このマシンの場合は空欄)</translation>
    </message>
    <message>
        <source>&amp;Adapters</source>
        <translation>アダプタ(&amp;A)</translation>
    </message>
    <message>
        <source>Default: the first. For two fabrics: mlx5_0, mlx5_8:1</source>
        <translation>デフォルト: 最初のアダプタ。ファブリックが 2 つの場合: mlx5_0, mlx5_8:1</translation>
    </message>
    <message>
        <source>Name ma&amp;p</source>
        <translation>名前マップ(&amp;P)</translation>
    </message>
    <message>
        <source>Optional: a path on that host</source>
        <translation>任意: そのホスト上のパス</translation>
    </message>
    <message>
        <source>Run it with s&amp;udo</source>
        <translation>sudo で実行(&amp;U)</translation>
    </message>
    <message>
        <source>make a new API key in Lambda&apos;s console</source>
        <translation>Lambda のコンソールで新しい API キーを作成してください</translation>
    </message>
    <message>
        <source>access to the workspace</source>
        <translation>ワークスペースへのアクセス</translation>
    </message>
    <message>
        <source>Reads a workspace&apos;s network paths and NVLink domains. It needs an API key.</source>
        <translation>ワークスペースのネットワークパスと NVLink ドメインを読み込みます。API キーが必要です。</translation>
    </message>
    <message>
        <source>the topology API call, which is known only from Topograph&apos;s source code</source>
        <translation>トポロジ取得の呼び出し全体 (Topograph からの情報のみ)</translation>
    </message>
    <message>
        <source>&amp;Workspace id</source>
        <translation>ワークスペース ID(&amp;W)</translation>
    </message>
    <message>
        <source>Take &amp;host names from the instances</source>
        <translation>ホスト名をインスタンスから取得(&amp;H)</translation>
    </message>
    <message>
        <source>API &amp;key</source>
        <translation>API キー(&amp;K)</translation>
    </message>
    <message>
        <source>run nebius profile create, or give a token or a key file</source>
        <translation>nebius profile create を実行するか、トークンまたはキーファイルを指定してください</translation>
    </message>
    <message>
        <source>%1 has no subject-credentials with an RSA key; choose the credentials file of a service account</source>
        <translation>%1 に RSA 鍵を含む subject-credentials がありません。サービスアカウントの認証情報ファイルを選択してください</translation>
    </message>
    <message>
        <source>check that it lists instances in a terminal</source>
        <translation>ターミナルでインスタンスを一覧表示できるか確認してください</translation>
    </message>
    <message>
        <source>get a new token with nebius iam get-access-token</source>
        <translation>nebius iam get-access-token で新しいトークンを取得してください</translation>
    </message>
    <message>
        <source>the viewer role in the project</source>
        <translation>プロジェクトの viewer ロール</translation>
    </message>
    <message>
        <source>Reads a project&apos;s instances, with their InfiniBand paths and NVLink groups. Credentials come from a token, a service account&apos;s file or the nebius command. It needs to list instances.</source>
        <translation>プロジェクトのインスタンスを、InfiniBand パスと NVLink グループとともに読み込みます。認証情報はトークン、サービスアカウントのファイル、または nebius コマンドから取得します。インスタンスの一覧取得権限が必要です。</translation>
    </message>
    <message>
        <source>the address of the REST API, which is not needed if you use the nebius command</source>
        <translation>REST のアドレス (nebius コマンドでは不要)</translation>
    </message>
    <message>
        <source>Optional: a service account&apos;s key file</source>
        <translation>任意: サービスアカウントのキーファイル</translation>
    </message>
    <message>
        <source>&amp;List them with the nebius command</source>
        <translation>nebius コマンドで一覧を取得(&amp;L)</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Default: the nebius command&apos;s own</source>
        <translation>デフォルト: nebius コマンドの設定</translation>
    </message>
    <message>
        <source>Token endpoint</source>
        <translation>トークンエンドポイント</translation>
    </message>
    <message>
        <source>T&amp;oken</source>
        <translation>トークン(&amp;O)</translation>
    </message>
    <message>
        <source>this account has no such premises; it has: %1</source>
        <translation>このアカウントにそのプレミスはありません。存在するプレミス: %1</translation>
    </message>
    <message>
        <source>check the user name and password</source>
        <translation>ユーザー名とパスワードを確認してください</translation>
    </message>
    <message>
        <source>the user role in that premises</source>
        <translation>そのプレミスの user ロール</translation>
    </message>
    <message>
        <source>to read compute nodes</source>
        <translation>計算ノードの読み取り</translation>
    </message>
    <message>
        <source>NMX counts %1 compute nodes, but listed %2; try again</source>
        <translation>NMX の計算ノード数は %1 ですが、一覧には %2 件ありました。再試行してください</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>ユーザー(&amp;U)</translation>
    </message>
    <message>
        <source>P&amp;remises</source>
        <translation>プレミス(&amp;R)</translation>
    </message>
    <message>
        <source>Default: all that are set up</source>
        <translation>デフォルト: 設定済みのものすべて</translation>
    </message>
    <message>
        <source>Reads a Spectrum-X fabric&apos;s switches, hosts and cables. It needs an account that may view the premises.</source>
        <translation>Spectrum-X ファブリックのスイッチ、ホスト、ケーブルを読み込みます。プレミスを閲覧できるアカウントが必要です。</translation>
    </message>
    <message>
        <source>choosing a premises and the topology graph, which are known only from Topograph</source>
        <translation>プレミスの選択とトポロジグラフ (Topograph からの情報のみ)</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>パスワード(&amp;P)</translation>
    </message>
    <message>
        <source>Reads each compute node&apos;s NVLink domain and rack from NetQ NVLink (NMX). It needs an account that may read.</source>
        <translation>各計算ノードの NVLink ドメインとラックを NetQ NVLink (NMX) から読み込みます。読み取り権限のあるアカウントが必要です。</translation>
    </message>
    <message>
        <source>the service ignores the page offset, so it is unknown whether the list is complete; use the reservation API</source>
        <translation>サービスがオフセットを無視するため、一覧が完全かどうか不明です。予約 API を使ってください</translation>
    </message>
    <message>
        <source>make a new token in Nscale&apos;s console</source>
        <translation>Nscale のコンソールで新しいトークンを作成してください</translation>
    </message>
    <message>
        <source>to read the organization&apos;s topology and instances</source>
        <translation>組織のトポロジとインスタンスの読み取り</translation>
    </message>
    <message>
        <source>Reads pods and NVLink domains from the reservation API or, given its address, whole paths from Radar. It needs a token that may read the organization.</source>
        <translation>予約 API からポッドと NVLink ドメインを、Radar のアドレスを指定した場合は Radar からパス全体を読み込みます。組織を読み取れるトークンが必要です。</translation>
    </message>
    <message>
        <source>the whole Radar API, and the default endpoints</source>
        <translation>Radar 全体と、標準のエンドポイント</translation>
    </message>
    <message>
        <source>&amp;Organization id</source>
        <translation>組織 ID(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Region id</source>
        <translation>リージョン ID(&amp;R)</translation>
    </message>
    <message>
        <source>Default: all. Radar needs one</source>
        <translation>デフォルト: すべて。Radar では指定が必要</translation>
    </message>
    <message>
        <source>Ra&amp;dar address</source>
        <translation>Radar のアドレス(&amp;D)</translation>
    </message>
    <message>
        <source>Optional: without it, the reservation API is read</source>
        <translation>任意: 省略すると予約 API を読み込みます</translation>
    </message>
    <message>
        <source>With Radar, take host names from the compute API</source>
        <translation>Radar 使用時、ホスト名をコンピュート API から取得</translation>
    </message>
    <message>
        <source>Default: the reservation API or, with Radar, the compute API</source>
        <translation>デフォルト: 予約 API (Radar 使用時はコンピュート API)</translation>
    </message>
    <message>
        <source>To&amp;ken</source>
        <translation>トークン(&amp;K)</translation>
    </message>
    <message>
        <source>%1 has no profile %2; run oci setup config, or oci session authenticate</source>
        <translation>%1 にプロファイル %2 がありません。oci setup config または oci session authenticate を実行してください</translation>
    </message>
    <message>
        <source>%1 is not an RSA key in PEM form, or its passphrase is wrong; check the profile</source>
        <translation>%1 が PEM 形式の RSA 鍵でないか、パスフレーズが違います。プロファイルを確認してください</translation>
    </message>
    <message>
        <source>tenancy</source>
        <translation>テナンシ</translation>
    </message>
    <message>
        <source>run oci session refresh, or check the key and this machine&apos;s clock</source>
        <translation>oci session refresh を実行するか、鍵とこのマシンの時刻を確認してください</translation>
    </message>
    <message>
        <source>to inspect compute hosts in the tenancy, and instances in the compartment</source>
        <translation>テナンシ内のコンピュートホストと、コンパートメント内のインスタンスの inspect</translation>
    </message>
    <message>
        <source>Reads Oracle Cloud&apos;s compute hosts, with their blocks and GPU memory fabrics. Credentials come from ~/.oci/config. It needs to inspect compute hosts in the tenancy, and instances for host names.</source>
        <translation>Oracle Cloud のコンピュートホストを、ブロックと GPU メモリファブリックとともに読み込みます。認証情報は ~/.oci/config から取得します。テナンシ内のコンピュートホストと、ホスト名の取得にはインスタンスの inspect 権限が必要です。</translation>
    </message>
    <message>
        <source>the minimum IAM policy, and which field gives a host&apos;s rack</source>
        <translation>最小限のポリシーと、ホストのラックが示される場所</translation>
    </message>
    <message>
        <source>C&amp;ompartment</source>
        <translation>コンパートメント(&amp;O)</translation>
    </message>
    <message>
        <source>Ask for each host&apos;s rac&amp;k (one request per host)</source>
        <translation>各ホストのラックを個別のリクエストで取得(&amp;K)</translation>
    </message>
    <message>
        <source>Availability domain</source>
        <translation>可用性ドメイン</translation>
    </message>
    <message>
        <source>Configuration file</source>
        <translation>設定ファイル</translation>
    </message>
    <message>
        <source>Key passphras&amp;e</source>
        <translation>鍵のパスフレーズ(&amp;E)</translation>
    </message>
    <message>
        <source>these replies were saved by a newer Rackwright, or were edited; upgrade Rackwright</source>
        <translation>これらの応答は新しい Rackwright で保存されたか、編集されています。アップグレードしてください</translation>
    </message>
    <message>
        <source>Kubernetes replies are not saved, because pods may hold secrets; save the output of kubectl get nodes,pods -A -o json instead</source>
        <translation>Pod にシークレットが含まれる可能性があるため、Kubernetes の応答は保存しません。代わりに kubectl get nodes,pods -A -o json を保存してください</translation>
    </message>
    <message>
        <source>Trying again in %1 s…</source>
        <translation>%1 秒後に再試行…</translation>
    </message>
    <message>
        <source>no usable %1 is set in the connection, the environment or the profile; give it in the connection</source>
        <translation>使用可能な%1が、接続、環境変数、プロファイルのいずれにも設定されていません。接続で指定してください</translation>
    </message>
    <message>
        <source>its secret (%1) is not known; type it in the Connect dialog, or set %2</source>
        <translation>シークレット (%1) が不明です。接続ダイアログで入力するか、%2 を設定してください</translation>
    </message>
    <message numerus="yes">
        <source>after %Ln reply(ies), which are not used: </source>
        <translation>
            <numerusform>%Ln 件の応答 (使用しません) の後: </numerusform>
        </translation>
    </message>
    <message>
        <source>HTTP status %1</source>
        <translation>HTTP ステータス %1</translation>
    </message>
    <message>
        <source>HTTP status %1, %2</source>
        <translation>HTTP ステータス %1、%2</translation>
    </message>
    <message>
        <source>the service goes on throttling (%1); try again later</source>
        <translation>サービスのスロットリングが続いています (%1)。しばらくしてから再試行してください</translation>
    </message>
    <message>
        <source>the service does not accept the credential (%1); %2</source>
        <translation>サービスが認証情報を受け付けません (%1)。%2</translation>
    </message>
    <message>
        <source>the service refuses (%1); the account needs %2</source>
        <translation>サービスに拒否されました (%1)。アカウントに必要な権限: %2</translation>
    </message>
    <message>
        <source>the service failed (%1); try again later</source>
        <translation>サービスでエラーが発生しました (%1)。しばらくしてから再試行してください</translation>
    </message>
    <message>
        <source>the service answered with %1; check the address, the settings and your access</source>
        <translation>サービスが %1 を返しました。アドレス、設定、アクセス権を確認してください</translation>
    </message>
    <message>
        <source>credentials are sent only over https; change the address of %1</source>
        <translation>認証情報は https でのみ送信します。%1 のアドレスを変更してください</translation>
    </message>
    <message>
        <source>Logging in…</source>
        <translation>ログイン中…</translation>
    </message>
    <message>
        <source>the log-in at %1 gave no token; check the address</source>
        <translation>%1 でのログインでトークンを取得できませんでした。アドレスを確認してください</translation>
    </message>
    <message>
        <source>the list goes on past the limit of %1 replies or 1 GiB; ask for less of it</source>
        <translation>一覧が上限 (応答 %1 件または 1 GiB) を超えています。要求範囲を絞ってください</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln reply(ies)…</source>
        <translation>
            <numerusform>%Ln 件の応答を読み込み済み…</numerusform>
        </translation>
    </message>
    <message>
        <source>reply %1 is cut short, or is not the service&apos;s; check the address and any proxy, and try again</source>
        <translation>応答 %1 が途中で切れているか、サービスのものではありません。アドレスとプロキシを確認し、再試行してください</translation>
    </message>
    <message>
        <source>the service hands out the same page again, so the list has no end; try again later</source>
        <translation>サービスが同じページを繰り返し返すため、一覧が終わりません。しばらくしてから再試行してください</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>%1 を実行中…</translation>
    </message>
    <message>
        <source>%1 did not work (%2); %3</source>
        <translation>%1 が失敗しました (%2)。%3</translation>
    </message>
    <message>
        <source>this is not a saved connection, or it is damaged; save one from the Connect dialog, or with rackwright-cli connections add</source>
        <translation>保存済みの接続ではないか、破損しています。接続ダイアログまたは rackwright-cli connections add で保存してください</translation>
    </message>
    <message>
        <source>a newer Rackwright saved this connection; upgrade it</source>
        <translation>この接続は新しい Rackwright で保存されています。アップグレードしてください</translation>
    </message>
    <message>
        <source>there is no such file or saved connection; rackwright-cli connections lists them</source>
        <translation>該当するファイルも保存済みの接続もありません。一覧は rackwright-cli connections で確認できます</translation>
    </message>
    <message>
        <source>a saved connection needs a name of up to 60 letters</source>
        <translation>保存する接続には 60 文字以内の名前が必要です</translation>
    </message>
    <message>
        <source>an address with a password or a query is not saved, as either may be a secret</source>
        <translation>パスワードやクエリを含むアドレスは、シークレットの可能性があるため保存しません</translation>
    </message>
    <message>
        <source>there is no unlocked keychain, so the secret was not kept; type it each time, or set %1</source>
        <translation>ロック解除されたキーチェーンがないため、シークレットは保存されませんでした。毎回入力するか、%1 を設定してください</translation>
    </message>
    <message>
        <source>Waiting for Topograph…</source>
        <translation>Topograph の応答を待機中…</translation>
    </message>
    <message>
        <source>Topograph had no result after five minutes; look at its log</source>
        <translation>5 分たっても Topograph から結果が得られませんでした。Topograph のログを確認してください</translation>
    </message>
    <message>
        <source>Topograph gave no NVLink domains (%1); if the cluster has none, do not ask for them</source>
        <translation>Topograph から NVLink ドメインが得られませんでした (%1)。クラスタにドメインがない場合は、要求しないでください</translation>
    </message>
    <message>
        <source>Topograph&apos;s reply is not a topology.conf: &quot;%1&quot;; check the address</source>
        <translation>Topograph の応答が topology.conf ではありません:「%1」。アドレスを確認してください</translation>
    </message>
    <message>
        <source>Topograph lists no nodes; check its provider, and that scontrol works where it runs</source>
        <translation>Topograph の応答にノードがありません。プロバイダーと、その実行環境で scontrol が動作するかを確認してください</translation>
    </message>
    <message>
        <source>Asks a running Topograph for its tree and blocks, whichever provider it uses. It writes no file and reconfigures nothing. The answer comes after the server&apos;s delay, usually 15 s.</source>
        <translation>稼働中の Topograph に、プロバイダーを問わずツリーとブロックを問い合わせます。ファイルの書き込みや再設定は行いません。応答はサーバーの遅延時間 (通常 15 秒) の後に届きます。</translation>
    </message>
    <message>
        <source>the whole API, which is known only from Topograph&apos;s source code</source>
        <translation>すべて (Topograph のソースコードから読み取った内容)</translation>
    </message>
    <message>
        <source>&amp;Provider</source>
        <translation>プロバイダー(&amp;P)</translation>
    </message>
    <message>
        <source>Default: the one that Topograph is set up for</source>
        <translation>デフォルト: Topograph に設定されているもの</translation>
    </message>
    <message>
        <source>Ask for the &amp;fabric</source>
        <translation>ファブリックを要求(&amp;F)</translation>
    </message>
    <message>
        <source>Ask for NVLink &amp;domains</source>
        <translation>NVLink ドメインを要求(&amp;D)</translation>
    </message>
    <message>
        <source>hosts in this source were renamed or moved in another source, so what this source says about them may be lost or misplaced; read this source again too</source>
        <translation>このソースのホストの名前や位置が別のソースで変わったため、その情報が失われたり、ずれたりしている可能性があります。このソースも再読み込みしてください</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>only the scenario %1 is taken from this project, because it was added to other sources; open the project first to get all of its scenarios</source>
        <translation>他のソースに追加したプロジェクトからは、シナリオ %1 のみを取り込みます。すべて使うには、プロジェクトを先に開いてください</translation>
    </message>
    <message>
        <source>this file gives names but no topology; open it together with the fabric dump or instance list that it belongs to</source>
        <translation>名前はありますが、トポロジがありません。対応するダンプまたは一覧と一緒に開いてください</translation>
    </message>
    <message>
        <source>no source has nodes; add the output of kubectl get nodes -o json</source>
        <translation>ノードを含むソースがありません。kubectl get nodes -o json の出力を追加してください</translation>
    </message>
    <message>
        <source>%1 is already named %2; remove one of the two lines</source>
        <translation>%1 にはすでに %2 という名前があります。2 行のうち一方を削除してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a GUID or instance id followed by a name; write it as 0x0002c9030004e938 gpu01</source>
        <translation>「%1」は、GUID またはインスタンス ID の後に名前が続く形式ではありません。0x0002c9030004e938 gpu01 のように書いてください</translation>
    </message>
    <message>
        <source>the last line seems to stop within the clique&apos;s number, and is left out; collect the output again</source>
        <translation>最後の行はクリーク番号の途中で切れているようなので、除外しました。出力を収集し直してください</translation>
    </message>
    <message>
        <source>the GPUs of %1 are not all in one NVLink domain, so they are put in none; check nvidia-smi -q there</source>
        <translation>%1 の GPU は同じ NVLink ドメインにそろっていないため、どのドメインにも入れません。そのホストで nvidia-smi -q を確認してください</translation>
    </message>
    <message>
        <source>there is no ClusterUUID and CliqueId from %1; check that nvidia-smi works there</source>
        <translation>%1 から ClusterUUID と CliqueId を取得できません。そのホストで nvidia-smi が動作するか確認してください</translation>
    </message>
    <message>
        <source>an IMEX list may be written for one job, and so be smaller than the NVLink domain; the output of nvidia-smi is more reliable</source>
        <translation>IMEX のリストはジョブ単位で書かれ、NVLink ドメインより小さい場合があります。nvidia-smi の方が確実です</translation>
    </message>
    <message>
        <source>the project is damaged or cut short (%1); restore it from a copy</source>
        <translation>プロジェクトが破損しているか、途中で切れています (%1)。コピーから復元してください</translation>
    </message>
    <message>
        <source>this project has format version %1, and this Rackwright reads up to %2; upgrade it</source>
        <translation>このプロジェクトの形式バージョンは %1 ですが、この Rackwright が読み込めるのは %2 までです。アップグレードしてください</translation>
    </message>
    <message>
        <source>the project is damaged at %1 (%2); restore it from a copy</source>
        <translation>プロジェクトが %1 で破損しています (%2)。コピーから復元してください</translation>
    </message>
    <message>
        <source>there is no sheet &quot;%1&quot;; choose one of: %2</source>
        <translation>シート「%1」はありません。次のいずれかを選択してください: %2</translation>
    </message>
    <message>
        <source>these sheets are not read with the rest; save each as CSV and open it too: %1</source>
        <translation>次のシートは一緒には読み込まれません。それぞれ CSV で保存して開いてください: %1</translation>
    </message>
    <message>
        <source>the format is not recognised; it starts with &quot;%1&quot;. Open an InfiniBand dump, the files or output of Slurm, kubectl, Topograph or nvidia-smi, a cloud&apos;s or NetQ&apos;s reply, an inventory, a cabling plan or a project</source>
        <translation>形式を認識できません。先頭は「%1」です。InfiniBand のダンプ、Slurm・kubectl・Topograph・nvidia-smi のファイルや出力、クラウドや NetQ の応答、インベントリ、配線計画、またはプロジェクトを開いてください</translation>
    </message>
    <message>
        <source>Slurm cannot read a byte-order mark or UTF-16; deploy an export, not this file</source>
        <translation>Slurm は BOM や UTF-16 を読み込めません。このファイルではなく、エクスポートしたものをデプロイしてください</translation>
    </message>
    <message>
        <source>the snapshot is cut short; take it again</source>
        <translation>スナップショットが途中で切れています。取得し直してください</translation>
    </message>
    <message>
        <source>this is Slurm %1, and the preview follows %2; segments and one-node jobs in particular may differ</source>
        <translation>これは Slurm %1 ですが、プレビューは %2 に準拠します。特にセグメントと 1 ノードのジョブで結果が異なる場合があります</translation>
    </message>
    <message>
        <source>this record ends before its %1; save the output again, whole</source>
        <translation>このレコードは %1 の前で終わっています。出力全体を保存し直してください</translation>
    </message>
    <message>
        <source>skipped this job, as its record is not whole</source>
        <translation>レコードが不完全なため、このジョブをスキップしました</translation>
    </message>
    <message>
        <source>this line ends before the children of %1; unset SLURM_TOPO_LEN and save the output again</source>
        <translation>この行は %1 の子の前で終わっています。SLURM_TOPO_LEN を unset して、出力を保存し直してください</translation>
    </message>
    <message>
        <source>the listing lacks switch %1; save the whole output of scontrol show topology</source>
        <translation>一覧にスイッチ %1 がありません。scontrol show topology の出力全体を保存してください</translation>
    </message>
    <message>
        <source>%1. Nodes or partitions may be missing</source>
        <translation>%1。ノードやパーティションが欠けている可能性があります</translation>
    </message>
    <message>
        <source>the name %1 seems to include other settings; check its quotes</source>
        <translation>名前 %1 に他の設定が含まれています。引用符を確認してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not Key=Value; check for a stray space or a line cut short</source>
        <translation>「%1」は Key=Value ではありません。余分なスペースや途切れた行がないか確認してください</translation>
    </message>
    <message>
        <source>%1 gives a node more than %2 GPUs, so only that many are counted</source>
        <translation>%1 ではノードの GPU が %2 基を超えるため、その数までを数えます</translation>
    </message>
    <message>
        <source>the command that wrote this failed (%1); run it again</source>
        <translation>これを出力したコマンドが失敗しています (%1)。再実行してください</translation>
    </message>
    <message>
        <source>the GUID is not hexadecimal</source>
        <translation>GUID が 16 進数ではありません</translation>
    </message>
    <message>
        <source>an amount is out of range</source>
        <translation>数量が範囲外です</translation>
    </message>
    <message>
        <source>a cable must join two known ports, as in &quot;s0/1 a7/1 4xNDR 0&quot;</source>
        <translation>ケーブルは &quot;s0/1 a7/1 4xNDR 0&quot; のように、既知の 2 つのポートを結ぶ必要があります</translation>
    </message>
    <message>
        <source>this spreadsheet is encrypted, or is in xls or ods format; save it as xlsx or CSV</source>
        <translation>このスプレッドシートは暗号化されているか、xls または ods 形式です。xlsx または CSV で保存してください</translation>
    </message>
    <message>
        <source>this is a compressed file, not text; unpack it first</source>
        <translation>テキストではなく圧縮ファイルです。先に展開してください</translation>
    </message>
    <message>
        <source>the file is empty; check that the command that wrote it succeeded</source>
        <translation>ファイルが空です。出力したコマンドが成功したか確認してください</translation>
    </message>
    <message>
        <source>instance %1 is listed twice; remove one</source>
        <translation>インスタンス %1 が 2 回記載されています。一方を削除してください</translation>
    </message>
    <message>
        <source>the model has no blocks of nodes; check that it is whole</source>
        <translation>モデルにノードのブロックがありません。ファイルが完全か確認してください</translation>
    </message>
    <message>
        <source>%1 must be a list; check the indentation</source>
        <translation>%1 はリストにしてください。インデントを確認してください</translation>
    </message>
    <message>
        <source>%1 must be a mapping; check the indentation</source>
        <translation>%1 はマッピングにしてください。インデントを確認してください</translation>
    </message>
    <message>
        <source>switch %1 is never defined; list it under switches</source>
        <translation>スイッチ %1 が定義されていません。switches の下に記載してください</translation>
    </message>
    <message>
        <source>this block has no nodes; add them, or remove it</source>
        <translation>このブロックにはノードがありません。ノードを追加するか、ブロックを削除してください</translation>
    </message>
    <message>
        <source>a host list that starts with a bracket must be quoted</source>
        <translation>角かっこで始まるホストリストは引用符で囲んでください</translation>
    </message>
    <message>
        <source>%1 is already in a block; remove it from one</source>
        <translation>%1 はすでにブロックに含まれています。一方から削除してください</translation>
    </message>
    <message>
        <source>switch %1 is under both %2 and %3, but this format holds a tree; remove one link</source>
        <translation>スイッチ %1 が %2 と %3 の両方の配下にありますが、この形式で表せるのはツリーです。リンクを 1 つ削除してください</translation>
    </message>
    <message>
        <source>switch %1 lies below itself, a cycle; remove one link</source>
        <translation>スイッチ %1 が自身の配下にあり、循環しています。リンクを 1 つ削除してください</translation>
    </message>
    <message>
        <source>switch %1 has more than 32 tiers above it, or lies in a cycle; check its parents</source>
        <translation>スイッチ %1 の上位が 32 階層を超えているか、循環しています。親を確認してください</translation>
    </message>
    <message>
        <source>the workbook has no visible sheet with any text; check that it is the right file, and that the sheet is not hidden</source>
        <translation>ブックに、テキストを含む表示中のシートがありません。正しいファイルか、シートが非表示になっていないかを確認してください</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than the limit of 128 MiB; save the one sheet that is needed as CSV</source>
        <translation>ブックを展開すると上限の 128 MiB を超えます。必要なシートのみ CSV で保存してください</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short at %1; save it again as xlsx or CSV</source>
        <translation>ブックが %1 で破損しているか、途中で切れています。xlsx または CSV で保存し直してください</translation>
    </message>
    <message>
        <source>this is not a list of pods. Give CSV with cpu_milli, memory_mib, num_gpu and, for a share of one GPU, gpu_milli</source>
        <translation>Pod のリストではありません。cpu_milli、memory_mib、num_gpu と、カードの一部を使う場合は gpu_milli を含む CSV を指定してください</translation>
    </message>
    <message>
        <source>an amount is missing, out of range or not a whole number</source>
        <translation>数量がないか、範囲外か、整数ではありません</translation>
    </message>
    <message>
        <source>this file does not pair GPUs with cores for any node. Give a gres.conf with Cores=, or the output of nvidia-smi topo -m, for nodes with the same number of GPUs</source>
        <translation>GPU とコアを対応付けられるノードがありません。GPU 数が同じノード用の、Cores= を含む gres.conf または nvidia-smi topo -m の出力を指定してください</translation>
    </message>
    <message>
        <source>this file pairs the GPUs of %1 with cores</source>
        <translation>%1の GPU をコアと対応付けます</translation>
    </message>
    <message>
        <source>a quote is never closed, which hides the rest of the file</source>
        <translation>引用符が閉じられていないため、ファイルの残りを読み込めません</translation>
    </message>
    <message>
        <source>it is a total</source>
        <translation>合計行です</translation>
    </message>
    <message numerus="yes">
        <source>left out %Ln row(s), as %1 (line %2)</source>
        <translation>
            <numerusform>%Ln 行を除外しました。理由: %1 (%2 行目)</numerusform>
        </translation>
    </message>
    <message>
        <source>it has no row that can be used</source>
        <translation>使用できる行がありません</translation>
    </message>
    <message>
        <source>the job did not run</source>
        <translation>ジョブが実行されていません</translation>
    </message>
    <message>
        <source>the job has not ended, so its duration is unknown</source>
        <translation>ジョブが終了していないため、実行時間が不明です</translation>
    </message>
    <message>
        <source>this is not a list of failures. Give CSV with node_index (or node), down_s and up_s</source>
        <translation>障害のリストではありません。node_index (または node)、down_s、up_s を含む CSV を指定してください</translation>
    </message>
    <message>
        <source>the times are not numbers, or the node comes back up before it goes down</source>
        <translation>時刻が数値でないか、ノードの復旧がダウンより前です</translation>
    </message>
    <message>
        <source>the cluster has no such node</source>
        <translation>クラスタに該当するノードがありません</translation>
    </message>
    <message>
        <source>No host has a name. Add a name map to see the hosts.</source>
        <translation>名前のあるホストがありません。ホストを表示するには名前マップを追加してください。</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>%1 配下</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>空き %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 NVSwitch chips, %2 GB/s for each GPU</source>
        <translation>NVSwitch チップ %1 個、GPU あたり %2 GB/s</translation>
    </message>
    <message>
        <source>NVLink switch</source>
        <translation>NVLink スイッチ</translation>
    </message>
    <message>
        <source>Power shelf</source>
        <translation>電源シェルフ</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>All rails</source>
        <translation>すべてのレール</translation>
    </message>
    <message>
        <source>Segment size</source>
        <translation>セグメントサイズ</translation>
    </message>
    <message>
        <source>Placement policy</source>
        <translation>配置ポリシー</translation>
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
        <translation>ジョブのノードの選び方です。Pack は大きなスロットを崩さない What-if で、実際の Slurm は --nodelist を指定した場合のみこれに従います。</translation>
    </message>
    <message>
        <source>Group by host name…</source>
        <translation>ホスト名でグループ化…</translation>
    </message>
    <message>
        <source>Order of the domains</source>
        <translation>ドメインの並び順</translation>
    </message>
    <message>
        <source>Slurm&apos;s order</source>
        <translation>Slurm の順序</translation>
    </message>
    <message>
        <source>Most room first</source>
        <translation>空きの多い順</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>レール</translation>
    </message>
    <message>
        <source>Neighbours only</source>
        <translation>隣接のみ</translation>
    </message>
    <message>
        <source>Show only the selection and what is one cable from it</source>
        <translation>選択範囲と、そこからケーブル 1 本でつながるものだけを表示</translation>
    </message>
    <message>
        <source>known GPUs</source>
        <translation>GPU (既知分)</translation>
    </message>
    <message>
        <source>The fabric&apos;s order</source>
        <translation>ファブリックの順序</translation>
    </message>
    <message>
        <source>No source gives the racks of %1. Dashed groups are inferred, not physical racks.</source>
        <translation>%1のラックを示すソースがありません。破線のグループは推定で、物理ラックではありません。</translation>
    </message>
    <message>
        <source>In these systems NVLink ends at the node. Dashed groups only show neighbours.</source>
        <translation>これらのシステムでは NVLink はノード内で完結します。破線のグループは隣接関係を示すだけです。</translation>
    </message>
    <message>
        <source>No source gives the NVLink domains of %1. Dashed groups are inferred, and the preview does not use them.</source>
        <translation>%1の NVLink ドメインを示すソースがありません。破線のグループは推定で、プレビューには使われません。</translation>
    </message>
    <message>
        <source>the name must end in .png, .svg or .pdf</source>
        <translation>名前の末尾は .png、.svg、.pdf のいずれかにしてください</translation>
    </message>
    <message>
        <source>not a real switch</source>
        <translation>実在しないスイッチ</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>Laying out the fabric…</source>
        <translation>ファブリックをレイアウト中…</translation>
    </message>
    <message>
        <source>No source describes the fabric. Add an ibnetdiscover dump or a tree topology.conf.</source>
        <translation>ファブリックを示すソースがありません。ibnetdiscover のダンプまたはツリーの topology.conf を追加してください。</translation>
    </message>
    <message>
        <source>No switch known</source>
        <translation>スイッチ不明</translation>
    </message>
    <message>
        <source>%1 cannot be previewed</source>
        <translation>%1 はプレビューできません</translation>
    </message>
    <message>
        <source>%1 would wait</source>
        <translation>%1 は待機します</translation>
    </message>
    <message>
        <source>%1 would be rejected</source>
        <translation>%1 は拒否されます</translation>
    </message>
    <message>
        <source>Moving %1 lets %2 start</source>
        <translation>%1を移動すると %2 を開始できます</translation>
    </message>
    <message>
        <source>Pin %1 to %2: %3</source>
        <translation>%1 を %2 にピン留め: %3</translation>
    </message>
    <message>
        <source>%1 gives %2 %3</source>
        <translation>%1 による %2 の割り当て: %3</translation>
    </message>
    <message>
        <source>%1&apos;s own choice is outlined.</source>
        <translation>%1 自身の選択は枠線で示しています。</translation>
    </message>
    <message>
        <source>That keeps %1 than Slurm&apos;s choice, which is outlined.</source>
        <translation>Slurm の選択 (枠線) より、%1を多く残せます。</translation>
    </message>
    <message>
        <source>To move: %1.</source>
        <translation>移動対象: %1。</translation>
    </message>
    <message>
        <source>Moving jobs does not make room. %1</source>
        <translation>ジョブを移動しても空きは作れません。%1</translation>
    </message>
    <message>
        <source>No partition known</source>
        <translation>パーティション不明</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>Some GPUs free</source>
        <translation>一部の GPU が空き</translation>
    </message>
    <message>
        <source>Use unknown</source>
        <translation>使用状況不明</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>予約済み</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>ユーザー</translation>
    </message>
    <message>
        <source>Other work</source>
        <translation>その他の処理</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Estimated 20% to 100% of the rack&apos;s budget</source>
        <translation>概算でラックの電力枠の 20% ～ 100%</translation>
    </message>
    <message>
        <source>Over it</source>
        <translation>電力枠超過</translation>
    </message>
    <message>
        <source>No budget known</source>
        <translation>電力枠不明</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>Under a marked switch</source>
        <translation>マークされたスイッチの配下</translation>
    </message>
    <message>
        <source>Inferred: these nodes share an NVLink domain</source>
        <translation>推定: これらのノードは同じ NVLink ドメインに属します</translation>
    </message>
    <message>
        <source>Inferred: these nodes share a rack</source>
        <translation>推定: これらのノードは同じラックにあります</translation>
    </message>
    <message>
        <source>Inferred: these nodes share leaf switches</source>
        <translation>推定: これらのノードはリーフスイッチを共有します</translation>
    </message>
    <message>
        <source>No source places these nodes</source>
        <translation>これらのノードの位置を示すソースはありません</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>スパイン</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>第 %1 階層</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (デフォルト)</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>an edit that the scenario makes</comment>
        <translation>変更</translation>
    </message>
    <message>
        <source>Whole cluster</source>
        <translation>クラスタ全体</translation>
    </message>
    <message>
        <source>%1, unit %2</source>
        <translation>%1、ユニット %2</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>インスタンス</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>アダプタ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>ラック列</translation>
    </message>
    <message>
        <source>physical rack</source>
        <translation>物理ラック</translation>
    </message>
    <message>
        <source>inferred rack</source>
        <translation>推定ラック</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>%1 GB/s for each GPU</source>
        <translation>GPU あたり %1 GB/s</translation>
    </message>
    <message>
        <source>NVSwitches</source>
        <translation>NVSwitch</translation>
    </message>
    <message>
        <source>inferred domain</source>
        <translation>推定ドメイン</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>Its hosts follow another fabric</source>
        <translation>ホストは別のファブリックに従います</translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation>%1グループ</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>%1 使用中</translation>
    </message>
    <message>
        <source>%1 of %2 in use</source>
        <translation>%1 / %2 使用中</translation>
    </message>
    <message>
        <source>GUID</source>
        <translation>GUID</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>by you; its manifest names these nodes</source>
        <translation>手動。マニフェストでこれらのノードを指定します</translation>
    </message>
    <message>
        <source>by you; Slurm needs --nodelist to do the same</source>
        <translation>手動。Slurm で同じ配置にするには --nodelist が必要です</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>whether a job may be moved</comment>
        <translation>移動</translation>
    </message>
    <message>
        <source>never; it stays in place</source>
        <translation>禁止 (現在の位置を維持)</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>投入</translation>
    </message>
    <message>
        <source>running job</source>
        <translation>実行中のジョブ</translation>
    </message>
    <message>
        <source>waiting job</source>
        <translation>待機中のジョブ</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1 から取得</translation>
    </message>
    <message>
        <source>Set by you in this scenario (%1)</source>
        <translation>このシナリオで手動設定 (%1)</translation>
    </message>
    <message>
        <source>Estimated from the catalogue</source>
        <translation>カタログからの概算</translation>
    </message>
    <message>
        <source>Set by you with %1</source>
        <translation>%1 で手動設定</translation>
    </message>
    <message>
        <source>Inferred from %1</source>
        <translation>%1 から推定</translation>
    </message>
    <message>
        <source>In this plan</source>
        <translation>この計画での設定</translation>
    </message>
    <message>
        <source>Assumed: no source gives a state</source>
        <translation>仮定: 状態を示すソースなし</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>報告値</translation>
    </message>
    <message>
        <source>Inferred, to keep the tree connected and even</source>
        <translation>ツリーの連結と深さの均一を保つための推定</translation>
    </message>
    <message>
        <source>%1, out of service</source>
        <translation>%1 (使用不可)</translation>
    </message>
    <message>
        <source>Draining</source>
        <translation>ドレイン中</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 は障害中</translation>
    </message>
    <message>
        <source>%1 is drained</source>
        <translation>%1 はドレイン済み</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>%1 × %2 GB</source>
        <translation>%1 × %2 GB</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>概算</translation>
    </message>
    <message>
        <source>(inferred)</source>
        <translation>(推定)</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>検出事項</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Paint all</source>
        <translation>すべて強調表示</translation>
    </message>
    <message>
        <source>End the comparison</source>
        <translation>比較を終了</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Findings or differences</source>
        <translation>検出事項または差分</translation>
    </message>
    <message>
        <source>Accepted on %1: %2</source>
        <translation>%1 に許容: %2</translation>
    </message>
    <message>
        <source>Findings: %1</source>
        <translation>検出事項: %1</translation>
    </message>
    <message>
        <source>Show %1 accepted</source>
        <translation>許容済み %1 件を表示</translation>
    </message>
    <message>
        <source>From %1 to the open cluster. %2</source>
        <translation>%1 から、開いているクラスタへの差分です。%2</translation>
    </message>
    <message>
        <source>Edit or reopen…</source>
        <translation>編集・未解決に戻す…</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>許容…</translation>
    </message>
    <message>
        <source>Save the fix list…</source>
        <translation>修正リストを保存…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>検出事項</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>ほか %1 件。</translation>
    </message>
    <message>
        <source>What fits</source>
        <translation>収まるジョブ</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>After</source>
        <translation>配置後</translation>
    </message>
    <message>
        <source>Drag a size to try it</source>
        <translation>サイズをドラッグして試す</translation>
    </message>
    <message>
        <source>Waiting (%1)</source>
        <translation>待機中 (%1)</translation>
    </message>
    <message>
        <source>Running (%1)</source>
        <translation>実行中 (%1)</translation>
    </message>
    <message>
        <source>%1, unmovable</source>
        <translation>%1、移動禁止</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1、ピン留め</translation>
    </message>
    <message>
        <source>%1 of %2, through DRA</source>
        <translation>%1 / %2 (DRA 経由)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Assumed: no source lists pods</source>
        <translation>仮定: Pod を示すソースなし</translation>
    </message>
    <message>
        <source>Taint</source>
        <translation>Taint</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Recognised as %1&apos;s</source>
        <translation>%1 のものとして認識</translation>
    </message>
    <message>
        <source>Would take</source>
        <translation>割り当て予定</translation>
    </message>
    <message>
        <source>Moved from</source>
        <translation>移動元</translation>
    </message>
    <message>
        <source>Moved to</source>
        <translation>移動先</translation>
    </message>
    <message>
        <source>%1&apos;s choice</source>
        <translation>%1 の選択</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>ファイルのテキスト</translation>
    </message>
    <message numerus="yes">
        <source>%Ln leaf group(s)</source>
        <translation>
            <numerusform>%Ln 個のリーフグループ</numerusform>
        </translation>
    </message>
    <message>
        <source>at most %1, meeting at %2</source>
        <translation>最大 %1 (%2 で合流)</translation>
    </message>
    <message>
        <source>no known switch joins them all</source>
        <translation>すべてをつなぐ既知のスイッチなし</translation>
    </message>
    <message>
        <source>Narrowest</source>
        <translation>最小帯域幅</translation>
    </message>
    <message>
        <source>%1 a node, above %2</source>
        <translation>ノードあたり %1 (%2 の上位側)</translation>
    </message>
    <message>
        <source>%1 a node, on its own links</source>
        <translation>ノードあたり %1 (ノード自身のリンク)</translation>
    </message>
    <message>
        <source>about %1, over its budget of %2</source>
        <translation>約 %1 (電力枠 %2 を超過)</translation>
    </message>
    <message>
        <source>about %1 of %2</source>
        <translation>約 %1 / %2</translation>
    </message>
    <message>
        <source>Drained %1</source>
        <translation>%1 をドレイン</translation>
    </message>
    <message>
        <source>Failed %1</source>
        <translation>%1 を障害に設定</translation>
    </message>
    <message>
        <source>Reserved %1</source>
        <translation>%1 を予約</translation>
    </message>
    <message>
        <source>Counted %1 as free</source>
        <translation>%1 を空きとみなす</translation>
    </message>
    <message>
        <source>the cable in %1 port %2</source>
        <translation>%1 ポート %2 のケーブル</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Try instead</source>
        <translation>代替案を試す</translation>
    </message>
    <message>
        <source>List moves…</source>
        <translation>移動の一覧…</translation>
    </message>
    <message>
        <source>Find the running jobs to restart elsewhere, with the fewest nodes moved</source>
        <translation>移動ノード数が最小になるよう、別の場所で再起動する実行中のジョブを探します</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>計画中…</translation>
    </message>
    <message>
        <source>Make room</source>
        <translation>空きを作る</translation>
    </message>
    <message>
        <source>Usable nodes</source>
        <translation>使用可能ノード</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>ダウン率 %1</translation>
    </message>
    <message>
        <source>Reverses at %1</source>
        <translation>%1 で逆転</translation>
    </message>
    <message>
        <source>%1 has lost %2.</source>
        <translation>%1 は %2 を失いました。</translation>
    </message>
    <message>
        <source>Its rack has too few spares.</source>
        <translation>そのラックの予備が足りません。</translation>
    </message>
    <message>
        <source>Spare in the same rack: %1.</source>
        <translation>同じラックの予備: %1。</translation>
    </message>
    <message>
        <source>In all, %1 have lost nodes.</source>
        <translation>全体で %1がノードを失っています。</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln spare(s)</source>
        <translation>
            <numerusform>予備 %Ln 台を使用</numerusform>
        </translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Filter by words or a host list</source>
        <translation>語句またはホストリストで絞り込み</translation>
    </message>
    <message>
        <source>Unsorted</source>
        <translation>並べ替えなし</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1 (昇順)</translation>
    </message>
    <message>
        <source>%1, descending</source>
        <translation>%1 (降順)</translation>
    </message>
    <message>
        <source>Capacity report</source>
        <translation>キャパシティレポート</translation>
    </message>
    <message>
        <source>In short</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>What this scenario assumes</source>
        <translation>このシナリオの前提</translation>
    </message>
    <message>
        <source>No source gives the running jobs, so every node counts as free.</source>
        <translation>実行中のジョブを示すソースがないため、全ノードを空きとみなします。</translation>
    </message>
    <message>
        <source>The largest such job that could start now has %1.</source>
        <translation>そのようなジョブで今すぐ開始できる最大サイズは %1です。</translation>
    </message>
    <message>
        <source>The largest job that could start now has %1.</source>
        <translation>今すぐ開始できる最大のジョブは %1です。</translation>
    </message>
    <message>
        <source>Of %1 waiting, %2 would start now.</source>
        <translation>待機中の %1のうち、今すぐ開始できるのは %2 件です。</translation>
    </message>
    <message>
        <source>Each cell is a node. Dashed groups are inferred, not physical racks.</source>
        <translation>各セルはノードです。破線のグループは推定で、物理ラックではありません。</translation>
    </message>
    <message>
        <source>Where the room is</source>
        <translation>空きの場所</translation>
    </message>
    <message>
        <source>How many more jobs of each size would start.</source>
        <translation>各サイズのジョブをあと何件開始できるかを示します。</translation>
    </message>
    <message>
        <source>This is the room once all other waiting jobs have started.</source>
        <translation>他の待機中のジョブがすべて開始した後の空きです。</translation>
    </message>
    <message>
        <source>When nodes fail</source>
        <translation>ノード障害時</translation>
    </message>
    <message>
        <source>A segment is the part of a job that must stay within one NVLink domain.</source>
        <translation>セグメントとは、ジョブのうち 1 つの NVLink ドメイン内に収める必要がある部分です。</translation>
    </message>
    <message>
        <source>The figures</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Simulated runs</source>
        <translation>シミュレーション結果</translation>
    </message>
    <message>
        <source>Placement follows %1.</source>
        <translation>配置は %1 に従います。</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定義</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Make it a scenario</source>
        <translation>シナリオにする</translation>
    </message>
    <message>
        <source>With the running jobs, the nodes that are down, and the first %1 jobs of the queue.</source>
        <translation>実行中のジョブ、ダウン中のノード、キューの先頭 %1 件のジョブを含みます。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>This cluster lacks %1 of the run</source>
        <translation>実行時の %1がこのクラスタにありません</translation>
    </message>
    <message>
        <source>Queued jobs</source>
        <translation>待機中のジョブ</translation>
    </message>
    <message>
        <source>Median wait, h</source>
        <translation>待ちの中央値 (h)</translation>
    </message>
    <message>
        <source>95 % wait, h</source>
        <translation>待ちの 95% 値 (h)</translation>
    </message>
    <message>
        <source>Small jobs&apos; work, %</source>
        <translation>小ジョブの処理量 (%)</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>推移</translation>
    </message>
    <message>
        <source>Waits by size</source>
        <translation>サイズ別の待ち時間</translation>
    </message>
    <message>
        <source>Use by position</source>
        <translation>位置別の使用状況</translation>
    </message>
    <message>
        <source>Waits are those of jobs that started. A size that starves shows as jobs still queued at the end.</source>
        <translation>待ち時間は開始したジョブのものです。開始できないまま滞留するサイズは、終了時の未開始ジョブとして表れます。</translation>
    </message>
    <message>
        <source>Where jobs of one or two nodes run. Beside large segments, they gather on the nodes that those leave over.</source>
        <translation>1 ～ 2 ノードのジョブが実行される場所です。大きなセグメントがあると、その余りのノードに集まります。</translation>
    </message>
    <message>
        <source>Days</source>
        <comment>a time axis</comment>
        <translation>経過日数</translation>
    </message>
    <message>
        <source>Nodes of the job</source>
        <translation>ジョブのノード数</translation>
    </message>
    <message>
        <source>Node within its block</source>
        <translation>ブロック内のノード位置</translation>
    </message>
    <message>
        <source>Do not keep the block sizes and topologies of the file that is replaced.</source>
        <translation>置き換えるファイルのブロックサイズとトポロジを引き継ぎません。</translation>
    </message>
    <message>
        <source>this is the what-if scenario %1, not the real cluster</source>
        <translation>これは What-if シナリオ %1 で、実際のクラスタではありません</translation>
    </message>
    <message>
        <source>%1 keeps</source>
        <translation>%1 の効果</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 since you opened it. That version stays as it is, and yours is saved beside it as %2.</source>
        <translation>%1 は、開いた後に別のウィンドウまたはプログラムによって変更されました。その版はそのまま残し、こちらの版は同じ場所に %2 として保存します。</translation>
    </message>
    <message>
        <source>&amp;That is right: apply it all the same</source>
        <translation>問題ないので、このまま適用(&amp;T)</translation>
    </message>
    <message>
        <source>This exports a what-if, not the real cluster.</source>
        <translation>実際のクラスタではなく、What-if をエクスポートします。</translation>
    </message>
    <message>
        <source>Do not keep the file&apos;s block sizes and topologies</source>
        <translation>ファイルのブロックサイズとトポロジを引き継がない</translation>
    </message>
    <message>
        <source>That is right: replace it all the same</source>
        <translation>問題ないので、このまま置き換える</translation>
    </message>
    <message>
        <source>Scenari&amp;o</source>
        <translation>シナリオ(&amp;O)</translation>
    </message>
    <message>
        <source>%1: the real cluster</source>
        <translation>%1: 実際のクラスタ</translation>
    </message>
    <message>
        <source>%1: a what-if</source>
        <translation>%1: What-if</translation>
    </message>
    <message>
        <source>%1, as the file has them</source>
        <translation>%1 (ファイルの記述どおり)</translation>
    </message>
    <message>
        <source>A quote in the command is not closed.</source>
        <translation>コマンド内の引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>Opening the scenario…</source>
        <translation>シナリオを開いています…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>The language changes when Rackwright restarts. You can save your work first, and a saved project opens again.</source>
        <translation>言語は Rackwright の再起動時に切り替わります。先に作業を保存でき、保存したプロジェクトは再び開きます。</translation>
    </message>
    <message>
        <source>Edit the job mix</source>
        <translation>ジョブ構成を編集</translation>
    </message>
    <message>
        <source>every scenario of this project had racks removed, so the real cluster lacks those racks; read this source again to bring them back</source>
        <translation>このプロジェクトのすべてのシナリオでラックが削除されていたため、実際のクラスタにそれらがありません。このソースを読み込み直してください</translation>
    </message>
    <message>
        <source>Real cluster</source>
        <translation>実際のクラスタ</translation>
    </message>
    <message>
        <source>a what-if scenario refers to records that the real cluster&apos;s scenario does not have</source>
        <translation>シナリオが、最初のシナリオにある以上のものを参照しています</translation>
    </message>
    <message>
        <source>the first scenario may not add or remove nodes</source>
        <translation>最初のシナリオではノードを追加、削除できません</translation>
    </message>
    <message>
        <source>its nodes are not in the order of their names</source>
        <translation>ノードが名前順に並んでいません</translation>
    </message>
    <message>
        <source>this snapshot is damaged (%1); restore the project from a copy</source>
        <translation>このスナップショットは破損しています (%1)。プロジェクトをコピーから復元してください</translation>
    </message>
    <message>
        <source>another program is still writing this file; try again when it has finished, or have it write to a temporary file and then rename that</source>
        <translation>別のプログラムがまだ書き込み中です。終了後に再試行するか、別のファイルに書き込んでから名前を変更するようにしてください</translation>
    </message>
    <message>
        <source>the text is wrapped in ``` lines, as when it is copied from a chat or a web page; remove those two lines</source>
        <translation>テキストがチャットや Web ページの ``` の行で囲まれています。その 2 行を削除してください</translation>
    </message>
    <message>
        <source>What-if %1</source>
        <translation>What-if %1</translation>
    </message>
    <message>
        <source>not written, because another program has just changed it; export again</source>
        <translation>別のプログラムが直前に変更したため、書き込んでいません。もう一度エクスポートしてください</translation>
    </message>
    <message>
        <source>%1 of %2 would lose their place in the topology, which is over the limit of %3 % (%4)</source>
        <translation>%2のうち %1 ノードが位置を失い、上限の %3 % を超えます (%4)</translation>
    </message>
    <message>
        <source>only an instance id or address is known for %1, such as %2, and a scheduler needs host names. Add the cloud&apos;s list of instances or a name map; if the scheduler does use these names, confirm them with --nodes or its own node list</source>
        <translation>%1はインスタンス ID またはアドレスしかわかりません (%2 など)。スケジューラにはホスト名が必要です。クラウドのインスタンス一覧または名前マップを追加してください。スケジューラが実際にこれらの名前を使う場合は、--nodes またはスケジューラのノードリストで確定してください</translation>
    </message>
    <message>
        <source>a page of the instance list is missing: %1 are running but are not in the list. Open all its pages together, or list the scheduler&apos;s nodes with --nodes</source>
        <translation>%1 は稼働中なのに一覧にないため、一覧のページが欠けています。すべてのページをまとめて開くか、スケジューラにあるノードを --nodes で指定してください</translation>
    </message>
    <message>
        <source>over several exports, the topology would have shrunk from %1 to %2, which is more than the limit of %3 %</source>
        <translation>トポロジが %1から %2 ノードへ段階的に縮小することになり、減少幅が上限の %3 % を超えます</translation>
    </message>
    <message>
        <source>the tree has lost upper switches, so jobs could no longer span the same leaves; check that the source is whole</source>
        <translation>ツリーから上位スイッチが失われたため、ジョブがこれまでと同じリーフにまたがれなくなります。ソースに欠けがないか確認してください</translation>
    </message>
    <message>
        <source>the project was not saved, because the saved file could not be opened again (%1). Nothing was changed; undo your last steps, and report this bug</source>
        <translation>再び開けなくなります (%1)。何も変更していません。直前の操作を元に戻し、この不具合を報告してください</translation>
    </message>
    <message>
        <source>this is binary data, or UTF-16 without a byte-order mark; check that it is the right file, and save text as UTF-8</source>
        <translation>バイナリデータか、BOM のない UTF-16 です。正しいファイルか確認し、テキストは UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a character that is not UTF-8; save the file as UTF-8 (in Excel, as CSV UTF-8)</source>
        <translation>「%1」 に UTF-8 でない文字があります。ファイルを UTF-8 (Excel では CSV UTF-8) で保存してください</translation>
    </message>
    <message>
        <source>the merge key &lt;&lt; cannot be used here; write its contents out</source>
        <translation>マージキー &lt;&lt; はここでは使えません。内容を直接書いてください</translation>
    </message>
    <message>
        <source>%1. The fix list has all %2</source>
        <translation>%1。全件 (%2) は修正リストにあります</translation>
    </message>
    <message>
        <source>the jobs in this source name %1, which the cluster does not have, so the nodes that were meant may show as free; check spelling and zero padding</source>
        <translation>ジョブが指定する %1 はクラスタにないため、本来のノードが空きと表示される場合があります。つづりとゼロ埋めを確認してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host name, so this entry and any like it are ignored; write the name that the scheduler uses</source>
        <translation>「%1」 はホスト名ではないため、これと同様の項目は何も指しません。スケジューラが使う名前を書いてください</translation>
    </message>
    <message>
        <source>No source gives the GPUs of %1, so the job&apos;s GPUs are not checked there.</source>
        <translation>%1の GPU を示すソースがないため、そこではジョブの GPU を確認しません。</translation>
    </message>
    <message>
        <source>cannot write it, as its group %1 could no longer read it. Nothing was changed; run this as root, or as a member of that group</source>
        <translation>グループ %1 が読み取れなくなるため、書き込めません。何も変更していません。root またはそのグループのメンバーとして実行してください</translation>
    </message>
    <message>
        <source>Fetches any file that can be opened, such as a dump or a topology.conf. A password, a query or a token in the address is never stored.</source>
        <translation>ダンプや topology.conf など、開ける形式のファイルを取得します。アドレス内のパスワード、クエリ、トークンは保存しません。</translation>
    </message>
    <message>
        <source>has a part that was not stored, as it may be a token; type the whole address again</source>
        <translation>トークンの可能性があるため保存しなかった部分があります。アドレス全体を入力し直してください</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>アカウント</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>投入日時</translation>
    </message>
    <message>
        <source>Ends by</source>
        <translation>終了期限</translation>
    </message>
    <message>
        <source>The %1 policy would keep %2.</source>
        <translation>%1 ポリシーなら、%2を多く残せます。</translation>
    </message>
    <message>
        <source>The %1 policy finds nothing better.</source>
        <translation>%1 ポリシーでも、より良い配置はありません。</translation>
    </message>
    <message>
        <source>the file ends in the middle of a line, as if it were half written; write it again, or end it with a line break</source>
        <translation>書き込み途中のように行の途中で終わっています。書き直すか、末尾に改行を付けてください</translation>
    </message>
    <message>
        <source>the file has changed since it was read, so it may have been half written; read it again</source>
        <translation>読み込み後に変更されたため、書き込み途中だった可能性があります。もう一度読み込んでください</translation>
    </message>
    <message>
        <source>this line has a no-break space, as text from a web page often does; replace each with a blank</source>
        <translation>この行には、Web ページのテキストによくあるノーブレークスペースが含まれています。すべて通常の空白に置き換えてください</translation>
    </message>
    <message>
        <source>%1. If that is right, run once with --max-drop 100, or accept it in the Export dialog</source>
        <translation>%1。問題なければ --max-drop 100 を付けて 1 回実行するか、エクスポートのダイアログで承認してください</translation>
    </message>
    <message>
        <source>Leave out the hosts that are guessed to be login, management or storage hosts.</source>
        <translation>ログイン、管理、ストレージ用と推測されるホストを除外します。</translation>
    </message>
    <message>
        <source>Take racks from host names, by a pattern such as &apos;gb-r{group}-* =&gt; rack{group}&apos;.</source>
        <translation>&apos;gb-r{group}-* =&gt; rack{group}&apos; などのパターンで、ホスト名からラックを取得します。</translation>
    </message>
    <message>
        <source>Take NVLink domains from host names, by a pattern such as &apos;gpu{group/18}&apos;.</source>
        <translation>&apos;gpu{group/18}&apos; などのパターンで、ホスト名から NVLink ドメインを取得します。</translation>
    </message>
    <message>
        <source>--columns takes KEY=HEADING, where KEY is host, rack, unit, height, row, face, site, role, model, status, domain or sheet</source>
        <translation>--columns は KEY=HEADING の形式で指定します。KEY は host、rack、unit、height、row、face、site、role、model、status、domain、sheet のいずれかです</translation>
    </message>
    <message>
        <source>no source has a host named %1; check the spelling</source>
        <translation>%1 はどのソースにもありません。つづりを確認してください</translation>
    </message>
    <message>
        <source>%1, and an unknown number on %2</source>
        <translation>%1、ほかに %2で数が不明</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除外済み</translation>
    </message>
    <message>
        <source>Leave o&amp;ut of the cluster</source>
        <translation>クラスタから除外(&amp;U)</translation>
    </message>
    <message>
        <source>Ser&amp;vice hosts...</source>
        <translation>サービスホスト(&amp;V)…</translation>
    </message>
    <message>
        <source>as the hosts start; or such as rack-{group}, or row${1}-rack${2}</source>
        <translation>ホスト名の先頭部分。または rack-{group}、row${1}-rack${2} など</translation>
    </message>
    <message>
        <source>Service hosts</source>
        <translation>サービスホスト</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>You have left them out</source>
        <translation>手動で除外済み</translation>
    </message>
    <message>
        <source>Inferred: %1</source>
        <translation>推定: %1</translation>
    </message>
    <message>
        <source>Leave out %1</source>
        <translation>%1 を除外</translation>
    </message>
    <message>
        <source>Choose the service hosts</source>
        <translation>サービスホストを選択</translation>
    </message>
    <message>
        <source>this is a list of failures; give it to simulate --failures</source>
        <translation>これは障害のリストです。simulate --failures に渡してください</translation>
    </message>
    <message>
        <source>this is a batch script; give it to place --script, or read it in the Add a job dialog</source>
        <translation>これはバッチスクリプトです。place --script に渡すか、「ジョブを追加」ダイアログで読み込んでください</translation>
    </message>
    <message>
        <source>this is an export profile; give it to watch --profile</source>
        <translation>これはエクスポートプロファイルです。watch --profile に渡してください</translation>
    </message>
    <message>
        <source>this is a saved connection; give it to --connect</source>
        <translation>これは保存済みの接続です。--connect に渡してください</translation>
    </message>
    <message>
        <source>this file undoes an apply; give it to apply --undo, or use File &gt; Undo an apply</source>
        <translation>これは適用を取り消すためのファイルです。apply --undo に渡すか、「ファイル &gt; 適用を取り消す」を使ってください</translation>
    </message>
    <message>
        <source>these are Topograph&apos;s parameters; give them to export --params, or load them in the Export dialog</source>
        <translation>これは Topograph のパラメータです。export --params に渡すか、「エクスポート」ダイアログで読み込んでください</translation>
    </message>
    <message>
        <source>this is a web page, perhaps a login or an error page; save the raw file instead</source>
        <translation>これは Web ページです (ログインページやエラーページの可能性があります)。代わりにファイルそのもの (raw) を保存してください</translation>
    </message>
    <message>
        <source>this file holds an error message instead of a command&apos;s output; fix that error and run the command again</source>
        <translation>コマンドの出力の代わりにエラーメッセージが入っています。示された問題を解決し、コマンドを再実行してください</translation>
    </message>
    <message>
        <source>this is the output of ibhosts, ibswitches or ibnodes, which lists no cables; save the output of ibnetdiscover instead</source>
        <translation>これは ibhosts、ibswitches、ibnodes のいずれかの出力で、ケーブルが記載されていません。ibnetdiscover の出力を保存してください</translation>
    </message>
    <message>
        <source>this describes one host&apos;s adapters, and no cables; save the output of ibnetdiscover</source>
        <translation>これは 1 台のホストのアダプタの情報で、ケーブルは含まれません。ibnetdiscover の出力を保存してください</translation>
    </message>
    <message>
        <source>Rackwright does not read this ibdiagnet file; open ibdiagnet2.ibnetdiscover from the same run, or the output of ibnetdiscover</source>
        <translation>ibdiagnet のこのファイルは読み込みません。ibdiagnet2.ibnetdiscover、または ibnetdiscover の出力を開いてください</translation>
    </message>
    <message>
        <source>this output of nvidia-smi has no NVLink domain; collect nvidia-smi -q from every node with pdsh or clush</source>
        <translation>この nvidia-smi の出力には NVLink ドメインがありません。pdsh または clush で全ノードから nvidia-smi -q を収集してください</translation>
    </message>
    <message>
        <source>this is kubectl&apos;s human-readable output; save the output of kubectl get nodes,pods -A -o json instead</source>
        <translation>これは人が読むための kubectl の出力です。kubectl get nodes,pods -A -o json の出力を保存してください</translation>
    </message>
    <message>
        <source>this configuration file of Slurm has no nodes; open slurm.conf</source>
        <translation>この Slurm の設定ファイルにはノードがありません。slurm.conf を開いてください</translation>
    </message>
    <message>
        <source>this is a reply of NetBox&apos;s API; export its devices as CSV instead</source>
        <translation>これは NetBox の API の応答です。代わりにデバイスを CSV でエクスポートしてください</translation>
    </message>
    <message>
        <source>this is a plain list of hosts; give it to --nodes as @FILE, beside a source. If it is an IMEX list, put # IMEX on its first line</source>
        <translation>これは単なるホストのリストです。ソースと併せて、--nodes に @FILE として渡してください。IMEX のリストの場合は、1 行目に # IMEX と書いてください</translation>
    </message>
    <message>
        <source>this is a source (%1); give it as a SOURCE, as in rackwright-cli inspect FILE</source>
        <translation>これはソースです (%1)。rackwright-cli inspect FILE のように、SOURCE として指定してください</translation>
    </message>
    <message>
        <source>some hosts look like login, management or storage hosts, but they count as capacity and are exported. To leave them out, use Cluster &gt; Service hosts or --no-service-hosts. This applies to %1: %2</source>
        <translation>ログイン、管理、ストレージ用と思われるホストがキャパシティに含まれ、エクスポートされます。「クラスタ &gt; サービスホスト」または --no-service-hosts で除外できます。該当すると推測されるのは %1です: %2</translation>
    </message>
    <message>
        <source>the project would be over the limit of 1 GiB. Nothing was changed; delete snapshots or simulation runs first</source>
        <translation>上限の 1 GiB を超えてしまいます。何も変更していません。先にスナップショットまたはシミュレーション結果を削除してください</translation>
    </message>
    <message>
        <source>this describes a cluster (%1), not its jobs over time; open it as a source (on the command line, name it before the options), and give a log such as sacct&apos;s as the workload</source>
        <translation>これはジョブの履歴ではなく、クラスタの情報です (%1)。ソースとして開き (コマンドラインではオプションの前に指定)、ワークロードには sacct などのログを指定してください</translation>
    </message>
    <message>
        <source>Slurm reads the no-break space or other odd blank in %1 as part of the name; remove it</source>
        <translation>Slurm は %1 のノーブレークスペースなどの特殊な空白を名前の一部として読み取ります。削除してください</translation>
    </message>
    <message>
        <source>Slurm treats the extra characters beside the number in %1 as padding, and reads it as %2; remove them</source>
        <translation>Slurm は %1 の数字の前後にある文字をゼロ埋めの桁として数え、%2 と読み取ります。その文字を削除してください</translation>
    </message>
    <message>
        <source>there is a list or a mapping where a key should be; check the brackets, and fill in any template placeholders</source>
        <translation>キーがあるべき位置にリストまたはマッピングがあります。かっこを確認し、テンプレートがあれば値を埋めてください</translation>
    </message>
    <message>
        <source>the inventory gives the role %1</source>
        <translation>インベントリでのロールが %1 です</translation>
    </message>
    <message>
        <source>the name is that of a login, management or storage host</source>
        <translation>ログイン、管理、ストレージ用ホストの名前です</translation>
    </message>
    <message>
        <source>few hosts have such a name, and most have more links (%2, not %1)</source>
        <translation>このような名前のホストは少数で、大半のホストはリンクがより多くあります (%1 本ではなく %2 本)</translation>
    </message>
    <message>
        <source>few hosts have such a name, and it is cabled to a spine</source>
        <translation>このような名前のホストは少数で、スパインに接続されています</translation>
    </message>
    <message>
        <source>the number of GPUs is %1 on %3, but %2 on similar nodes. Check for a failed GPU, and check the node&apos;s configuration</source>
        <translation>%3 の GPU 数は %1 ですが、同等のノードでは %2 です。GPU の故障の有無と、ノードの設定を確認してください</translation>
    </message>
    <message>
        <source>%1 is cabled to %2, but similar hosts have that link on %3. Leave it if it is meant as a second path</source>
        <translation>%1 は %2 に接続されていますが、同等のノードではそのリンクは %3 に接続されています。意図した第 2 の経路であれば、そのままにしてください</translation>
    </message>
    <message>
        <source>%1, but %2 has no free port for it</source>
        <translation>%1。ただし、%2 には接続できる空きポートがありません</translation>
    </message>
    <message>
        <source>no traffic passes over %1, whose ports are up but not active: %2. Check the subnet manager&apos;s log, and the drivers of the hosts</source>
        <translation>%1は、ポートがアップしていてもアクティブではないため、トラフィックが流れません: %2。サブネットマネージャーのログとホストのドライバーを確認してください</translation>
    </message>
    <message>
        <source>iblinkinfo shows %1 running at %2, although both ends support %3: %4. Check what the cables are rated for, and the ports&apos; settings</source>
        <translation>iblinkinfo によると、%1は両端が %3 に対応していますが、%2 で動作しています: %4。ケーブルの定格とポートの設定を確認してください</translation>
    </message>
    <message>
        <source>%1 has %2 down and %3 up, while similar switches have %4 down and %5 up, so jobs there get less bandwidth. Add uplinks, or move hosts to another switch</source>
        <translation>%1 はダウンリンク %2、アップリンク %3 ですが、同等のスイッチは %4 と %5 のため、ここのジョブは帯域幅が小さくなります。アップリンクを追加するか、ホストを同等のスイッチに移してください</translation>
    </message>
    <message>
        <source>The pattern has no capture %1. Before a letter, write one as ${1}.</source>
        <translation>パターンにキャプチャ %1 がありません。文字の前では ${1} のように書いてください。</translation>
    </message>
    <message>
        <source>The name needs {group} or a capture such as ${1}, as in rack-{group}.</source>
        <translation>名前には、rack-{group} のように {group} または ${1} などのキャプチャが必要です。</translation>
    </message>
    <message>
        <source>Topology= puts %1 in %2, but the topology has no such block or leaf; check the name</source>
        <translation>Topology= は %1 を %2 に配置していますが、トポロジにそのようなブロックやリーフはありません。名前を確認してください</translation>
    </message>
    <message>
        <source>Left out %1</source>
        <translation>%1 を除外</translation>
    </message>
    <message>
        <source>--gpu-resource must be the name of a resource, such as amd.com/gpu</source>
        <translation>--gpu-resource には amd.com/gpu などのリソース名を指定してください</translation>
    </message>
    <message>
        <source>The resource name of the GPUs, such as amd.com/gpu; by default the one that the cluster uses.</source>
        <translation>そのリソース名 (例: amd.com/gpu)。デフォルトはクラスタのリソース名です。</translation>
    </message>
    <message>
        <source>Taints of individual DRA devices to tolerate, written like the node taints.</source>
        <translation>許容する DRA デバイス個別の Taint。書式は同じです。</translation>
    </message>
    <message>
        <source>handed out in parts</source>
        <translation>分割して提供</translation>
    </message>
    <message>
        <source>offered as %1</source>
        <translation>%1 として提供</translation>
    </message>
    <message>
        <source>The scheduler treats nodes with %1=%2 as neighbours, although their place in the topology is unknown.</source>
        <translation>%1=%2 のノードは位置が不明ですが、スケジューラは互いに近接しているとみなします。</translation>
    </message>
    <message>
        <source>Its pods ask for %1, and the preview places only whole GPUs.</source>
        <translation>Pod は %1 を要求していますが、プレビューが配置するのは分割されていない GPU のみです。</translation>
    </message>
    <message>
        <source>It needs GPUs, and none of the nodes that it may use has any.</source>
        <translation>GPU が必要ですが、使用できるノードのいずれにも GPU がありません。</translation>
    </message>
    <message>
        <source>--gpus must give each node at least one GPU.</source>
        <translation>--gpus は、各ノードに GPU が 1 基以上割り当たる値にしてください。</translation>
    </message>
    <message>
        <source>The partition is assumed to be %1; Slurm&apos;s listing may have cut its name short.</source>
        <translation>パーティションは %1 とみなします。この名前は一覧で途中で切れている可能性があります。</translation>
    </message>
    <message>
        <source>No source says which of the nodes that it may use are free; add the output of sinfo --all.</source>
        <translation>使用できるノードのうちどれが空いているかを示すソースがありません。sinfo --all の出力を追加してください。</translation>
    </message>
    <message>
        <source>No source says what runs on %1 that the job may use. They count as busy, so Slurm may decide differently.</source>
        <translation>使用できるノードのうち %1について、使用状況を示すソースがありません。使用中として扱うため、Slurm の判断は異なる場合があります。</translation>
    </message>
    <message>
        <source>Nodes of unknown use</source>
        <translation>使用状況が不明なノード</translation>
    </message>
    <message>
        <source>Slurm knows Include only at the very start of a line; remove the indent</source>
        <translation>Slurm は行頭にある Include しか認識しません。インデントを削除してください</translation>
    </message>
    <message>
        <source>Slurm reads the size %1 as %2; write a plain number</source>
        <translation>Slurm はサイズ %1 を %2 と読み取ります。単純な数値で書いてください</translation>
    </message>
    <message>
        <source>the number that ends %1 is too long for a host list, so Slurm looks for the switch %2; end the name with a letter</source>
        <translation>%1 の末尾の数字はホストリストには長すぎるため、Slurm はスイッチ %2 を探します。名前の末尾を英字にしてください</translation>
    </message>
    <message>
        <source>Slurm gives up on %1, because more than %2 tiers of switches are listed before their children; list child switches first</source>
        <translation>子より先に書かれた階層が %2 を超えるため、Slurm は %1 の処理を断念します。子を先に書いてください</translation>
    </message>
    <message>
        <source>%1 is given twice, and Slurm misreads all that follows; join the two</source>
        <translation>%1 が 2 回指定されており、Slurm は以降をすべて誤って読み取ります。1 つにまとめてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not match the YAML type tag before it; remove the tag</source>
        <translation>「%1」は直前のタグが示す型と合いません。タグを削除してください</translation>
    </message>
    <message>
        <source>the server refused the kubeconfig&apos;s id-token; run any kubectl command, which renews it</source>
        <translation>サーバーが kubeconfig の id-token を拒否しました。任意の kubectl コマンドを実行すると更新されます</translation>
    </message>
    <message>
        <source>no kubeconfig has a current-context; name one of: %1</source>
        <translation>どの kubeconfig にも current-context がありません。次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>%1:%2: the %3 &quot;%4&quot; is defined twice in this file; remove one, so that kubectl works</source>
        <translation>%1:%2: %3「%4」がこのファイルで 2 回定義されています。kubectl が動作するよう、一方を削除してください</translation>
    </message>
    <message>
        <source>%1:%2: the proxy-url is not an address; start it with http://, https:// or socks5://</source>
        <translation>%1:%2: proxy-url がアドレスではありません。http://、https://、socks5:// のいずれかで始めてください</translation>
    </message>
    <message>
        <source>several as-groups</source>
        <translation>複数の as-groups</translation>
    </message>
    <message>
        <source>cannot use the proxy %1 (%2); check its address and its certificate authority</source>
        <translation>プロキシ %1 を使用できません (%2)。アドレスと認証局を確認してください</translation>
    </message>
    <message>
        <source>on %1, the label of a topology level is only a placeholder, but the scheduler will treat them as neighbours: %2</source>
        <translation>%1ではレベルのラベルが位置を示していませんが、スケジューラはこれらを互いに近接しているとみなします: %2</translation>
    </message>
    <message>
        <source>Kueue admits this Job only once resources.deviceClassMappings in its configuration maps %1 to a resource, and the ClusterQueue has quota for that; the manifest&apos;s opening comment shows both</source>
        <translation>Kueue がこの Job を受け入れるには、設定の resources.deviceClassMappings で %1 がリソースに対応付けられ、ClusterQueue にそのクォータがある必要があります。どちらもマニフェスト冒頭のコメントに示しています</translation>
    </message>
    <message>
        <source>Slurm would misread the name &quot;%1&quot;, whose number is too long; end it with a letter</source>
        <translation>名前「%1」は数字が長すぎるため、Slurm が誤って読み取ります。末尾を英字にしてください</translation>
    </message>
    <message>
        <source>the far end of this link did not answer (%1 in all), so devices may be missing; run iblinkinfo again to be sure</source>
        <translation>このリンクの対向側が応答しなかったため (全部で %1)、デバイスが欠けている可能性があります。確実にするには iblinkinfo を再実行してください</translation>
    </message>
    <message>
        <source>on %1, the resource %3 counts shares or parts of GPUs, and no label gives the number of physical GPUs, so they are not counted: %2</source>
        <translation>%1では %3 が GPU の共有分や分割分を数えており、GPU の数を示すラベルもないため、GPU を数に含めません: %2</translation>
    </message>
    <message>
        <source>no GPUs are offered on %1, although the labels count some: %2; check the device plug-in or, under DRA, add the ResourceSlices</source>
        <translation>%1では、ラベル上は GPU がありますが、提供されていません: %2。デバイスプラグインを確認するか、DRA の場合は ResourceSlices を追加してください</translation>
    </message>
    <message>
        <source>only %3 of %4 GPUs are allocatable on %1: %2; look for failed ones with the vendor&apos;s tool, such as nvidia-smi</source>
        <translation>%1では、GPU %4 基のうち %3 基しか割り当てできません: %2。nvidia-smi などのベンダーのツールで、故障した GPU がないか確認してください</translation>
    </message>
    <message>
        <source>GPUs are shared as replicas on %1: %2; each GPU counts once, and is in use as soon as a pod may be on it</source>
        <translation>%1では、GPU がレプリカとして共有されています: %2。各 GPU は 1 基として数え、Pod が載っている可能性があれば使用中とします</translation>
    </message>
    <message>
        <source>GPUs with the taint %3 are not counted on %1: %2</source>
        <translation>%1では、Taint %3 のある GPU を数に含めません: %2</translation>
    </message>
    <message>
        <source>only pods that tolerate the taint %3 can use the GPUs of %1: %2</source>
        <translation>%1の GPU を使用できるのは、Taint %3 を許容する Pod のみです: %2</translation>
    </message>
    <message>
        <source>you are not allowed to list DeviceTaintRules, so a GPU that such a rule takes out of service still counts</source>
        <translation>DeviceTaintRules を一覧表示する権限がないため、そのルールで使用停止になっている GPU も数に含まれます</translation>
    </message>
    <message>
        <source>a label such as %1 is only a placeholder, so that level of the topology is unknown for %2: %3</source>
        <translation>%1 のようなラベルは位置を示さないため、%2の該当する位置は不明です: %3</translation>
    </message>
    <message>
        <source>AWS_DEFAULT_PROFILE (%1) is used, but version 2 of the aws command would take AWS_PROFILE (%2); name the profile in the connection</source>
        <translation>AWS_DEFAULT_PROFILE (%1) を使いますが、aws コマンドのバージョン 2 は AWS_PROFILE (%2) を使います。接続でプロファイルを指定してください</translation>
    </message>
    <message>
        <source>the environment</source>
        <translation>環境変数</translation>
    </message>
    <message>
        <source>AWS&apos;s config and credentials files have no profile %1; run aws configure, or name another</source>
        <translation>AWS の設定ファイルと認証情報ファイルにプロファイル %1 がありません。aws configure を実行するか、別のプロファイルを指定してください</translation>
    </message>
    <message>
        <source>AWS&apos;s credentials file</source>
        <translation>AWS の認証情報ファイル</translation>
    </message>
    <message>
        <source>AWS&apos;s config file</source>
        <translation>AWS の設定ファイル</translation>
    </message>
    <message>
        <source>%1 has an access key&apos;s id without its secret; give both, or neither</source>
        <translation>%1にアクセスキーの ID がありますが、シークレットがありません。両方を指定するか、どちらも指定しないでください</translation>
    </message>
    <message>
        <source>%1 takes its identity from a metadata service, which is never contacted; use another key file</source>
        <translation>%1 はメタデータサービスから ID を取得しますが、メタデータサービスには一切接続しません。別のキーファイルを使ってください</translation>
    </message>
    <message>
        <source>a key file of the type %1 needs it</source>
        <translation>種類が %1 のキーファイルに必要です</translation>
    </message>
    <message>
        <source>OCI_CLI_AUTH asks for %1, but only a key or a session token is used; name a profile in the connection</source>
        <translation>OCI_CLI_AUTH は %1 を要求していますが、使用するのはキーまたはセッショントークンのみです。接続でプロファイルを指定してください</translation>
    </message>
    <message>
        <source>the address of this tenancy&apos;s realm is not known; give the endpoint in the connection</source>
        <translation>このテナンシのレルムのアドレスが不明です。接続でエンドポイントを指定してください</translation>
    </message>
    <message>
        <source>the instances of %1 could not be read, so their names and states are unknown; allow reading instances in their compartments</source>
        <translation>%1のインスタンスを読み込めなかったため、名前と状態が不明です。該当するコンパートメントでインスタンスの読み取りを許可してください</translation>
    </message>
    <message>
        <source>Default: those that the hosts&apos; instances are in</source>
        <translation>デフォルト: ホストのインスタンスが属するコンパートメント</translation>
    </message>
    <message>
        <source>a GPU cannot use the NVLink fabric (%1), so no domain is given to %2; check nvidia-smi -q there</source>
        <translation>GPU が NVLink ファブリックを使用できないため (%1)、%2 にはドメインを割り当てません。そのノードで nvidia-smi -q を確認してください</translation>
    </message>
    <message>
        <source>%1 is not gpu[:type]:count, so the number of GPUs is unknown</source>
        <translation>%1 は gpu[:type]:count の形式ではないため、GPU の数は不明です</translation>
    </message>
    <message>
        <source>%1 is not on this machine, so %2 is read in its place</source>
        <translation>%1 はこのマシンにないため、代わりに %2 を読み込みます</translation>
    </message>
    <message>
        <source>the node state &quot;%1&quot; is not known, or is cut at its column&apos;s width, so the use of %2 is unknown</source>
        <translation>ノードの状態「%1」が不明か、列幅で切れているため、%2 の使用状況は不明です</translation>
    </message>
    <message>
        <source>this lists several clusters (%1), and a project holds one cluster; use: %2 -M %3</source>
        <translation>複数のクラスタ (%1) が記載されていますが、プロジェクトが保持するクラスタは 1 つです。次を使ってください: %2 -M %3</translation>
    </message>
    <message>
        <source>the job state &quot;%1&quot; is not known, so the nodes of job %2 count as busy</source>
        <translation>ジョブの状態「%1」が不明なため、ジョブ %2 のノードは使用中として扱います</translation>
    </message>
    <message>
        <source>scontrol shows --segment only since Slurm 25.05, so waiting jobs are previewed without it</source>
        <translation>scontrol が --segment を表示するのは Slurm 25.05 以降のため、待機中のジョブはこの指定なしでプレビューします</translation>
    </message>
    <message>
        <source>this listing does not show options such as --segment, so waiting jobs are previewed without them; squeue --json has them, and so has scontrol show jobs since Slurm 25.05</source>
        <translation>この一覧には --segment などのオプションが表示されないため、待機中のジョブはそれらの指定なしでプレビューします。squeue --json と、Slurm 25.05 以降の scontrol show jobs には含まれます</translation>
    </message>
    <message>
        <source>this listing names nodes without their state, so they do not count as free; add the output of plain sinfo</source>
        <translation>この一覧にはノードの状態がないため、それらのノードは空きとして扱いません。オプションなしの sinfo の出力を追加してください</translation>
    </message>
    <message>
        <source>%1 fills the whole width of column %2, so it may be cut short, here and in similar rows; to be sure, use: %3</source>
        <translation>%1 は列 %2 の幅いっぱいのため、この行や同様の行で切れている可能性があります。確実にするには次を使ってください: %3</translation>
    </message>
    <message>
        <source>%1 seems to be cut short at the width of column %2, so the rest is unknown, here and in similar rows; use: %3</source>
        <translation>%1 は列 %2 の幅で切れているようで、この行や同様の行では残りが不明です。次を使ってください: %3</translation>
    </message>
    <message>
        <source>this listing has no column %1, or its heading touches another; use: %2</source>
        <translation>この一覧には列 %1 がないか、その見出しが別の見出しとつながっています。次を使ってください: %2</translation>
    </message>
    <message>
        <source>this line does not fit the columns %1: it is cut short or wrapped, or a cell fills its width or holds the separator; use: %2</source>
        <translation>この行は列 %1 と合いません。行が途中で切れているか折り返されている、またはセルが幅いっぱいか区切り文字を含んでいます。次を使ってください: %2</translation>
    </message>
    <message>
        <source>rows are left out of this listing, so it is unknown whether the nodes that no source lists are in use</source>
        <translation>ここで行が省略されているため、どのソースにも記載のないノードの使用状況は不明です</translation>
    </message>
    <message>
        <source>the line counts %1 nodes but names %2, so it is cut or wrapped; use: %3</source>
        <translation>この行のノード数は %1 ですが、名前は %2 個のため、行が切れているか折り返されています。次を使ってください: %3</translation>
    </message>
    <message>
        <source>this looks like Slurm&apos;s output, but no heading names its columns; use: %1</source>
        <translation>Slurm の出力のようですが、列名を示す見出しがありません。次を使ってください: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln server(s) without a name, such as this one, are drawn as equipment; name them to have them count</source>
        <translation>
            <numerusform>これを含む名前のないサーバー %Ln 台は、ホスト以外の機器として描画します。数に含めるには名前を付けてください</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Face or bay</source>
        <translation>面またはベイ(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>モデル(&amp;M)</translation>
    </message>
    <message>
        <source>sacct has cut %1 to the width of its column; run it with -P</source>
        <translation>sacct が %1 を列幅で切り詰めています。-P を付けて実行してください</translation>
    </message>
    <message>
        <source>%1 is unknown</source>
        <translation>%1 が不明です</translation>
    </message>
    <message>
        <source>%1 is not written like 2026-01-31T10:00:00, so its date is in doubt; save it so (for sacct, with SLURM_TIME_FORMAT=standard)</source>
        <translation>%1 が 2026-01-31T10:00:00 の形式ではないため、日付が不確かです。この形式で保存してください (sacct では SLURM_TIME_FORMAT=standard を指定)</translation>
    </message>
    <message>
        <source>its end time is before its start time, or too long after it</source>
        <translation>終了時刻が開始時刻より前か、開始時刻から離れすぎています</translation>
    </message>
    <message>
        <source>Elapsed is not written like 01:00:00 or 2-01:00:00</source>
        <translation>Elapsed が 01:00:00 や 2-01:00:00 の形式ではありません</translation>
    </message>
    <message>
        <source>the job&apos;s nodes</source>
        <translation>ジョブのノード</translation>
    </message>
    <message>
        <source>sacct has rounded its count of nodes; run it with --noconvert</source>
        <translation>sacct がノード数を丸めています。--noconvert を付けて実行してください</translation>
    </message>
    <message>
        <source>its count of nodes is unknown</source>
        <translation>ノード数が不明です</translation>
    </message>
    <message>
        <source>every row is a job step, such as 7.0, and none is a job itself; save the jobs with %1</source>
        <translation>すべての行が 7.0 のようなジョブステップで、ジョブ自体の行がありません。%1 でジョブを保存してください</translation>
    </message>
    <message>
        <source>this output lists no jobs; by default sacct shows only your own jobs of today. Run %1</source>
        <translation>ジョブが記載されていません。sacct は、指定がなければ自分の当日のジョブしか表示しません。%1 を実行してください</translation>
    </message>
    <message>
        <source>it repeats an earlier job</source>
        <translation>前出のジョブと重複しています</translation>
    </message>
    <message>
        <source>the jobs of several clusters, such as %1 and %2, share one queue here; choose one with sacct -M</source>
        <translation>%1 や %2 など複数のクラスタのジョブが、ここでは 1 つのキューを共有します。sacct -M で 1 つを選んでください</translation>
    </message>
    <message>
        <source>where a job&apos;s Timelimit is cut short or not written like 01:00:00, its duration is used as its limit; run %1</source>
        <translation>Timelimit が切れているか 01:00:00 の形式でないジョブは、実行時間に基づいて計画します。%1 を実行してください</translation>
    </message>
    <message>
        <source>without JobID, steps cannot be told from jobs, so each row counts as a job; run %1</source>
        <translation>JobID がないとステップとジョブを区別できないため、各行を 1 つのジョブとして数えます。%1 を実行してください</translation>
    </message>
    <message>
        <source>this output of sacct lacks %1; run %2</source>
        <translation>この sacct の出力には %1 がありません。%2 を実行してください</translation>
    </message>
    <message>
        <source>the jobs have no column %1; add it</source>
        <translation>ジョブに列 %1 がありません。追加してください</translation>
    </message>
    <message>
        <source>it has more cells than the heading, and they cannot be told apart; run sacct without JobName and other free text, or with --delimiter=&apos;^|^&apos;</source>
        <translation>セルが見出しより多く、区別できません。JobName などの自由記述の項目を外すか、--delimiter=&apos;^|^&apos; を付けて sacct を実行してください</translation>
    </message>
    <message>
        <source>it has fewer cells than the heading</source>
        <translation>セルが見出しより少なくなっています</translation>
    </message>
    <message>
        <source>no row can be used, as %1</source>
        <translation>使用できる行がありません。理由: %1</translation>
    </message>
    <message>
        <source>sacct reported an error (%1); run it again</source>
        <translation>sacct がエラーを報告しました (%1)。再実行してください</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>途中で切れています</translation>
    </message>
    <message>
        <source>its count of processors is unknown</source>
        <translation>プロセッサ数が不明です</translation>
    </message>
    <message>
        <source>its submit time is unknown</source>
        <translation>投入時刻が不明です</translation>
    </message>
    <message>
        <source>its run time is unknown</source>
        <translation>実行時間が不明です</translation>
    </message>
    <message>
        <source>no header says how many processors a node has, so each processor counts as a node; give the number of cores per node (on the command line, --cores-per-node)</source>
        <translation>ノードあたりのプロセッサ数を示すヘッダーがないため、各プロセッサを 1 ノードとして数えます。ノードあたりのコア数を指定してください (コマンドラインでは --cores-per-node)</translation>
    </message>
    <message>
        <source>%1 is missing, out of range or not a number of its kind</source>
        <translation>%1 がないか、範囲外か、適切な種類の数値ではありません</translation>
    </message>
    <message>
        <source>the job ran, but its count of nodes is 0</source>
        <translation>ジョブは実行されていますが、ノード数が 0 です</translation>
    </message>
    <message>
        <source>this is a list of pods; give it to fill --workload</source>
        <translation>これは Pod のリストです。fill --workload に渡してください</translation>
    </message>
    <message>
        <source>this is a list of machines; give it to fill as the cluster, before --workload</source>
        <translation>これはマシンのリストです。--workload の前に、クラスタとして fill に渡してください</translation>
    </message>
    <message>
        <source>this is a log of jobs; give it to simulate --workload</source>
        <translation>これはジョブのログです。simulate --workload に渡してください</translation>
    </message>
    <message>
        <source>this looks like sacct&apos;s output, but no heading names its columns; save it with %1</source>
        <translation>sacct の出力のようですが、列名を示す見出しがありません。%1 で保存してください</translation>
    </message>
    <message>
        <source>this is not a workload. Give CSV with job_id,submit_s,nodes,duration_s,limit_s,segment; SWF; an Acme or Helios trace; or the output of %1</source>
        <translation>これはワークロードではありません。job_id,submit_s,nodes,duration_s,limit_s,segment を持つ CSV、SWF、Acme または Helios のトレース、%1 の出力のいずれかを指定してください</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>確認…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln likely login, management or storage host(s) count as capacity.</source>
        <translation>
            <numerusform>ログイン、管理、ストレージ用と思われるホスト %Ln 台がキャパシティに含まれています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Role</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Likely a service host</source>
        <translation>サービスホストと推定</translation>
    </message>
    <message>
        <source>Offered as</source>
        <translation>提供名</translation>
    </message>
    <message>
        <source>Handed out in parts</source>
        <translation>分割して提供</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Several pods may use each GPU</source>
        <translation>各 GPU を複数の Pod が使用できます</translation>
    </message>
    <message>
        <source>Taint of a GPU</source>
        <translation>GPU の Taint</translation>
    </message>
    <message>
        <source>Target this Slurm release: %1. The default is the sources&apos; release, or else the latest.</source>
        <translation>対象とする Slurm のリリース: %1。デフォルトはソースのリリースで、不明な場合は最新版です。</translation>
    </message>
    <message>
        <source>Set Slurm&apos;s BlockSizes, such as 18,36. By default the existing sizes are kept, or sizes are inferred.</source>
        <translation>Slurm の BlockSizes を設定します (例: 18,36)。デフォルトでは既存のサイズを維持するか、サイズを推定します。</translation>
    </message>
    <message>
        <source>Choose the block layout: fabric (the default), or topograph for Topograph&apos;s block order, sizes and padding.</source>
        <translation>ブロックのレイアウトを選択します: fabric (デフォルト)、または Topograph のブロック順、サイズ、パディングに合わせる topograph。</translation>
    </message>
    <message>
        <source>Leave out this many of the top switch tiers.</source>
        <translation>上位のスイッチ階層をこの数だけ除外します。</translation>
    </message>
    <message>
        <source>Do not pad the fabric layout with empty blocks.</source>
        <translation>fabric レイアウトを空のブロックで埋めません。</translation>
    </message>
    <message>
        <source>If a node has this label, take its NVLink domain from the label.</source>
        <translation>ノードにこのラベルがあれば、ラベルから NVLink ドメインを取得します。</translation>
    </message>
    <message>
        <source>The name of the Kubernetes Topology or ConfigMap to write.</source>
        <translation>書き出す Kubernetes の Topology または ConfigMap の名前。</translation>
    </message>
    <message>
        <source>The Kubernetes namespace of nfd-master, or of Slinky&apos;s pods.</source>
        <translation>nfd-master または Slinky の Pod の Kubernetes Namespace。</translation>
    </message>
    <message>
        <source>The Kueue API version to write: v1beta2 (the default), or v1beta1 for Kueue 0.14.</source>
        <translation>書き出す Kueue の API バージョン: v1beta2 (デフォルト)、または Kueue 0.14 用の v1beta1。</translation>
    </message>
    <message>
        <source>For slinky: the topology plugin, tree or block. The default is block if NVLink domains are known.</source>
        <translation>slinky 用: トポロジプラグイン (tree または block)。NVLink ドメインが既知なら、デフォルトは block です。</translation>
    </message>
    <message>
        <source>For slinky: write the switches and blocks without their node lists.</source>
        <translation>slinky 用: スイッチとブロックをノードリストなしで書き出します。</translation>
    </message>
    <message>
        <source>For slinky: annotate each Kubernetes node with its place in the Slurm topology.</source>
        <translation>slinky 用: 各 Kubernetes ノードに、Slurm トポロジ内の位置をアノテーションとして付けます。</translation>
    </message>
    <message>
        <source>Leave these hosts out of the cluster&apos;s capacity and out of exports.</source>
        <translation>これらのホストをクラスタのキャパシティとエクスポートから除外します。</translation>
    </message>
    <message>
        <source>Choose the network fabric to schedule by: name one of its switches or sources. The default is the fastest fabric.</source>
        <translation>スケジューリングに使うネットワークファブリックを、そのスイッチまたはソースの名前で指定します。デフォルトは最速のファブリックです。</translation>
    </message>
    <message>
        <source>Name the columns of an inventory table, as host=HEADING,rack=HEADING. The other keys are unit, height, row, face, site, role, model, status, domain and sheet.</source>
        <translation>インベントリ表の列を host=HEADING,rack=HEADING の形式で指定します。その他のキーは unit、height、row、face、site、role、model、status、domain、sheet です。</translation>
    </message>
    <message>
        <source>Treat these nodes as busy with other jobs.</source>
        <translation>これらのノードを他のジョブで使用中とみなします。</translation>
    </message>
    <message>
        <source>Treat these nodes as down or drained.</source>
        <translation>これらのノードをダウンまたはドレイン済みとみなします。</translation>
    </message>
    <message>
        <source>Use this scenario of the project. The default is the one that was open, but exports for a scheduler default to the real cluster.</source>
        <translation>プロジェクトのこのシナリオを使います。デフォルトは開いていたシナリオですが、スケジューラ向けのエクスポートでは実際のクラスタです。</translation>
    </message>
    <message>
        <source>The kubeconfig file for kubernetes://CONTEXT. The default is the files that kubectl reads.</source>
        <translation>kubernetes://CONTEXT に使う kubeconfig ファイル。デフォルトは kubectl が読むファイルです。</translation>
    </message>
    <message>
        <source>Read each node&apos;s switches from these label keys, closest switch first. By default, known keys are detected.</source>
        <translation>各ノードのスイッチをこれらのラベルキー (近いスイッチから順に指定) から読み込みます。デフォルトでは既知のキーを検出します。</translation>
    </message>
    <message>
        <source>Read each node&apos;s NVLink domain from this label key. By default, known keys are detected.</source>
        <translation>各ノードの NVLink ドメインをこのラベルキーから読み込みます。デフォルトでは既知のキーを検出します。</translation>
    </message>
    <message>
        <source>Refuse the export if more than this percentage of the published nodes would lose their place in the topology. The default is 10; 100 accepts any change.</source>
        <translation>公開済みノードのうち、トポロジ内の位置を失うものがこの割合 (%) を超える場合は、エクスポートを拒否します。デフォルトは 10 で、100 はすべての変更を受け入れます。</translation>
    </message>
    <message>
        <source>Summarise the sources, and give each node&apos;s place in the topology.</source>
        <translation>ソースの概要と、各ノードのトポロジ内の位置を表示します。</translation>
    </message>
    <message>
        <source>Print the findings as a CSV list of fixes, for a technician.</source>
        <translation>検出事項を、作業担当者向けの修正リストとして CSV で出力します。</translation>
    </message>
    <message>
        <source>Exit with status 1 on warnings as well as errors.</source>
        <translation>エラーだけでなく警告でも、ステータス 1 で終了します。</translation>
    </message>
    <message>
        <source>Compare two topologies: snapshots, a plan and the cluster, or the cluster and what is deployed.</source>
        <translation>2 つのトポロジを比較します: スナップショット同士、計画とクラスタ、またはクラスタとデプロイ済みの内容。</translation>
    </message>
    <message>
        <source>Add this source, such as the running jobs, to both sides of the comparison.</source>
        <translation>このソース (実行中のジョブなど) を比較の両側に追加します。</translation>
    </message>
    <message>
        <source>Use one of the project&apos;s snapshots in place of A. Give its name, or its number counting from 1.</source>
        <translation>A の代わりにプロジェクトのスナップショットを使います。名前、または 1 から数えた番号を指定します。</translation>
    </message>
    <message>
        <source>Check whether slurmctld would accept a topology.conf or topology.yaml.</source>
        <translation>slurmctld が topology.conf または topology.yaml を受け付けるかを確認します。</translation>
    </message>
    <message>
        <source>The topology plugin: tree, block or ring. By default it comes from --against, or is inferred from the file.</source>
        <translation>トポロジプラグイン: tree、block、ring のいずれか。デフォルトでは --against から取得するか、ファイルから推定します。</translation>
    </message>
    <message>
        <source>The kubeconfig context to apply to. The default is that of a kubernetes:// source, or else the current context.</source>
        <translation>適用先の kubeconfig コンテキスト。デフォルトは kubernetes:// ソースのコンテキストで、なければ現在のコンテキストです。</translation>
    </message>
    <message>
        <source>Show what would change in the cluster, and change nothing.</source>
        <translation>クラスタで何が変わるかを表示するだけで、変更はしません。</translation>
    </message>
    <message>
        <source>Take over Kubernetes fields that another field manager owns.</source>
        <translation>他のフィールドマネージャーが所有する Kubernetes のフィールドを引き継ぎます。</translation>
    </message>
    <message>
        <source>Save the undo file under this new name. By default it goes in the current folder.</source>
        <translation>取り消し用ファイルをこの新しい名前で保存します。デフォルトでは現在のフォルダーに保存します。</translation>
    </message>
    <message>
        <source>Undo an earlier apply, using the undo file that it saved.</source>
        <translation>以前の適用を、そのとき保存した取り消し用ファイルを使って取り消します。</translation>
    </message>
    <message>
        <source>Keep an export up to date: reread the sources on a timer or a trigger, and publish only real changes.</source>
        <translation>エクスポートを最新に保ちます。タイマーまたはトリガーでソースを再読み込みし、実際の変更だけを公開します。</translation>
    </message>
    <message>
        <source>Read the sources, format and options from a profile that the Export dialog saved.</source>
        <translation>ソース、形式、オプションを、エクスポートダイアログで保存したプロファイルから読み込みます。</translation>
    </message>
    <message>
        <source>The kubeconfig context for --apply. The default is the current context.</source>
        <translation>--apply に使う kubeconfig コンテキスト。デフォルトは現在のコンテキストです。</translation>
    </message>
    <message>
        <source>Run this command after each published change, without a shell.</source>
        <translation>変更を公開するたびに、このコマンドをシェルを介さずに実行します。</translation>
    </message>
    <message>
        <source>Wait this long between runs if no trigger comes. The default is 300; 0 turns the timer off.</source>
        <translation>トリガーがない場合の実行間隔。デフォルトは 300 で、0 はタイマーを無効にします。</translation>
    </message>
    <message>
        <source>Start a run when this file is touched. SIGHUP, a changed source file and a Kubernetes event are triggers too.</source>
        <translation>このファイルが touch されたら実行を開始します。SIGHUP、ソースファイルの変更、Kubernetes のイベントもトリガーになります。</translation>
    </message>
    <message>
        <source>After a trigger, wait until no other has come for this long. The default is 5.</source>
        <translation>トリガーの後、次のトリガーがないままこの時間が経つまで待ちます。デフォルトは 5 です。</translation>
    </message>
    <message>
        <source>Run at most this long after a trigger, even if more keep coming. The default is 60.</source>
        <translation>トリガーが続いても、トリガーからこの時間以内に実行します。デフォルトは 60 です。</translation>
    </message>
    <message>
        <source>Write the watcher&apos;s status to this file, in Prometheus&apos;s text format.</source>
        <translation>監視の状態を、Prometheus のテキスト形式でこのファイルに書き込みます。</translation>
    </message>
    <message>
        <source>Keep the state of the last run in this file. The default is a hidden file beside the output.</source>
        <translation>前回の実行の状態をこのファイルに保存します。デフォルトは出力と同じ場所の隠しファイルです。</translation>
    </message>
    <message>
        <source>Run once and exit. The exit status is 1 if the output is not up to date.</source>
        <translation>1 回実行して終了します。出力が最新でない場合、終了ステータスは 1 です。</translation>
    </message>
    <message>
        <source>Read the job&apos;s options from this batch script&apos;s #SBATCH lines; --job overrides them.</source>
        <translation>ジョブのオプションをこのバッチスクリプトの #SBATCH 行から読み込みます。--job の指定が優先されます。</translation>
    </message>
    <message>
        <source>The placement policy: slurm (the default), kueue, kai, or pack, which keeps room for large jobs.</source>
        <translation>配置ポリシー: slurm (デフォルト)、kueue、kai、または大きなジョブ用の空きを残す pack。</translation>
    </message>
    <message>
        <source>Print the group of pods as a Kubernetes Job manifest, ready to submit.</source>
        <translation>Pod のグループを、そのまま投入できる Kubernetes の Job マニフェストとして出力します。</translation>
    </message>
    <message>
        <source>Show the expected capacity of an idle cluster with this share of its nodes down, such as 0.02.</source>
        <translation>アイドル状態のクラスタで、この割合 (例: 0.02) のノードがダウンしたときのキャパシティの期待値を表示します。</translation>
    </message>
    <message>
        <source>Set the jobs&apos; segment sizes: given (the default) keeps the workload&apos;s; or use none, one size, or FROM:SEGMENT pairs such as 8:4,32:16, where FROM is a job&apos;s node count.</source>
        <translation>ジョブのセグメントサイズを設定します。given (デフォルト) はワークロードの指定どおりです。ほかに none、単一のサイズ、8:4,32:16 のような FROM:SEGMENT の組 (FROM はジョブのノード数) を指定できます。</translation>
    </message>
    <message>
        <source>The random seed for generated jobs and failures. The default is 1.</source>
        <translation>ジョブと障害の生成に使う乱数シード。デフォルトは 1 です。</translation>
    </message>
    <message>
        <source>Write each job&apos;s id and first start time to this file.</source>
        <translation>各ジョブの ID と最初の開始時刻をこのファイルに書き込みます。</translation>
    </message>
    <message>
        <source>Try these segment rules, written as for simulate. Repeat the option to try more; without it, the usual rules are tried.</source>
        <translation>これらのセグメントルール (書式は simulate と同じ) を試します。複数試すにはオプションを繰り返します。省略すると標準的なルールを試します。</translation>
    </message>
    <message>
        <source>Try clusters with these numbers of racks (one block each), such as 32,40,48.</source>
        <translation>これらのラック数 (1 ラック 1 ブロック) のクラスタを試します (例: 32,40,48)。</translation>
    </message>
    <message>
        <source>The random seeds to run each setup with. The default is 1-3.</source>
        <translation>各条件の実行に使う乱数シード。デフォルトは 1-3 です。</translation>
    </message>
    <message>
        <source>Give up at most this many percentage points of occupancy so that large jobs span fewer blocks. The default is 1.</source>
        <translation>大きなジョブがまたぐブロックを減らすため、占有率の低下を最大でこのポイント数まで許容します。デフォルトは 1 です。</translation>
    </message>
    <message>
        <source>Save each finished run in this folder, and reuse the runs that are already there.</source>
        <translation>完了した実行結果をこのフォルダーに保存し、すでにある結果は再利用します。</translation>
    </message>
    <message>
        <source>The most tasks that the --write-array job array may have. The default is 100.</source>
        <translation>--write-array のジョブアレイのタスク数の上限。デフォルトは 100 です。</translation>
    </message>
    <message>
        <source>Run only this part of the sweep, such as 2/8, save it in --dir, and print nothing.</source>
        <translation>スイープのこの部分 (例: 2/8) だけを実行して --dir に保存し、何も出力しません。</translation>
    </message>
    <message>
        <source>Print the result from the runs saved in --dir, and fail if any is missing.</source>
        <translation>--dir に保存された実行結果から結果を出力します。欠けているものがあれば失敗します。</translation>
    </message>
    <message>
        <source>Fill the cluster with pods that ask for whole or shared GPUs, cores and memory, and show what is left unusable.</source>
        <translation>GPU (専有または共有)、コア、メモリを要求する Pod をクラスタに詰め込み、使えないまま残る量を表示します。</translation>
    </message>
    <message>
        <source>Read the pods from this CSV file, with the columns cpu_milli, memory_mib, num_gpu and gpu_milli.</source>
        <translation>Pod をこの CSV ファイルから読み込みます。列は cpu_milli、memory_mib、num_gpu、gpu_milli です。</translation>
    </message>
    <message>
        <source>The packing policy: whole (no GPU sharing), shared, or fgd (fragmentation gradient descent). By default all three are run.</source>
        <translation>パッキングポリシー: whole (GPU 共有なし)、shared、fgd (断片化勾配降下法) のいずれか。デフォルトでは 3 つすべてを実行します。</translation>
    </message>
    <message>
        <source>Shuffle the pods, then copy or drop some until they ask for N times the cluster&apos;s GPUs.</source>
        <translation>Pod をシャッフルし、要求量がクラスタの GPU の N 倍になるまで一部を複製または除外します。</translation>
    </message>
    <message>
        <source>The random seed for --load. The default is 1.</source>
        <translation>--load に使う乱数シード。デフォルトは 1 です。</translation>
    </message>
    <message>
        <source>Read which CPUs each GPU is paired with from a gres.conf, or the output of nvidia-smi topo -m. By default they are paired evenly.</source>
        <translation>各 GPU と CPU の対応付けを、gres.conf または nvidia-smi topo -m の出力から読み込みます。デフォルトでは均等に対応付けます。</translation>
    </message>
    <message>
        <source>For add: set one of the connection&apos;s settings.</source>
        <translation>add 用: 接続の設定を 1 つ指定します。</translation>
    </message>
    <message>
        <source>The number of host links for each uplink of a leaf switch. The default is 1.</source>
        <translation>リーフスイッチのアップリンク 1 本あたりのホスト向けリンク数。デフォルトは 1 です。</translation>
    </message>
    <message>
        <source>Expand a Slurm host list to one name per line, or fold names into a host list.</source>
        <translation>Slurm のホストリストを 1 行 1 名に展開するか、名前をホストリストにまとめます。</translation>
    </message>
    <message>
        <source>Read the jobs from this file: CSV, Standard Workload Format (SWF) or sacct&apos;s output. By default a week of jobs is generated.</source>
        <translation>ジョブをこのファイル (CSV、Standard Workload Format (SWF)、sacct の出力のいずれか) から読み込みます。デフォルトでは 1 週間分のジョブを生成します。</translation>
    </message>
    <message>
        <source>Generate this mix of jobs, written as NODES:SEGMENT:JOBS,...</source>
        <translation>このジョブ構成を生成します。形式は NODES:SEGMENT:JOBS,...</translation>
    </message>
    <message>
        <source>The cores per node, which turn an SWF workload&apos;s processors into nodes. By default the file&apos;s header decides.</source>
        <translation>ノードあたりのコア数。SWF ワークロードのプロセッサ数をノード数に換算するのに使います。デフォルトではファイルのヘッダーに従います。</translation>
    </message>
    <message>
        <source>Read node failures from this CSV file, with the columns node_index (or node), down_s and up_s.</source>
        <translation>ノード障害をこの CSV ファイルから読み込みます。列は node_index (または node)、down_s、up_s です。</translation>
    </message>
    <message>
        <source>With --down-rate, generate this many failures per 1,000 node-days. The default is 4.2.</source>
        <translation>--down-rate と併用し、1,000 ノード日あたりこの件数の障害を生成します。デフォルトは 4.2 です。</translation>
    </message>
    <message>
        <source>Start measuring at this simulated time, such as 86400 or 1d. The default is 0, or 1d for a generated week.</source>
        <translation>シミュレーション上のこの時刻 (例: 86400、1d) から計測します。デフォルトは 0 で、自動生成の 1 週間では 1d です。</translation>
    </message>
    <message>
        <source>End the run at this simulated time. By default it ends with the last job, or after a generated week.</source>
        <translation>シミュレーション上のこの時刻で実行を終了します。デフォルトでは最後のジョブの終了時、または自動生成の 1 週間の経過後に終了します。</translation>
    </message>
    <message>
        <source>Let backfill examine this many waiting jobs in each pass, like bf_max_job_test. The default is 500.</source>
        <translation>バックフィルが 1 回に調べる待機ジョブの数 (bf_max_job_test に相当)。デフォルトは 500 です。</translation>
    </message>
    <message>
        <source>Keep this many nodes of each block idle, and swap one in when a node fails. Slurm does not do this.</source>
        <translation>各ブロックでこの数のノードをアイドルのまま残し、障害ノードと交換します。Slurm にはない動作です。</translation>
    </message>
    <message>
        <source>Restart small jobs elsewhere if the first job in the queue can then start. Slurm does not do this.</source>
        <translation>キューの先頭のジョブが開始できるようになる場合、小さなジョブを別の場所で再起動します。Slurm にはない動作です。</translation>
    </message>
    <message>
        <source>No snapshots yet. One is kept whenever a refresh changes the topology.</source>
        <translation>スナップショットはまだありません。更新でトポロジが変わるたびに保存されます。</translation>
    </message>
    <message>
        <source>A named snapshot is kept until you delete it.</source>
        <translation>名前を付けたスナップショットは、削除するまで残ります。</translation>
    </message>
    <message>
        <source>The job keeps %1 of its nodes, and runs on %2.</source>
        <translation>ジョブは現在のノードのうち %1 ノードを維持し、%2 で実行されます。</translation>
    </message>
    <message>
        <source>The job keeps waiting, at the new size.</source>
        <translation>ジョブは新しいサイズで待機を続けます。</translation>
    </message>
    <message>
        <source>The job stays on %1. If you change its request, it waits again.</source>
        <translation>ジョブは %1 に留まります。要求を変更すると、再び待機します。</translation>
    </message>
    <message>
        <source>Drag, arrow keys or the minimap</source>
        <translation>ドラッグ、矢印キー、ミニマップ</translation>
    </message>
    <message>
        <source>Changes made: %1 of %2. To revert them, choose File &gt; Undo an apply and open %3.</source>
        <translation>実施した変更: %2 件中 %1 件。元に戻すには、「ファイル &gt; 適用を取り消す」を選択して %3 を開いてください。</translation>
    </message>
    <message>
        <source>With this profile, rackwright-cli watch --profile FILE reads %1, and publishes only real changes. The profile holds no secrets.</source>
        <translation>このプロファイルを使うと、rackwright-cli watch --profile FILE は %1 を読み込み、実際の変更だけを公開します。プロファイルにシークレットは含まれません。</translation>
    </message>
    <message>
        <source>&amp;Search or command</source>
        <translation>検索・コマンド(&amp;S)</translation>
    </message>
    <message>
        <source>O&amp;verview</source>
        <translation>概要(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Forw&amp;ard</source>
        <translation>進む(&amp;A)</translation>
    </message>
    <message>
        <source>Findin&amp;gs</source>
        <translation>検出事項(&amp;G)</translation>
    </message>
    <message>
        <source>So&amp;urces</source>
        <translation>ソース(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Jobs panel</source>
        <translation>ジョブパネル(&amp;J)</translation>
    </message>
    <message>
        <source>Ins&amp;pector</source>
        <translation>インスペクター(&amp;P)</translation>
    </message>
    <message>
        <source>Rename &amp;rack...</source>
        <translation>ラック名を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>Rename &amp;NVLink domain...</source>
        <translation>NVLink ドメイン名を変更(&amp;N)…</translation>
    </message>
    <message>
        <source>Matching commands and things</source>
        <translation>一致するコマンドと項目</translation>
    </message>
    <message>
        <source>command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>job</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>best match</source>
        <translation>最も一致</translation>
    </message>
    <message>
        <source>Type a command, a host list, a GUID, a label, or the name of a node, rack, domain, switch, job or user.</source>
        <translation>コマンド、ホストリスト、GUID、ラベル、またはノード・ラック・ドメイン・スイッチ・ジョブ・ユーザーの名前を入力してください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s)</source>
        <translation>
            <numerusform>検出事項 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best settings</source>
        <translation>最適な設定を探す</translation>
    </message>
    <message>
        <source>Apply the advice</source>
        <translation>推奨設定を適用</translation>
    </message>
    <message>
        <source>Which segment size, block sizes and number of racks suit this workload?</source>
        <translation>このワークロードに適したセグメントサイズ、ブロックサイズ、ラック数は?</translation>
    </message>
    <message>
        <source>The rule: among the settings within one point of the best occupancy, the advice is the one whose large jobs span the fewest blocks.</source>
        <translation>選定基準: 占有率が最高値から 1 ポイント以内の設定のうち、大きなジョブがまたぐブロックが最も少ないものを推奨します。</translation>
    </message>
    <message>
        <source>The advisor runs the workload on the left under the first policy that is ticked, for each rule, block size, rack count and seed. Smaller segments fill the cluster better, but spread a job over more racks.</source>
        <translation>アドバイザーは、ルール、ブロックサイズ、ラック数、シードごとに、チェックされた最初のポリシーで左側のワークロードを実行します。セグメントが小さいほどクラスタはよく埋まりますが、ジョブはより多くのラックに分散します。</translation>
    </message>
    <message>
        <source>Pods go onto the empty cluster one by one, and take cores and memory from the CPU that their GPUs are paired with. The policy &quot;whole&quot; rounds each share up to a card, &quot;shared&quot; takes the first node with room, and &quot;fgd&quot; the one where least becomes useless.</source>
        <translation>Pod を空のクラスタに 1 つずつ配置し、コアとメモリはその GPU に対応する CPU から取ります。ポリシー「whole」は共有の要求を GPU 1 基に切り上げ、「shared」は空きのある最初のノードを、「fgd」は使えなくなる量が最も少ないノードを選びます。</translation>
    </message>
    <message>
        <source>Jobs keep %1 of the nodes busy, and wait %2 on average.</source>
        <translation>ジョブはノードの %1 を使用し、平均で %2待機します。</translation>
    </message>
    <message>
        <source>These are the figures of the run &quot;%1&quot;.</source>
        <translation>実行結果「%1」の数値です。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; reaches %2.</source>
        <translation>実行結果「%1」は %2 に達します。</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占有率</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>平均待ち時間</translation>
    </message>
    <message>
        <source>Wait of large jobs</source>
        <translation>大ジョブの待ち</translation>
    </message>
    <message>
        <source>jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>topology ignored</source>
        <translation>トポロジ無視</translation>
    </message>
    <message>
        <source>Keep these runs</source>
        <translation>実行結果を保存</translation>
    </message>
    <message>
        <source>GPU sharing</source>
        <translation>GPU 共有</translation>
    </message>
    <message>
        <source>The results follow the settings. Kept runs stay in the project, to be compared with later ones.</source>
        <translation>結果は設定に追従します。保存した実行結果はプロジェクトに残り、後の結果と比較できます。</translation>
    </message>
    <message>
        <source>The chart shows the last four, or those that you select.</source>
        <translation>グラフには直近の 4 件、または選択したものを表示します。</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>シミュレーション中…</translation>
    </message>
    <message>
        <source>Cores per node</source>
        <translation>ノードあたりのコア</translation>
    </message>
    <message>
        <source>Slurm&apos;s settings</source>
        <translation>Slurm の設定</translation>
    </message>
    <message>
        <source>idle per block</source>
        <translation>台/ブロック</translation>
    </message>
    <message>
        <source>own mix</source>
        <translation>独自の構成</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln 日</numerusform>
        </translation>
    </message>
    <message>
        <source>warm-up %1 h</source>
        <translation>ウォームアップ %1 時間</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>restarts of %1</source>
        <translation>再起動 %1</translation>
    </message>
    <message>
        <source>{group} matches the part of a name that a group shares, {group/18} groups serial numbers by 18, and * matches anything. A regular expression with one capture works too.</source>
        <translation>{group} は名前のうちグループで共通の部分に一致し、{group/18} は連番を 18 個ずつまとめ、* は任意の文字列に一致します。キャプチャが 1 つの正規表現も使えます。</translation>
    </message>
    <message>
        <source>Ticked hosts do not count as capacity in any scenario, and are not exported. Their cables stay.</source>
        <translation>チェックしたホストは、どのシナリオでもキャパシティに数えず、エクスポートもしません。ケーブルは残ります。</translation>
    </message>
    <message>
        <source>Rename rack</source>
        <translation>ラック名を変更</translation>
    </message>
    <message>
        <source>Rename NVLink domain</source>
        <translation>NVLink ドメイン名を変更</translation>
    </message>
    <message>
        <source>These columns give %1 in %2.</source>
        <translation>これらの列から、%2内の %1が得られます。</translation>
    </message>
    <message>
        <source>Only a named connection can use the keychain. Otherwise the secret stays in memory until you quit Rackwright.</source>
        <translation>キーチェーンを使えるのは名前を付けた接続だけです。それ以外では、シークレットは Rackwright を終了するまでメモリに保持されます。</translation>
    </message>
    <message>
        <source>These labels give %1 a switch, and %2 an NVLink domain. An empty field uses the detected keys.</source>
        <translation>これらのラベルで、%1のスイッチと %2の NVLink ドメインが決まります。空欄では検出したキーを使います。</translation>
    </message>
    <message>
        <source>Job previews and exports use this fabric. A host that is only on another fabric stays on that one.</source>
        <translation>ジョブのプレビューとエクスポートはこのファブリックを使います。別のファブリックにしかないホストは、そのファブリックに残ります。</translation>
    </message>
    <message>
        <source>this is a gres.conf, which says which cores belong to each GPU; give it to fill --pairing, or choose it under Simulate &gt; GPU sharing. A cluster&apos;s nodes are in slurm.conf</source>
        <translation>これは各 GPU のコアを示す gres.conf です。fill --pairing に指定するか、「シミュレーション &gt; GPU 共有」で選択してください。クラスタのノードは slurm.conf にあります</translation>
    </message>
    <message>
        <source>this is one node&apos;s GPU matrix, which says which cores belong to each GPU but names no NVLink domain; give it to fill --pairing, or choose it under Simulate &gt; GPU sharing</source>
        <translation>これは 1 ノードの GPU マトリクスで、各 GPU のコアは示しますが NVLink ドメインは示しません。fill --pairing に指定するか、「シミュレーション &gt; GPU 共有」で選択してください</translation>
    </message>
    <message>
        <source>this is a list of pods; give it to fill --workload, or choose it under Simulate &gt; GPU sharing</source>
        <translation>これは Pod のリストです。fill --workload に指定するか、「シミュレーション &gt; GPU 共有」で選択してください</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>排他確保</translation>
    </message>
    <message>
        <source>Held by a job, also on a node that is being drained.</source>
        <translation>ジョブが使用しています。ドレイン中のノード上のものも含みます。</translation>
    </message>
    <message>
        <source>Idle, and ready for a job.</source>
        <translation>アイドル状態で、ジョブを実行できます。</translation>
    </message>
    <message>
        <source>Idle, but left over when its NVLink domain is cut into segments of the chosen size.</source>
        <translation>アイドル状態ですが、NVLink ドメインを選択したサイズのセグメントに区切ると余ります。</translation>
    </message>
    <message>
        <source>Idle, but kept from others by a job that asked for its whole block.</source>
        <translation>アイドル状態ですが、ブロック全体を要求したジョブがあるため、他のジョブは使えません。</translation>
    </message>
    <message>
        <source>Idle, but set aside by a reservation.</source>
        <translation>アイドル状態ですが、予約で確保されています。</translation>
    </message>
    <message>
        <source>Failed, or drained and without a job.</source>
        <translation>障害、またはドレイン済みでジョブがない状態です。</translation>
    </message>
    <message>
        <source>No source says what runs there, so it does not count as free.</source>
        <translation>何が実行されているかを示すソースがないため、空きには数えません。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>block size %1</source>
        <translation>ブロックサイズ %1</translation>
    </message>
    <message>
        <source>block sizes %1 and %2</source>
        <translation>ブロックサイズ %1、%2</translation>
    </message>
    <message>
        <source>Nodes in use</source>
        <translation>使用中のノード</translation>
    </message>
    <message>
        <source>Blocked or reserved nodes</source>
        <translation>排他確保・予約済みのノード</translation>
    </message>
    <message>
        <source>Use %1, with %2.</source>
        <translation>推奨設定は「%1」、%2 です。</translation>
    </message>
    <message>
        <source>With %1, occupancy reaches %2, but that gain is within the variation between random seeds.</source>
        <translation>「%1」では占有率が %2 に達しますが、これはシードによるばらつきの範囲内です。</translation>
    </message>
    <message>
        <source>With %1 and %2, occupancy reaches %3, but such a job spans %4 blocks.</source>
        <translation>「%1」と%2 では占有率が %3 に達しますが、そのようなジョブは %4 ブロックにまたがります。</translation>
    </message>
    <message>
        <source>the segments that jobs ask for</source>
        <translation>ジョブの要求どおりのセグメント</translation>
    </message>
    <message>
        <source>no segments</source>
        <translation>セグメントなし</translation>
    </message>
    <message>
        <source>segments of %1</source>
        <translation>%1のセグメント</translation>
    </message>
    <message>
        <source>the segment rule %1</source>
        <translation>セグメントルール %1</translation>
    </message>
    <message>
        <source>Has a finding</source>
        <translation>検出事項あり</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>他 %1 件</translation>
    </message>
    <message>
        <source>Unit %1</source>
        <translation>ユニット %1</translation>
    </message>
    <message>
        <source>No source gives its GPUs</source>
        <translation>GPU を示すソースなし</translation>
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
        <translation>%1 ノードブロック %2</translation>
    </message>
    <message>
        <source>%1, %2 up, %3</source>
        <translation>%1、上り %2、%3</translation>
    </message>
    <message>
        <source>Sound switch</source>
        <translation>正常なスイッチ</translation>
    </message>
    <message>
        <source>Thin uplinks</source>
        <translation>アップリンク不足</translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es) to check</source>
        <translation>
            <numerusform>要確認のスイッチ %Ln 台</numerusform>
        </translation>
    </message>
    <message>
        <source>Who uses what</source>
        <translation>使用の内訳</translation>
    </message>
    <message>
        <source>Waste by cause</source>
        <translation>原因別のロス</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>集計単位</translation>
    </message>
    <message>
        <source>By job</source>
        <translation>ジョブ別</translation>
    </message>
    <message>
        <source>By user</source>
        <translation>ユーザー別</translation>
    </message>
    <message>
        <source>By account</source>
        <translation>アカウント別</translation>
    </message>
    <message>
        <source>By partition</source>
        <translation>パーティション別</translation>
    </message>
    <message>
        <source>Use over time</source>
        <translation>使用状況の推移</translation>
    </message>
    <message>
        <source>%1 of the capacity</source>
        <translation>キャパシティの %1</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>By namespace</source>
        <translation>Namespace 別</translation>
    </message>
    <message>
        <source>Waste: %1</source>
        <translation>ロス: %1</translation>
    </message>
    <message>
        <source>fits now</source>
        <translation>今すぐ開始可</translation>
    </message>
    <message>
        <source>behind others</source>
        <translation>順番待ち</translation>
    </message>
    <message>
        <source>no room</source>
        <translation>空きなし</translation>
    </message>
    <message>
        <source>The cluster has %1, and no source says what runs on it.</source>
        <translation>クラスタには %1 がありますが、何が実行されているかを示すソースがありません。</translation>
    </message>
    <message>
        <source>%1 of %2 are in use.</source>
        <translation>%2 のうち %1 が使用中です。</translation>
    </message>
    <message>
        <source>%1 are blocked.</source>
        <translation>%1 が排他確保されています。</translation>
    </message>
    <message>
        <source>%1 are reserved.</source>
        <translation>%1 が予約済みです。</translation>
    </message>
    <message>
        <source>%1 are down.</source>
        <translation>%1 がダウンしています。</translation>
    </message>
    <message>
        <source>The use of %1 is unknown.</source>
        <translation>%1 は使用状況が不明です。</translation>
    </message>
    <message>
        <source>It has %1 in %2.</source>
        <translation>%2に %1があります。</translation>
    </message>
    <message>
        <source>NVLink joins them into %1.</source>
        <translation>これらは NVLink で %1にまとまっています。</translation>
    </message>
    <message numerus="yes">
        <source>The fabric has %1 on %Ln tier(s).</source>
        <translation>
            <numerusform>ファブリックは %Ln 階層で、%1があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>No change since %1</source>
        <translation>%1 から変化なし</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%2 から %1</translation>
    </message>
    <message>
        <source>The checks found nothing wrong.</source>
        <translation>チェックで問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>No running job depends on it</source>
        <translation>依存する実行中のジョブなし</translation>
    </message>
    <message>
        <source>Jobs that depend on it</source>
        <translation>依存するジョブ</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>%1 draining</source>
        <translation>%1がドレイン中</translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s)</source>
        <translation>
            <numerusform>ソース %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, not all current</source>
        <translation>%1 (最新でないものあり)</translation>
    </message>
    <message>
        <source>%1, the oldest %2</source>
        <translation>%1 (最も古いもの: %2)</translation>
    </message>
    <message>
        <source>The cluster has %1: %2 in use, %3 free, and %4 stranded, set aside, down or unknown.</source>
        <translation>クラスタには %1 があり、%2 が使用中、%3 が空き、%4 が端数・確保済み・ダウン・不明のいずれかです。</translation>
    </message>
    <message>
        <source>No source gives the use of %1, so they do not count as free.</source>
        <translation>%1は使用状況を示すソースがないため、空きには数えません。</translation>
    </message>
    <message>
        <source>%1 are idle but stranded: too few are left in their NVLink domain for a segment of %2 nodes.</source>
        <translation>%1 はアイドル状態ですが端数です。NVLink ドメイン内の残りが、%2 ノードのセグメントに足りません。</translation>
    </message>
    <message>
        <source>Each card is a rack, and each cell a node in the colour of its job.</source>
        <translation>各カードはラック、各セルはノードで、ジョブの色で表示します。</translation>
    </message>
    <message>
        <source>Downlinks</source>
        <translation>ダウンリンク</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>アップリンク</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>オーバーサブスクリプション</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Out of service</source>
        <translation>使用不可</translation>
    </message>
    <message>
        <source>cable</source>
        <translation>ケーブル</translation>
    </message>
    <message>
        <source>%1 has no room for %2</source>
        <translation>%1 には %2 が入る空きがありません</translation>
    </message>
    <message>
        <source>It is larger than %1, so it is not pinned there.</source>
        <translation>%1 より大きいため、そこにはピン留めされません。</translation>
    </message>
    <message>
        <source>Drop it on another place to pin it there, or on this bar to let %1 choose.</source>
        <translation>別の場所にドロップするとそこにピン留めし、このバーにドロップすると %1 に選択を任せます。</translation>
    </message>
    <message>
        <source>Assumed free</source>
        <translation>空きと仮定</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>キャパシティ</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>排他確保</translation>
    </message>
    <message>
        <source>% of the known capacity</source>
        <translation>既知の容量に対する割合 (%)</translation>
    </message>
    <message>
        <source>cannot tell</source>
        <translation>判定不可</translation>
    </message>
    <message>
        <source>would be rejected</source>
        <translation>拒否されます</translation>
    </message>
    <message>
        <source>These are only your own jobs, as no source says what runs.</source>
        <translation>実行中のジョブを示すソースがないため、これは自分で配置したジョブのみです。</translation>
    </message>
    <message>
        <source>No source names all the jobs that may depend on it</source>
        <translation>依存する可能性のあるジョブをすべて示すソースがありません</translation>
    </message>
    <message>
        <source>Stranded if idle</source>
        <translation>アイドル時の端数</translation>
    </message>
    <message>
        <source>Switch to check</source>
        <translation>要確認のスイッチ</translation>
    </message>
    <message>
        <source>%2 are stranded for jobs in segments of %1 nodes.</source>
        <translation>%1 ノードのセグメントのジョブでは %2 が端数になります。</translation>
    </message>
    <message>
        <source>Also give likely starts, from the run times in this log of sacct&apos;s.</source>
        <translation>この sacct ログの実行時間をもとに、開始の見込みも表示します。</translation>
    </message>
    <message>
        <source>The share of power to add for storage, management and the other networks. The default is 10%.</source>
        <translation>ストレージ、管理、その他のネットワーク用に上乗せする電力の割合。デフォルトは 10% です。</translation>
    </message>
    <message>
        <source>The moment of the snapshot, in ISO 8601; by default the sources&apos; own. Times without a zone are read in its zone.</source>
        <translation>スナップショットの時刻 (ISO 8601)。デフォルトはソース自体の時刻です。タイムゾーンのない時刻は、この時刻のタイムゾーンで解釈します。</translation>
    </message>
    <message>
        <source>For --format csv: the table to write, which is nodes (the default), jobs, racks, cables or netbox-cables.</source>
        <translation>--format csv 用: 書き出す表。nodes (デフォルト)、jobs、racks、cables、netbox-cables のいずれかです。</translation>
    </message>
    <message>
        <source>Also give the job&apos;s slowdown, if it has this traffic profile.</source>
        <translation>ジョブがこのトラフィックプロファイルの場合の減速率も表示します。</translation>
    </message>
    <message>
        <source>Also give its start, its slowdown and the GPUs that it strands for each segment size.</source>
        <translation>セグメントサイズごとの開始時刻、減速率、生じる端数 GPU も表示します。</translation>
    </message>
    <message>
        <source>Show when and where each waiting Slurm job would start, and what it waits for.</source>
        <translation>待機中の各 Slurm ジョブがいつどこで開始されるか、何を待っているかを表示します。</translation>
    </message>
    <message>
        <source>Show what a placement costs a collective or a job, or hold a log of nccl-tests against that.</source>
        <translation>配置が集合通信やジョブの速度に与える影響を表示するか、それを nccl-tests のログと比較します。</translation>
    </message>
    <message>
        <source>The job&apos;s hosts. All their GPUs take part.</source>
        <translation>ジョブのホスト。そのすべての GPU が参加します。</translation>
    </message>
    <message>
        <source>The size of the buffer, such as 512M. The default is 1G.</source>
        <translation>バッファのサイズ (例: 512M)。デフォルトは 1G です。</translation>
    </message>
    <message>
        <source>Use ring, tree or nvls. The default is the fastest that the hardware has.</source>
        <translation>ring、tree、nvls のいずれかを使います。デフォルトはハードウェアが対応する最速のものです。</translation>
    </message>
    <message>
        <source>Give the slowdown of a job with this traffic profile.</source>
        <translation>このトラフィックプロファイルのジョブの減速率を表示します。</translation>
    </message>
    <message>
        <source>Write the best rank order to this file, and show the srun line that uses it.</source>
        <translation>最良のランク順をこのファイルに書き込み、それを使う srun 行を表示します。</translation>
    </message>
    <message>
        <source>Compare this log of nccl-tests with what its hosts should reach.</source>
        <translation>この nccl-tests のログを、そのホストで期待される性能と比較します。</translation>
    </message>
    <message>
        <source>Show the load that the running jobs put on the fabric&apos;s uplinks, and who shares them.</source>
        <translation>実行中のジョブがファブリックのアップリンクにかける負荷と、それを共有するジョブを表示します。</translation>
    </message>
    <message>
        <source>Also follow the static routes in this output of dump_fts.</source>
        <translation>この dump_fts の出力にある静的ルートでも計算します。</translation>
    </message>
    <message>
        <source>Show what each job loses if the cable in this switch&apos;s port is slow or fails.</source>
        <translation>このスイッチポートのケーブルが低速または障害になった場合の、各ジョブへの影響を表示します。</translation>
    </message>
    <message>
        <source>Give this traffic profile to the jobs that have none.</source>
        <translation>トラフィックプロファイルのないジョブに、このプロファイルを適用します。</translation>
    </message>
    <message>
        <source>Show what a maintenance window costs, the cheapest one, and the line that reserves it.</source>
        <translation>メンテナンス枠による損失、損失が最小の枠、枠を予約するコマンド行を表示します。</translation>
    </message>
    <message>
        <source>A rack to take out of service; repeat it for more.</source>
        <translation>停止するラック。複数ある場合は繰り返し指定します。</translation>
    </message>
    <message>
        <source>Nodes to take out of service.</source>
        <translation>停止するノード。</translation>
    </message>
    <message>
        <source>A switch to take out of service; repeat it for more.</source>
        <translation>停止するスイッチ。複数ある場合は繰り返し指定します。</translation>
    </message>
    <message>
        <source>The start, such as 2026-03-02T08:00:00Z. The default is the cheapest.</source>
        <translation>開始時刻 (例: 2026-03-02T08:00:00Z)。デフォルトは損失が最小になる時刻です。</translation>
    </message>
    <message>
        <source>How long the window lasts, such as 90m or 4h.</source>
        <translation>メンテナンス枠の長さ (例: 90m、4h)。</translation>
    </message>
    <message>
        <source>The reservation&apos;s name. The default is maintenance.</source>
        <translation>予約の名前。デフォルトは maintenance です。</translation>
    </message>
    <message>
        <source>The users who may run jobs in the reservation. The default is root.</source>
        <translation>予約内でジョブを実行できるユーザー。デフォルトは root です。</translation>
    </message>
    <message>
        <source>Start with the running jobs, waiting jobs and reservations of the sources. It implies --policy site.</source>
        <translation>ソースにある実行中のジョブ、待機中のジョブ、予約から開始します。--policy site も指定したことになります。</translation>
    </message>
    <message>
        <source>In place of --racks: as many nodes or NVLink domains as give this many GPUs.</source>
        <translation>--racks の代わりに指定: この GPU 数になるだけのノードまたは NVLink ドメイン。</translation>
    </message>
    <message>
        <source>In place of --racks: as many as draw this much at peak, with their fabric and the overhead.</source>
        <translation>--racks の代わりに指定: ファブリックとオーバーヘッドを含めたピーク電力がこの値に収まるだけのラック。</translation>
    </message>
    <message>
        <source>A phase: its month and perhaps its share of the racks, as in 2027-03:24. Repeat it for each.</source>
        <translation>フェーズ: 年月と、必要ならラックの配分 (例: 2027-03:24)。フェーズごとに繰り返し指定します。</translation>
    </message>
    <message>
        <source>The hall&apos;s power limit.</source>
        <translation>ホールの電力上限。</translation>
    </message>
    <message>
        <source>The hall&apos;s rows.</source>
        <translation>ホールのラック列の数。</translation>
    </message>
    <message>
        <source>How many racks a row holds.</source>
        <translation>1 列に置けるラック数。</translation>
    </message>
    <message>
        <source>Show the bill of materials of a design, by phase, with its peak power.</source>
        <translation>設計の部品表を、ピーク電力とともにフェーズ別に表示します。</translation>
    </message>
    <message>
        <source>The share of spare switches, transceivers and cables. The default is the project&apos;s, or 2%.</source>
        <translation>スイッチ、トランシーバー、ケーブルの予備の割合。デフォルトはプロジェクトの設定、なければ 2% です。</translation>
    </message>
    <message>
        <source>Use no copper cables.</source>
        <translation>銅線ケーブルを使いません。</translation>
    </message>
    <message>
        <source>Write the items as CSV.</source>
        <translation>品目を CSV で書き出します。</translation>
    </message>
    <message>
        <source>Simulate a growing demand through a design&apos;s phases, and show when capacity runs out.</source>
        <translation>設計の各フェーズを通して需要の増加をシミュレーションし、キャパシティが不足する時期を表示します。</translation>
    </message>
    <message>
        <source>The demand at the start, as a share of the capacity then.</source>
        <translation>開始時の需要 (その時点のキャパシティに対する割合)。</translation>
    </message>
    <message>
        <source>By how much the demand grows in a year.</source>
        <translation>需要の年間増加率。</translation>
    </message>
    <message>
        <source>How many months to simulate.</source>
        <translation>シミュレーションする月数。</translation>
    </message>
    <message>
        <source>--collective must be one of: %1</source>
        <translation>--collective には次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>--algorithm must be one of: %1</source>
        <translation>--algorithm には次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>--bytes needs a size such as 1048576, 512M or 8G</source>
        <translation>--bytes には 1048576、512M、8G のようなサイズが必要です</translation>
    </message>
    <message>
        <source>no source has a node called %1; check its name</source>
        <translation>%1 というノードはどのソースにもありません。名前を確認してください</translation>
    </message>
    <message>
        <source>name the job&apos;s hosts with --on, or give a log of nccl-tests with --log</source>
        <translation>--on でジョブのホストを指定するか、--log で nccl-tests のログを指定してください</translation>
    </message>
    <message>
        <source>Run it with</source>
        <translation>実行コマンド</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>バス帯域幅</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>アルゴリズム</translation>
    </message>
    <message>
        <source>Limit</source>
        <comment>what limits a speed</comment>
        <translation>ボトルネック</translation>
    </message>
    <message>
        <source>Test %1 of the log is left out.</source>
        <translation>ログのテスト %1 は除外します。</translation>
    </message>
    <message>
        <source>ask about one thing: a collective, a job with --traffic, or a log with --log</source>
        <translation>集合通信、ジョブ (--traffic)、ログ (--log) のいずれか 1 つだけを指定してください</translation>
    </message>
    <message>
        <source>--table must be one of: %1</source>
        <translation>--table には次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Likely start</source>
        <translation>開始の見込み</translation>
    </message>
    <message>
        <source>No Slurm job is waiting.</source>
        <translation>待機中の Slurm ジョブはありません。</translation>
    </message>
    <message>
        <source>give each --phase a later month than the last, and a share to all or to none, as in 2027-03:24</source>
        <translation>各 --phase には前のフェーズより後の月を指定し、配分はすべてに付けるか、すべて省略してください (例: 2027-03:24)</translation>
    </message>
    <message>
        <source>give the size with one of --racks, --gpus and --megawatts</source>
        <translation>規模は --racks、--gpus、--megawatts のいずれか 1 つで指定してください</translation>
    </message>
    <message>
        <source>--now needs a time such as 2026-03-02T08:00:00Z or 2026-03-02T09:00:00+01:00, not &quot;%1&quot;</source>
        <translation>--now には「%1」ではなく、2026-03-02T08:00:00Z や 2026-03-02T09:00:00+01:00 のような時刻が必要です</translation>
    </message>
    <message>
        <source>no cable is at %1; give a switch and its port, as in leaf-1:33</source>
        <translation>%1 にケーブルはありません。leaf-1:33 のようにスイッチとポートを指定してください</translation>
    </message>
    <message>
        <source>If it is slow</source>
        <translation>低速時</translation>
    </message>
    <message>
        <source>If it fails</source>
        <translation>障害時</translation>
    </message>
    <message>
        <source>These figures assume that traffic spreads evenly over the other cables.</source>
        <translation>これらの数値は、トラフィックが他のケーブルに均等に分散すると仮定しています。</translation>
    </message>
    <message>
        <source>No running job is slowed without this cable, if traffic spreads evenly.</source>
        <translation>トラフィックが均等に分散すれば、このケーブルがなくても実行中のジョブは遅くなりません。</translation>
    </message>
    <message>
        <source>No job&apos;s traffic is known, so what this cable is worth cannot be told.</source>
        <translation>トラフィックがわかるジョブがないため、このケーブルの影響は判断できません。</translation>
    </message>
    <message>
        <source>No traffic is known to cross an uplink of a known rate.</source>
        <translation>速度がわかっているアップリンクを通る既知のトラフィックはありません。</translation>
    </message>
    <message>
        <source>Even spread</source>
        <translation>均等分散</translation>
    </message>
    <message>
        <source>Static routes</source>
        <translation>静的ルート</translation>
    </message>
    <message>
        <source>No job is slowed by another.</source>
        <translation>他のジョブの影響で遅くなるジョブはありません。</translation>
    </message>
    <message>
        <source>--duration must be given, and be at least a minute, such as 90m or 4h</source>
        <translation>--duration は必須です。90m や 4h のように 1 分以上を指定してください</translation>
    </message>
    <message>
        <source>--start needs a time such as 2026-03-02T08:00:00Z or 2026-03-02T09:00:00+01:00, not &quot;%1&quot;</source>
        <translation>--start には「%1」ではなく、2026-03-02T08:00:00Z や 2026-03-02T09:00:00+01:00 のような時刻が必要です</translation>
    </message>
    <message>
        <source>there is no rack called %1; the racks are %2</source>
        <translation>%1 というラックはありません。存在するラック: %2</translation>
    </message>
    <message>
        <source>This line makes the reservation. Its time is in UTC, and Rackwright does not run it.</source>
        <translation>この行で予約を作成できます。時刻は UTC です。Rackwright はこの行を実行しません。</translation>
    </message>
    <message>
        <source>Planned nodes</source>
        <translation>予定ノード</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割り当て量</translation>
    </message>
    <message>
        <source>Delays</source>
        <translation>遅れるジョブ</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>クォータ</translation>
    </message>
    <message>
        <source>Segments need a Slurm job under topology/block.</source>
        <translation>セグメントは topology/block の Slurm ジョブでのみ使えます。</translation>
    </message>
    <message>
        <source>The placement policy: slurm (the default), or none, best-fit or pack, which Slurm does not have. For simulate, site runs the site&apos;s own queue, with partitions, priorities and shared nodes.</source>
        <translation>配置ポリシー: slurm (デフォルト)、または Slurm にはない none、best-fit、pack。simulate では site を指定すると、パーティション、優先度、ノード共有を含むサイト独自のキューで実行します。</translation>
    </message>
    <message>
        <source>Give every job this traffic profile, so that it runs longer by what its placement costs it.</source>
        <translation>すべてのジョブにこのトラフィックプロファイルを適用し、配置による減速の分だけ実行時間を延ばします。</translation>
    </message>
    <message>
        <source>A profile is dense, moe or inference, and then perhaps sizes, as in moe,expert=32,hidden=60.</source>
        <translation>プロファイルは dense、moe、inference のいずれかで、必要なら続けてサイズを指定します (例: moe,expert=32,hidden=60)。</translation>
    </message>
    <message>
        <source>Where no source gives the nodes&apos; GPUs or NICs, take them from this system: %1.</source>
        <translation>ノードの GPU や NIC を示すソースがない場合は、このシステムのものを使います: %1。</translation>
    </message>
    <message>
        <source>Fit the traffic model to the first test in this log of nccl-tests.</source>
        <translation>この nccl-tests ログの最初のテストに合わせて、トラフィックモデルを較正します。</translation>
    </message>
    <message>
        <source>Name their system with --system: %1.</source>
        <translation>--system でシステムを指定してください: %1。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1 of the GPUs are in use</source>
        <translation>GPU の使用率は %1</translation>
    </message>
    <message>
        <source>%1 of the nodes are in use</source>
        <translation>ノードの使用率は %1</translation>
    </message>
    <message>
        <source>%1, the same as on %2.</source>
        <translation>%1 で、%2 から変わっていません。</translation>
    </message>
    <message>
        <source>%1, up from %2 on %3.</source>
        <translation>%1 で、%3 の %2 から上昇しています。</translation>
    </message>
    <message>
        <source>%1, down from %2 on %3.</source>
        <translation>%1 で、%3 の %2 から低下しています。</translation>
    </message>
    <message>
        <source>Segments of %1 leave %2 stranded.</source>
        <translation>セグメント %1 での端数は %2 です。</translation>
    </message>
    <message>
        <source>The chart shows what the schedulers reported at each refresh, without your own jobs and marks. Dashed lines are snapshots.</source>
        <translation>グラフは更新のたびにスケジューラが報告した値を示し、手動で加えたジョブやマークは含みません。破線はスナップショットです。</translation>
    </message>
    <message>
        <source>Pods in &amp;an inner slice</source>
        <translation>内側スライスの Pod(&amp;A)</translation>
    </message>
    <message>
        <source>Each inner s&amp;lice in one</source>
        <translation>内側スライスのレベル(&amp;L)</translation>
    </message>
    <message>
        <source>namespace/name</source>
        <translation>namespace/name</translation>
    </message>
    <message>
        <source>Add %1 to the queue</source>
        <translation>%1 をキューに追加</translation>
    </message>
    <message>
        <source>Load a job history from sacct</source>
        <translation>sacct のジョブ履歴を読み込む</translation>
    </message>
    <message>
        <source>Load a job history</source>
        <translation>ジョブ履歴を読み込む</translation>
    </message>
    <message>
        <source>Waiting jobs now get a likely start, from the run times of %1.</source>
        <translation>%1の実行時間をもとに、待機中のジョブに開始の見込みが表示されるようになりました。</translation>
    </message>
    <message>
        <source>No source gives the running jobs, so this assumes an empty cluster, apart from your own jobs.</source>
        <translation>実行中のジョブを示すソースがないため、手動で加えたジョブ以外はクラスタが空であると仮定します。</translation>
    </message>
    <message>
        <source>overview, racks, domains, fabric, timeline or simulate.</source>
        <translation>overview、racks、domains、fabric、timeline、simulate のいずれか。</translation>
    </message>
    <message>
        <source>--view must be overview, racks, domains, fabric, timeline or simulate</source>
        <translation>--view には overview、racks、domains、fabric、timeline、simulate のいずれかを指定してください</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>先の状態を見る</translation>
    </message>
    <message>
        <source>Click the timeline&apos;s axis, or press the full stop and comma keys there</source>
        <translation>タイムラインの軸をクリック、またはタイムライン上でピリオドキーとカンマキーを押す</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>部品表</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>集計中…</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>通貨</translation>
    </message>
    <message>
        <source>Copper where it reaches</source>
        <translation>届く範囲は銅線を使用</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>CSV で保存</translation>
    </message>
    <message>
        <source>The bill…</source>
        <translation>部品表…</translation>
    </message>
    <message>
        <source>The cable list for installers…</source>
        <translation>施工用のケーブルリスト…</translation>
    </message>
    <message>
        <source>The cables for NetBox…</source>
        <translation>NetBox 用のケーブル…</translation>
    </message>
    <message>
        <source>Double-click a price to type it.</source>
        <translation>価格はダブルクリックして入力します。</translation>
    </message>
    <message>
        <source>It draws %1.</source>
        <translation>消費電力は%1 です。</translation>
    </message>
    <message>
        <source>Growing demand</source>
        <translation>需要の増加</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>フェーズ</translation>
    </message>
    <message>
        <source>Demand at the start</source>
        <translation>開始時の需要</translation>
    </message>
    <message>
        <source>Growth a year</source>
        <translation>年間増加率</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月数</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 を移動</translation>
    </message>
    <message>
        <source>Halls and power</source>
        <translation>ホールと電力</translation>
    </message>
    <message>
        <source>Keep the racks where I moved them</source>
        <translation>移動したラックの位置を維持</translation>
    </message>
    <message>
        <source>Give the hall a limit, and then drag racks into it on the floor plan.</source>
        <translation>ホールに上限を設定してから、フロアプランでラックをホールにドラッグしてください。</translation>
    </message>
    <message>
        <source>Change the halls</source>
        <translation>ホールを変更</translation>
    </message>
    <message>
        <source>Change the bill of materials</source>
        <translation>部品表を変更</translation>
    </message>
    <message>
        <source>Change the demand</source>
        <translation>需要を変更</translation>
    </message>
    <message>
        <source>Working out the export…</source>
        <translation>エクスポートを作成中…</translation>
    </message>
    <message>
        <source>Saving makes a new file.</source>
        <translation>保存すると新しいファイルが作成されます。</translation>
    </message>
    <message>
        <source>One update may &amp;drop</source>
        <translation>1 回の更新での削除上限(&amp;D)</translation>
    </message>
    <message>
        <source>% of the nodes at most</source>
        <translation>% (全ノード比)</translation>
    </message>
    <message>
        <source>Change the report&apos;s text</source>
        <translation>レポートの文章を変更</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF で保存…</translation>
    </message>
    <message>
        <source>What should the reader decide?</source>
        <translation>読み手に何を判断してほしいですか?</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>提言</translation>
    </message>
    <message>
        <source>Also include</source>
        <translation>追加する内容</translation>
    </message>
    <message>
        <source>The answer, the figures of the real cluster, the open findings and the sources are always there.</source>
        <translation>結論、実際のクラスタの数値、未解決の検出事項、ソースは常に含まれます。</translation>
    </message>
    <message>
        <source>Scenario: %1</source>
        <translation>シナリオ: %1</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation>実行結果: %1</translation>
    </message>
    <message>
        <source>%1, without segments</source>
        <translation>%1 (セグメントなし)</translation>
    </message>
    <message>
        <source>%1 and %2 have the same figures.</source>
        <translation>%1 と %2 の数値は同じです。</translation>
    </message>
    <message>
        <source>%1: %2 in %3, against %4 in %5.</source>
        <translation>%1: %5 の %4 に対し、%3 では %2 です。</translation>
    </message>
    <message>
        <source>Jobs without segments can use stranded nodes as well as free ones.</source>
        <translation>セグメントなしのジョブは、空きノードに加えて端数ノードも使えます。</translation>
    </message>
    <message>
        <source>Nodes that differ are outlined.</source>
        <translation>違いのあるノードは枠で囲んでいます。</translation>
    </message>
    <message>
        <source>With %1 down, segments of %2 can use %3 more nodes than segments of %4 (%5 against %6).</source>
        <translation>ダウン率 %1 では、セグメント %2 はセグメント %4 より %3 多くのノードを使えます (%5 対 %6)。</translation>
    </message>
    <message>
        <source>Tim&amp;eline</source>
        <translation>タイムライン(&amp;E)</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>フロアプラン</translation>
    </message>
    <message>
        <source>Spee&amp;d and rank order...</source>
        <translation>速度とランク順(&amp;D)…</translation>
    </message>
    <message>
        <source>Load a job &amp;history...</source>
        <translation>ジョブ履歴を読み込む(&amp;H)…</translation>
    </message>
    <message>
        <source>Plan ma&amp;intenance...</source>
        <translation>メンテナンスを計画(&amp;I)…</translation>
    </message>
    <message>
        <source>Halls and power...</source>
        <translation>ホールと電力…</translation>
    </message>
    <message>
        <source>Chec&amp;k an nccl-tests log...</source>
        <translation>nccl-tests のログを確認(&amp;K)…</translation>
    </message>
    <message>
        <source>Load routing tables...</source>
        <translation>ルーティングテーブルを読み込む…</translation>
    </message>
    <message>
        <source>Traffic model...</source>
        <translation>トラフィックモデル…</translation>
    </message>
    <message>
        <source>&amp;Bill of materials...</source>
        <translation>部品表(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Growing demand...</source>
        <translation>需要の増加(&amp;G)…</translation>
    </message>
    <message>
        <source>as the jobs ask</source>
        <translation>ジョブの要求どおり</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%2以上は %1</translation>
    </message>
    <message>
        <source>%1 to %2 by job size</source>
        <translation>ジョブサイズに応じて %1 ～ %2</translation>
    </message>
    <message>
        <source>Nodes per segment</source>
        <translation>セグメントあたりのノード</translation>
    </message>
    <message>
        <source>Default: as now. Or: 18; 18, 144</source>
        <translation>デフォルト: 現状のまま。指定例: 18; 18, 144</translation>
    </message>
    <message>
        <source>Gives this segment rule to the simulation and to the scenario&apos;s waiting jobs. Other block sizes or another number of racks go into a what-if.</source>
        <translation>このセグメントルールをシミュレーションとシナリオの待機ジョブに適用します。ブロックサイズやラック数の変更は What-if に反映します。</translation>
    </message>
    <message>
        <source>The rule: the advice is the setting with the most useful work.</source>
        <translation>選定基準: 有効稼働率が最も高い設定を推奨します。</translation>
    </message>
    <message>
        <source>Useful work, %</source>
        <translation>有効稼働率 (%)</translation>
    </message>
    <message>
        <source>Blocks per large job</source>
        <translation>大ジョブあたりのブロック数</translation>
    </message>
    <message>
        <source>These jobs ask for %1 of the cluster&apos;s node-hours. They run from 22 minutes to 24 hours.</source>
        <translation>これらのジョブはクラスタのノード時間の %1 を要求します。実行時間は 22 分から 24 時間です。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; reaches %2, but spreads a large job over %3 blocks instead of %4.</source>
        <translation>実行結果「%1」は %2 に達しますが、大ジョブが %4 ブロックではなく %3 ブロックに分散します。</translation>
    </message>
    <message>
        <source>Useful work</source>
        <translation>有効稼働率</translation>
    </message>
    <message numerus="yes">
        <source>Point here for %Ln more note(s).</source>
        <translation>
            <numerusform>ここにポインターを合わせると、残り %Ln 件の注記を表示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>トラフィック</translation>
    </message>
    <message>
        <source>With a profile, each job runs longer by what its placement costs it.</source>
        <translation>プロファイルを指定すると、各ジョブの実行時間が配置による減速の分だけ延びます。</translation>
    </message>
    <message>
        <source>Start from now</source>
        <translation>現在から開始</translation>
    </message>
    <message>
        <source>Start with the scenario&apos;s running jobs, waiting jobs and reservations. Only the site&apos;s own queue can do that.</source>
        <translation>シナリオの実行中のジョブ、待機中のジョブ、予約から開始します。サイト独自のキューでのみ可能です。</translation>
    </message>
    <message>
        <source>Use what fits</source>
        <translation>収まる数にする</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>規模</translation>
    </message>
    <message>
        <source>Unit of the size</source>
        <translation>規模の単位</translation>
    </message>
    <message>
        <source>MW at peak</source>
        <translation>MW (ピーク)</translation>
    </message>
    <message>
        <source>The fabric of %1 rests on second-hand figures, so have the vendor confirm its counts.</source>
        <translation>%1 のファブリックは二次情報の数値に基づくため、数量はベンダーに確認してください。</translation>
    </message>
    <message>
        <source>The counts include the scenario&apos;s other phases.</source>
        <translation>数量にはシナリオの他のフェーズも含まれます。</translation>
    </message>
    <message>
        <source>MW</source>
        <translation>MW</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>必要なだけ</translation>
    </message>
    <message>
        <source>The power to add in every hall for storage, management and the other networks</source>
        <translation>ストレージ、管理、その他のネットワーク用に各ホールで上乗せする電力</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>ホール</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>電力上限</translation>
    </message>
    <message>
        <source>Racks in a row</source>
        <translation>1 列のラック数</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>オーバーヘッド</translation>
    </message>
    <message>
        <source>Maintenance window</source>
        <translation>メンテナンス枠</translation>
    </message>
    <message>
        <source>Add to the scenario</source>
        <translation>シナリオに追加</translation>
    </message>
    <message>
        <source>Use the c&amp;heapest window</source>
        <translation>損失が最小の枠を使う(&amp;H)</translation>
    </message>
    <message>
        <source>Jobs that are hit or delayed</source>
        <translation>影響を受けるジョブと遅れるジョブ</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Remove from the scenario</source>
        <translation>シナリオから削除(&amp;R)</translation>
    </message>
    <message>
        <source>New, for %1</source>
        <translation>新規 (対象: %1)</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>メンテナンス枠(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Start, in local time</source>
        <translation>開始 (ローカル時刻)(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Duration</source>
        <translation>期間(&amp;D)</translation>
    </message>
    <message>
        <source>Reservation&apos;s &amp;name</source>
        <translation>予約の名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Users who may run jobs in it</source>
        <translation>ジョブを実行できるユーザー(&amp;U)</translation>
    </message>
    <message>
        <source>The scontrol line</source>
        <translation>scontrol 行</translation>
    </message>
    <message>
        <source>Change in the scenario</source>
        <translation>シナリオに反映</translation>
    </message>
    <message>
        <source>There is nothing to drain or to reserve.</source>
        <translation>ドレインまたは予約する対象がありません。</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Running jobs hit</source>
        <translation>影響を受ける実行中ジョブ</translation>
    </message>
    <message>
        <source>Jobs that may still be running when the window opens.</source>
        <translation>メンテナンス枠の開始時にまだ実行中の可能性があるジョブです。</translation>
    </message>
    <message>
        <source>Owners hit</source>
        <translation>影響を受ける所有者</translation>
    </message>
    <message>
        <source>Waiting jobs delayed</source>
        <translation>遅れる待機ジョブ</translation>
    </message>
    <message>
        <source>Jobs that the forecast starts later with the window than without it.</source>
        <translation>メンテナンス枠があると、ない場合より予測上の開始が遅くなるジョブです。</translation>
    </message>
    <message>
        <source>Remove the maintenance window</source>
        <translation>メンテナンス枠を削除</translation>
    </message>
    <message>
        <source>Add a maintenance window</source>
        <translation>メンテナンス枠を追加</translation>
    </message>
    <message>
        <source>Change the maintenance window</source>
        <translation>メンテナンス枠を変更</translation>
    </message>
    <message>
        <source>Matching the host names…</source>
        <translation>ホスト名を照合中…</translation>
    </message>
    <message>
        <source>Month of phase %1</source>
        <translation>フェーズ %1 の年月</translation>
    </message>
    <message>
        <source>Share of phase %1</source>
        <translation>フェーズ %1 の配分</translation>
    </message>
    <message>
        <source>Phase %1: %2</source>
        <translation>フェーズ %1: %2</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必須</translation>
    </message>
    <message>
        <source>Required, for example %1</source>
        <translation>必須 (例: %1)</translation>
    </message>
    <message>
        <source>Speed of %1</source>
        <translation>%1 の速度</translation>
    </message>
    <message>
        <source>Segment sizes</source>
        <translation>セグメントサイズ</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Save the best &amp;rank order…</source>
        <translation>最良のランク順を保存(&amp;R)…</translation>
    </message>
    <message>
        <source>The nodes&apos; &amp;system</source>
        <translation>ノードのシステム(&amp;S)</translation>
    </message>
    <message>
        <source>Try this segment size</source>
        <translation>このセグメントサイズを試す</translation>
    </message>
    <message>
        <source>Save the host file</source>
        <translation>ホストファイルを保存</translation>
    </message>
    <message>
        <source>Its speed cannot be told.</source>
        <translation>速度を判断できません。</translation>
    </message>
    <message>
        <source>The list names a host that the cluster does not have.</source>
        <translation>クラスタにないホストがリストに含まれています。</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>%1 の確認</translation>
    </message>
    <message>
        <source>Calibrate the model</source>
        <translation>モデルを較正</translation>
    </message>
    <message>
        <source>Size of the buffer</source>
        <translation>バッファのサイズ</translation>
    </message>
    <message>
        <source>As the log names them</source>
        <translation>ログの記載どおり</translation>
    </message>
    <message>
        <source>Bus bandwidth, GB/s</source>
        <translation>バス帯域幅 (GB/s)</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>テスト(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Hosts</source>
        <translation>ホスト(&amp;H)</translation>
    </message>
    <message>
        <source>Calibrated, the model would follow this log within %1 from 1 MiB on.</source>
        <translation>較正すると、1 MiB 以上ではモデルとこのログの差が %1 以内になります。</translation>
    </message>
    <message>
        <source>That would build the shortfall into every answer, so mend its cause first if you can.</source>
        <translation>その場合、性能不足がすべての結果に織り込まれるため、可能なら先に原因を解消してください。</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>実測値</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Set the traffic of %1</source>
        <translation>%1 のトラフィックを設定</translation>
    </message>
    <message>
        <source>Load routing tables</source>
        <translation>ルーティングテーブルを読み込む</translation>
    </message>
    <message>
        <source>these tables are of other switches than the cluster&apos;s; save dump_fts and ibnetdiscover on the same fabric</source>
        <translation>これらはクラスタのスイッチのテーブルではありません。dump_fts と ibnetdiscover の出力は同じファブリックで保存してください</translation>
    </message>
    <message>
        <source>The fabric view now shows the load under the static routes of %1.</source>
        <translation>ファブリックビューに、%1の静的ルートでの負荷が表示されるようになりました。</translation>
    </message>
    <message>
        <source>The log was not read.</source>
        <translation>ログを読み込めませんでした。</translation>
    </message>
    <message>
        <source>Traffic model</source>
        <translation>トラフィックモデル</translation>
    </message>
    <message>
        <source>Change the traffic model</source>
        <translation>トラフィックモデルを変更</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Traffic profile</source>
        <translation>トラフィックプロファイル</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>The GPUs that share each layer</source>
        <translation>各レイヤーを分担する GPU の数</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>エキスパート</translation>
    </message>
    <message>
        <source>The data-parallel ranks among which the experts are divided</source>
        <translation>エキスパートを分担するデータ並列ランクの数</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>The stages among which the layers are divided</source>
        <translation>レイヤーを分担するステージの数</translation>
    </message>
    <message>
        <source>Data</source>
        <comment>data parallelism</comment>
        <translation>データ</translation>
    </message>
    <message>
        <source>The copies of the model</source>
        <translation>モデルのコピーの数</translation>
    </message>
    <message>
        <source>The share of all but the tensor traffic that compute hides</source>
        <translation>テンソル並列以外のトラフィックのうち、計算で隠蔽される割合</translation>
    </message>
    <message>
        <source>Only what the sources say</source>
        <translation>ソースの情報のみ</translation>
    </message>
    <message>
        <source>Where no source gives the nodes&apos; GPUs or NICs, they are taken from this system.</source>
        <translation>ノードの GPU や NIC を示すソースがない場合は、このシステムのものを使います。</translation>
    </message>
    <message>
        <source>the advice needs more racks, and no source says which system these are; add them with Add racks, and then apply the advice again</source>
        <translation>この推奨にはラックの追加が必要ですが、どのシステムかを示すソースがありません。「ラックを追加」で追加してから、推奨をもう一度適用してください</translation>
    </message>
    <message>
        <source>these are routing tables; give them to links --routes, or choose Cluster &gt; Load routing tables</source>
        <translation>これはルーティングテーブルです。links --routes に渡すか、「クラスタ &gt; ルーティングテーブルを読み込む」を選んでください</translation>
    </message>
    <message>
        <source>this is a log of nccl-tests; give it to cost --log, or choose Cluster &gt; Check an nccl-tests log</source>
        <translation>これは nccl-tests のログです。cost --log に渡すか、「クラスタ &gt; nccl-tests のログを確認」を選んでください</translation>
    </message>
    <message>
        <source>this is a log of jobs, not a cluster; give it to simulate --workload or forecast --history, or choose it on the Simulate page or under Jobs &gt; Load a job history</source>
        <translation>これはクラスタではなくジョブのログです。simulate --workload か forecast --history に渡すか、シミュレーションのページまたは「ジョブ &gt; ジョブ履歴を読み込む」で選んでください</translation>
    </message>
    <message>
        <source>This makes a new file.</source>
        <translation>新しいファイルを作成します。</translation>
    </message>
    <message>
        <source>the log gives the time limits of %1, and %2 are needed; save a longer period, with the column Timelimit</source>
        <translation>ログで制限時間がわかるのは %1ですが、%2 件必要です。Timelimit 列を含めて、より長い期間を保存してください</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>the format of a month and its year</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 日</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 日 %2 時間</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message>
        <source>New: %1.</source>
        <translation>新規: %1。</translation>
    </message>
    <message>
        <source>Gone: %1.</source>
        <translation>消失: %1。</translation>
    </message>
    <message>
        <source>No other difference in %1.</source>
        <translation>%1にその他の差分はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other difference(s), comparing %1.</source>
        <translation>
            <numerusform>%1を比較し、ほかに %Ln 件の差分があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>No LocalQueue matches %1; name another with --queue.</source>
        <translation>%1 に一致する LocalQueue がありません。--queue で別のものを指定してください。</translation>
    </message>
    <message>
        <source>The LocalQueue %1 is stopped.</source>
        <translation>LocalQueue %1 は停止しています。</translation>
    </message>
    <message>
        <source>The LocalQueue %1 leads to the ClusterQueue %2, which no source lists.</source>
        <translation>LocalQueue %1 が参照する ClusterQueue %2 は、どのソースにもありません。</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 is stopped.</source>
        <translation>ClusterQueue %1 は停止しています。</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 admits nothing while its flavor %2 is missing.</source>
        <translation>ClusterQueue %1 は、フレーバー %2 が存在しない間は何も受け入れません。</translation>
    </message>
    <message>
        <source>It asks for %1, which the ClusterQueue %2 does not cover.</source>
        <translation>%1 を要求していますが、ClusterQueue %2 の対象外です。</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 has %2 and %3 in different resource groups, and Kueue places by topology only with one flavor for both.</source>
        <translation>ClusterQueue %1 では %2 と %3 が別のリソースグループにありますが、Kueue がトポロジに基づいて配置するのは、両方が同じフレーバーの場合のみです。</translation>
    </message>
    <message>
        <source>It does not tolerate the taint %1 of the flavor %2.</source>
        <translation>フレーバー %2 の Taint %1 を許容していません。</translation>
    </message>
    <message>
        <source>Its selector for %1 rules out the flavor %2.</source>
        <translation>%1 のセレクターにより、フレーバー %2 は対象外になります。</translation>
    </message>
    <message>
        <source>The flavor %1 has no topologyName, so Kueue cannot place by topology with it.</source>
        <translation>フレーバー %1 には topologyName がないため、Kueue はこのフレーバーではトポロジに基づいて配置できません。</translation>
    </message>
    <message>
        <source>It needs %1 of %2 in the flavor %3, and the whole quota of the ClusterQueue %4 is %5.</source>
        <translation>フレーバー %3 の %2 が %1 必要ですが、ClusterQueue %4 のクォータは全体で %5 です。</translation>
    </message>
    <message>
        <source>It waits for quota: it needs %1 of %2 in the flavor %3, and the ClusterQueue %4 has %5 of its %6 left.</source>
        <translation>クォータを待っています。フレーバー %3 の %2 が %1 必要ですが、ClusterQueue %4 の残りは %6 のうち %5 です。</translation>
    </message>
    <message>
        <source>No ClusterQueue gives the order of the flavors, so they are tried by name.</source>
        <translation>フレーバーの順序を示す ClusterQueue がないため、名前順に試します。</translation>
    </message>
    <message>
        <source>None of its flavors has a topologyName, so kube-scheduler picks its nodes, and may pick others than these.</source>
        <translation>どのフレーバーにも topologyName がないため、ノードは kube-scheduler が選び、これらとは別のノードになる場合があります。</translation>
    </message>
    <message>
        <source>This assumes the ClusterQueue %1; choose a queue with --queue NAMESPACE/NAME.</source>
        <translation>ClusterQueue %1 を仮定しています。--queue NAMESPACE/NAME でキューを選んでください。</translation>
    </message>
    <message>
        <source>No source lists the ResourceFlavors, so this assumes that each flavor has all nodes.</source>
        <translation>ResourceFlavor を示すソースがないため、各フレーバーに全ノードが含まれると仮定します。</translation>
    </message>
    <message>
        <source>The quota for GPUs that DRA hands out is not checked.</source>
        <translation>DRA で割り当てられる GPU のクォータは確認しません。</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 uses preemption, which the preview does not follow; Kueue may evict others for this job.</source>
        <translation>ClusterQueue %1 はプリエンプションを使いますが、プレビューでは考慮しません。Kueue はこのジョブのために他のジョブを退避させる場合があります。</translation>
    </message>
    <message>
        <source>The namespaceSelector of the ClusterQueue %1 is not checked, and may refuse this job.</source>
        <translation>ClusterQueue %1 の namespaceSelector は確認していないため、このジョブは拒否される場合があります。</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 has admission checks, which the preview does not follow: %2.</source>
        <translation>ClusterQueue %1 にはアドミッションチェックがありますが、プレビューでは考慮しません: %2。</translation>
    </message>
    <message>
        <source>Added %1 of %2, for which %3 must be laid anew: %4</source>
        <translation>%2 を %1追加 (%3の再敷設が必要): %4</translation>
    </message>
    <message>
        <source>Set the block sizes to %1</source>
        <translation>ブロックサイズを %1 に設定</translation>
    </message>
    <message>
        <source>--slice-size and --slice-level must list the same number of layers</source>
        <translation>--slice-size と --slice-level には同じ数の層を指定してください</translation>
    </message>
    <message>
        <source>--queue must be the name of a queue, as NAME or NAMESPACE/NAME</source>
        <translation>--queue にはキューの名前を NAME または NAMESPACE/NAME の形式で指定してください</translation>
    </message>
    <message>
        <source>The number of pods in each slice; for Kueue&apos;s slices within slices, a list such as 16,4.</source>
        <translation>各スライスの Pod 数。Kueue の入れ子のスライスでは、16,4 のようなリストで指定します。</translation>
    </message>
    <message>
        <source>Require each slice to be in one domain of this topology level; give one for each slice size.</source>
        <translation>各スライスがこのトポロジレベルの 1 つのドメインに収まることを必須にします。スライスサイズごとに 1 つ指定します。</translation>
    </message>
    <message>
        <source>The gang&apos;s queue; for Kueue, a LocalQueue as NAME or NAMESPACE/NAME.</source>
        <translation>Pod グループのキュー。Kueue では LocalQueue を NAME または NAMESPACE/NAME の形式で指定します。</translation>
    </message>
    <message>
        <source>%1 needs an amount such as 64G or 4000M, not &quot;%2&quot;</source>
        <translation>%1 には「%2」ではなく、64G や 4000M のような量が必要です</translation>
    </message>
    <message>
        <source>a traffic profile starts with one of: %1</source>
        <translation>トラフィックプロファイルは次のいずれかで始めてください: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a part of a traffic profile; give tensor, expert, pipeline, data or hidden</source>
        <translation>「%1」はトラフィックプロファイルの項目ではありません。tensor、expert、pipeline、data、hidden のいずれかを指定してください</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3</source>
        <translation>%1 は %2 から %3 の整数にしてください</translation>
    </message>
    <message>
        <source>only the profile moe has experts</source>
        <translation>エキスパートがあるのはプロファイル moe のみです</translation>
    </message>
    <message>
        <source>None</source>
        <comment>of traffic profiles</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Dense training</source>
        <translation>Dense モデルの学習</translation>
    </message>
    <message>
        <source>Mixture of experts</source>
        <translation>混合エキスパート (MoE)</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推論</translation>
    </message>
    <message>
        <source>No node has the feature %1.</source>
        <translation>Feature %1 を持つノードはありません。</translation>
    </message>
    <message>
        <source>No node of the partition has the features %1.</source>
        <translation>パーティション内に Feature %1 を持つノードはありません。</translation>
    </message>
    <message>
        <source>--nodelist names nodes that are outside the partition, or that lack what the job asks for: %1.</source>
        <translation>--nodelist に、パーティション外のノード、またはジョブの要求を満たさないノードがあります: %1。</translation>
    </message>
    <message>
        <source>No node of the partition has the CPUs, the memory and the GPUs that it asks of each.</source>
        <translation>ノードごとに要求された CPU、メモリ、GPU を備えるノードがパーティションにありません。</translation>
    </message>
    <message>
        <source>Flavor %1: %2</source>
        <translation>フレーバー %1: %2</translation>
    </message>
    <message>
        <source>%1 divided into slices of %2 within one %3,</source>
        <translation>%1 (さらに %2 個ずつ同一 %3 内)</translation>
    </message>
    <message>
        <source>No node has the labels %1.</source>
        <translation>ラベル %1 を持つノードはありません。</translation>
    </message>
    <message>
        <source>KAI takes only one layer of slices.</source>
        <translation>KAI で使えるスライスは 1 層のみです。</translation>
    </message>
    <message>
        <source>Kueue takes at most %1 layers of slices.</source>
        <translation>Kueue で使えるスライスは最大 %1 層です。</translation>
    </message>
    <message>
        <source>Each layer of slices must lie below the one before it, and %1 does not lie below %2.</source>
        <translation>スライスの各層は前の層より下位である必要がありますが、%1 は %2 の下位ではありません。</translation>
    </message>
    <message>
        <source>A slice of %1 cannot be divided into slices of %2.</source>
        <translation>%1 個のスライスは %2 個ずつのスライスに分割できません。</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPU</translation>
    </message>
    <message>
        <source>%1 CPUs</source>
        <translation>%1 CPU</translation>
    </message>
    <message>
        <source>It needs %1, and Slurm looks for them in a part of the topology that is sized for %2; give -N.</source>
        <translation>%1 が必要ですが、Slurm はトポロジのうち %2分の範囲でしか探しません。-N を指定してください。</translation>
    </message>
    <message>
        <source>It needs %1 on %2, and Slurm finds no such nodes together.</source>
        <translation>%2で %1 が必要ですが、Slurm は該当するノードをまとめて確保できません。</translation>
    </message>
    <message>
        <source>Its nodes must all be of one of the kinds in %1, and no kind has enough.</source>
        <translation>すべてのノードを %1 のうち同じ 1 種類にする必要がありますが、どの種類も数が足りません。</translation>
    </message>
    <message>
        <source>The partition has %1, which the preview does not follow.</source>
        <translation>パーティションには %1 が設定されていますが、プレビューでは考慮しません。</translation>
    </message>
    <message>
        <source>No source gives the default memory of a job, so it is taken to need all of each node&apos;s; add slurm.conf or --mem.</source>
        <translation>ジョブのデフォルトのメモリ量を示すソースがないため、各ノードの全メモリを使うとみなします。slurm.conf または --mem を追加してください。</translation>
    </message>
    <message>
        <source>The GPUs are tied to sockets, which the preview does not follow; among partly used nodes, Slurm may choose others.</source>
        <translation>GPU はソケットに関連付けられていますが、プレビューでは考慮しません。一部使用中のノードについては、Slurm が別のノードを選ぶ場合があります。</translation>
    </message>
    <message>
        <source>No source lists Kueue&apos;s ClusterQueues, so this assumes that there is enough quota.</source>
        <translation>Kueue の ClusterQueue を示すソースがないため、クォータは十分にあると仮定します。</translation>
    </message>
    <message>
        <source>%1 in the ClusterQueue %2</source>
        <translation>%1 (ClusterQueue %2)</translation>
    </message>
    <message>
        <source>without the inner slices</source>
        <translation>内側スライスを解除</translation>
    </message>
    <message>
        <source>a maintenance window needs racks, nodes or switches; choose some</source>
        <translation>メンテナンス枠にはラック、ノード、またはスイッチが必要です。対象を選んでください</translation>
    </message>
    <message>
        <source>no source has a switch called %1; check its name</source>
        <translation>%1 というスイッチはどのソースにもありません。名前を確認してください</translation>
    </message>
    <message>
        <source>a maintenance window must last from a minute to 30 days</source>
        <translation>メンテナンス枠の期間は 1 分から 30 日にしてください</translation>
    </message>
    <message>
        <source>the start must be in the year after %1, which is the time of the cluster&apos;s state</source>
        <translation>開始時刻は、クラスタの状態の時刻である %1 から 1 年以内にしてください</translation>
    </message>
    <message>
        <source>the reservation needs users, such as root, and neither they nor its name may have control characters</source>
        <translation>予約には root などのユーザーが必要です。また、ユーザーと予約の名前に制御文字は使えません</translation>
    </message>
    <message>
        <source>there is a reservation called %1 already; choose another name</source>
        <translation>%1 という予約はすでにあります。別の名前にしてください</translation>
    </message>
    <message>
        <source>A job with no known end counts as hit at any time.</source>
        <translation>終了時刻が不明なジョブは、どの時刻でも影響を受けるとみなします。</translation>
    </message>
    <message>
        <source>Where no source gives a job&apos;s start, only its work from now on counts as lost.</source>
        <translation>ジョブの開始時刻を示すソースがない場合は、現在以降の処理のみを損失に数えます。</translation>
    </message>
    <message>
        <source>Work that no source lists may run on %1, and what it loses is not counted.</source>
        <translation>%1ではソースに記載のない処理が実行されている可能性があり、その損失は数えていません。</translation>
    </message>
    <message>
        <source>The window overlaps the reservation %1.</source>
        <translation>メンテナンス枠が予約 %1 と重なっています。</translation>
    </message>
    <message>
        <source>This start has passed since the sources were read; read them again.</source>
        <translation>この開始時刻は、ソースの読み込み後にすでに過ぎています。再読み込みしてください。</translation>
    </message>
    <message>
        <source>Slurm&apos;s times have no zone, so they are read in this machine&apos;s. If the cluster is in another, the reservation is off by the difference; read it with slurm:// or give --now.</source>
        <translation>Slurm の時刻にはタイムゾーンがないため、このマシンのタイムゾーンで解釈します。クラスタのタイムゾーンが異なると、予約が時差の分だけずれます。slurm:// で読み込むか、--now を指定してください。</translation>
    </message>
    <message>
        <source>ddd d MMM HH:mm t</source>
        <extracomment>A date and time with its zone, in the letters of QDateTime::toString.</extracomment>
        <translation>M月d日 (ddd) HH:mm t</translation>
    </message>
    <message>
        <source>Of the quarter hours in the next 7 days, the cheapest start is the one that stops the fewest jobs, then loses the least, and then comes first.</source>
        <translation>今後 7 日間の 15 分刻みの時刻から、停止するジョブの少なさ、損失の小ささ、時刻の早さの順に比べて、損失が最小の開始時刻を選びます。</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU 時間</translation>
    </message>
    <message>
        <source>node-hours</source>
        <translation>ノード時間</translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU 時間</translation>
    </message>
    <message>
        <source>%1 node-hours</source>
        <translation>%1 ノード時間</translation>
    </message>
    <message>
        <source>This cuts off no node, and no running job depends on it then.</source>
        <translation>切り離されるノードはなく、その時点でこれに依存する実行中のジョブもありません。</translation>
    </message>
    <message>
        <source>This cuts off no node, but may slow the traffic of %1.</source>
        <translation>切り離されるノードはありませんが、%1のトラフィックが遅くなる可能性があります。</translation>
    </message>
    <message>
        <source>Taking out %1 on %2 stops no listed job and loses %3.</source>
        <translation>%2 に %1を停止しても、既知のジョブは止まらず、損失は %3です。</translation>
    </message>
    <message>
        <source>Taking out %1 on %2 stops %3 and loses %4.</source>
        <translation>%2 に %1を停止すると、%3が止まり、損失は %4です。</translation>
    </message>
    <message>
        <source>The window itself takes %1, draining idles up to %2, and stopped jobs lose %3.</source>
        <translation>内訳は、メンテナンス枠自体が %1、ドレイン中のアイドルが最大 %2、停止するジョブの損失が %3 です。</translation>
    </message>
    <message>
        <source>Start draining now, as no source gives a time limit.</source>
        <translation>制限時間を示すソースがないため、今すぐドレインを開始してください。</translation>
    </message>
    <message>
        <source>Start draining now.</source>
        <translation>今すぐドレインを開始してください。</translation>
    </message>
    <message>
        <source>Start draining on %1.</source>
        <translation>%1 にドレインを開始してください。</translation>
    </message>
    <message>
        <source>The partitions of these nodes let a job run for %1.</source>
        <translation>これらのノードのパーティションでは、ジョブを最長 %1実行できます。</translation>
    </message>
    <message>
        <source>The longest time limit of a listed job is %1.</source>
        <translation>既知のジョブの制限時間は最長で %1です。</translation>
    </message>
    <message>
        <source>This is the cheapest window in the next week.</source>
        <translation>これが今後 1 週間で損失が最小の枠です。</translation>
    </message>
    <message>
        <source>The cheapest window starts on %1. It stops no listed job and loses %2.</source>
        <translation>損失が最小の枠は %1 に始まります。既知のジョブは止まらず、損失は %2です。</translation>
    </message>
    <message>
        <source>The cheapest window starts on %1. It stops %2 and loses %3.</source>
        <translation>損失が最小の枠は %1 に始まります。%2が止まり、損失は %3です。</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>May be slowed</source>
        <translation>低速化の可能性</translation>
    </message>
    <message>
        <source>Starts %1 later</source>
        <translation>開始が %1遅れる</translation>
    </message>
    <message>
        <source>Loses its planned start</source>
        <translation>開始予定が未定になる</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影響</translation>
    </message>
    <message>
        <source>Would end</source>
        <translation>終了予定</translation>
    </message>
    <message>
        <source>GPU-hours lost</source>
        <translation>損失 GPU 時間</translation>
    </message>
    <message>
        <source>Node-hours lost</source>
        <translation>損失ノード時間</translation>
    </message>
    <message>
        <source>Jobs that fit: how many jobs of one size, without --segment, Slurm would start one after another. They can use stranded nodes too.</source>
        <translation>収まるジョブ数: --segment なしの同じサイズのジョブを、Slurm が続けて何件開始できるかを示します。端数ノードも使えます。</translation>
    </message>
    <message>
        <source>Idle nodes</source>
        <translation>アイドルノード</translation>
    </message>
    <message>
        <source>The free nodes and the stranded ones together</source>
        <translation>空きノードと端数ノードの合計</translation>
    </message>
    <message>
        <source>Of them stranded</source>
        <translation>うち端数</translation>
    </message>
    <message>
        <source>Busy nodes</source>
        <translation>使用中のノード</translation>
    </message>
    <message>
        <source>Draw with today&apos;s jobs, kW (estimate)</source>
        <translation>現在のジョブでの概算電力 (kW)</translation>
    </message>
    <message>
        <source>Peak power of the nodes, kW</source>
        <translation>ノードのピーク電力 (kW)</translation>
    </message>
    <message>
        <source>%1, %2 and %3 GiB of each node</source>
        <translation>ノードごとに %1、%2、%3 GiB</translation>
    </message>
    <message>
        <source>%1, %2 and %3 GiB in all</source>
        <translation>合計 %1、%2、%3 GiB</translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
        </translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>limits on accounts</source>
        <translation>アカウントの制限</translation>
    </message>
    <message>
        <source>magnetic reservations</source>
        <translation>MAGNETIC 予約</translation>
    </message>
    <message>
        <source>reservations of cores</source>
        <translation>コア単位の予約</translation>
    </message>
    <message>
        <source>The site uses %1, which the forecast does not follow.</source>
        <translation>サイトで使われている次の機能は、予測では考慮しません: %1。</translation>
    </message>
    <message>
        <source>No source lists reservations, so one may stand in the way; add the output of scontrol show reservations.</source>
        <translation>予約を示すソースがないため、予約が妨げになる可能性があります。scontrol show reservations の出力を追加してください。</translation>
    </message>
    <message>
        <source>No source gives the scheduler&apos;s settings, so Slurm&apos;s defaults are assumed, and a new job goes behind those that wait; add slurm.conf.</source>
        <translation>スケジューラの設定を示すソースがないため、Slurm のデフォルトを仮定し、新しいジョブは待機中のジョブの後ろに並べます。slurm.conf を追加してください。</translation>
    </message>
    <message>
        <source>A new job is assumed to go behind those that wait in its partition.</source>
        <translation>新しいジョブは、同じパーティションで待機中のジョブの後ろに並ぶと仮定します。</translation>
    </message>
    <message>
        <source>No source gives the priorities of %1, so they are taken in the order of the listing.</source>
        <translation>%1の優先度を示すソースがないため、一覧の順に扱います。</translation>
    </message>
    <message>
        <source>No source gives a time limit for %1 in the queue, so the partition&apos;s default is assumed.</source>
        <translation>キュー内の %1の制限時間を示すソースがないため、パーティションのデフォルトを仮定します。</translation>
    </message>
    <message>
        <source>Slurm plans only the next %1 tasks of a job array, so the jobs behind one may start later.</source>
        <translation>Slurm はジョブアレイの次の %1 タスクしか計画しないため、その後ろのジョブは開始が遅くなる場合があります。</translation>
    </message>
    <message>
        <source>No source lists jobs, so none is known to run or to wait; add the output of scontrol show jobs.</source>
        <translation>ジョブを示すソースがないため、実行中や待機中のジョブは不明です。scontrol show jobs の出力を追加してください。</translation>
    </message>
    <message>
        <source>Waiting jobs are planned without regard to %1.</source>
        <translation>待機中のジョブの計画では、次を考慮しません: %1。</translation>
    </message>
    <message>
        <source>Some of the running work has no known end, so jobs may start earlier.</source>
        <translation>実行中の処理に終了時刻が不明なものがあるため、ジョブはより早く開始される場合があります。</translation>
    </message>
    <message>
        <source>That is Slurm&apos;s plan, but it runs into the reservation %1, so the job may well start later.</source>
        <translation>これは Slurm の計画ですが、予約 %1 と重なるため、ジョブの開始は遅れる可能性が十分にあります。</translation>
    </message>
    <message>
        <source>It waits for %1 to end.</source>
        <translation>%1 の終了を待っています。</translation>
    </message>
    <message>
        <source>It waits for running jobs to end.</source>
        <translation>実行中のジョブの終了を待っています。</translation>
    </message>
    <message>
        <source>It waits for %1, which goes first.</source>
        <translation>先行する %1 を待っています。</translation>
    </message>
    <message>
        <source>It waits for jobs that go first.</source>
        <translation>先行するジョブを待っています。</translation>
    </message>
    <message>
        <source>It waits for the reservation %1.</source>
        <translation>予約 %1 を待っています。</translation>
    </message>
    <message>
        <source>Slurm holds it back: %1.</source>
        <translation>Slurm が保留しています: %1。</translation>
    </message>
    <message>
        <source>It waits behind work that has no known end.</source>
        <translation>終了時刻が不明な処理を待っています。</translation>
    </message>
    <message>
        <source>no start known</source>
        <translation>開始時刻不明</translation>
    </message>
    <message>
        <source>now</source>
        <translation>今すぐ</translation>
    </message>
    <message>
        <source>in about %1</source>
        <translation>約 %1後</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1後</translation>
    </message>
    <message>
        <source>in %1 or later</source>
        <translation>%1後以降</translation>
    </message>
    <message>
        <source>in %1 to %2</source>
        <translation>%1 ～ %2後</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 が %2</translation>
    </message>
    <message>
        <source>%1 by an unknown time</source>
        <translation>%1 (遅れ幅は不明)</translation>
    </message>
    <message>
        <source>No source lists reservations, so --reservation is not followed; add the output of scontrol show reservations.</source>
        <translation>予約を示すソースがないため、--reservation は考慮しません。scontrol show reservations の出力を追加してください。</translation>
    </message>
    <message>
        <source>The cluster has no reservation called %1.</source>
        <translation>クラスタに %1 という予約はありません。</translation>
    </message>
    <message>
        <source>The reservation %1 is not active.</source>
        <translation>予約 %1 はアクティブではありません。</translation>
    </message>
    <message>
        <source>There is room, but it would still run when the reservation %1 begins, in %2.</source>
        <translation>空きはありますが、%2後に予約 %1 が始まるまでにジョブが終わりません。</translation>
    </message>
    <message>
        <source>There would be room but for the reservation %1.</source>
        <translation>予約 %1 がなければ空きがあります。</translation>
    </message>
    <message>
        <source>There is room, but Slurm keeps it for jobs that wait before this one.</source>
        <translation>空きはありますが、Slurm が先に待機しているジョブのために確保しています。</translation>
    </message>
    <message>
        <source>On %3, that gives the most useful work, %1 of all node time, if every job has the traffic profile %2.</source>
        <translation>すべてのジョブがトラフィックプロファイル %2 の場合、%3ではこの設定の有効稼働率が最も高く、全ノード時間の %1 になります。</translation>
    </message>
    <message>
        <source>Some jobs keep their run times, as the profile&apos;s sizes do not divide them or their hardware is not known.</source>
        <translation>一部のジョブは、プロファイルのサイズで割り切れないかハードウェアが不明なため、実行時間を変えていません。</translation>
    </message>
    <message>
        <source>The jobs are generated, and run on the reference queue with no node down, so use the waits to compare plans.</source>
        <translation>ジョブは自動生成で、ノードのダウンがない基準キューで実行されるため、待ち時間は計画どうしの比較に使ってください。</translation>
    </message>
    <message>
        <source>Every node counts alike, although they are of different kinds.</source>
        <translation>ノードの種類は異なりますが、すべて同等に数えます。</translation>
    </message>
    <message>
        <source>Jobs may span fabrics that no cable joins, so real waits would be longer.</source>
        <translation>ケーブルでつながっていないファブリックにジョブがまたがる場合があるため、実際の待ち時間はより長くなります。</translation>
    </message>
    <message>
        <source>the default partition has no nodes to simulate</source>
        <translation>デフォルトのパーティションに、シミュレーションするノードがありません</translation>
    </message>
    <message>
        <source>keeps growing</source>
        <comment>of a wait</comment>
        <translation>増え続ける</translation>
    </message>
    <message>
        <source>Capacity runs out in %1.</source>
        <translation>キャパシティは %1に不足します。</translation>
    </message>
    <message>
        <source>Capacity lasts for more than 30 years.</source>
        <translation>キャパシティは 30 年以上足ります。</translation>
    </message>
    <message>
        <source>Capacity runs out in %1, before the next phase comes.</source>
        <translation>キャパシティは、次のフェーズの導入前の %1に不足します。</translation>
    </message>
    <message>
        <source>With all phases, it runs out in %1.</source>
        <translation>全フェーズを導入した場合は %1に不足します。</translation>
    </message>
    <message>
        <source>Without the order, it runs out in %1.</source>
        <translation>発注しない場合は %1に不足します。</translation>
    </message>
    <message>
        <source>The phase of %1 comes late: demand is beyond capacity from %2 on.</source>
        <translation>%1のフェーズでは間に合いません。%2から需要がキャパシティを超えます。</translation>
    </message>
    <message>
        <source>The phase of %1 takes the mean wait from %2 to %3.</source>
        <translation>%1のフェーズにより、平均待ち時間は「%2」から「%3」になります。</translation>
    </message>
    <message>
        <source>Demand is assumed to be %1 of the capacity in %2, and to grow by %3 a year.</source>
        <translation>需要は %2時点でキャパシティの %1 とし、年に %3 増加すると仮定します。</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>年月</translation>
    </message>
    <message>
        <source>Demand, %</source>
        <translation>需要 (%)</translation>
    </message>
    <message>
        <source>The work that arrives, against what the nodes could do</source>
        <translation>ノードの処理能力に対する、投入される処理量の割合</translation>
    </message>
    <message>
        <source>Mean wait without the order</source>
        <translation>発注なしの平均待ち時間</translation>
    </message>
    <message>
        <source>Against the log&apos;s real starts, the mean wait is %1 where it really was %2, and the occupancy up to %3 is %4 where it really was %5. %6 of %7 start within two minutes of their real start.</source>
        <translation>ログの実際の開始時刻と比べると、平均待ち時間は %1 (実際は %2)、%3 までの占有率は %4 (実際は %5) です。%7中 %6 件が、実際の開始時刻から 2 分以内に開始します。</translation>
    </message>
    <message>
        <source>some jobs keep their run times, as their cost cannot be told. The cause for the first: %1</source>
        <translation>一部のジョブは減速率を判断できないため、実行時間を変えていません。最初のジョブの原因: %1</translation>
    </message>
    <message>
        <source>a traffic profile needs the nodes&apos; GPUs and NICs; name their system with --system, or under Cluster &gt; Traffic model</source>
        <translation>トラフィックプロファイルにはノードの GPU と NIC の情報が必要です。--system または「クラスタ &gt; トラフィックモデル」でシステムを指定してください</translation>
    </message>
    <message>
        <source>The occupancy, less the time that jobs lose to their placement and to restarts</source>
        <translation>占有率から、配置と再起動でジョブが失う時間を差し引いた値</translation>
    </message>
    <message>
        <source>The share of all nodes that are idle but left over when each block is cut into the largest segments</source>
        <translation>各ブロックを最大のセグメントに分割したときに余るアイドルノードの、全ノードに対する割合</translation>
    </message>
    <message>
        <source>Occupancy error, points</source>
        <translation>占有率の誤差 (ポイント)</translation>
    </message>
    <message>
        <source>The run&apos;s occupancy less the log&apos;s, while jobs arrive</source>
        <translation>ジョブが到着する期間における、実行結果の占有率からログの占有率を引いた値</translation>
    </message>
    <message>
        <source>Wait error, %</source>
        <translation>待ちの誤差 (%)</translation>
    </message>
    <message>
        <source>How much longer the run&apos;s mean wait is than the log&apos;s</source>
        <translation>実行結果の平均待ち時間がログよりどれだけ長いか</translation>
    </message>
    <message>
        <source>Under every policy but &quot;site&quot;, the queue is first come, first served with EASY backfill, without priorities.</source>
        <translation>「site」以外のポリシーでは、キューは先着順と EASY バックフィルで動作し、優先度はありません。</translation>
    </message>
    <message>
        <source>The policy &quot;site&quot; models Slurm&apos;s two schedulers. A job&apos;s priority never changes, and there is no fair share, QOS or preemption.</source>
        <translation>ポリシー「site」は Slurm の 2 つのスケジューラをモデル化します。ジョブの優先度は変化せず、フェアシェア、QOS、プリエンプションはありません。</translation>
    </message>
    <message>
        <source>the site&apos;s own queue</source>
        <translation>サイト独自のキュー</translation>
    </message>
    <message>
        <source>Slurm&apos;s main scheduler and backfill, with the site&apos;s partitions, priorities and shared nodes.</source>
        <translation>サイトのパーティション、優先度、ノード共有を反映した、Slurm のメインスケジューラとバックフィルです。</translation>
    </message>
    <message>
        <source>the policy &quot;site&quot; is for single runs, and cannot be swept; choose the policy &quot;slurm&quot;</source>
        <translation>ポリシー「site」は単独の実行用で、スイープできません。ポリシー「slurm」を選んでください</translation>
    </message>
    <message>
        <source>only the policy &quot;site&quot; can start from now; choose it, or start from an empty cluster</source>
        <translation>現在から開始できるのはポリシー「site」のみです。これを選ぶか、空のクラスタから開始してください</translation>
    </message>
    <message>
        <source>no partition has any nodes</source>
        <translation>ノードのあるパーティションがありません</translation>
    </message>
    <message>
        <source>the policy &quot;site&quot; does only what Slurm does, so it keeps no spare nodes and moves no jobs; turn these off, or choose another policy</source>
        <translation>ポリシー「site」は Slurm と同じ動作のみを行うため、予備ノードの確保やジョブの移動はしません。これらをオフにするか、別のポリシーを選んでください</translation>
    </message>
    <message>
        <source>no listed job explains what is held on %1, so that stays held throughout and does not count as occupancy</source>
        <translation>%1で確保されているリソースに該当する既知のジョブがないため、その分は最後まで確保されたままとし、占有率には数えません</translation>
    </message>
    <message>
        <source>jobs that Slurm holds back, or that are not Slurm&apos;s, were left out: %1</source>
        <translation>Slurm が保留しているジョブと、Slurm 以外のジョブは除外しました: %1</translation>
    </message>
    <message>
        <source>Its partition has no room for it even when idle.</source>
        <translation>パーティション全体がアイドルでも収まりません。</translation>
    </message>
    <message>
        <source>No source gives the nodes&apos; CPUs, so jobs take whole nodes; add slurm.conf.</source>
        <translation>ノードの CPU を示すソースがないため、ジョブはノード全体を占有します。slurm.conf を追加してください。</translation>
    </message>
    <message>
        <source>%1 could never start, and were left out of the simulation: %2. The cause for the first: %3</source>
        <translation>%1は開始不可能なため、シミュレーションから除外しました: %2。最初のジョブの原因: %3</translation>
    </message>
    <message>
        <source>The run has no date, so it leaves out the reservations; start it from now to keep them.</source>
        <translation>この実行には日付がないため、予約は除外します。予約を含めるには現在から開始してください。</translation>
    </message>
    <message>
        <source>The jobs that run or wait now are assumed to use their whole limits.</source>
        <translation>現在実行中または待機中のジョブは、制限時間をすべて使うと仮定します。</translation>
    </message>
    <message>
        <source>Jobs without a known limit never end.</source>
        <translation>制限時間が不明なジョブは終了しません。</translation>
    </message>
    <message>
        <source>The log&apos;s jobs met another cluster than the present one, so the run is not held against their real starts.</source>
        <translation>ログのジョブは現在とは異なるクラスタで実行されたため、実際の開始時刻とは比較しません。</translation>
    </message>
    <message>
        <source>the policy &quot;site&quot; takes the backfill depth from bf_max_job_test in slurm.conf; change it there, or choose another policy</source>
        <translation>ポリシー「site」はバックフィルの深さを slurm.conf の bf_max_job_test から取得します。そちらを変更するか、別のポリシーを選んでください</translation>
    </message>
    <message>
        <source>The phases whose dates have passed count as delivered, and are left out.</source>
        <translation>期日を過ぎたフェーズは納入済みとみなし、除外します。</translation>
    </message>
    <message>
        <source>%1 rack</source>
        <translation>%1 ラック</translation>
    </message>
    <message>
        <source>Node of an unknown kind</source>
        <translation>種類不明のノード</translation>
    </message>
    <message>
        <source>%1 node</source>
        <translation>%1 ノード</translation>
    </message>
    <message>
        <source>The catalogue has no system called %1, so its racks and transceivers may be counted wrongly. Use the catalogue file that it was designed with.</source>
        <translation>カタログに %1 というシステムがないため、ラックとトランシーバーの数が正しくない可能性があります。設計時のカタログファイルを使ってください。</translation>
    </message>
    <message>
        <source>Rack for switches</source>
        <translation>スイッチ用ラック</translation>
    </message>
    <message>
        <source>Rack for nodes</source>
        <translation>ノード用ラック</translation>
    </message>
    <message>
        <source>%1 switch</source>
        <translation>%1 スイッチ</translation>
    </message>
    <message>
        <source>Switch with %1 ports</source>
        <translation>%1 ポートのスイッチ</translation>
    </message>
    <message>
        <source>No switch in the catalogue has the name and the ports of these, so their power is left out: %1. Design the racks again, or add the part to your catalogue file.</source>
        <translation>名前とポートが一致するスイッチがカタログにないため、次のスイッチの電力は含みません: %1。ラックを設計し直すか、カタログファイルに部品を追加してください。</translation>
    </message>
    <message>
        <source>No medium in the catalogue reaches for %1 at their rate. Move the racks closer, or add a medium to your catalogue file.</source>
        <translation>%1について、その速度で届く媒体がカタログにありません。ラックを近づけるか、カタログファイルに媒体を追加してください。</translation>
    </message>
    <message>
        <source>Cable whose medium and length cannot be told</source>
        <translation>媒体と長さが不明なケーブル</translation>
    </message>
    <message>
        <source>Cable, %1, %2, %3 m</source>
        <translation>ケーブル、%1、%2、%3 m</translation>
    </message>
    <message>
        <source>Switch transceiver, %1, %2</source>
        <translation>スイッチ側トランシーバー、%1、%2</translation>
    </message>
    <message>
        <source>Node transceiver, %1, %2</source>
        <translation>ノード側トランシーバー、%1、%2</translation>
    </message>
    <message>
        <source>No source gives the power of %1, so it is left out.</source>
        <translation>%1の電力は、示すソースがないため含みません。</translation>
    </message>
    <message>
        <source>Cable lengths, media and the racks for switches are estimates from the floor plan, with trays 2.6 m high and 1 m of slack.</source>
        <translation>ケーブルの長さ、媒体、スイッチ用ラックは、トレイの高さを 2.6 m、余長を 1 m としたフロアプランからの概算です。</translation>
    </message>
    <message>
        <source>Only the compute fabric is counted. Storage, management and their networks are not, but the power has an overhead of %1 for them.</source>
        <translation>集計対象は計算用ファブリックのみです。ストレージ、管理、およびそれらのネットワークは含みませんが、電力にはその分として %1 のオーバーヘッドを加えています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3</source>
        <translation>&quot;%1&quot; は %2 から %3 の整数にしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a rate such as 4xNDR</source>
        <translation>「%1」は 4xNDR のような速度ではありません</translation>
    </message>
    <message>
        <source>&quot;lengths_m&quot; needs lengths above 0</source>
        <translation>&quot;lengths_m&quot; には 0 より大きい長さが必要です</translation>
    </message>
    <message>
        <source>no entry under &quot;switches&quot; is called %1</source>
        <translation>&quot;switches&quot; に %1 という項目はありません</translation>
    </message>
    <message>
        <source>&quot;nodes_per_leaf&quot; must divide &quot;nodes_per_unit&quot;, &quot;spines_per_rail&quot; must divide &quot;nodes_per_leaf&quot;, and a pod may fill only half of a spine&apos;s ports</source>
        <translation>&quot;nodes_per_leaf&quot; は &quot;nodes_per_unit&quot; の約数、&quot;spines_per_rail&quot; は &quot;nodes_per_leaf&quot; の約数にしてください。また、1 つのポッドが使えるのはスパインのポートの半分までです</translation>
    </message>
    <message>
        <source>&quot;rack_from_bottom&quot; needs nodes, in at most 100 units, that make up whole NVLink domains or an even part of one</source>
        <translation>&quot;rack_from_bottom&quot; には、100 ユニット以内で、NVLink ドメイン全体またはその等分をちょうど構成するノードが必要です</translation>
    </message>
    <message>
        <source>&quot;id&quot; and &quot;host_prefix&quot; may have only letters, digits and hyphens</source>
        <translation>&quot;id&quot; と &quot;host_prefix&quot; に使えるのは英字、数字、ハイフンのみです</translation>
    </message>
    <message>
        <source>another system&apos;s node has the same &quot;name&quot;; give this one its own</source>
        <translation>別のシステムのノードと &quot;name&quot; が同じです。固有の名前を付けてください</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is not known</source>
        <translation>&quot;%1&quot; は不明なキーです</translation>
    </message>
    <message>
        <source>&quot;like&quot; names no earlier entry</source>
        <translation>&quot;like&quot; が指す項目が、これより前にありません</translation>
    </message>
    <message>
        <source>this catalogue file is not used, as it has a fault: %1</source>
        <translation>このカタログファイルは誤りがあるため使用しません: %1</translation>
    </message>
    <message>
        <source>it is larger than 1 MiB</source>
        <translation>1 MiB を超えています</translation>
    </message>
    <message>
        <source>it has none of &quot;systems&quot;, &quot;switches&quot;, &quot;media&quot; and &quot;prices&quot;</source>
        <translation>&quot;systems&quot;、&quot;switches&quot;、&quot;media&quot;、&quot;prices&quot; のいずれもありません</translation>
    </message>
    <message>
        <source>the fabric was not built for this size, so %1 between its switches must be laid anew</source>
        <translation>ファブリックがこの規模を想定していないため、スイッチ間の %1を敷設し直す必要があります</translation>
    </message>
    <message>
        <source>the new racks get a fabric of their own, which no cable joins to the present one; that would take %1 free %2 ports on its top tier, which has %3</source>
        <translation>新しいラックは独立したファブリックになり、現在のファブリックとはケーブルでつながりません。接続には最上位階層に %2 の空きポートが %1 個必要ですが、%3 個しかありません</translation>
    </message>
    <message>
        <source>Main hall</source>
        <translation>メインホール</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>品目</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Watts each</source>
        <translation>単体電力 (W)</translation>
    </message>
    <message>
        <source>At peak. The ratings of switches and nodes include their transceivers</source>
        <translation>ピーク時の値。スイッチとノードの定格にはトランシーバーが含まれます</translation>
    </message>
    <message>
        <source>Price each</source>
        <translation>単価</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>費用</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>概算</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>フェーズ</translation>
    </message>
    <message>
        <source>Switch racks</source>
        <translation>スイッチ用ラック</translation>
    </message>
    <message>
        <source>Peak, kW</source>
        <translation>ピーク (kW)</translation>
    </message>
    <message>
        <source>Cost, at least</source>
        <translation>費用 (下限)</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <comment>racks, and their GPUs</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The cluster has %1, %2 and %3.</source>
        <translation>クラスタの構成は %1、%2、%3です。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>racks, and a month</comment>
        <translation>%2に %1</translation>
    </message>
    <message>
        <source>The order has %1, %2 and %3, for %4.</source>
        <translation>発注内容は %1、%2、%3で、導入は %4です。</translation>
    </message>
    <message>
        <source>The order has %1, %2 and %3. It brings %4.</source>
        <translation>発注内容は %1、%2、%3です。%4を導入します。</translation>
    </message>
    <message>
        <source>%1 at peak: %2 for the nodes, %3 for the fabric and %4 of overhead</source>
        <translation>ピーク時 %1 (ノード %2、ファブリック %3、オーバーヘッド %4)</translation>
    </message>
    <message>
        <source>%1 above the core</source>
        <translation>コアの上位 %1</translation>
    </message>
    <message>
        <source>%1: %2 for nodes, %3 for switches</source>
        <translation>%1: ノード用 %2、スイッチ用 %3</translation>
    </message>
    <message>
        <source>%1: no source gives the power of its racks.</source>
        <translation>%1: ラックの電力を示すソースがありません。</translation>
    </message>
    <message>
        <source>%1 draws %2 at peak, and its limit is not known.</source>
        <translation>%1 のピーク電力は %2 で、上限は不明です。</translation>
    </message>
    <message>
        <source>%1 would draw %2 at peak, which is %3 over its limit of %4.</source>
        <translation>%1 のピーク電力は %2 となり、上限の %4 を %3 超えます。</translation>
    </message>
    <message>
        <source>It is over from %1 on.</source>
        <comment>a month</comment>
        <translation>%1から超過します。</translation>
    </message>
    <message>
        <source>%1 draws %2 at peak, of a limit of %3.</source>
        <translation>%1 のピーク電力は %2 で、上限は %3 です。</translation>
    </message>
    <message>
        <source>That leaves out %1 whose power no source gives.</source>
        <translation>電力を示すソースがない %1は含みません。</translation>
    </message>
    <message>
        <source>%1 has no room for %2.</source>
        <translation>%1 には %2分のスペースが足りません。</translation>
    </message>
    <message>
        <source>At peak, these racks draw more than their own limit: %1.</source>
        <translation>次のラックは、ピーク時にラック自体の上限を超えます: %1。</translation>
    </message>
    <message>
        <source>The cost is not known, as no item has a price.</source>
        <translation>どの品目にも価格がないため、費用は不明です。</translation>
    </message>
    <message>
        <source>It costs %1, with the spares.</source>
        <translation>費用は予備を含めて %1 です。</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>必要数</translation>
    </message>
    <message>
        <source>that power is too little for the smallest cluster of %1; give more</source>
        <translation>その電力では %1 の最小構成のクラスタにも足りません。より大きな値を指定してください</translation>
    </message>
    <message>
        <source>a phase&apos;s share is too small for any racks, so that phase is left out</source>
        <translation>配分が小さすぎてラックを割り当てられないフェーズは除外します</translation>
    </message>
    <message>
        <source>The design has %1.</source>
        <translation>設計の規模は %1 です。</translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <comment>a hall, and racks</comment>
        <translation>%1 に %2 は収まります。</translation>
    </message>
    <message>
        <source>%1 does not hold %2.</source>
        <comment>a hall, and racks</comment>
        <translation>%1 に %2 は収まりません。</translation>
    </message>
    <message>
        <source>Its rows have room for %1.</source>
        <translation>ラック列には %1 分のスペースがあります。</translation>
    </message>
    <message>
        <source>Its %1 are enough for %2.</source>
        <comment>a power, and racks</comment>
        <translation>%1 の電力で %2 までまかなえます。</translation>
    </message>
    <message>
        <source>fair share</source>
        <translation>フェアシェア</translation>
    </message>
    <message>
        <source>priority by job size</source>
        <translation>ジョブサイズによる優先度</translation>
    </message>
    <message>
        <source>preemption</source>
        <translation>プリエンプション</translation>
    </message>
    <message>
        <source>There are no GPUs in %1.</source>
        <translation>%1 には GPU がありません。</translation>
    </message>
    <message>
        <source>The model covers only GPUs on NVSwitch, and so not the %1 of %2.</source>
        <comment>a kind of GPU, and hosts</comment>
        <translation>モデルの対象は NVSwitch に接続された GPU のみのため、%2 の %1 は対象外です。</translation>
    </message>
    <message>
        <source>No source says which GPUs are in %1.</source>
        <translation>%1 の GPU の種類を示すソースがありません。</translation>
    </message>
    <message>
        <source>The job has no nodes.</source>
        <translation>ジョブにノードがありません。</translation>
    </message>
    <message>
        <source>No source gives the network links of %1.</source>
        <translation>%1 のネットワークリンクを示すソースがありません。</translation>
    </message>
    <message>
        <source>What the sources do not say of the nodes is taken from %1.</source>
        <translation>ソースにないノードの情報は %1 のものを使います。</translation>
    </message>
    <message>
        <source>No source gives the NVLink domains, so they are inferred.</source>
        <translation>NVLink ドメインを示すソースがないため、推定しています。</translation>
    </message>
    <message>
        <source>No source gives the cables, so the fabric is assumed to have full bandwidth.</source>
        <translation>ケーブルを示すソースがないため、ファブリックはフル帯域幅であると仮定します。</translation>
    </message>
    <message>
        <source>The model was not compared with measurements of %1.</source>
        <comment>a GPU</comment>
        <translation>モデルは %1 の実測値とは比較されていません。</translation>
    </message>
    <message>
        <source>The job has no GPUs.</source>
        <translation>ジョブに GPU がありません。</translation>
    </message>
    <message>
        <source>A collective needs at least two GPUs.</source>
        <translation>集合通信には GPU が 2 個以上必要です。</translation>
    </message>
    <message>
        <source>These GPUs have no algorithm %1 for %2.</source>
        <comment>such as tree, and all-gather</comment>
        <translation>これらの GPU では、%2 にアルゴリズム %1 を使えません。</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <comment>a figure and its range</comment>
        <translation>%1 (%2 ～ %3)</translation>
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
        <translation>%1のトラフィックは除外します。</translation>
    </message>
    <message>
        <source>For %1 without a traffic profile, one all-reduce over all the GPUs is assumed.</source>
        <translation>トラフィックプロファイルのない %1については、全 GPU での all-reduce 1 回を仮定します。</translation>
    </message>
    <message>
        <source>The routing tables in %1 are of other switches than these.</source>
        <translation>%1 のルーティングテーブルは、これらとは別のスイッチのものです。</translation>
    </message>
    <message>
        <source>The routing tables give no working path for %1 of %2 flows, so they are not used; load the present tables of all switches.</source>
        <translation>%2 件中 %1 件のフローに有効な経路がないため、このルーティングテーブルは使いません。全スイッチの現在のテーブルを読み込んでください。</translation>
    </message>
    <message>
        <source>The routing tables give no working path for %1 of %2 flows, which are left out; load newer tables.</source>
        <translation>%2 件中 %1 件のフローは、ルーティングテーブルに有効な経路がないため除外します。より新しいテーブルを読み込んでください。</translation>
    </message>
    <message>
        <source>All jobs are taken to communicate at once. No measurement confirms how much they slow each other.</source>
        <translation>すべてのジョブが同時に通信するとみなします。互いをどれだけ遅くするかは、実測では確認されていません。</translation>
    </message>
    <message>
        <source>The cluster has no hosts called %1. Name the nodes on which the test ran.</source>
        <translation>クラスタに %1 というホストはありません。テストを実行したノードを指定してください。</translation>
    </message>
    <message>
        <source>The log lists no hosts. Name the nodes on which the test ran.</source>
        <translation>ログにホストの記載がありません。テストを実行したノードを指定してください。</translation>
    </message>
    <message>
        <source>The test ran on %1, so name as many.</source>
        <translation>テストは %1で実行されたため、同じ数のノードを指定してください。</translation>
    </message>
    <message>
        <source>The test ran on %1, which cannot be divided among these nodes.</source>
        <translation>テストは %1 で実行されましたが、これらのノードに均等に割り振れません。</translation>
    </message>
    <message>
        <source>NVLS may be off, so that NCCL uses rings; check NCCL_NVLS_ENABLE and the fabric manager.</source>
        <translation>NVLS が無効で、NCCL がリングを使っている可能性があります。NCCL_NVLS_ENABLE とファブリックマネージャーを確認してください。</translation>
    </message>
    <message>
        <source>NVLink may not be in use between the nodes; check IMEX and NCCL_MNNVL_ENABLE.</source>
        <translation>ノード間で NVLink が使われていない可能性があります。IMEX と NCCL_MNNVL_ENABLE を確認してください。</translation>
    </message>
    <message>
        <source>A NIC may run at half its rate or be shared by two GPUs, and the others keep its pace; check the links and NCCL_IB_HCA.</source>
        <translation>ある NIC が半分の速度で動作しているか 2 個の GPU で共有されていて、他の NIC もその速度に制約されている可能性があります。リンクと NCCL_IB_HCA を確認してください。</translation>
    </message>
    <message>
        <source>Only one NIC of each node may be in use; check NCCL_IB_HCA.</source>
        <translation>各ノードで NIC が 1 個しか使われていない可能性があります。NCCL_IB_HCA を確認してください。</translation>
    </message>
    <message>
        <source>The log says that NCCL used TCP sockets, and not RDMA; check the adapters&apos; drivers and NCCL_IB_HCA.</source>
        <translation>ログによると、NCCL は RDMA ではなく TCP ソケットを使っています。アダプタのドライバーと NCCL_IB_HCA を確認してください。</translation>
    </message>
    <message>
        <source>The log says that GPUDirect RDMA was off; check nvidia-peermem or DMA-BUF.</source>
        <translation>ログによると、GPUDirect RDMA が無効でした。nvidia-peermem または DMA-BUF を確認してください。</translation>
    </message>
    <message>
        <source>This is slower than one NIC, so NCCL may use TCP sockets or lack GPUDirect RDMA; run it again with NCCL_DEBUG=INFO.</source>
        <translation>NIC 1 個分より遅いため、NCCL が TCP ソケットを使っているか、GPUDirect RDMA を使えていない可能性があります。NCCL_DEBUG=INFO を付けて再実行してください。</translation>
    </message>
    <message>
        <source>The test crossed the spines, where static routes or other jobs may have crowded a link; run it again within one leaf.</source>
        <translation>テストはスパインを経由しており、静的ルートや他のジョブでリンクが混雑していた可能性があります。1 台のリーフ内で再実行してください。</translation>
    </message>
    <message>
        <source>No usual cause fits this figure. Test each half of the nodes, to find a slow GPU or link.</source>
        <translation>この数値に当てはまる典型的な原因はありません。ノードを半分ずつテストして、遅い GPU やリンクを探してください。</translation>
    </message>
    <message>
        <source>At %1 the test reached %2, as it should: the model gives %3 to %4.</source>
        <translation>%1 でのテスト結果は %2 で、期待どおりです。モデルの値は %3 ～ %4 です。</translation>
    </message>
    <message>
        <source>At %1 the test reached only %2, where this placement should reach %3 to %4.</source>
        <translation>%1 でのテスト結果は %2 にとどまりました。この配置なら %3 ～ %4 に達するはずです。</translation>
    </message>
    <message>
        <source>At %1 the test reached %2, which is more than the model&apos;s %3 to %4.</source>
        <translation>%1 でのテスト結果は %2 で、モデルの値 (%3 ～ %4) を上回っています。</translation>
    </message>
    <message>
        <source>The model leaves out reduction in the network&apos;s switches (SHARP).</source>
        <translation>モデルは、ネットワークスイッチ内でのリダクション (SHARP) を考慮しません。</translation>
    </message>
    <message>
        <source>In the best rank order, these nodes would reach %1.</source>
        <translation>最良のランク順なら、これらのノードは %1 に達します。</translation>
    </message>
    <message>
        <source>The model is unsure of such small sizes; run the test up to 8 GiB.</source>
        <translation>このように小さなサイズではモデルの精度が低くなります。8 GiB までテストを実行してください。</translation>
    </message>
    <message>
        <source>Most is lost in tensor parallelism.</source>
        <translation>損失が最も大きいのはテンソル並列です。</translation>
    </message>
    <message>
        <source>Most is lost between the experts.</source>
        <translation>損失が最も大きいのはエキスパート間です。</translation>
    </message>
    <message>
        <source>Most is lost in the pipeline.</source>
        <translation>損失が最も大きいのはパイプラインです。</translation>
    </message>
    <message>
        <source>Most is lost in data parallelism.</source>
        <translation>損失が最も大きいのはデータ並列です。</translation>
    </message>
    <message>
        <source>A tensor group of %1 does not fit into one NVLink domain.</source>
        <translation>%1 のテンソルグループは、1 つの NVLink ドメインに収まりません。</translation>
    </message>
    <message>
        <source>An expert group of %1 does not fit into one NVLink domain.</source>
        <translation>%1 のエキスパートグループは、1 つの NVLink ドメインに収まりません。</translation>
    </message>
    <message>
        <source>Tensor groups straddle NVLink domains: %1 of %2.</source>
        <translation>テンソルグループ %2 個のうち %1 個が、複数の NVLink ドメインにまたがっています。</translation>
    </message>
    <message>
        <source>Expert groups straddle NVLink domains: %1 of %2.</source>
        <translation>エキスパートグループ %2 個のうち %1 個が、複数の NVLink ドメインにまたがっています。</translation>
    </message>
    <message>
        <source>Without a traffic profile, a step is one all-reduce of 8 GiB, with no compute to hide it.</source>
        <translation>トラフィックプロファイルがない場合、1 ステップは 8 GiB の all-reduce 1 回とし、計算による隠蔽はないものとします。</translation>
    </message>
    <message>
        <source>The profile has %1, and compute hides %2 of all but the tensor traffic. No measurement of a whole job confirms such slowdowns, so use them to compare placements.</source>
        <translation>プロファイルの構成は%1 で、テンソル並列以外のトラフィックの %2 が計算で隠蔽されます。この減速率はジョブ全体の実測では確認されていないため、配置どうしの比較に使ってください。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of two figures</comment>
        <translation>%1 ～ %2</translation>
    </message>
    <message>
        <source>It runs as fast as on the best placement.</source>
        <translation>最良の配置と同じ速度で動作します。</translation>
    </message>
    <message>
        <source>Its steps take %1 longer than on the best placement.</source>
        <translation>ステップの所要時間は、最良の配置より %1 長くなります。</translation>
    </message>
    <message>
        <source>The best rank order makes that %1.</source>
        <translation>最良のランク順なら %1 になります。</translation>
    </message>
    <message>
        <source>tensor %1</source>
        <translation>テンソル %1</translation>
    </message>
    <message>
        <source>pipeline %1</source>
        <translation>パイプライン %1</translation>
    </message>
    <message>
        <source>data %1</source>
        <translation>データ %1</translation>
    </message>
    <message>
        <source>expert %1</source>
        <translation>エキスパート %1</translation>
    </message>
    <message>
        <source>The profile&apos;s sizes do not fit %1: tensor, pipeline and data must multiply to that, and expert must divide data.</source>
        <translation>プロファイルのサイズが %1 に合いません。tensor、pipeline、data の積をその数にし、expert は data の約数にしてください。</translation>
    </message>
    <message>
        <source>It is limited by NVLink.</source>
        <translation>ボトルネックは NVLink です。</translation>
    </message>
    <message>
        <source>It is limited by latency, as the messages are small for so many GPUs.</source>
        <translation>GPU の数に対してメッセージが小さいため、ボトルネックはレイテンシです。</translation>
    </message>
    <message>
        <source>It is limited by the number of NICs that one collective drives in a domain, which is about %1.</source>
        <translation>ボトルネックは、1 つの集合通信がドメイン内で使える NIC の数 (約 %1 個) です。</translation>
    </message>
    <message>
        <source>No working link leads from %1 to the job&apos;s other nodes.</source>
        <translation>%1 からジョブの他のノードに通じる有効なリンクがありません。</translation>
    </message>
    <message>
        <source>It is limited by the uplinks of %1.</source>
        <translation>ボトルネックは %1 のアップリンクです。</translation>
    </message>
    <message>
        <source>It is limited by the NICs in the NVLink domain of %1, where the job has only %2.</source>
        <translation>ボトルネックは %1 の NVLink ドメインの NIC です。このドメインでジョブが使うのは %2のみです。</translation>
    </message>
    <message>
        <source>It is limited by the NICs of %1, which are fewer or slower than those of other nodes.</source>
        <translation>ボトルネックは %1 の NIC で、他のノードより数が少ないか低速です。</translation>
    </message>
    <message>
        <source>It is limited by the NICs.</source>
        <translation>ボトルネックは NIC です。</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>減速率</translation>
    </message>
    <message>
        <source>How much longer its steps take than on the best placement</source>
        <translation>ステップの所要時間が最良の配置よりどれだけ長いか</translation>
    </message>
    <message>
        <source>Change in stranded GPUs</source>
        <translation>端数 GPU の増減</translation>
    </message>
    <message>
        <source>How many more GPUs are stranded once it has started. Below 0, it uses up stranded ones</source>
        <translation>開始後に増える端数 GPU の数。負の値は、端数 GPU を活用することを示します</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>1 GiB over all its GPUs</source>
        <translation>全 GPU で 1 GiB</translation>
    </message>
    <message>
        <source>Uplinks of</source>
        <translation>アップリンク元</translation>
    </message>
    <message>
        <source>Even spread, %</source>
        <translation>均等分散 (%)</translation>
    </message>
    <message>
        <source>Static routes, %</source>
        <translation>静的ルート (%)</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト数</translation>
    </message>
    <message>
        <source>Measured, GB/s</source>
        <translation>実測値 (GB/s)</translation>
    </message>
    <message>
        <source>Expected, GB/s</source>
        <translation>期待値 (GB/s)</translation>
    </message>
    <message>
        <source>cut in two</source>
        <translation>分断</translation>
    </message>
    <message>
        <source>no slower</source>
        <translation>減速なし</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 減速</translation>
    </message>
    <message>
        <source>this leaves out %1 with GPUs, where the namespace %2 has no slurmd pod or one that is not Ready: %3</source>
        <translation>GPU のある %1は、Namespace %2 に slurmd Pod がないか Ready でないため、除外されます: %3</translation>
    </message>
    <message>
        <source>cables to patch panels, such as this one, are left out; export NetBox&apos;s interface connections, which run from end to end</source>
        <translation>このケーブルのようなパッチパネルへのケーブルは除外します。両端を直接示す NetBox のインターフェース接続をエクスポートしてください</translation>
    </message>
    <message>
        <source>this sheet has headings for cables, but no row gives one; check that it was saved whole</source>
        <translation>このシートにはケーブルの見出しがありますが、ケーブルを示す行がありません。全体が保存されているか確認してください</translation>
    </message>
    <message>
        <source>the file has only multicast tables; run dump_fts without -M</source>
        <translation>ファイルにはマルチキャストのテーブルしかありません。-M を付けずに dump_fts を実行してください</translation>
    </message>
    <message>
        <source>the file has no routing table; save the output of dump_fts on a host of the fabric</source>
        <translation>ファイルにルーティングテーブルがありません。ファブリック内のホストで dump_fts の出力を保存してください</translation>
    </message>
    <message>
        <source>every routing table is empty; check that a subnet manager runs, and run dump_fts again</source>
        <translation>すべてのルーティングテーブルが空です。サブネットマネージャーが動作していることを確認し、dump_fts を再実行してください</translation>
    </message>
    <message>
        <source>a switch has a second table that differs from its first, and the last is used; save one dump to a file</source>
        <translation>1 台のスイッチに内容の異なる 2 つ目のテーブルがあるため、最後のものを使います。1 つのファイルには 1 回分のダンプを保存してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged or cut short; save the output of dump_fts again, without its standard error</source>
        <translation>「%1」は破損しているか、途中で切れています。標準エラー出力を含めずに、dump_fts の出力を保存し直してください</translation>
    </message>
    <message>
        <source>this route follows no switch&apos;s heading; save the whole output of dump_fts</source>
        <translation>このルートの前にスイッチの見出しがありません。dump_fts の出力全体を保存してください</translation>
    </message>
    <message>
        <source>LID 0x%1 is above 0xbfff, the last unicast LID; save the output of dump_fts again</source>
        <translation>LID 0x%1 はユニキャスト LID の上限 0xbfff を超えています。dump_fts の出力を保存し直してください</translation>
    </message>
    <message>
        <source>the LIDs of this table do not rise, so two tables are mixed; save one run of dump_fts to a file</source>
        <translation>このテーブルの LID が昇順ではなく、2 つのテーブルが混在しています。1 つのファイルには dump_fts 1 回分の出力を保存してください</translation>
    </message>
    <message>
        <source>the table&apos;s count of routes is %1, but it has %2; save the whole output of dump_fts</source>
        <translation>テーブルに記載されたルート数は %1 ですが、実際には %2 件です。dump_fts の出力全体を保存してください</translation>
    </message>
    <message>
        <source>the table that starts at line %1 is cut short; save the whole output of dump_fts</source>
        <translation>%1 行目から始まるテーブルが途中で切れています。dump_fts の出力全体を保存してください</translation>
    </message>
    <message>
        <source>the tables take more than %1 MiB, at a byte for each switch and LID; save those of one fabric, once</source>
        <translation>スイッチと LID の組ごとに 1 バイトとして、テーブルが %1 MiB を超えます。1 つのファブリックのテーブルを 1 回分だけ保存してください</translation>
    </message>
    <message>
        <source>a Workload&apos;s topologyAssignment does not list as many domains as it counts</source>
        <translation>Workload の topologyAssignment で、列挙されたドメインの数が記載の数と一致しません</translation>
    </message>
    <message>
        <source>Kueue&apos;s %1 could not be listed, so previews do without them: %2</source>
        <translation>Kueue の %1 を一覧取得できなかったため、プレビューでは使いません: %2</translation>
    </message>
    <message>
        <source>you are not allowed to list Kueue&apos;s %1, so previews do without them</source>
        <translation>Kueue の %1 を一覧取得する権限がないため、プレビューでは使いません</translation>
    </message>
    <message>
        <source>saved replies of slurmrestd</source>
        <translation>保存済みの slurmrestd の応答</translation>
    </message>
    <message>
        <source>Slurm reports an error (%1); check that slurmctld runs, and that the token has not expired</source>
        <translation>Slurm がエラーを報告しました (%1)。slurmctld が動作していること、トークンの期限が切れていないことを確認してください</translation>
    </message>
    <message>
        <source>the reply has no list called %1; check that the address is slurmrestd&apos;s</source>
        <translation>応答に %1 というリストがありません。slurmrestd のアドレスかどうか確認してください</translation>
    </message>
    <message>
        <source>make a new token with scontrol token, and check the user name</source>
        <translation>scontrol token で新しいトークンを作成し、ユーザー名を確認してください</translation>
    </message>
    <message>
        <source>to see nodes, partitions, jobs and reservations</source>
        <translation>ノード、パーティション、ジョブ、予約の閲覧</translation>
    </message>
    <message>
        <source>the server has none of the API versions %1; check the address, or set api_version to one that slurmrestd -d list names</source>
        <translation>サーバーは API バージョン %1 のいずれにも対応していません。アドレスを確認するか、slurmrestd -d list に表示されるバージョンを api_version に設定してください</translation>
    </message>
    <message>
        <source>the replies must list nodes, partitions, jobs and reservations, in that order; fetch them again</source>
        <translation>応答にはノード、パーティション、ジョブ、予約がこの順で必要です。取得し直してください</translation>
    </message>
    <message>
        <source>Slurm&apos;s REST API</source>
        <translation>Slurm の REST API</translation>
    </message>
    <message>
        <source>Reads nodes, partitions, jobs and reservations from slurmrestd, but not the topology. It needs a token from scontrol token.</source>
        <translation>slurmrestd からノード、パーティション、ジョブ、予約を読み込みます。トポロジは読み込みません。scontrol token で作成したトークンが必要です。</translation>
    </message>
    <message>
        <source>the statuses with which slurmrestd refuses a token</source>
        <translation>slurmrestd がトークンを拒否するときのステータス</translation>
    </message>
    <message>
        <source>Default: the token&apos;s own</source>
        <translation>デフォルト: トークンのユーザー</translation>
    </message>
    <message>
        <source>API version</source>
        <translation>API バージョン</translation>
    </message>
    <message>
        <source>Default: the newest of v0.0.40 to v0.0.45</source>
        <translation>デフォルト: v0.0.40 ～ v0.0.45 のうち最新のもの</translation>
    </message>
    <message>
        <source>&amp;Token</source>
        <translation>トークン(&amp;T)</translation>
    </message>
    <message>
        <source>reservation %1 has no start and end such as 2026-03-02T08:00:00; unset SLURM_TIME_FORMAT, and save the output again, whole</source>
        <translation>予約 %1 に 2026-03-02T08:00:00 のような開始時刻と終了時刻がありません。SLURM_TIME_FORMAT の設定を解除し、出力全体を保存し直してください</translation>
    </message>
    <message>
        <source>Slurm has lost count of the GPUs of job %1, and will not give them out again, so they are guessed from its request and count as in use; give typed GPUs a File= in gres.conf</source>
        <translation>Slurm はジョブ %1 の GPU 数を把握できなくなっており、それらを再び割り当てることはないため、要求から推測して使用中とみなします。gres.conf でタイプ付きの GPU に File= を指定してください</translation>
    </message>
    <message>
        <source>this test ran in several groups at once, which cannot be compared; run it without NCCL_TESTS_SPLIT and NCCL_TESTS_SPLIT_MASK</source>
        <translation>このテストは複数のグループで同時に実行されたため、比較できません。NCCL_TESTS_SPLIT と NCCL_TESTS_SPLIT_MASK なしで実行してください</translation>
    </message>
    <message>
        <source>this table gives the CPU&apos;s time and not the collective&apos;s; run the test without -C</source>
        <translation>この表は集合通信の時間ではなく CPU 時間を示しています。-C を付けずにテストを実行してください</translation>
    </message>
    <message>
        <source>this table has no whole row with a size above 0; check that the test finished, and run it with larger sizes, such as -b 1M -e 8G -f 2</source>
        <translation>この表にはサイズが 0 より大きい完全な行がありません。テストが完了したことを確認し、-b 1M -e 8G -f 2 のように大きなサイズで実行してください</translation>
    </message>
    <message>
        <source>this table is from %1, which is not modelled; run all_reduce_perf, all_gather_perf, reduce_scatter_perf or alltoall_perf</source>
        <translation>この表は %1 のもので、モデル化の対象外です。all_reduce_perf、all_gather_perf、reduce_scatter_perf、alltoall_perf のいずれかを実行してください</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 または %2</translation>
    </message>
    <message>
        <source>this table could be from %1 or from %2; name the program in a line above it, such as &quot;# Collective test starting: %1&quot;</source>
        <translation>この表は %1 と %2 のどちらのものか判別できません。表の上に &quot;# Collective test starting: %1&quot; のような行を加えて、プログラムを指定してください</translation>
    </message>
    <message>
        <source>rows that are cut short or mixed with other output are left out (%1 in this table); set NCCL_DEBUG_FILE to keep NCCL&apos;s own output apart</source>
        <translation>途中で切れた行や他の出力が混ざった行は除外します (この表では %1 行)。NCCL_DEBUG_FILE を設定して、NCCL 自体の出力を分けてください</translation>
    </message>
    <message>
        <source>this test computed wrong values; find that fault before you rely on its times</source>
        <translation>このテストは計算結果が誤っています。測定時間を信頼する前に、原因を突き止めてください</translation>
    </message>
    <message>
        <source>this test ran on one GPU, so nothing was sent; give it more with -g, or build nccl-tests with MPI=1 and start it with srun --mpi=pmix or mpirun</source>
        <translation>このテストは 1 個の GPU で実行されたため、何も送信されていません。-g で GPU を増やすか、nccl-tests を MPI=1 でビルドして srun --mpi=pmix または mpirun で起動してください</translation>
    </message>
    <message>
        <source>the list of devices has gaps or does not fit this table, so it is not used; save the whole log</source>
        <translation>デバイスのリストに欠けがあるか、この表と合わないため、リストは使いません。ログ全体を保存してください</translation>
    </message>
    <message>
        <source>several processes are rank 0, so each ran a test of its own; build nccl-tests with MPI=1, and start it with srun --mpi=pmix or mpirun</source>
        <translation>複数のプロセスがランク 0 で、それぞれが別々にテストを実行しています。nccl-tests を MPI=1 でビルドし、srun --mpi=pmix または mpirun で起動してください</translation>
    </message>
    <message>
        <source>the file has no table of results from nccl-tests; check that the test finished, and save the standard output of a program such as all_reduce_perf</source>
        <translation>ファイルに nccl-tests の結果の表がありません。テストが完了したことを確認し、all_reduce_perf などのプログラムの標準出力を保存してください</translation>
    </message>
    <message>
        <source>where %1 is out of range or not a number of its kind, it counts as unknown; correct the cell or leave it empty</source>
        <translation>%1 が範囲外か、適切な数値でない場合は不明とみなします。セルを修正するか、空にしてください</translation>
    </message>
    <message>
        <source>Largest job without segments:</source>
        <translation>最大ジョブ (セグメントなし):</translation>
    </message>
    <message>
        <source>Largest job:</source>
        <translation>最大ジョブ:</translation>
    </message>
    <message>
        <source>In segments of %1:</source>
        <translation>セグメント %1:</translation>
    </message>
    <message>
        <source>only in segments</source>
        <translation>セグメント指定時のみ</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Usable capacity</source>
        <translation>使用可能なキャパシティ</translation>
    </message>
    <message>
        <source>Mean wait, h</source>
        <translation>平均待ち (h)</translation>
    </message>
    <message>
        <source>Without the order</source>
        <translation>発注なし</translation>
    </message>
    <message>
        <source>Stranded nodes are idle, but left over when their block is cut into the largest segments. The totals count from the dashed line.</source>
        <translation>端数ノードとは、ブロックを最大のセグメントに分割したときに余るアイドルノードです。集計は破線以降が対象です。</translation>
    </message>
    <message>
        <source>Light to full load</source>
        <translation>低負荷 ～ 全負荷</translation>
    </message>
    <message>
        <source>Queue: %1</source>
        <translation>キュー: %1</translation>
    </message>
    <message>
        <source>Queue: %1, of which %2 can start now</source>
        <translation>キュー: %1 (うち %2 件は今すぐ開始可能)</translation>
    </message>
    <message>
        <source>It has %1. No source says which racks they are in.</source>
        <translation>%1があります。どのラックにあるかを示すソースはありません。</translation>
    </message>
    <message>
        <source>Show the halls from above. Drag a rack there to move it.</source>
        <translation>ホールを上から見た図を表示します。ラックはドラッグで移動できます。</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>トラック</translation>
    </message>
    <message>
        <source>By rack</source>
        <translation>ラック別</translation>
    </message>
    <message>
        <source>By NVLink domain</source>
        <translation>NVLink ドメイン別</translation>
    </message>
    <message>
        <source>Load on the links</source>
        <translation>リンクの負荷</translation>
    </message>
    <message>
        <source>Colour the uplinks by the running jobs&apos; traffic. An even spread is the good case. Static routes are the bad one, and need routing tables.</source>
        <translation>実行中のジョブのトラフィックでアップリンクを色分けします。均等分散は良い場合の値です。静的ルートは悪い場合の値で、ルーティングテーブルが必要です。</translation>
    </message>
    <message>
        <source>Load not shown</source>
        <translation>負荷を表示しない</translation>
    </message>
    <message>
        <source>Load, spread evenly</source>
        <translation>負荷 (均等分散)</translation>
    </message>
    <message>
        <source>Load, static routes</source>
        <translation>負荷 (静的ルート)</translation>
    </message>
    <message>
        <source>Click the time axis to look ahead.</source>
        <translation>時間軸をクリックすると、先の状態を表示します。</translation>
    </message>
    <message>
        <source>Name the nodes&apos; system under Cluster &gt; Traffic model.</source>
        <translation>「クラスタ &gt; トラフィックモデル」でノードのシステムを指定してください。</translation>
    </message>
    <message>
        <source>No findings, but the cabling is unchecked: no source gives the cables.</source>
        <translation>検出事項はありませんが、ケーブルを示すソースがないため配線は未確認です。</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>現在に戻る</translation>
    </message>
    <message>
        <source>This is the forecast for %1, which is %2 from now. It cannot be edited or saved.</source>
        <translation>これは %1 (%2後) の予測です。編集や保存はできません。</translation>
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
        <translation>この配置がジョブの速度に与える影響を確認し、セグメントサイズを比較します</translation>
    </message>
    <message>
        <source>Add to queue</source>
        <translation>キューに追加</translation>
    </message>
    <message>
        <source>assumed free</source>
        <translation>空きと仮定</translation>
    </message>
    <message>
        <source>stranded if idle</source>
        <translation>アイドルなら端数</translation>
    </message>
    <message>
        <source>Nodes assumed idle</source>
        <translation>アイドルと仮定したノード</translation>
    </message>
    <message>
        <source>Power unknown</source>
        <translation>電力不明</translation>
    </message>
    <message>
        <source>At least %1</source>
        <comment>a power</comment>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>%1 of %2 at peak</source>
        <translation>ピーク時 %1 / %2</translation>
    </message>
    <message>
        <source>%1 at peak</source>
        <translation>ピーク時 %1</translation>
    </message>
    <message>
        <source>No source gives any racks. Add an inventory, or group the nodes by host name.</source>
        <translation>ラックを示すソースがありません。インベントリを追加するか、ノードをホスト名でグループ化してください。</translation>
    </message>
    <message>
        <source>Over its limit at peak</source>
        <translation>ピーク時に上限超過</translation>
    </message>
    <message>
        <source>New in %1 (phase %2)</source>
        <comment>a month, and a number</comment>
        <translation>%1に新設 (フェーズ %2)</translation>
    </message>
    <message>
        <source>What stands in the way</source>
        <translation>障壁となる点</translation>
    </message>
    <message>
        <source>Where it stands</source>
        <translation>設置場所</translation>
    </message>
    <message>
        <source>An asterisk marks an estimate.</source>
        <translation>アスタリスクは概算を示します。</translation>
    </message>
    <message>
        <source>This is the cluster with all its phases built, and only today&apos;s jobs.</source>
        <translation>これは全フェーズを構築済みとし、現在のジョブのみを含めたクラスタです。</translation>
    </message>
    <message>
        <source>Open findings</source>
        <translation>未解決の検出事項</translation>
    </message>
    <message>
        <source>Peak power: every node and designed switch at its rating, and the overhead on top.</source>
        <translation>ピーク電力: すべてのノードと設計したスイッチの定格の合計に、オーバーヘッドを加えた値です。</translation>
    </message>
    <message>
        <source>all of %1</source>
        <comment>some racks</comment>
        <translation>%1 の全ノード</translation>
    </message>
    <message>
        <source>Of the order, %1 has the power for about %2 with %3.</source>
        <comment>a hall, racks, and their GPUs</comment>
        <translation>発注分のうち、%1 の電力でまかなえるのは約 %2 (%3) です。</translation>
    </message>
    <message>
        <source>%1, %2: %3 running; %4 busy, %5 idle, %6 down</source>
        <translation>%1、%2: 実行中 %3。使用中 %4、アイドル %5、ダウン %6</translation>
    </message>
    <message>
        <source>nodes in no known rack</source>
        <translation>ラック不明のノード</translation>
    </message>
    <message>
        <source>nodes in no known domain</source>
        <translation>ドメイン不明のノード</translation>
    </message>
    <message>
        <source>Idle, but stranded for segments of %1</source>
        <translation>アイドル状態ですが、セグメント %1 では端数です</translation>
    </message>
    <message>
        <source>It delays %1.</source>
        <translation>遅れるジョブ: %1。</translation>
    </message>
    <message>
        <source>Its turn in the queue has come.</source>
        <translation>キューの順番が来ています。</translation>
    </message>
    <message>
        <source>%1 would start %2</source>
        <comment>a job, and a time such as: in 2 h</comment>
        <translation>%1 は %2に開始されます</translation>
    </message>
    <message>
        <source>That rests on assumptions, which Speed lists.</source>
        <translation>これは仮定に基づいています。仮定は「速度」で確認できます。</translation>
    </message>
    <message>
        <source>If jobs run as long as they used to, it starts %1.</source>
        <comment>a range such as: in 20 min to 2 h</comment>
        <translation>ジョブの実行時間がこれまでどおりなら、%1に開始されます。</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>割り当ては%1 です。</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <comment>a QDate format, for a day such as Thu 31 Dec</comment>
        <translation>M月d日 (ddd)</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>保留中</translation>
    </message>
    <message>
        <source>starts %1</source>
        <comment>a time such as: now, in 2 h, or a date</comment>
        <translation>開始: %1</translation>
    </message>
    <message>
        <source>Forecast, with every job running to its time limit</source>
        <translation>すべてのジョブが制限時間まで実行される場合の予測</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>Planned hosts</source>
        <translation>予定ホスト</translation>
    </message>
    <message>
        <source>%1, or %2 under static routes</source>
        <comment>such as: no slower, and 3 % slower</comment>
        <translation>%1 (静的ルートでは %2)</translation>
    </message>
    <message>
        <source>Traffic model, with all jobs communicating at once; no measurement confirms it</source>
        <translation>すべてのジョブが同時に通信する場合のトラフィックモデル (実測では未確認)</translation>
    </message>
    <message>
        <source>Traffic model, against the best placement</source>
        <translation>トラフィックモデル (最良の配置との比較)</translation>
    </message>
    <message>
        <source>Sharing links</source>
        <translation>リンク共有</translation>
    </message>
    <message>
        <source>Uplink load</source>
        <translation>アップリンク負荷</translation>
    </message>
    <message>
        <source>What the running jobs ask of the uplinks, if it spreads evenly over them</source>
        <translation>均等に分散した場合に、実行中のジョブがアップリンクにかける負荷</translation>
    </message>
    <message>
        <source>The load of the busiest cable among them, under the routing tables in %1</source>
        <translation>%1 のルーティングテーブルで、最も混雑するケーブルの負荷</translation>
    </message>
    <message>
        <source>takes %1; %2</source>
        <comment>a share of a link, and such as: 3 % slower</comment>
        <translation>%1 を使用、%2</translation>
    </message>
    <message>
        <source>%1 if it fails, and %2 if it is slow</source>
        <comment>such as: 3 % slower, and no slower</comment>
        <translation>障害時: %1、低速時: %2</translation>
    </message>
    <message>
        <source>GPU</source>
        <comment>the unit after the figure 1</comment>
        <translation>GPU</translation>
    </message>
    <message>
        <source>node</source>
        <comment>the unit after the figure 1</comment>
        <translation>ノード</translation>
    </message>
    <message>
        <source>GPUs</source>
        <comment>the unit after a figure</comment>
        <translation>GPU</translation>
    </message>
    <message>
        <source>nodes</source>
        <comment>the unit after a figure</comment>
        <translation>ノード</translation>
    </message>
    <message>
        <source>No waiting job is listed.</source>
        <translation>待機中のジョブの記載はありません。</translation>
    </message>
    <message>
        <source>No start is known for any waiting job.</source>
        <translation>開始時刻がわかる待機ジョブはありません。</translation>
    </message>
    <message>
        <source>Of %1 waiting jobs, %2 can start now.</source>
        <translation>待機中の %1 ジョブのうち、%2 件は今すぐ開始できます。</translation>
    </message>
    <message>
        <source>Of %1 waiting jobs, %2 can start within %3.</source>
        <translation>待機中の %1 ジョブのうち、%2 件は %3以内に開始できます。</translation>
    </message>
    <message>
        <source>Every waiting job can start now.</source>
        <translation>待機中のジョブはすべて今すぐ開始できます。</translation>
    </message>
    <message>
        <source>Every waiting job starts within %1.</source>
        <translation>待機中のジョブはすべて %1以内に開始されます。</translation>
    </message>
    <message>
        <source>Of %1 waiting jobs, %2 can start now, and the last starts %3.</source>
        <translation>待機中の %1 ジョブのうち、%2 件は今すぐ開始でき、最後のジョブは %3に開始されます。</translation>
    </message>
    <message>
        <source>job</source>
        <comment>the unit after the figure 1</comment>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>jobs</source>
        <comment>the unit after a figure</comment>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Can start now</source>
        <translation>今すぐ開始可能</translation>
    </message>
    <message>
        <source>Last start in</source>
        <translation>最後の開始まで</translation>
    </message>
    <message>
        <source>No start known</source>
        <translation>開始時刻不明</translation>
    </message>
    <message>
        <source>Maintenance in</source>
        <translation>メンテナンスまで</translation>
    </message>
    <message>
        <source>Next reservation in</source>
        <translation>次の予約まで</translation>
    </message>
    <message>
        <source>Every job is assumed to run to its time limit.</source>
        <translation>すべてのジョブが制限時間まで実行されると仮定します。</translation>
    </message>
    <message>
        <source>Only Slurm&apos;s queue is forecast, so other waiting jobs are not shown.</source>
        <translation>予測するのは Slurm のキューのみのため、その他の待機ジョブは表示しません。</translation>
    </message>
    <message>
        <source>Where no source gives racks, the tracks are inferred groups.</source>
        <translation>ラックを示すソースがない部分のトラックは、推定グループです。</translation>
    </message>
    <message>
        <source>Where no source gives NVLink domains, the tracks are inferred groups.</source>
        <translation>NVLink ドメインを示すソースがない部分のトラックは、推定グループです。</translation>
    </message>
    <message>
        <source>Maintenance: %1</source>
        <translation>メンテナンス: %1</translation>
    </message>
    <message>
        <source>Reserved: %1</source>
        <translation>予約済み: %1</translation>
    </message>
    <message>
        <source>%1, end unknown</source>
        <translation>%1 (終了時刻不明)</translation>
    </message>
    <message>
        <source>Running, until its limit</source>
        <translation>実行中 (制限時間まで)</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>予定</translation>
    </message>
    <message>
        <source>Reservation</source>
        <translation>予約</translation>
    </message>
    <message>
        <source>End unknown</source>
        <translation>終了時刻不明</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Working out the forecast…</source>
        <translation>予測を計算中…</translation>
    </message>
    <message>
        <source>Spares</source>
        <comment>spare nodes</comment>
        <translation>予備ノード</translation>
    </message>
    <message>
        <source>Keep the calibration within a domain, from %1 (%2)</source>
        <translation>ドメイン内の較正を保持 (%1、読み込み: %2)</translation>
    </message>
    <message>
        <source>Keep the calibration across domains, from %1 (%2)</source>
        <translation>ドメイン間の較正を保持 (%1、読み込み: %2)</translation>
    </message>
    <message>
        <source>Keep the routing tables from %1 (%2)</source>
        <translation>ルーティングテーブルを保持 (%1、読み込み: %2)</translation>
    </message>
    <message>
        <source>Overlap</source>
        <comment>of communication with compute</comment>
        <translation>重なり</translation>
    </message>
    <message>
        <source>Taking out %1 on %2 loses at least %3. No source lists the jobs that it would stop.</source>
        <translation>%2 に %1を停止すると、損失は少なくとも %3です。止まるジョブを示すソースはありません。</translation>
    </message>
    <message>
        <source>The window itself takes %1.</source>
        <translation>枠そのものの損失は %1です。</translation>
    </message>
    <message>
        <source>Without the jobs, the cheapest window cannot be told.</source>
        <translation>ジョブが分からないため、損失が最小の枠は判断できません。</translation>
    </message>
    <message>
        <source>Sum of the racks&apos; budgets, kW</source>
        <translation>ラックの電力枠の合計 (kW)</translation>
    </message>
    <message>
        <source>Racks over their own budget at peak</source>
        <translation>ピーク時に自身の電力枠を超えるラック</translation>
    </message>
    <message>
        <source>From the run times of %1 in %2 (%3)</source>
        <comment>a number of jobs, a file, and an age such as: 2 days old</comment>
        <translation>%2 にある %1の実行時間に基づきます (%3)</translation>
    </message>
    <message>
        <source>That counts the phase of %1, which takes a hall over its power limit. With only what comes before it, capacity runs out in %2.</source>
        <translation>これは、ホールの電力上限を超える %1のフェーズを含んでいます。それより前の分だけでは、キャパシティは %2に不足します。</translation>
    </message>
    <message>
        <source>Before the phase of %1, the mean wait is still under a minute.</source>
        <translation>%1のフェーズの前でも、平均待ち時間はまだ 1 分未満です。</translation>
    </message>
    <message>
        <source>The power is an estimate for: %1.</source>
        <translation>次の電力は概算です: %1。</translation>
    </message>
    <message>
        <source>On top of that come the racks for switches (%1) and the spare parts (%2).</source>
        <translation>これにスイッチ用ラック (%1) と予備部品 (%2) が加わります。</translation>
    </message>
    <message>
        <source>It costs at least %1. There is no price yet for %2 of its %3 items.</source>
        <translation>費用は少なくとも %1 です。%3 品目のうち %2 品目にはまだ価格がありません。</translation>
    </message>
    <message>
        <source>The model is calibrated by %1 (%2).</source>
        <comment>a file, and an age such as: 2 days old</comment>
        <translation>モデルは %1 で較正されています (%2)。</translation>
    </message>
    <message>
        <source>no one block has room</source>
        <translation>収まるブロックなし</translation>
    </message>
    <message>
        <source>Overloaded uplinks</source>
        <translation>過負荷のアップリンク</translation>
    </message>
    <message>
        <source>Rows</source>
        <comment>of a table</comment>
        <translation>行</translation>
    </message>
    <message>
        <source>Peak power</source>
        <translation>ピーク電力</translation>
    </message>
    <message>
        <source>Capacity runs out</source>
        <translation>キャパシティの不足時期</translation>
    </message>
    <message>
        <source>No source lists jobs, so there is nothing to forecast.</source>
        <translation>ジョブを示すソースがないため、予測するものはありません。</translation>
    </message>
    <message>
        <source>Starts are forecast only for Slurm&apos;s jobs.</source>
        <translation>開始時刻を予測できるのは Slurm のジョブだけです。</translation>
    </message>
    <message>
        <source>At that time, the cluster has %1 running and %2 waiting.</source>
        <translation>その時点では、%1が実行中で、%2 件が待機中です。</translation>
    </message>
    <message>
        <source>Runs out, if all is powered</source>
        <translation>全量を給電した場合の不足時期</translation>
    </message>
    <message>
        <source>The order covers only the racks and their compute fabric, and some of its figures are estimates.</source>
        <translation>発注の対象はラックとその計算用ファブリックのみで、一部の数値は概算です。</translation>
    </message>
    <message>
        <source>the result would replace one of its inputs, or its other output; name another file</source>
        <translation>結果が入力のいずれか、またはもう一方の出力を置き換えてしまいます。別のファイルを指定してください</translation>
    </message>
    <message>
        <source>--%1 needs a whole percentage, such as 3%</source>
        <translation>--%1 には 3% のような整数のパーセントが必要です</translation>
    </message>
    <message>
        <source>No source says what runs, so the nodes are assumed to be free; add the output of sinfo, or give --busy.</source>
        <translation>実行中の内容を示すソースがないため、ノードは空きと仮定されます。sinfo の出力を追加するか、--busy を指定してください。</translation>
    </message>
    <message>
        <source>Lost at most</source>
        <translation>最大損失</translation>
    </message>
    <message>
        <source>not written, because this file is a project, or a source of another kind; name another</source>
        <translation>このファイルはプロジェクト、または別の種類のソースであるため、書き込みませんでした。別のファイルを指定してください</translation>
    </message>
    <message>
        <source>slurm.conf sets no TopologyPlugin, so Slurm ignores topology.conf, and so does the preview</source>
        <translation>slurm.conf に TopologyPlugin の設定がないため、Slurm は topology.conf を無視します。プレビューも同様です</translation>
    </message>
    <message>
        <source>The namespaceSelector of the ClusterQueue %1 leaves out the namespace %2.</source>
        <translation>ClusterQueue %1 の namespaceSelector には名前空間 %2 が含まれていません。</translation>
    </message>
    <message>
        <source>It waits for quota: it needs %1 of %2 in the flavor %3, and the ClusterQueue %4 can get %5 in its cohort.</source>
        <translation>クォータを待っています。フレーバー %3 の %2 が %1 必要ですが、ClusterQueue %4 がコホート内で得られるのは %5 です。</translation>
    </message>
    <message>
        <source>The cohort %1 is taken to have no parent and no quota but that of its ClusterQueues.</source>
        <translation>コホート %1 には親がなく、クォータは所属する ClusterQueue のものだけと仮定します。</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 is StrictFIFO, and a new job is taken to stand behind those that wait, whatever its priority.</source>
        <translation>ClusterQueue %1 は StrictFIFO です。新しいジョブは、優先度にかかわらず待機中のジョブの後ろに並ぶと仮定します。</translation>
    </message>
    <message>
        <source>the cluster has none of the nodes that the jobs in this source name (%1), so the use of its own is unknown; check spelling and zero padding</source>
        <translation>このソースのジョブが示すノード (%1) はクラスタに 1 つもないため、クラスタのノードの使用状況は不明です。つづりとゼロ埋めを確認してください</translation>
    </message>
    <message>
        <source>It needs %1 and the cluster has %2</source>
        <translation>%1が必要ですが、クラスタには %2 ノードしかありません</translation>
    </message>
    <message>
        <source>It needs %1 and partition %2 allows %3</source>
        <translation>%1が必要ですが、パーティション %2 の上限は %3 ノードです</translation>
    </message>
    <message>
        <source>Partition %1 starts only jobs of at least %2</source>
        <translation>パーティション %1 は %2以上のジョブしか開始しません</translation>
    </message>
    <message>
        <source>Its time limit is over the %1 minutes that partition %2 allows</source>
        <translation>制限時間が、パーティション %2 の上限である %1 分を超えています</translation>
    </message>
    <message>
        <source>Its memory is over the %1 MiB a node that partition %2 allows</source>
        <translation>メモリが、パーティション %2 の上限であるノードあたり %1 MiB を超えています</translation>
    </message>
    <message>
        <source>Partition %1 takes only jobs with --reservation.</source>
        <translation>パーティション %1 は --reservation を指定したジョブしか受け付けません。</translation>
    </message>
    <message>
        <source>%1, and the site rejects such jobs.</source>
        <translation>%1。このサイトではそのようなジョブは拒否されます。</translation>
    </message>
    <message>
        <source>%1, so it would wait for ever.</source>
        <translation>%1。そのため永久に待機します。</translation>
    </message>
    <message>
        <source>If it went first, it would start now %1.</source>
        <translation>先頭に回せば、次の条件で今すぐ開始できます: %1。</translation>
    </message>
    <message>
        <source>The ClusterQueue %1 is StrictFIFO, and %2 waits there and cannot start.</source>
        <translation>ClusterQueue %1 は StrictFIFO で、そこで待機中の %2 が開始できません。</translation>
    </message>
    <message>
        <source>Slurm does not have the nodes of added racks, so they get no scontrol line.</source>
        <translation>追加したラックのノードは Slurm にないため、scontrol の行には含まれません。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of amounts</comment>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Stranded: idle nodes, or their GPUs, that are left over when each NVLink domain&apos;s idle nodes are cut into segments of the chosen size.</source>
        <translation>端数: 各 NVLink ドメインのアイドルノードを選択したサイズのセグメントに区切ったときに余るノード、またはその GPU です。</translation>
    </message>
    <message>
        <source>Nodes assumed free</source>
        <translation>空きと仮定したノード</translation>
    </message>
    <message>
        <source>reservations that float</source>
        <translation>浮動予約</translation>
    </message>
    <message>
        <source>This what-if counts the racks that are not yet due as built.</source>
        <translation>この What-if では、納期前のラックも構築済みとして扱います。</translation>
    </message>
    <message>
        <source>With --hold, it waits until it is released.</source>
        <translation>--hold があるため、解除されるまで待機します。</translation>
    </message>
    <message>
        <source>The preview does not follow --contiguous, and the nodes that it would get without that are not in one run.</source>
        <translation>プレビューは --contiguous に対応しておらず、これを外した場合に得られるノードは連続していません。</translation>
    </message>
    <message>
        <source>a price must be a number from 0 to %1, without quotes</source>
        <translation>価格は 0 から %1 までの数値を引用符なしで指定してください</translation>
    </message>
    <message>
        <source>a list may have up to %1 entries</source>
        <translation>リストの項目は %1 個までです</translation>
    </message>
    <message>
        <source>a design may have up to %1 NICs; ask for fewer racks</source>
        <translation>設計の NIC は %1 個までです。ラック数を減らしてください</translation>
    </message>
    <message>
        <source>The log&apos;s bandwidth is too far from what this hardware can do, so it cannot calibrate the model.</source>
        <translation>ログの帯域幅がこのハードウェアの性能とかけ離れているため、モデルの較正には使えません。</translation>
    </message>
    <message>
        <source>reservation %1 ends before it starts; save the output again</source>
        <translation>予約 %1 の終了が開始より前です。出力を保存し直してください</translation>
    </message>
    <message>
        <source>it lists over %1 reservations; leave out those that do not matter</source>
        <translation>予約が %1 件を超えています。不要なものを除いてください</translation>
    </message>
    <message>
        <source>the log has over %1 tests or over %2 message sizes; cut it down to the tests that matter</source>
        <translation>ログのテストが %1 件を超えるか、メッセージサイズが %2 種類を超えています。必要なテストだけに絞ってください</translation>
    </message>
    <message>
        <source>With the order</source>
        <translation>発注あり</translation>
    </message>
    <message>
        <source>Empty place</source>
        <translation>空きスペース</translation>
    </message>
    <message>
        <source>No cable joins the cluster&apos;s fabrics, so a job must stay within one of them. Give each a partition of its own, as blocks do not keep them apart, and nor do the figures for large jobs.</source>
        <translation>クラスタのファブリックどうしをつなぐケーブルがないため、ジョブはいずれか 1 つのファブリック内に収める必要があります。ブロックも大規模ジョブの数値もファブリックを区別しないため、それぞれに専用のパーティションを設けてください。</translation>
    </message>
    <message>
        <source>That is if it goes first; in its turn, it gets %1.</source>
        <translation>これは先頭に回した場合です。順番どおりなら %1 になります。</translation>
    </message>
    <message>
        <source>That is if it goes first; in its turn, it starts %1.</source>
        <comment>a time such as: in 2 h</comment>
        <translation>これは先頭に回した場合です。順番どおりなら %1に開始します。</translation>
    </message>
    <message>
        <source>The number of GPUs is worked out from the size of their parts.</source>
        <translation>GPU の数は、分割された部分のサイズから算出したものです。</translation>
    </message>
    <message>
        <source>The tray order, the power shelves and the fabric are assumed from GB200 NVL72. 66 kW a rack is an analyst&apos;s estimate.</source>
        <translation>トレイの順序、電源シェルフ、ファブリックは GB200 NVL72 と同じと仮定しています。ラックあたり 66 kW はアナリストの推定です。</translation>
    </message>
    <message>
        <source>Memory is 2 to 4 TB. Two nodes a rack are assumed. The fabric beyond 64 scalable units is an estimate. The rack&apos;s power budget is the sum of its nodes&apos; ratings.</source>
        <translation>メモリは 2～4 TB です。ラックあたり 2 ノードと仮定しています。64 スケーラブルユニットを超えるファブリックは推定です。ラックの電力予算はノードの定格の合計です。</translation>
    </message>
    <message>
        <source>The tray order is NVIDIA&apos;s; rack unit numbers are estimates. Memory is the largest option. A busy rack draws about 120 kW; its budget is taken as four of the eight 33 kW shelves.</source>
        <translation>トレイの順序は NVIDIA のもので、ラックユニット番号は推定です。メモリは最大構成です。高負荷のラックは約 120 kW を消費し、予算は 33 kW シェルフ 8 台のうち 4 台分としています。</translation>
    </message>
    <message>
        <source>The tray order is NVIDIA&apos;s; rack unit numbers, and the fabric beyond 16 scalable units, are estimates. Memory is the largest option. Power is the quoted maximum, 142 kW a rack.</source>
        <translation>トレイの順序は NVIDIA のもので、ラックユニット番号と、16 スケーラブルユニットを超えるファブリックは推定です。メモリは最大構成です。電力は公称最大値のラックあたり 142 kW です。</translation>
    </message>
    <message>
        <source>Published figures are unsettled: NVLink is quoted at both 3.0 and 3.6 TB/s. The tray order is assumed from GB200, and each GPU&apos;s 1.6 Tb/s is drawn as two rails of GB300&apos;s fabric. Power is estimated at 190 to 230 kW a rack; 210 is assumed.</source>
        <translation>公表値は確定しておらず、NVLink には 3.0 TB/s と 3.6 TB/s の両方の記載があります。トレイの順序は GB200 と同じと仮定し、各 GPU の 1.6 Tb/s は GB300 のファブリックの 2 レールとして描いています。電力はラックあたり 190～230 kW と推定され、210 と仮定しています。</translation>
    </message>
    <message>
        <source>Sites put 1, 2 or 4 nodes in a rack; 4 is assumed. The fabric beyond 64 scalable units is an estimate. The rack&apos;s power budget is the sum of its nodes&apos; ratings.</source>
        <translation>ラックあたりのノード数はサイトにより 1、2、4 のいずれかで、4 と仮定しています。64 スケーラブルユニットを超えるファブリックは推定です。ラックの電力予算はノードの定格の合計です。</translation>
    </message>
    <message>
        <source>This is the Quantum-X800 edition. NVIDIA gives over 50 kW a rack; 14.5 kW a node, the height, the cores and the memory are not confirmed. The fabric beyond 18 scalable units is an estimate.</source>
        <translation>これは Quantum-X800 版です。NVIDIA はラックあたり 50 kW 超としていますが、ノードあたり 14.5 kW、高さ、コア数、メモリは未確認です。18 スケーラブルユニットを超えるファブリックは推定です。</translation>
    </message>
    <message>
        <source>No node of the partition has %1 beside the rest of what it asks for.</source>
        <translation>パーティション内に、ほかの要求に加えて %1 も備えたノードはありません。</translation>
    </message>
    <message>
        <source>No source gives Kueue&apos;s flavors, so one is assumed to cover all kinds of GPU; add them, or choose a kind with --selector nvidia.com/gpu.product=NAME.</source>
        <translation>Kueue のフレーバーを示すソースがないため、1 つのフレーバーが全種類の GPU を含むと仮定します。フレーバーを追加するか、--selector nvidia.com/gpu.product=NAME で種類を選んでください。</translation>
    </message>
    <message>
        <source>On %1, its pods get replicas or MIG instances in place of whole GPUs; keep them off such nodes with --selector.</source>
        <translation>%1では、Pod に GPU 全体ではなくレプリカまたは MIG インスタンスが割り当てられます。--selector でそのようなノードを避けてください。</translation>
    </message>
    <message>
        <source>Its nodes lie in fabrics that no known cable joins, and the scheduler does not keep it within one.</source>
        <translation>ノードは、既知のケーブルでつながっていない複数のファブリックにあり、スケジューラはジョブを 1 つに収めません。</translation>
    </message>
    <message>
        <source>The answer depends on %1, which the preview does not follow; leave that out to see what the job would get now.</source>
        <translation>結果は %1 に左右されますが、プレビューはこれに対応していません。今すぐ得られるノードを見るには、外してください。</translation>
    </message>
    <message>
        <source>It would share a node, and the preview does not know how much of %1 the other jobs hold; add --exclusive to ask for idle nodes.</source>
        <translation>ノードを共有することになりますが、ほかのジョブが %1 をどれだけ使っているかはプレビューでは分かりません。--exclusive を付けてアイドルのノードを要求してください。</translation>
    </message>
    <message>
        <source>no item of a bill has this id; copy it from the output of bom --json</source>
        <translation>部品表にこの ID の品目はありません。bom --json の出力からコピーしてください</translation>
    </message>
    <message>
        <source>GPUs are handed out as MIG instances, replicas or other parts on %1: %2; each GPU counts once</source>
        <translation>%1では、GPU が MIG インスタンスやレプリカなどに分割して提供されています: %2。各 GPU は 1 基として数えます</translation>
    </message>
    <message>
        <source>CPUs that no listed job holds are assumed to count against MaxCPUsPerNode; add the output of scontrol show jobs.</source>
        <translation>一覧にあるどのジョブにも属さない使用中の CPU は、MaxCPUsPerNode に算入されると仮定します。scontrol show jobs の出力を追加してください。</translation>
    </message>
</context>
</TS>
