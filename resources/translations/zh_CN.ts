<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ActionFieldReader</name>
    <message>
        <source>%1 is not a consumer or producer</source>
        <translation>%1 不是消费者或生产者</translation>
    </message>
    <message>
        <source>%1 is a producer, and cannot own partitions</source>
        <translation>%1 是生产者，不能持有分区</translation>
    </message>
    <message>
        <source>%1 is a consumer, and this action needs a producer</source>
        <translation>%1 是消费者，而这个操作需要生产者</translation>
    </message>
</context>
<context>
    <name>ActionForms</name>
    <message>
        <source>Add partitions</source>
        <translation>增加分区</translation>
    </message>
    <message>
        <source>Topic %1 has %2. A topic can grow, but never shrink.</source>
        <translation>主题 %1 现有 %2。分区只能增加，不能减少。</translation>
    </message>
    <message>
        <source>The new total</source>
        <translation>新的分区总数</translation>
    </message>
    <message>
        <source>Reset offsets</source>
        <translation>重置偏移量</translation>
    </message>
    <message>
        <source>Kafka refuses this while group %1 has members, so close them first.</source>
        <translation>只要消费者组 %1 还有成员，Kafka 就会拒绝重置，请先关闭这些成员。</translation>
    </message>
    <message>
        <source>Reset to</source>
        <translation>重置到</translation>
    </message>
    <message>
        <source>the earliest record</source>
        <translation>最早的消息</translation>
    </message>
    <message>
        <source>the end of the log</source>
        <translation>日志末端</translation>
    </message>
    <message>
        <source>this offset:</source>
        <translation>指定偏移量：</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改 %1</translation>
    </message>
    <message>
        <source>Records a second</source>
        <translation>每秒消息数</translation>
    </message>
    <message>
        <source>Time for a record</source>
        <translation>每条处理耗时</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>This is an action at %1. A client reads its Kafka settings only when it starts.</source>
        <translation>这是发生在 %1 的一次操作。客户端只在启动时读取 Kafka 配置。</translation>
    </message>
    <message>
        <source>Close and restart it if its Kafka settings change</source>
        <translation>Kafka 配置有变时，关闭并重启它</translation>
    </message>
    <message>
        <source>Rolling restart of %1</source>
        <translation>滚动重启 %1</translation>
    </message>
    <message>
        <source>From %1 on, the consumers are restarted in turn, with the settings that you change here. To migrate the group, change group.protocol.</source>
        <translation>从 %1起，依次重启各消费者，并应用你在这里修改的配置。要迁移消费者组，请修改 group.protocol。</translation>
    </message>
    <message>
        <source>One batch every</source>
        <translation>每批间隔</translation>
    </message>
    <message>
        <source>Each is down for</source>
        <translation>每个停机时长</translation>
    </message>
    <message>
        <source>Consumers in a batch</source>
        <translation>每批消费者数</translation>
    </message>
    <message>
        <source>Each is</source>
        <translation>停止方式</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>正常关闭</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>杀死</translation>
    </message>
    <message>
        <source>Power cut</source>
        <translation>断电</translation>
    </message>
    <message>
        <source>The broker dies as if killed, and its logs lose what had not reached the disk. Kafka leaves that to the operating system, which on Linux may take half a minute.</source>
        <translation>Broker 像被杀死一样停止，其日志中尚未落盘的部分随之丢失。Kafka 把刷盘交给操作系统，在 Linux 上这可能要半分钟。</translation>
    </message>
    <message>
        <source>Its logs lose the last</source>
        <translation>丢失最近多久的写入</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>Broker</translation>
    </message>
</context>
<context>
    <name>ActionReader</name>
    <message>
        <source>an action needs &quot;%1&quot;, as in {at: 20s, do: kill, target: C0}</source>
        <translation>操作必须有“%1”，例如 {at: 20s, do: kill, target: C0}</translation>
    </message>
    <message>
        <source>the KRaft controller is a quorum that never fails here; cut a broker from it, or set the cluster&apos;s controller to zookeeper</source>
        <translation>KRaft Controller 是一个仲裁集群（quorum），在这里永远不会故障；可以断开某个 Broker 与它的连接，或把集群的 controller 设为 zookeeper</translation>
    </message>
    <message>
        <source>ZooKeeper never fails here; cut a broker from it instead</source>
        <translation>ZooKeeper 在这里永远不会故障；请改为断开某个 Broker 与它的连接</translation>
    </message>
    <message>
        <source>target and from must be the two different ends of a link</source>
        <translation>target 和 from 必须是一条链路的两端，不能相同</translation>
    </message>
    <message>
        <source>%1 would subscribe to nothing; stop it instead</source>
        <translation>这样 %1 就没有订阅任何主题了；请改为停止它</translation>
    </message>
    <message>
        <source>the scenario would have more than the limit of %1 partitions or %2 replicas</source>
        <translation>场景将超过 %1 个分区或 %2 个副本的上限</translation>
    </message>
    <message>
        <source>%1 is a producer, and has no processing-time or topics</source>
        <translation>%1 是生产者，没有 processing-time 和 topics</translation>
    </message>
    <message>
        <source>%1 is a consumer, and has no rate</source>
        <translation>%1 是消费者，没有 rate</translation>
    </message>
    <message>
        <source>%1 is not a broker, and has no logs to lose; kill it instead</source>
        <translation>%1 不是 Broker，没有日志可丢；请改用 kill</translation>
    </message>
    <message>
        <source>the rolling restarts would restart more than the limit of %1 consumers</source>
        <translation>这些滚动重启将重启的消费者数超过上限 %1</translation>
    </message>
    <message>
        <source>%1 cannot grow: the groups would no longer find what they have stored in it</source>
        <translation>%1 不能扩容：各组将找不到它们保存在其中的内容</translation>
    </message>
    <message>
        <source>%1 is a share group; reset its start offsets with kafka-share-groups</source>
        <translation>%1 是共享组；请用 kafka-share-groups 重置它的起始偏移量</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 MiB</source>
        <translation>文本超过了 %1 MiB 的上限</translation>
    </message>
</context>
<context>
    <name>AdminClient</name>
    <message>
        <source>librdkafka does not take the value of %1</source>
        <translation>librdkafka 不接受 %1 的值</translation>
    </message>
    <message>
        <source>librdkafka cannot start with these settings: %1</source>
        <translation>librdkafka 无法用这些配置启动：%1</translation>
    </message>
    <message>
        <source>If the cluster runs Kafka 4, the cause may be librdkafka %1, whose SCRAM login it refuses; 2.6.1 and later work.</source>
        <translation>如果集群运行的是 Kafka 4，原因可能是它拒绝 librdkafka %1 的 SCRAM 登录；2.6.1 及以上版本没有这个问题。</translation>
    </message>
    <message>
        <source>The login at %1 has failed. Check the user, the password and sasl.mechanism (%2).</source>
        <translation>登录 %1 失败。请检查用户名、密码和 sasl.mechanism（%2）。</translation>
    </message>
    <message>
        <source>No TLS connection to %1 can be made. Check security.protocol and the certificates (%2).</source>
        <translation>无法与 %1 建立 TLS 连接。请检查 security.protocol 和证书（%2）。</translation>
    </message>
    <message>
        <source>The cluster at %1 cannot be reached (%2).</source>
        <translation>无法连接位于 %1 的集群（%2）。</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>a remedy needs a group that the scenario lists, with at least one consumer</source>
        <translation>寻找对策需要场景中列出的消费者组，且至少有一个消费者</translation>
    </message>
</context>
<context>
    <name>AdviceReport</name>
    <message>
        <source>Its price</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Rollout</source>
        <translation>上线步骤</translation>
    </message>
    <message>
        <source>The price of %1</source>
        <translation>%1 的代价</translation>
    </message>
    <message>
        <source>There is nothing to remedy.</source>
        <translation>没有需要解决的问题。</translation>
    </message>
    <message>
        <source>The goals are not met, and the findings suggest none of Kafka&apos;s settings. It may help to allow changes to the application.</source>
        <translation>目标未达成，诊断结论也没有指向任何 Kafka 配置。可以试试允许修改应用。</translation>
    </message>
    <message>
        <source>No change is needed to meet the goals. Of those that were tried, the best is %1.</source>
        <translation>不做修改即可达成目标。试过的方案中最好的是 %1。</translation>
    </message>
    <message>
        <source>Every option that was tried does more harm than the scenario as it is.</source>
        <translation>试过的方案都不如维持现状。</translation>
    </message>
    <message>
        <source>The smallest change that meets the goals on every seed is %1.</source>
        <translation>在每个随机种子下都达标的最小改动是 %1。</translation>
    </message>
    <message>
        <source>No option meets the goals on every seed. The closest is %1.</source>
        <translation>没有方案能在每个随机种子下都达标，最接近的是 %1。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Goals for group %1, as the findings suggest: %2.</source>
        <translation>消费者组 %1 的目标（按诊断结论拟定）：%2。</translation>
    </message>
    <message>
        <source>Goals for group %1: %2.</source>
        <translation>消费者组 %1 的目标：%2。</translation>
    </message>
    <message>
        <source>Figures are the median of %1 seeds, with the worst in brackets where it differs. Unread: partition-seconds.</source>
        <translation>数值为 %1 个随机种子的中位数，最差值若不同则列在括号中。无人消费的单位是分区·秒。</translation>
    </message>
    <message>
        <source>To be quick, each simulated record stands for %1, so counts of records are estimates.</source>
        <translation>为加快速度，每条模拟消息代表 %1 条，因此消息条数是估算值。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>met</source>
        <translation>达成</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未达成</translation>
    </message>
    <message>
        <source>harmful</source>
        <translation>有害</translation>
    </message>
    <message>
        <source>The actions come %1 later than in the scenario, to give every option time to form the group.</source>
        <translation>为了让每个方案都来得及组建消费者组，各操作比场景中推迟了 %1。</translation>
    </message>
    <message>
        <source>No option meets the goals, or comes noticeably closer to them than the scenario as it is.</source>
        <translation>没有方案能达标，也没有方案比保持现状明显更接近目标。</translation>
    </message>
</context>
<context>
    <name>Animation</name>
    <message>
        <source>an animation must start before its end, which is at %1</source>
        <translation>动画的起点必须早于终点（%1）</translation>
    </message>
    <message>
        <source>an animation plays for %1 to %2</source>
        <translation>动画的播放时长须在 %1 到 %2 之间</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Shows how Kafka consumer groups and brokers really behave. Without a command, it opens the window.</source>
        <translation>展示 Kafka 消费者组和 Broker 的真实行为。不带命令时打开窗口。</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本号</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>A scenario or a lesson to open in the window</source>
        <translation>要在窗口中打开的场景或课程</translation>
    </message>
    <message>
        <source>Open the lesson at this step</source>
        <translation>从这一步打开课程</translation>
    </message>
    <message>
        <source>Start on the full screen, in large type</source>
        <translation>以全屏大字的演示模式启动</translation>
    </message>
    <message>
        <source>Print the manual page</source>
        <translation>输出 man 手册页</translation>
    </message>
    <message>
        <source>Print the script for completion in bash</source>
        <translation>输出 bash 补全脚本</translation>
    </message>
    <message>
        <source>The language; the system&apos;s by default</source>
        <translation>语言；默认跟随系统</translation>
    </message>
    <message>
        <source>The colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>List the lessons of the course, or print the steps of one and check them</source>
        <translation>列出全部课程，或输出某一课的各个步骤并加以核对</translation>
    </message>
    <message>
        <source>A lesson&apos;s id, or its file</source>
        <translation>课程的 ID 或文件</translation>
    </message>
    <message>
        <source>Use this seed instead of the scenario&apos;s</source>
        <translation>使用这个随机种子，而不用场景自带的</translation>
    </message>
    <message>
        <source>Print its file, to start a lesson of your own from</source>
        <translation>输出它的源文件，以便在此基础上编写自己的课程</translation>
    </message>
    <message>
        <source>Write a lesson as a PDF</source>
        <translation>把一课写成 PDF 讲义</translation>
    </message>
    <message>
        <source>With the answers to the questions, or without them as by default</source>
        <translation>是否附上问题的答案；默认不附</translation>
    </message>
    <message>
        <source>A file ending in .pdf</source>
        <translation>以 .pdf 结尾的文件</translation>
    </message>
    <message>
        <source>A scenario or a lesson</source>
        <translation>场景或课程</translation>
    </message>
    <message>
        <source>Of a lesson: the run up to this step; its first run by default</source>
        <translation>用于课程：运行到这一步为止；默认是它的第一次运行</translation>
    </message>
    <message>
        <source>Print who owns what under each strategy</source>
        <translation>输出各策略下分区的归属</translation>
    </message>
    <message>
        <source>Answer one JSON request for each line of standard input</source>
        <translation>从标准输入逐行读取 JSON 请求并作答</translation>
    </message>
    <message>
        <source>Topics with their partitions, as in first:7,second:3</source>
        <translation>主题及其分区数，例如 first:7,second:3</translation>
    </message>
    <message>
        <source>A number of consumers, or their names</source>
        <translation>消费者的数量或名称</translation>
    </message>
    <message>
        <source>Only this one: range, roundrobin, sticky, cooperative-sticky, uniform or server-range</source>
        <translation>只用一种策略：range、roundrobin、sticky、cooperative-sticky、uniform 或 server-range</translation>
    </message>
    <message>
        <source>Consumers that then leave</source>
        <translation>随后离开的消费者</translation>
    </message>
    <message>
        <source>Consumers that then join</source>
        <translation>随后加入的消费者</translation>
    </message>
    <message>
        <source>A consumer&apos;s topics, as in C0=first,second; all by default</source>
        <translation>某个消费者订阅的主题，例如 C0=first,second；默认为全部</translation>
    </message>
    <message>
        <source>Run a scenario to its end, and tell what happened</source>
        <translation>把场景运行到结束，并讲述经过</translation>
    </message>
    <message>
        <source>Print the report as JSON</source>
        <translation>以 JSON 格式输出报告</translation>
    </message>
    <message>
        <source>Write every replica into this folder, in Kafka&apos;s own format</source>
        <translation>按 Kafka 自己的格式，把所有副本写入这个文件夹</translation>
    </message>
    <message>
        <source>Write a chart of a scenario</source>
        <translation>导出场景的图表</translation>
    </message>
    <message>
        <source>%1; with --step, that step&apos;s by default</source>
        <translation>%1；指定 --step 时，默认是该步骤的图表</translation>
    </message>
    <message>
        <source>Where an animation or the protocol chart starts</source>
        <translation>动画或协议图的起点</translation>
    </message>
    <message>
        <source>Write the chart to a file ending in .svg, .pdf, .png or .csv, or an animation to one ending in .gif</source>
        <translation>把图表写入以 .svg、.pdf、.png 或 .csv 结尾的文件，或把动画写入以 .gif 结尾的文件</translation>
    </message>
    <message>
        <source>For the throughput chart: bytes instead of records</source>
        <translation>用于 throughput 图表：按字节数而不是消息数统计</translation>
    </message>
    <message>
        <source>For the protocol chart: these clients and brokers</source>
        <translation>用于 protocol 图表：指定客户端和 Broker</translation>
    </message>
    <message>
        <source>For the pipeline chart: this consumer</source>
        <translation>用于 pipeline 图表：指定消费者</translation>
    </message>
    <message>
        <source>Only the consumers and partitions with this in their names</source>
        <translation>只显示名称中含有这段文字的消费者和分区</translation>
    </message>
    <message>
        <source>Print the table as JSON</source>
        <translation>以 JSON 格式输出表格</translation>
    </message>
    <message>
        <source>Read what kafka-consumer-groups and kafka-topics print with --describe</source>
        <translation>读取 kafka-consumer-groups 和 kafka-topics 带 --describe 时的输出</translation>
    </message>
    <message>
        <source>The text; - for standard input</source>
        <translation>文本文件；- 表示标准输入</translation>
    </message>
    <message>
        <source>Print what the text gives as JSON</source>
        <translation>以 JSON 格式输出从文本中读到的内容</translation>
    </message>
    <message>
        <source>The group&apos;s topic, where the text names none</source>
        <translation>消费者组的主题，在文本未写明时使用</translation>
    </message>
    <message>
        <source>Write a scenario that starts in the pasted state</source>
        <translation>写出一个从所粘贴状态开始的场景</translation>
    </message>
    <message>
        <source>Run a scenario in real time, and accept real Kafka clients on loopback</source>
        <translation>实时运行场景，并在回环地址上接受真实的 Kafka 客户端</translation>
    </message>
    <message>
        <source>Of broker 0, and the others follow; 9092 by default</source>
        <translation>Broker 0 的端口，其余依次递增；默认为 9092</translation>
    </message>
    <message>
        <source>Observe a real cluster, without changing anything in it</source>
        <translation>观察真实集群，不对它做任何改动</translation>
    </message>
    <message>
        <source>One or more of its brokers</source>
        <translation>集群中的一个或多个 Broker</translation>
    </message>
    <message>
        <source>A properties file with the settings for TLS and SASL</source>
        <translation>含有 TLS 和 SASL 配置的 properties 文件</translation>
    </message>
    <message>
        <source>For how long, as in 1m; until Ctrl+C by default</source>
        <translation>持续多久，例如 1m；默认直到按下 Ctrl+C</translation>
    </message>
    <message>
        <source>Only these groups; * stands for any text</source>
        <translation>只看这些消费者组；* 匹配任意文本</translation>
    </message>
    <message>
        <source>Only these topics; * stands for any text</source>
        <translation>只看这些主题；* 匹配任意文本</translation>
    </message>
    <message>
        <source>Write a scenario that starts in the state seen last</source>
        <translation>写出一个从最后所见状态开始的场景</translation>
    </message>
    <message>
        <source>The moment to show, as in 1m5s; the end by default</source>
        <translation>要显示的时刻，例如 1m5s；默认为结束时</translation>
    </message>
    <message>
        <source>Only this group</source>
        <translation>只看这个消费者组</translation>
    </message>
    <message>
        <source>Write the chart to a file ending in .svg, .pdf, .png or .csv</source>
        <translation>把图表写入以 .svg、.pdf、.png 或 .csv 结尾的文件</translation>
    </message>
    <message>
        <source>For the protocol chart: heartbeats, fetches, produces, commits or connects</source>
        <translation>用于协议图：heartbeats、fetches、produces、commits 或 connects</translation>
    </message>
    <message>
        <source>How long an animation plays, besides pauses for reading; 12s by default</source>
        <translation>动画的播放时长，不含留给阅读的停顿；默认 12s</translation>
    </message>
    <message>
        <source>16:9 fills a slide; by default a chart is as tall as it needs</source>
        <translation>16:9 正好铺满一页幻灯片；默认按内容决定高度</translation>
    </message>
    <message>
        <source>For the flow chart: on or off; by default only an animation has it</source>
        <translation>用于消息流图：on 或 off；默认只有动画才显示在途的消息</translation>
    </message>
    <message>
        <source>For the log, replicas and flow charts: this partition, as in first-0</source>
        <translation>用于日志图、副本图和消息流图：指定分区，如 first-0</translation>
    </message>
    <message>
        <source>For the log chart: look up this offset. For flow: mark its record</source>
        <translation>用于日志图：查找这个偏移量。用于消息流图：标出这条消息</translation>
    </message>
    <message>
        <source>Compare values instead of strategies, as in session.timeout.ms=10s,45s, kafka or static-membership</source>
        <translation>比较取值而不是策略，例如 session.timeout.ms=10s,45s、kafka 或 static-membership</translation>
    </message>
    <message>
        <source>For the producer and transactions charts: this producer, or this consumer&apos;s output</source>
        <translation>用于生产者和事务图表：这个生产者，或这个消费者的输出</translation>
    </message>
    <message>
        <source>Run Kafka&apos;s commands from standard input on a simulated cluster</source>
        <translation>在模拟集群上运行来自标准输入的 Kafka 命令</translation>
    </message>
    <message>
        <source>A scenario; without it, three empty brokers</source>
        <translation>场景文件；不指定则是三个空的 Broker</translation>
    </message>
    <message>
        <source>The moment of the first command; 0 by default</source>
        <translation>第一条命令的时刻；默认为 0</translation>
    </message>
    <message>
        <source>Save the scenario with the commands</source>
        <translation>把场景连同命令一起保存</translation>
    </message>
    <message>
        <source>Run a scenario under every strategy, or under other settings</source>
        <translation>用每种分配策略或不同配置运行同一场景</translation>
    </message>
    <message>
        <source>Say what went wrong, from logs, settings, the output of tools, or a scenario</source>
        <translation>根据日志、配置、工具输出或场景诊断问题</translation>
    </message>
    <message>
        <source>Any mix of them, plain or gzipped; - for standard input</source>
        <translation>可任意混合，支持 gzip；- 表示标准输入</translation>
    </message>
    <message>
        <source>Print the findings as JSON</source>
        <translation>以 JSON 输出诊断结论</translation>
    </message>
    <message>
        <source>Write a scenario that reproduces it</source>
        <translation>写出可复现该问题的场景</translation>
    </message>
    <message>
        <source>The logs&apos; group to reproduce; the worst by default</source>
        <translation>要复现日志中的哪个消费者组；默认取问题最严重的</translation>
    </message>
    <message>
        <source>Try the changes that a scenario&apos;s findings suggest, and rank them</source>
        <translation>试验诊断结论所指向的改动，并排出优劣</translation>
    </message>
    <message>
        <source>A goal, as in duplicates=0 or &apos;unread&lt;30s&apos;</source>
        <translation>目标，如 duplicates=0 或 &apos;unread&lt;30s&apos;</translation>
    </message>
    <message>
        <source>How many runs each option gets; 5 by default</source>
        <translation>每个方案运行几次；默认 5 次</translation>
    </message>
    <message>
        <source>The group to help; the worst by default</source>
        <translation>针对哪个消费者组；默认取问题最严重的</translation>
    </message>
    <message>
        <source>Also try more consumers, and skipping a poison record</source>
        <translation>同时尝试增加消费者、跳过毒消息</translation>
    </message>
    <message>
        <source>Simulate every record of heavy traffic, however long it takes</source>
        <translation>流量再大也逐条模拟，不计耗时</translation>
    </message>
    <message>
        <source>Print the options as JSON</source>
        <translation>以 JSON 输出各方案</translation>
    </message>
    <message>
        <source>Save the scenario with the best option</source>
        <translation>保存采用最佳方案的场景</translation>
    </message>
    <message>
        <source>Write findings, timeline and remedy as a PDF</source>
        <translation>把诊断结论、时间线和对策写成 PDF</translation>
    </message>
    <message>
        <source>A row of the comparison, as in &apos;static: static-membership=on session.timeout.ms=1m&apos;</source>
        <translation>对比中的一行，如 &apos;static: static-membership=on session.timeout.ms=1m&apos;</translation>
    </message>
    <message>
        <source>Draw the comparison&apos;s lag curves: by commit, by position or in seconds</source>
        <translation>绘制对比的积压曲线：按提交位置、按消费位置或按秒</translation>
    </message>
    <message>
        <source>List the challenges, or try one</source>
        <translation>列出全部挑战题，或试做一道</translation>
    </message>
    <message>
        <source>A challenge&apos;s id, or its file</source>
        <translation>挑战题的 ID 或文件</translation>
    </message>
    <message>
        <source>A value to try, as in acks=all</source>
        <translation>要试的取值，如 acks=all</translation>
    </message>
    <message>
        <source>Print the file of a built-in challenge</source>
        <translation>输出内置挑战题的源文件</translation>
    </message>
    <message>
        <source>Mark a folder of homework by running it again</source>
        <translation>重新运行并批改一个文件夹里的作业</translation>
    </message>
    <message>
        <source>The folder with the students&apos; files</source>
        <translation>存放学生作业的文件夹</translation>
    </message>
    <message>
        <source>The folder with your own lessons and challenges</source>
        <translation>存放自编课程和挑战题的文件夹</translation>
    </message>
    <message>
        <source>Write the CSV here, and print a summary</source>
        <translation>把 CSV 写入这个文件，并输出汇总</translation>
    </message>
</context>
<context>
    <name>AssignRequest</name>
    <message>
        <source>--topics takes names with their partitions, as in first:7,second:3, not &quot;%1&quot;</source>
        <translation>--topics 应为主题名及其分区数，例如 first:7,second:3，而不是“%1”</translation>
    </message>
    <message>
        <source>--consumers takes a number from 1 to %1, or names as in C0,C1, not &quot;%2&quot;</source>
        <translation>--consumers 应为 1 到 %1 之间的数字，或 C0,C1 这样的名称，而不是“%2”</translation>
    </message>
    <message>
        <source>topic %1 is given twice</source>
        <translation>主题 %1 重复出现</translation>
    </message>
    <message>
        <source>topic %1 cannot have %2 partitions</source>
        <translation>主题 %1 不能有 %2 个分区</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 partitions</source>
        <translation>分区数超过了上限 %1</translation>
    </message>
    <message>
        <source>member %1 is given twice</source>
        <translation>成员 %1 重复出现</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 members or %2 subscriptions</source>
        <translation>超过了 %1 个成员或 %2 个订阅的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a partition; write it as in first-0</source>
        <translation>“%1”不是分区；请写成 first-0 的形式</translation>
    </message>
</context>
<context>
    <name>AssignmentChart</name>
    <message>
        <source>Who reads what in group %1</source>
        <translation>消费者组 %1 中谁消费哪些分区</translation>
    </message>
    <message>
        <source>nobody reads it</source>
        <translation>无人消费</translation>
    </message>
    <message>
        <source>lag: records after the last commit</source>
        <translation>积压：最后一次提交之后的消息</translation>
    </message>
    <message>
        <source>B0: led by broker 0</source>
        <translation>B0：Leader 是 Broker 0</translation>
    </message>
    <message>
        <source>dead or silent</source>
        <translation>故障或失联</translation>
    </message>
    <message>
        <source>joining</source>
        <translation>加入中</translation>
    </message>
    <message>
        <source>lag: records that are neither acknowledged nor archived</source>
        <translation>积压：既未确认也未归档的消息</translation>
    </message>
    <message>
        <source>a consumer and its number of partitions; a stronger colour is more</source>
        <translation>消费者及其分区数；颜色越浓，分区越多</translation>
    </message>
</context>
<context>
    <name>AssignmentDiagram</name>
    <message>
        <source>?: its session cannot be seen</source>
        <translation>?：看不到它的会话</translation>
    </message>
    <message>
        <source>Consumers are %1</source>
        <translation>消费者为 %1</translation>
    </message>
    <message>
        <source>Stop it in its terminal</source>
        <translation>请在其终端中停止</translation>
    </message>
    <message>
        <source>Start it in its terminal</source>
        <translation>请在其终端中启动</translation>
    </message>
    <message>
        <source>No owner</source>
        <translation>未分配</translation>
    </message>
    <message>
        <source>no target</source>
        <translation>无目标</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>B%1</source>
        <translation>B%1</translation>
    </message>
    <message>
        <source>lag %1, unread</source>
        <translation>积压 %1，无人消费</translation>
    </message>
    <message>
        <source>lag %1</source>
        <translation>积压 %1</translation>
    </message>
    <message>
        <source>Leader: broker %1</source>
        <translation>Leader：Broker %1</translation>
    </message>
    <message>
        <source>Read by %1</source>
        <translation>由 %1 消费</translation>
    </message>
    <message>
        <source>Kept for %1, but not read</source>
        <translation>为 %1 保留，但无人消费</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Lag %1: log end %2, committed %3</source>
        <translation>积压 %1：日志末端 %2，已提交 %3</translation>
    </message>
    <message>
        <source>Lag %1: nothing is committed</source>
        <translation>积压 %1：尚未提交过</translation>
    </message>
    <message>
        <source>Click to learn why it has this owner.</source>
        <translation>点击查看它为什么分给这个消费者。</translation>
    </message>
    <message>
        <source>Lag %1: log end %2, start offset %3</source>
        <translation>积压 %1：日志末端 %2，起始偏移量 %3</translation>
    </message>
    <message>
        <source>It has no start offset yet.</source>
        <translation>它还没有起始偏移量。</translation>
    </message>
</context>
<context>
    <name>Attempt</name>
    <message>
        <source>Solved. Runs: %1, and each met every goal.</source>
        <translation>挑战成功！%1 次运行全部达标。</translation>
    </message>
    <message>
        <source>The run with seed %1 gave %2.</source>
        <translation>随机种子为 %1 时，结果是 %2。</translation>
    </message>
    <message>
        <source>%1: the run with seed %2 gave %3.</source>
        <translation>%1：随机种子为 %2 时，结果是 %3。</translation>
    </message>
    <message>
        <source>Not solved yet.</source>
        <translation>还没有全部达标。</translation>
    </message>
</context>
<context>
    <name>BrokenRule</name>
    <message>
        <source>%1, so a real broker would not start</source>
        <translation>%1，真实的 Broker 会因此无法启动</translation>
    </message>
    <message>
        <source>%1, so a real cluster would not create the topic</source>
        <translation>%1，真实的集群会因此拒绝创建该主题</translation>
    </message>
    <message>
        <source>%1, so a Java consumer would not start</source>
        <translation>%1，Java 消费者会因此无法启动</translation>
    </message>
    <message>
        <source>%1, so a real broker would answer UNSUPPORTED_VERSION</source>
        <translation>%1，真实的 Broker 会因此返回 UNSUPPORTED_VERSION</translation>
    </message>
    <message>
        <source>%1, so every send() of a Java producer would fail</source>
        <translation>%1，Java 生产者的每次 send() 都会因此失败</translation>
    </message>
    <message>
        <source>%1, so a broker of Kafka 4 would not start</source>
        <translation>%1，所以 Kafka 4 的 Broker 无法启动</translation>
    </message>
    <message>
        <source>%1, so a real cluster would refuse the setting</source>
        <translation>%1，因此真实集群会拒绝该配置</translation>
    </message>
    <message>
        <source>%1, so a Java producer would not start, and this one has no transactions</source>
        <translation>%1，所以 Java 生产者不会启动，而这里的生产者不使用事务</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>real</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>group leader</source>
        <translation>消费者 Leader</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>Epoch %1</translation>
    </message>
    <message>
        <source>%1 in target</source>
        <translation>目标 %1 个</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>消费者组 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>KIP-848</source>
        <translation>KIP-848</translation>
    </message>
    <message>
        <source>eager</source>
        <translation>Eager</translation>
    </message>
    <message>
        <source>cooperative</source>
        <translation>协作式</translation>
    </message>
    <message>
        <source>No topics</source>
        <translation>无主题</translation>
    </message>
    <message>
        <source>%1 topics</source>
        <translation>%1 个主题</translation>
    </message>
    <message>
        <source>Topic %1</source>
        <translation>主题 %1</translation>
    </message>
    <message>
        <source>Topics %1</source>
        <translation>主题 %1</translation>
    </message>
    <message>
        <source>Coordinator: broker %1</source>
        <translation>协调器：Broker %1</translation>
    </message>
    <message>
        <source>Coordinator: broker %1, leader of %2</source>
        <translation>协调器：Broker %1，即 %2 的 Leader</translation>
    </message>
    <message>
        <source>No coordinator: %1 has no leader</source>
        <translation>无协调器：%1 没有 Leader</translation>
    </message>
    <message>
        <source>%1 committed at %2</source>
        <translation>%1 于 %2 提交</translation>
    </message>
    <message>
        <source>%1 processed, %2 again, %3 skipped</source>
        <translation>已处理 %1，重复 %2，漏消费 %3</translation>
    </message>
    <message>
        <source>%1 acknowledged, %2 failed</source>
        <translation>已确认 %1，失败 %2</translation>
    </message>
    <message>
        <source>%1, %2 lost</source>
        <translation>%1，丢失 %2</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>启动中</translation>
    </message>
    <message>
        <source>frozen at %1</source>
        <translation>%1 冻结</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>关闭中</translation>
    </message>
    <message>
        <source>closed at %1</source>
        <translation>%1 关闭</translation>
    </message>
    <message>
        <source>killed at %1</source>
        <translation>%1 被杀死</translation>
    </message>
    <message>
        <source>failed at %1</source>
        <translation>%1 出错</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>已离开</translation>
    </message>
    <message>
        <source>starts at %1</source>
        <translation>%1 启动</translation>
    </message>
    <message>
        <source>disconnected at %1</source>
        <translation>%1 断开连接</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>已断网</translation>
    </message>
    <message>
        <source>member, idle</source>
        <translation>成员，空闲</translation>
    </message>
    <message>
        <source>member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>processing</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>out of the group</source>
        <translation>不在组内</translation>
    </message>
    <message>
        <source>waits for its old session</source>
        <translation>等待旧会话到期</translation>
    </message>
    <message>
        <source>joining</source>
        <translation>加入中</translation>
    </message>
    <message>
        <source>silent</source>
        <translation>失联</translation>
    </message>
    <message>
        <source>waits for its target</source>
        <translation>等待目标分配</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>consuming</source>
        <translation>消费中</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>reads other topics</source>
        <translation>消费其他主题</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Its session ends at %1 unless it is heard from.</source>
        <translation>如果再没有心跳，它的会话将在 %1 到期。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>未启动</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>被杀死</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>已出错</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>忙碌</translation>
    </message>
    <message>
        <source>out</source>
        <translation>已出组</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>消费中</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>holds %1</source>
        <translation>持有 %1</translation>
    </message>
    <message>
        <source>Share group %1</source>
        <translation>共享组 %1</translation>
    </message>
    <message>
        <source>%1 processed, %2 again, %3 redelivered, %4 archived</source>
        <translation>已处理 %1，重复 %2，重新投递 %3，归档 %4</translation>
    </message>
    <message>
        <source>output: %1 written, %2 duplicates, %3 missing</source>
        <translation>输出：写入 %1，重复 %2，缺失 %3</translation>
    </message>
    <message>
        <source>%1, %2 aborted</source>
        <translation>%1，其中已中止 %2</translation>
    </message>
    <message>
        <source>in a callback</source>
        <translation>正在执行回调</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>%1 may not be changed in this challenge</source>
        <translation>这道题不允许修改 %1</translation>
    </message>
    <message>
        <source>in a challenge, a group has at most %1 consumers, and a topic %2 partitions</source>
        <translation>在挑战题里，一个组最多 %1 个消费者，一个主题最多 %2 个分区</translation>
    </message>
</context>
<context>
    <name>ChallengeReader</name>
    <message>
        <source>the challenge</source>
        <translation>挑战题</translation>
    </message>
    <message>
        <source>a challenge needs at least one goal</source>
        <translation>挑战题至少需要一个目标</translation>
    </message>
    <message>
        <source>a text may have at most %1 characters</source>
        <translation>一段文字最多 %1 个字符</translation>
    </message>
    <message>
        <source>may-change takes 1 to %1 keys, each with its value at the start</source>
        <translation>may-change 需要 1 到 %1 个配置项，并写出各自的初始值</translation>
    </message>
    <message>
        <source>where there are cases, each has its own actions</source>
        <translation>写了 cases 时，actions 要分别写在每种情况里</translation>
    </message>
    <message>
        <source>a challenge needs a group</source>
        <translation>挑战题需要一个消费者组</translation>
    </message>
</context>
<context>
    <name>ChartOptions</name>
    <message>
        <source>there is no consumer group, and this chart needs one</source>
        <translation>此图表需要消费者组，但场景中没有</translation>
    </message>
    <message>
        <source>--from must not be later than the chart&apos;s moment, %1</source>
        <translation>--from 不能晚于图表的时刻 %1</translation>
    </message>
    <message>
        <source>--nodes takes 2 to %1 clients and brokers</source>
        <translation>--nodes 应为 2 到 %1 个客户端和 Broker</translation>
    </message>
    <message>
        <source>--partition: write &quot;%1&quot; as a topic and a number, as in first-0</source>
        <translation>--partition：请把“%1”写成主题加编号，例如 first-0</translation>
    </message>
    <message>
        <source>--partition: there is no partition &quot;%1&quot; at the chart&apos;s moment</source>
        <translation>--partition：在图表的时刻没有分区“%1”</translation>
    </message>
    <message>
        <source>--producer: %1 has no transactional.id</source>
        <translation>--producer：%1 没有 transactional.id</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Assignment</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Fetch pipeline</source>
        <translation>拉取流水线</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Failover timeline</source>
        <translation>故障转移时间线</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Data path</source>
        <translation>数据路径</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>%1 more groups are not shown.</source>
        <translation>另有 %1 个消费者组未显示。</translation>
    </message>
    <message>
        <source>the name must end in .svg, .pdf, .png or .csv</source>
        <translation>文件名必须以 .svg、.pdf、.png 或 .csv 结尾</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>消息流</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>事务</translation>
    </message>
</context>
<context>
    <name>ClientCommands</name>
    <message>
        <source>The bootstrap address</source>
        <translation>Bootstrap 地址</translation>
    </message>
    <message>
        <source>kcat: join the group</source>
        <translation>kcat：加入消费者组</translation>
    </message>
    <message>
        <source>kcat: produce a line</source>
        <translation>kcat：生产一行消息</translation>
    </message>
    <message>
        <source>kcat: list the brokers and topics</source>
        <translation>kcat：列出 Broker 和主题</translation>
    </message>
    <message>
        <source>Kafka&apos;s console consumer</source>
        <translation>Kafka 命令行消费者</translation>
    </message>
    <message>
        <source>Kafka&apos;s console producer</source>
        <translation>Kafka 命令行生产者</translation>
    </message>
</context>
<context>
    <name>ClientProperties</name>
    <message>
        <source>there is no such file, or it cannot be read</source>
        <translation>文件不存在或无法读取</translation>
    </message>
    <message>
        <source>only PlainLoginModule and ScramLoginModule can be translated. For others, use librdkafka&apos;s own sasl keys</source>
        <translation>只能转换 PlainLoginModule 和 ScramLoginModule。其他模块请使用 librdkafka 自己的 sasl 配置项</translation>
    </message>
    <message>
        <source>it needs username=&quot;…&quot; and password=&quot;…&quot;</source>
        <translation>需要 username=&quot;…&quot; 和 password=&quot;…&quot;</translation>
    </message>
    <message>
        <source>only Java can read this trust store. Export its certificates with keytool -list -rfc, and name that file in ssl.ca.location</source>
        <translation>这个信任库只有 Java 能读取。请用 keytool -list -rfc 导出其中的证书，并在 ssl.ca.location 中指定导出的文件</translation>
    </message>
    <message>
        <source>only Java can read a JKS key store. Convert it with keytool -importkeystore -deststoretype PKCS12, and set ssl.keystore.type=PKCS12</source>
        <translation>JKS 密钥库只有 Java 能读取。请用 keytool -importkeystore -deststoretype PKCS12 转换，并设置 ssl.keystore.type=PKCS12</translation>
    </message>
    <message>
        <source>this setting cannot be used for watching</source>
        <translation>观察集群时不能使用这个配置项</translation>
    </message>
    <message>
        <source>%1 has no effect on watching</source>
        <translation>%1 对观察集群不起作用</translation>
    </message>
    <message>
        <source>this is not one of the values that it can have in librdkafka %1</source>
        <translation>这不是它在 librdkafka %1 中可用的取值</translation>
    </message>
    <message>
        <source>Kerberos (GSSAPI) cannot be used for watching. PLAIN and SCRAM can</source>
        <translation>观察集群时不能使用 Kerberos（GSSAPI），可以使用 PLAIN 或 SCRAM</translation>
    </message>
    <message>
        <source>without sasl.mechanism the login is by Kerberos (GSSAPI), which cannot be used for watching. PLAIN and SCRAM can</source>
        <translation>没有设置 sasl.mechanism 时会用 Kerberos（GSSAPI）登录，而观察集群时不能使用它，可以使用 PLAIN 或 SCRAM</translation>
    </message>
</context>
<context>
    <name>ClusterCaptions</name>
    <message>
        <source>controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>coordinator</source>
        <translation>协调器</translation>
    </message>
    <message>
        <source>coordinator of %1</source>
        <translation>%1 的协调器</translation>
    </message>
    <message>
        <source>coordinator of %1 groups</source>
        <translation>%1 个组的协调器</translation>
    </message>
    <message>
        <source>leads %1</source>
        <translation>%1 个 Leader</translation>
    </message>
    <message>
        <source>imbalance %1%</source>
        <translation>不均衡 %1%</translation>
    </message>
    <message>
        <source>A real cluster, seen from outside</source>
        <translation>从外部看到的真实集群</translation>
    </message>
    <message>
        <source>KRaft: the controller is not a broker</source>
        <translation>KRaft：Controller 不是 Broker</translation>
    </message>
    <message>
        <source>ZooKeeper mode: controller on broker %1</source>
        <translation>ZooKeeper 模式：Controller 在 Broker %1</translation>
    </message>
    <message>
        <source>ZooKeeper mode: no controller</source>
        <translation>ZooKeeper 模式：无 Controller</translation>
    </message>
    <message>
        <source>Only leaders tell their offsets</source>
        <translation>只有 Leader 会告知偏移量</translation>
    </message>
    <message>
        <source>Followers truncate by leader epoch</source>
        <translation>Follower 按 Leader Epoch 截断</translation>
    </message>
    <message>
        <source>Followers truncate to their HW</source>
        <translation>Follower 截断到自己的 HW</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>未列出</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>启动中</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>关闭中</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>宕机</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>已断网</translation>
    </message>
    <message>
        <source>cut from %1</source>
        <translation>与 %1 断开</translation>
    </message>
    <message>
        <source>no session</source>
        <translation>无会话</translation>
    </message>
    <message>
        <source>up</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>deposed</source>
        <translation>已被取代</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>日志分叉</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>follower</source>
        <translation>Follower</translation>
    </message>
    <message>
        <source>last ISR</source>
        <translation>最后 ISR</translation>
    </message>
    <message>
        <source>copying</source>
        <translation>复制中</translation>
    </message>
    <message>
        <source>OSR</source>
        <translation>OSR</translation>
    </message>
    <message>
        <source>leader %1</source>
        <translation>Leader %1</translation>
    </message>
    <message>
        <source>no leader</source>
        <translation>无 Leader</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>Epoch %1</translation>
    </message>
    <message>
        <source>AR %1</source>
        <translation>AR %1</translation>
    </message>
    <message>
        <source>ISR %1</source>
        <translation>ISR %1</translation>
    </message>
    <message>
        <source>back unnoticed after %1</source>
        <translation>%1后恢复，故障未被发现</translation>
    </message>
    <message>
        <source>detection %1</source>
        <translation>检测 %1</translation>
    </message>
    <message>
        <source>%1, holding up a rebalance for %2</source>
        <translation>%1，使再平衡停滞 %2</translation>
    </message>
    <message>
        <source>a new member %1 later</source>
        <translation>%1后有新成员</translation>
    </message>
    <message>
        <source>rebalance %1</source>
        <translation>再平衡 %1</translation>
    </message>
    <message>
        <source>election %1</source>
        <translation>选举 %1</translation>
    </message>
    <message>
        <source>first read %1 later</source>
        <translation>%1后恢复消费</translation>
    </message>
    <message>
        <source>not noticed yet</source>
        <translation>故障尚未被发现</translation>
    </message>
    <message>
        <source>no new owner yet</source>
        <translation>尚无人接手</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>丢失 %1 条</translation>
    </message>
    <message>
        <source>%1 repeated</source>
        <translation>重复 %1 条</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Offline: %1</source>
        <translation>离线：%1</translation>
    </message>
    <message>
        <source>Under-replicated: %1</source>
        <translation>副本不足：%1</translation>
    </message>
    <message>
        <source>Offline: %1 · Under-replicated: %2</source>
        <translation>离线：%1 · 副本不足：%2</translation>
    </message>
    <message>
        <source>truncated</source>
        <translation>已截断</translation>
    </message>
    <message>
        <source>end lost</source>
        <translation>末尾丢失</translation>
    </message>
    <message>
        <source>ELR</source>
        <translation>ELR</translation>
    </message>
    <message>
        <source>ISR empty</source>
        <translation>ISR 为空</translation>
    </message>
    <message>
        <source>ELR %1</source>
        <translation>ELR %1</translation>
    </message>
</context>
<context>
    <name>ClusterEventText</name>
    <message>
        <source>%1 is out: its session ran out</source>
        <translation>%1 下线：会话超时</translation>
    </message>
    <message>
        <source>%1 ends its session</source>
        <translation>%1 结束会话</translation>
    </message>
    <message>
        <source>%1 is registered</source>
        <translation>%1 已注册</translation>
    </message>
    <message>
        <source>%1 asks to hand over its partitions</source>
        <translation>%1 请求移交自己的分区</translation>
    </message>
    <message>
        <source>%1 cannot register until its old session ends</source>
        <translation>%1 要等旧会话到期才能注册</translation>
    </message>
    <message>
        <source>%1 wins the race and is the controller</source>
        <translation>%1 抢注成功，成为 Controller</translation>
    </message>
    <message>
        <source>The cluster has no controller</source>
        <translation>集群没有 Controller</translation>
    </message>
    <message>
        <source>%1 leads %2, by an unclean election</source>
        <translation>%1 经 Unclean 选举成为 Leader：%2</translation>
    </message>
    <message>
        <source>%1 leads %2</source>
        <translation>%1 成为 Leader：%2</translation>
    </message>
    <message>
        <source>No leader for %1</source>
        <translation>没有 Leader：%1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>%1 joins the ISR of %2</source>
        <translation>%1 加入 ISR：%2</translation>
    </message>
    <message>
        <source>%1 leaves the ISR of %2</source>
        <translation>%1 退出 ISR：%2</translation>
    </message>
    <message>
        <source>%1 is now on brokers %2</source>
        <translation>%1 现位于 Broker %2</translation>
    </message>
    <message>
        <source>%1 starts to move to brokers %2</source>
        <translation>%1 开始迁往 Broker %2</translation>
    </message>
    <message>
        <source>Topic %1 is created with %2</source>
        <translation>主题 %1 已创建，有 %2</translation>
    </message>
    <message>
        <source>Topic %1 now has %2</source>
        <translation>主题 %1 现有 %2</translation>
    </message>
    <message>
        <source>Topic %1 is deleted</source>
        <translation>主题 %1 已删除</translation>
    </message>
    <message>
        <source>%1 truncates %2 from %3 to %4</source>
        <translation>%1 将 %2 从 %3 截断到 %4</translation>
    </message>
    <message>
        <source>%1 has lost %2, though acknowledged</source>
        <translation>%1 丢失 %2，尽管已经确认</translation>
    </message>
    <message>
        <source>%1 deletes %2 (%3), and starts at offset %4</source>
        <translation>%1 删除 %2（%3），起始偏移量变为 %4</translation>
    </message>
    <message>
        <source>%1 is compacted: %2 removed</source>
        <translation>%1 完成日志压缩：清除 %2</translation>
    </message>
    <message>
        <source>%1 is listed again</source>
        <translation>%1 重新出现在列表中</translation>
    </message>
    <message>
        <source>%1 is no longer listed</source>
        <translation>%1 已不在列表中</translation>
    </message>
    <message>
        <source>Topic %1 cannot be created: %2 is %3, with only %4 to hold the replicas</source>
        <translation>无法创建主题 %1：%2 为 %3，而可以存放副本的只有 %4</translation>
    </message>
    <message>
        <source>%1 loses another %2</source>
        <translation>%1 又丢失 %2</translation>
    </message>
    <message>
        <source>%1 has %2 again that had been lost</source>
        <translation>%1 找回了先前丢失的 %2</translation>
    </message>
    <message>
        <source>%1 starts to lose records: %2 acknowledges them, but no longer leads</source>
        <translation>%1 开始丢消息：%2 仍在确认，但已不是 Leader</translation>
    </message>
    <message>
        <source>%1 starts to lose records: under acks=0, %2 does not store them</source>
        <translation>%1 开始丢消息：acks=0 时，%2 没有存下它们</translation>
    </message>
    <message>
        <source>%1 enters the ELR of %2</source>
        <translation>%1 进入 ELR：%2</translation>
    </message>
    <message>
        <source>%1 leaves the ELR of %2</source>
        <translation>%1 退出 ELR：%2</translation>
    </message>
    <message>
        <source>%1 loses the end of %2: its log shrinks from %3 to %4</source>
        <translation>%1 丢失 %2 的末尾：日志从 %3 缩短到 %4</translation>
    </message>
    <message>
        <source>%1 starts to lose records: %2 takes new batches for retries</source>
        <translation>%1 开始丢失消息：%2 把新批次当成了重试</translation>
    </message>
</context>
<context>
    <name>ClusterLanes</name>
    <message>
        <source>%1: %2
from %3 to %4</source>
        <translation>%1：%2
从 %3 到 %4</translation>
    </message>
    <message>
        <source>B%1</source>
        <translation>B%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>B%1 is down</source>
        <translation>B%1 已停机</translation>
    </message>
    <message>
        <source>no leader</source>
        <translation>无 Leader</translation>
    </message>
    <message>
        <source>ISR %1</source>
        <translation>ISR %1</translation>
    </message>
    <message>
        <source>ELR %1</source>
        <translation>ELR %1</translation>
    </message>
</context>
<context>
    <name>ClusterNarration</name>
    <message>
        <source>All replicas are in sync. Followers fetch from their leader, and the high watermark (HW) is the lowest log end (LEO) in the ISR. Consumers read only below it.</source>
        <translation>所有副本都已同步。Follower 从 Leader 拉取消息，高水位（HW）就是 ISR 中最小的日志末端（LEO）。消费者只能读到高水位以下的消息。</translation>
    </message>
    <message>
        <source>Its session ends %1 after its last heartbeat (%2).</source>
        <translation>它的会话在最后一次心跳的 %1后到期（%2）。</translation>
    </message>
    <message>
        <source>the controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>ZooKeeper</source>
        <translation>ZooKeeper 服务</translation>
    </message>
    <message>
        <source>%1 is the controller and has fallen silent, so nobody can elect leaders.</source>
        <translation>%1 是 Controller，它一失联，就没有谁能选举 Leader 了。</translation>
    </message>
    <message>
        <source>%1 has restarted, but cannot register while its old process counts as alive.</source>
        <translation>%1 已重启，但只要旧进程仍被视为存活，它就无法注册。</translation>
    </message>
    <message>
        <source>%1 is frozen, and %2 cannot tell whether it will come back.</source>
        <translation>%1 已冻结，%2无法判断它还会不会恢复。</translation>
    </message>
    <message>
        <source>%1 is cut off, and %2 hears nothing from it.</source>
        <translation>%1 已断网，%2收不到它的心跳。</translation>
    </message>
    <message>
        <source>%1 is dead, but %2 cannot tell dead from slow.</source>
        <translation>%1 已宕机，%2却分不清它是宕机了还是只是慢。</translation>
    </message>
    <message>
        <source>Until then it stays in the ISR, so acks=all writes wait for it.</source>
        <translation>在此之前它仍在 ISR 中，所以 acks=all 的写入都要等它。</translation>
    </message>
    <message>
        <source>Until then it still leads %1, and acks=all writes wait for it.</source>
        <translation>在此之前它仍是 %1 的 Leader，acks=all 的写入都要等它。</translation>
    </message>
    <message>
        <source>Group %1 cannot commit.</source>
        <translation>消费者组 %1 无法提交。</translation>
    </message>
    <message>
        <source>%1 cannot hear the controller, so it does not know that it no longer leads %2. What it acknowledges under acks=1 will be lost, and consumers stay with it until they refresh their metadata (metadata.max.age.ms).</source>
        <translation>%1 收不到 Controller 的通知，不知道自己已不再是 %2 的 Leader。它在 acks=1 下确认的消息将会丢失，而消费者在刷新元数据之前仍会连着它（metadata.max.age.ms）。</translation>
    </message>
    <message>
        <source>There is no leader for %1. Only a member of the last ISR (broker %2) is sure to have every record.</source>
        <translation>%1 没有 Leader。只有最后留在 ISR 中的副本（Broker %2）才能保证拥有全部消息。</translation>
    </message>
    <message>
        <source>A replica outside it may not lead (unclean.leader.election.enable).</source>
        <translation>ISR 之外的副本不能当选 Leader（unclean.leader.election.enable）。</translation>
    </message>
    <message>
        <source>No other replica is up.</source>
        <translation>其他副本也都不在线。</translation>
    </message>
    <message>
        <source>The ISR of %1 has fewer than %2 replicas (min.insync.replicas). acks=all writes are refused, and the high watermark stands still.</source>
        <translation>%1 的 ISR 不足 %2 个副本（min.insync.replicas）。acks=all 的写入会被拒绝，高水位也不再推进。</translation>
    </message>
    <message>
        <source>%1 is alive, but cannot fetch %2, so the high watermark waits for it. The leader drops it from the ISR once it has been behind for %3 (replica.lag.time.max.ms), and checks twice in that time.</source>
        <translation>%1 还活着，却拉取不到 %2，高水位只能等它。它落后满 %3（replica.lag.time.max.ms），Leader 就会把它踢出 ISR；这段时间内 Leader 会检查两次。</translation>
    </message>
    <message>
        <source>There is a new leader for %1, but clients still wait for %2, whose connections stay open. They look for another only when a request times out (request.timeout.ms).</source>
        <translation>%1 已有新的 Leader，但 %2 的连接没有断开，客户端还在等它。只有请求超时后，客户端才会另找 Leader（request.timeout.ms）。</translation>
    </message>
    <message>
        <source>Topic %1 is compacted (cleanup.policy), so it refuses records without a key. Give %2 some keys on the Setup tab.</source>
        <translation>主题 %1 启用了日志压缩（cleanup.policy），所以会拒绝没有 key 的消息。请在“设置”页给 %2 设置一些 key。</translation>
    </message>
    <message>
        <source>Under the old rule even acks=all is not safe, as a follower cuts its log to a high watermark that may be out of date.</source>
        <translation>按旧规则，连 acks=all 也不安全，因为 Follower 会把日志截断到高水位，而这个高水位可能已经过时。</translation>
    </message>
    <message>
        <source>Only acks=all, with clean elections (unclean.leader.election.enable), prevents that.</source>
        <translation>只有使用 acks=all 并禁止 Unclean 选举（unclean.leader.election.enable），才能避免这种情况。</translation>
    </message>
    <message>
        <source>The new leader of %1 lacks %2 that had been acknowledged.</source>
        <translation>%1 的新 Leader 缺少已经确认过的 %2。</translation>
    </message>
    <message>
        <source>%1 cut its log of %2 from %3 to %4, its own high watermark, as Kafka did before 0.11. It fetches the rest again, if the leader has it.</source>
        <translation>%1 把 %2 的日志从 %3 截断到自己的高水位 %4，这是 Kafka 0.11 之前的做法。截掉的部分如果 Leader 还有，它会重新拉取。</translation>
    </message>
    <message>
        <source>A reassignment of %1 is under way. The new replicas copy the log from the leader, and the old ones go only when all the wanted ones are in the ISR.</source>
        <translation>%1 正在重新分配。新副本从 Leader 复制日志；等目标副本全部进入 ISR，旧副本才会被移除。</translation>
    </message>
    <message>
        <source>The reassignment is complete: %1 is on brokers %2. The first of them is its preferred leader.</source>
        <translation>重新分配已完成：%1 现位于 Broker %2，其中第一个是它的优先副本。</translation>
    </message>
    <message>
        <source>With no in-sync replica left, the controller has taken another (unclean.leader.election.enable): %1.</source>
        <translation>同步副本已一个不剩，Controller 只好另选副本（unclean.leader.election.enable）。%1。</translation>
    </message>
    <message>
        <source>The controller has chosen, from each ISR, the first in replica order: %1.</source>
        <translation>Controller 按副本顺序，从各分区的 ISR 中选出了第一个。%1。</translation>
    </message>
    <message>
        <source>%1 was the first to claim /controller in ZooKeeper.</source>
        <translation>%1 最先在 ZooKeeper 中抢注了 /controller。</translation>
    </message>
    <message>
        <source>%1 has read group %2 back from __consumer_offsets, which needs no rebalance.</source>
        <translation>%1 已从 __consumer_offsets 恢复消费者组 %2，这不需要再平衡。</translation>
    </message>
    <message>
        <source>%1 has caught up with the high watermark, and is back in the ISR.</source>
        <translation>%1 已追上高水位，重新回到 ISR。</translation>
    </message>
    <message>
        <source>%1 is out of sync (OSR), so the high watermark of %2 no longer waits for it. It rejoins the ISR when it has caught up.</source>
        <translation>%1 已不同步（OSR），所以 %2 的高水位不再等它。它追上之后会重新加入 ISR。</translation>
    </message>
    <message>
        <source>The preferred leader, the first in AR, does not lead %1.</source>
        <translation>%1 当前的 Leader 不是优先副本（AR 中的第一个）。</translation>
    </message>
    <message>
        <source>Only an election by hand will change that (auto.leader.rebalance.enable).</source>
        <translation>只有手动选举才能改变这一点（auto.leader.rebalance.enable）。</translation>
    </message>
    <message>
        <source>At %1 the controller restores it where a broker&apos;s imbalance is over %2% (leader.imbalance.per.broker.percentage).</source>
        <translation>到 %1，Controller 会为不均衡率超过 %2% 的 Broker 执行优先副本选举（leader.imbalance.per.broker.percentage）。</translation>
    </message>
    <message>
        <source>The controller restores it at %1 (leader.imbalance.check.interval.seconds).</source>
        <translation>Controller 会在 %1 执行优先副本选举（leader.imbalance.check.interval.seconds）。</translation>
    </message>
    <message>
        <source>No group gets a coordinator, so nobody reads. __consumer_offsets cannot be created, as it needs %1 replicas (offsets.topic.replication.factor) and the cluster has only %2.</source>
        <translation>所有消费者组都找不到协调器，所以无人消费。__consumer_offsets 需要 %1 个副本（offsets.topic.replication.factor），而集群只有 %2，因此无法创建。</translation>
    </message>
    <message>
        <source>%1. Its clients wait, and keep asking.</source>
        <translation>%1。它的客户端只能等待，并不断重试。</translation>
    </message>
    <message>
        <source>%1 has acknowledged %3 of %2 that its successor as leader never got. That is data lost: under acks=all it would have waited for its followers.</source>
        <translation>%1 确认了 %2 的 %3，接任的 Leader 却从未收到，这些数据就丢了。如果是 acks=all，它会先等 Follower。</translation>
    </message>
    <message>
        <source>%1 never stored %3 that it was sent for %2. Under acks=0 the producer does not hear of that, and sends nothing again.</source>
        <translation>发给 %1 的 %2 的 %3 没有被存下。acks=0 时生产者不会知道，也不会重发。</translation>
    </message>
    <message>
        <source>The reassignment of %1 is stuck while %2 is down. It ends only when all the wanted replicas are in the ISR.</source>
        <translation>只要 %2 没有恢复，%1 的副本迁移就会卡住。目标副本全部进入 ISR 后它才结束。</translation>
    </message>
    <message>
        <source>The cluster has %1 and no topic. Add a topic, then a producer and a group of consumers, from the Scenario menu.</source>
        <translation>集群有 %1，还没有主题。请从“场景”菜单先添加主题，再添加生产者和消费者组。</translation>
    </message>
    <message>
        <source>A power cut has taken what its logs were given in the last %1, as Kafka does not wait for the disk.</source>
        <translation>断电使它的日志丢失了最后 %1内写入的内容，因为 Kafka 不等待落盘。</translation>
    </message>
    <message>
        <source>There is no leader for %1.</source>
        <translation>%1 没有 Leader。</translation>
    </message>
    <message>
        <source>%1 is up, but was not stopped cleanly, so it may have lost the end of its log.</source>
        <translation>%1 已启动，但上次并非正常关闭，可能丢失了日志的末尾。</translation>
    </message>
    <message>
        <source>%1 is up, but is not eligible, so it may lack committed records.</source>
        <translation>%1 已启动，但不在 ELR 中，可能缺少已提交的消息。</translation>
    </message>
    <message>
        <source>So broker %1 still has every committed record of %2, and stays eligible to lead it (ELR).</source>
        <translation>因此 Broker %1 仍拥有 %2 全部已提交的消息，保有成为其 Leader 的资格（ELR）。</translation>
    </message>
    <message>
        <source>%1 lost the end of that log in a power cut at %2.</source>
        <translation>%1 在 %2的断电中丢失了该日志的末尾。</translation>
    </message>
    <message>
        <source>With acks=all and a min.insync.replicas of 2, the controller waits for an eligible replica instead, and one power cut loses nothing.</source>
        <translation>若 acks=all 且 min.insync.replicas 为 2，Controller 会改为等待合格副本，一次断电就不会丢失任何消息。</translation>
    </message>
    <message>
        <source>Kafka 3.9 trusts a member of the ISR whatever has happened to it, so even acks=all is not safe.</source>
        <translation>Kafka 3.9 无条件信任 ISR 中的成员，不管它经历过什么，所以即使 acks=all 也不安全。</translation>
    </message>
    <message>
        <source>With the ISR empty, the controller has chosen an eligible leader replica (ELR), which has every committed record: %1.</source>
        <translation>ISR 为空，Controller 选出了一个合格 Leader 副本（ELR），它拥有全部已提交的消息：%1。</translation>
    </message>
    <message>
        <source>With the ISR and the ELR both empty, the controller has taken the last leader back, whatever it may have lost: %1.</source>
        <translation>ISR 和 ELR 都为空，Controller 重新选了上一任 Leader，不论它丢失了什么：%1。</translation>
    </message>
    <message>
        <source>The first replica to return will be elected, whatever it lacks (unclean.leader.election.enable).</source>
        <translation>最先恢复的副本将会当选，不论它缺少什么（unclean.leader.election.enable）。</translation>
    </message>
    <message>
        <source>There is no leader for %1. The controller waits for a member of the last ISR (broker %2). It cannot know that %3 has lost the end of its log.</source>
        <translation>%1 没有 Leader。Controller 在等最后一个 ISR 的成员（Broker %2），它无从得知 %3 已丢失日志的末尾。</translation>
    </message>
    <message>
        <source>The ISR and the ELR of %1 are both empty, so no replica is sure to have every record. The last leader, %2, will be elected when it returns, even without unclean.leader.election.enable.</source>
        <translation>%1 的 ISR 和 ELR 都为空，没有哪个副本一定拥有全部消息。上一任 Leader %2 一旦恢复就会当选，即使没有开启 unclean.leader.election.enable。</translation>
    </message>
    <message>
        <source>The ISR of %1 is empty, and the controller waits for an eligible leader replica (ELR: broker %2).</source>
        <translation>%1 的 ISR 为空，Controller 在等待合格 Leader 副本（ELR：Broker %2）。</translation>
    </message>
    <message>
        <source>%1 has lost the end of its log, and will leave the ELR when it returns.</source>
        <translation>%1 已丢失日志的末尾，恢复后会被移出 ELR。</translation>
    </message>
    <message>
        <source>Such a replica has every committed record.</source>
        <translation>这样的副本拥有全部已提交的消息。</translation>
    </message>
    <message>
        <source>The partition has no other replica.</source>
        <translation>该分区没有其他副本。</translation>
    </message>
    <message>
        <source>%1 asked the leader of %2 where their last common epoch ends, and cut its log from %3 to %4. The leader does not have those records.</source>
        <translation>%1 向 %2 的 Leader 询问双方最后一个共同 Epoch 在哪里结束，并把日志从 %3 截断到 %4。Leader 上没有这些消息。</translation>
    </message>
    <message>
        <source>%1 has acknowledged %3 of %2 without storing anything. The transaction coordinator had lost a producer&apos;s epoch and gave it out again, so new batches look like retries.</source>
        <translation>%1 确认了 %2 的 %3，却没有保存。事务协调器丢失了某个生产者的 Epoch，又把它重复分配了一次，所以新批次看起来像是重试。</translation>
    </message>
</context>
<context>
    <name>ClusterProbe</name>
    <message>
        <source>The cluster has more than the limit of %1 partitions. Choose some topics.</source>
        <translation>集群的分区数超过了上限 %1。请只选择部分主题。</translation>
    </message>
    <message>
        <source>There is no topic %1, or no right to describe it.</source>
        <translation>主题 %1 不存在，或没有它的 Describe 权限。</translation>
    </message>
    <message>
        <source>the log of</source>
        <translation>以下分区的日志</translation>
    </message>
    <message>
        <source>This user lacks the right (Describe) to see %1 %2.</source>
        <translation>该用户缺少 Describe 权限，无法查看%1：%2。</translation>
    </message>
    <message>
        <source>The cluster cannot be asked for %1 %2.</source>
        <translation>无法向该集群查询%1：%2。</translation>
    </message>
    <message>
        <source>Stale: there is no answer about %1 %2 (%3).</source>
        <translation>数据已过时，查询%1未获响应：%2（%3）。</translation>
    </message>
    <message>
        <source>the list of</source>
        <translation>以下列表</translation>
    </message>
    <message>
        <source>groups</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Not shown: group %1, which seems to use group.protocol=consumer (KIP-848). librdkafka %2 cannot see its members; 2.10 and later can.</source>
        <translation>未显示消费者组 %1：它似乎使用 group.protocol=consumer（KIP-848）。librdkafka %2 看不到它的成员，2.10 及以上版本可以。</translation>
    </message>
    <message>
        <source>the members of</source>
        <translation>以下消费者组的成员</translation>
    </message>
    <message>
        <source>the commits of</source>
        <translation>以下消费者组提交的偏移量</translation>
    </message>
    <message>
        <source>The cluster has more than the limit of %1 groups. Choose some by their names.</source>
        <translation>集群的消费者组超过了 %1 个的上限。请按名称选择其中一些。</translation>
    </message>
    <message>
        <source>Stale: the offsets and the lag of %1 are as they were last seen.</source>
        <translation>数据已过时：%1 的偏移量和积压 仍是上次看到的值。</translation>
    </message>
    <message>
        <source>Not shown: share groups, which librdkafka cannot see. The cluster has had some, as it has %1; kafka-share-groups lists them.</source>
        <translation>未显示共享组，因为 librdkafka 看不到它们。集群中存在 %1，说明有过共享组；可用 kafka-share-groups 列出。</translation>
    </message>
    <message>
        <source>There is no consumer group %1.</source>
        <translation>没有消费者组 %1。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>standard output cannot be written</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>%1 (see --help)</source>
        <translation>%1（参见 --help）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected before the command (see --help)</source>
        <translation>命令之前不应出现“%1”（参见 --help）</translation>
    </message>
    <message>
        <source>there is no command or file &quot;%1&quot;. Did you mean %2?</source>
        <translation>没有名为“%1”的命令或文件。是否想输入 %2？</translation>
    </message>
    <message>
        <source>the window needs a display, and there is none; the commands in --help work without one</source>
        <translation>窗口需要图形显示环境，但当前没有；--help 中列出的命令不需要它</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>assign needs --topics and --consumers, or --jsonl</source>
        <translation>assign 需要 --topics 和 --consumers，或者 --jsonl</translation>
    </message>
    <message>
        <source>--subscribe takes a consumer and its topics, as in C0=first,second, not &quot;%1&quot;</source>
        <translation>--subscribe 应为消费者及其主题，例如 C0=first,second，而不是“%1”</translation>
    </message>
    <message>
        <source>assumed: %1</source>
        <translation>假定：%1</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source> (moved %1, revoked %2)</source>
        <translation>（迁移 %1，撤销 %2）</translation>
    </message>
    <message>
        <source>--chart is required (see --help)</source>
        <translation>必须指定 --chart（参见 --help）</translation>
    </message>
    <message>
        <source>a step&apos;s own chart is drawn as the lesson has it; with these options, give --chart too</source>
        <translation>步骤自带的图表按课程的设定绘制；使用这些选项时请同时给出 --chart</translation>
    </message>
</context>
<context>
    <name>CompareChart</name>
    <message>
        <source>group %1</source>
        <translation>消费者组 %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>时刻 %1</translation>
    </message>
    <message>
        <source>the assignors alone, with members sorted as text, as in Kafka</source>
        <translation>只运行分配器，成员像在 Kafka 中一样按字典序排列</translation>
    </message>
    <message>
        <source>nobody reads it</source>
        <translation>无人消费</translation>
    </message>
    <message>
        <source>the share of the partitions that nobody reads</source>
        <translation>无人消费的分区占比</translation>
    </message>
    <message>
        <source>taken from a member that is still there</source>
        <translation>从仍在组内的成员手中移走</translation>
    </message>
    <message>
        <source>1 topic</source>
        <translation>1 个主题</translation>
    </message>
    <message>
        <source>%1 topics</source>
        <translation>%1 个主题</translation>
    </message>
    <message>
        <source>Skew as the topics are added one by one</source>
        <translation>逐个增加主题时的倾斜</translation>
    </message>
    <message>
        <source>range takes each topic alone, so every remainder goes to the same first members</source>
        <translation>range 对每个主题单独分配，所以余下的分区总是落到排在前面的同几个成员头上</translation>
    </message>
    <message>
        <source>range (left)</source>
        <translation>range（左）</translation>
    </message>
    <message>
        <source>roundrobin (right)</source>
        <translation>roundrobin（右）</translation>
    </message>
</context>
<context>
    <name>CompareDiagram</name>
    <message>
        <source>Moved: partitions with a new owner. Revoked: those that the surviving members gave up. Skew: the highest load less the lowest.</source>
        <translation>迁移：换了消费者的分区。撤销：留下的成员放弃的分区。倾斜：最高负载减最低负载。</translation>
    </message>
    <message>
        <source>Unread: partition-seconds since %1.</source>
        <translation>无人消费：自 %1 起累计的分区·秒。</translation>
    </message>
    <message>
        <source>Members&apos; loads before</source>
        <translation>之前的成员负载</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Members&apos; loads after</source>
        <translation>之后的成员负载</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Members&apos; loads</source>
        <translation>成员负载</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Readers to %1</source>
        <translation>消费者（至 %1）</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>各 %1 个</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Red: unread, to %1</source>
        <translation>红色：无人消费（至 %1）</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>谁在消费</translation>
    </message>
    <message>
        <source>no owners</source>
        <translation>无归属</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>%1 joins</source>
        <translation>%1 加入</translation>
    </message>
    <message>
        <source>%1 leaves</source>
        <translation>%1 离开</translation>
    </message>
    <message>
        <source>%1 is killed</source>
        <translation>%1 被杀死</translation>
    </message>
    <message>
        <source>%1 times out</source>
        <translation>%1 超时</translation>
    </message>
    <message>
        <source>%1 polls too late</source>
        <translation>%1 poll 超时</translation>
    </message>
</context>
<context>
    <name>ComparisonReport</name>
    <message>
        <source>%1 (group %2, from %3 to %4)</source>
        <translation>%1（消费者组 %2，从 %3 到 %4）</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>无人消费</translation>
    </message>
    <message>
        <source>Peak lag</source>
        <translation>积压峰值</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>全程</translation>
    </message>
    <message>
        <source>Unread: partition-seconds. Recovery: the longest gap with a partition unread. Unprocessed: the peak of lag by position. Longest wait: until processed, or in a share group acknowledged.</source>
        <translation>无人消费：分区·秒。恢复用时：分区消费中断的最长一段时间。未处理：按消费位置计的积压峰值。最长等待：消息等到被处理（共享组里是被确认）的最长时间。</translation>
    </message>
</context>
<context>
    <name>ConfigParser</name>
    <message>
        <source>a setting</source>
        <translation>配置项</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 重复出现</translation>
    </message>
    <message>
        <source>%1 is not modelled, and has no effect</source>
        <translation>实验台未模拟 %1，它不起作用</translation>
    </message>
    <message>
        <source>heartbeat.interval.ms must be lower than session.timeout.ms</source>
        <translation>heartbeat.interval.ms 必须小于 session.timeout.ms</translation>
    </message>
    <message>
        <source>enable.idempotence needs acks=all, retries above 0, and max.in.flight.requests.per.connection of at most 5</source>
        <translation>enable.idempotence 要求 acks=all、retries 大于 0，且 max.in.flight.requests.per.connection 不超过 5</translation>
    </message>
    <message>
        <source>delivery.timeout.ms must be at least linger.ms + request.timeout.ms</source>
        <translation>delivery.timeout.ms 不能小于 linger.ms + request.timeout.ms</translation>
    </message>
    <message>
        <source>the brokers have no assignor &quot;%1&quot;, only uniform and range</source>
        <translation>Broker 上没有分配器“%1”，只有 uniform 和 range</translation>
    </message>
    <message>
        <source>%1 has no effect under group.protocol consumer, which goes by %2</source>
        <translation>group.protocol 为 consumer 时 %1 不起作用，此时以 %2 为准</translation>
    </message>
    <message>
        <source>there is no strategy &quot;%1&quot;. %2</source>
        <translation>没有策略“%1”。%2</translation>
    </message>
    <message>
        <source>%1 runs on the broker; set group.protocol to consumer, and group.remote.assignor to %2</source>
        <translation>%1 在 Broker 上运行；请把 group.protocol 设为 consumer，并把 group.remote.assignor 设为 %2</translation>
    </message>
    <message>
        <source>%1 needs at least one strategy</source>
        <translation>%1 至少需要一种策略</translation>
    </message>
    <message>
        <source>inside braces, several strategies need brackets, as in [range, sticky]</source>
        <translation>在花括号内，多种策略要用方括号括起来，例如 [range, sticky]</translation>
    </message>
    <message>
        <source>inside braces, both policies need brackets, as in [compact, delete]</source>
        <translation>在花括号内，两种清理策略要用方括号括起来，例如 [compact, delete]</translation>
    </message>
    <message>
        <source>%1 is a setting of the cluster; a topic&apos;s own is %2</source>
        <translation>%1 是集群的配置项；主题自己的配置项是 %2</translation>
    </message>
    <message>
        <source>the cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>a topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>a producer</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>a consumer</source>
        <translation>消费者</translation>
    </message>
    <message>
        <source>%1 is a setting of %2, not of %3. %4</source>
        <translation>%1 是%2的配置项，不是%3的。%4</translation>
    </message>
    <message>
        <source>Kafka has no setting &quot;%1&quot; for %2. %3</source>
        <translation>Kafka 的%2没有配置项“%1”。%3</translation>
    </message>
    <message>
        <source>a consumer of Kafka %1 does not start with %2 under group.protocol consumer; take that setting away, which an action does with null</source>
        <translation>group.protocol 为 consumer 时，Kafka %1 的消费者带着 %2 无法启动；请去掉该配置，在操作中可将其设为 null</translation>
    </message>
    <message>
        <source>a producer of Kafka %1 does not start with max.in.flight.requests.per.connection above 5, unless enable.idempotence is false</source>
        <translation>max.in.flight.requests.per.connection 大于 5 时，Kafka %1 的生产者无法启动，除非 enable.idempotence 为 false</translation>
    </message>
    <message>
        <source>a member of a share group does not start with %1; put %2 into the group&apos;s group-config instead</source>
        <translation>共享组的成员带着 %1 无法启动；请改在该组的 group-config 中设置 %2</translation>
    </message>
    <message>
        <source>a member of a share group does not start with %1; take that setting away</source>
        <translation>共享组的成员带着 %1 无法启动；请去掉该配置</translation>
    </message>
    <message>
        <source>%1 takes by_duration only under Kafka %2</source>
        <translation>%1 仅在 Kafka %2 下接受 by_duration</translation>
    </message>
    <message>
        <source>by_duration needs a duration in the form of ISO 8601, as in by_duration:PT1H or by_duration:P7D</source>
        <translation>by_duration 需要 ISO 8601 格式的时长，例如 by_duration:PT1H 或 by_duration:P7D</translation>
    </message>
    <message>
        <source>%1 is a setting of the cluster; a group&apos;s own is %2</source>
        <translation>%1 是集群的配置；组自己的配置是 %2</translation>
    </message>
    <message>
        <source>a group&apos;s group-config</source>
        <translation>组的 group-config</translation>
    </message>
    <message>
        <source>%1 keeps its default, as its value is not understood: %2</source>
        <translation>%1 的值无法识别，仍使用默认值：%2</translation>
    </message>
</context>
<context>
    <name>ConsoleLines</name>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>被杀死</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>已出错</translation>
    </message>
    <message>
        <source>assigned %1</source>
        <translation>分到 %1</translation>
    </message>
    <message>
        <source>revoked %1</source>
        <translation>交出 %1</translation>
    </message>
    <message>
        <source>lost %1</source>
        <translation>失去 %1</translation>
    </message>
    <message>
        <source>lines left out</source>
        <translation>中间省略</translation>
    </message>
</context>
<context>
    <name>CostNarration</name>
    <message>
        <source>So far the group has processed %1 again.</source>
        <translation>到目前为止，这个组重复处理了 %1。</translation>
    </message>
    <message>
        <source>The group has skipped %1.</source>
        <translation>这个组漏掉了 %1。</translation>
    </message>
    <message>
        <source>A real consumer does not say why; look at its auto.offset.reset.</source>
        <translation>真实消费者不会说明原因，请检查它的 auto.offset.reset。</translation>
    </message>
    <message>
        <source>%1 dropped out at %2, and was back %3 later, before it was missed.</source>
        <translation>%1 在 %2 出故障，%3 后就回来了，还没来得及被发现。</translation>
    </message>
    <message>
        <source>%1 dropped out at %2, and it took %3 until one of its partitions was read again.</source>
        <translation>%1 在 %2 出故障，过了 %3，它的分区才重新有人消费。</translation>
    </message>
    <message>
        <source>%1 dropped out at %2, and it took %3 until the group was stable again.</source>
        <translation>%1 在 %2 出故障，过了 %3，消费者组才恢复稳定。</translation>
    </message>
    <message>
        <source>%1 dropped out at %2, and it took %3 until its partitions had leaders again.</source>
        <translation>%1 在 %2 出故障，过了 %3，它的分区才重新有了 Leader。</translation>
    </message>
    <message>
        <source>It cost no acknowledged record.</source>
        <translation>已确认的消息一条也没丢。</translation>
    </message>
    <message>
        <source>Processed again because of it: %1.</source>
        <translation>因此重复处理了 %1。</translation>
    </message>
    <message>
        <source>Processed again in the whole run: %1.</source>
        <translation>整个运行中共重复处理了 %1。</translation>
    </message>
    <message>
        <source>At %1 its commits were set to later offsets.</source>
        <translation>%1 时它的偏移量被重置到了更靠后的位置。</translation>
    </message>
    <message>
        <source>It commits before it processes, so a consumer that dies takes the rest of its batch along.</source>
        <translation>它先提交后处理，消费者一旦崩溃，手上那批还没处理的消息就漏掉了。</translation>
    </message>
    <message>
        <source>When it read %1 at %2, some had been removed from the log.</source>
        <translation>它在 %2 读 %1 时，有些消息已经从日志里清除了。</translation>
    </message>
    <message>
        <source>It cost %1 that the producer believed to be written.</source>
        <translation>生产者以为已写入的消息丢了 %1。</translation>
    </message>
    <message>
        <source>So far no record has been processed again.</source>
        <translation>到目前为止没有消息被重复处理。</translation>
    </message>
    <message>
        <source>At %1 it had no commit for %2, so %3 chose where to start.</source>
        <translation>%1 时它在 %2 上还没有提交过偏移量，起点由 %3 决定。</translation>
    </message>
    <message>
        <source>At %1 its offset in %2 was no longer in the log, so %3 chose where to go on.</source>
        <translation>%1 时它在 %2 上的偏移量已不在日志范围内，从哪里继续由 %3 决定。</translation>
    </message>
    <message>
        <source>At %1 it passed over a poison record in %2 (on-error: skip).</source>
        <translation>它在 %1跳过了 %2 中的一条毒消息（on-error: skip）。</translation>
    </message>
    <message>
        <source>The group has processed %1 of aborted transactions, which read_committed would have kept from it (isolation.level).</source>
        <translation>这个组处理了已中止事务中的 %1；若使用 read_committed 就不会读到（isolation.level）。</translation>
    </message>
    <message>
        <source>A reader of the group&apos;s output gets %1 more than it should.</source>
        <translation>读取这个组的输出会多得到 %1。</translation>
    </message>
    <message>
        <source>Some input was processed again, yet a read_committed reader of the output has got no record twice.</source>
        <translation>有些输入被重复处理了，但用 read_committed 读取输出，没有一条消息是重复的。</translation>
    </message>
    <message>
        <source>The group&apos;s commit is past %1 for which there is no output.</source>
        <translation>在这个组已提交的偏移量之前，有 %1没有对应的输出。</translation>
    </message>
    <message>
        <source>%1 is in the group, and writes none.</source>
        <translation>组里的 %1 不写输出。</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>there is no file or lesson &quot;%1&quot;. Did you mean %2?</source>
        <translation>没有名为“%1”的文件或课程。你是指 %2 吗？</translation>
    </message>
</context>
<context>
    <name>DataPathChart</name>
    <message>
        <source>How bytes pass through a broker</source>
        <translation>字节如何流经 Broker</translation>
    </message>
</context>
<context>
    <name>DataPathDiagram</name>
    <message>
        <source>An illustration: the lab simulates no disk or kernel, and only the byte counts come from this run. DMA: a device copies, not the CPU.</source>
        <translation>仅为示意：实验台不模拟磁盘和内核，只有字节数来自本次运行。DMA：由设备而不是 CPU 拷贝。</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用程序</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>A write: sequential append</source>
        <translation>写入：顺序追加</translation>
    </message>
    <message>
        <source>%1 appended by leaders</source>
        <translation>Leader 已追加 %1</translation>
    </message>
    <message>
        <source>Batches go to the end of the active segment, into the page cache. The kernel writes them to disk later, in order.</source>
        <translation>批次追加到活跃日志段的末尾，先进入页缓存，稍后再由内核按顺序写入磁盘。</translation>
    </message>
    <message>
        <source>Network card</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Socket buffer</source>
        <translation>Socket 缓冲区</translation>
    </message>
    <message>
        <source>Broker: gives the offsets</source>
        <translation>Broker：分配偏移量</translation>
    </message>
    <message>
        <source>Page cache</source>
        <translation>页缓存</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>DMA</source>
        <translation>DMA</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>DMA, later</source>
        <translation>DMA，稍后</translation>
    </message>
    <message>
        <source>Kafka&apos;s read: zero copy</source>
        <translation>Kafka 的读取：零拷贝</translation>
    </message>
    <message>
        <source>%1 sent, none copied by the CPU</source>
        <translation>已发送 %1，无需 CPU 拷贝</translation>
    </message>
    <message>
        <source>%1 to consumers and %2 to followers. Recent records are still in the page cache. TLS rules this path out.</source>
        <translation>%1 发给消费者，%2 发给 Follower。最近的消息仍在页缓存中。启用 TLS 后无法走这条路径。</translation>
    </message>
    <message>
        <source>Broker: only calls sendfile()</source>
        <translation>Broker：只调用 sendfile()</translation>
    </message>
    <message>
        <source>An ordinary read: four copies</source>
        <translation>普通读取：四次拷贝</translation>
    </message>
    <message>
        <source>The CPU would copy %1</source>
        <translation>CPU 需要拷贝 %1</translation>
    </message>
    <message>
        <source>With read() and send(), the same bytes go up into the application and down again.</source>
        <translation>使用 read() 和 send() 时，同样的字节要先拷贝到应用程序，再拷贝回内核。</translation>
    </message>
    <message>
        <source>The application&apos;s buffer</source>
        <translation>应用程序缓冲区</translation>
    </message>
    <message>
        <source>① DMA, if old</source>
        <translation>① DMA（旧数据）</translation>
    </message>
    <message>
        <source>② DMA</source>
        <translation>② DMA</translation>
    </message>
    <message>
        <source>② CPU</source>
        <translation>② CPU</translation>
    </message>
    <message>
        <source>③ CPU</source>
        <translation>③ CPU</translation>
    </message>
    <message>
        <source>④ DMA</source>
        <translation>④ DMA</translation>
    </message>
    <message>
        <source>App</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>硬件</translation>
    </message>
</context>
<context>
    <name>Declarations</name>
    <message>
        <source>there is no topic &quot;%1&quot;</source>
        <translation>没有主题“%1”</translation>
    </message>
    <message>
        <source>there is no group &quot;%1&quot;</source>
        <translation>没有消费者组“%1”</translation>
    </message>
    <message>
        <source>there is no client or broker &quot;%1&quot;</source>
        <translation>没有名为“%1”的客户端或 Broker</translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>EventStory</name>
    <message>
        <source>        … %1 more events like those above, until %2</source>
        <translation>        … 另有 %1 个同类事件，持续到 %2</translation>
    </message>
</context>
<context>
    <name>EventText</name>
    <message>
        <source>%1 killed</source>
        <translation>杀死 %1</translation>
    </message>
    <message>
        <source>%1 told to close</source>
        <translation>通知 %1 关闭</translation>
    </message>
    <message>
        <source>%1 frozen</source>
        <translation>冻结 %1</translation>
    </message>
    <message>
        <source>%1 thawed</source>
        <translation>解冻 %1</translation>
    </message>
    <message>
        <source>%1 started</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>%1 cut off</source>
        <translation>断开 %1 的网络</translation>
    </message>
    <message>
        <source>%1 reconnected</source>
        <translation>恢复 %1 的网络</translation>
    </message>
    <message>
        <source>%1 cut from %2</source>
        <translation>断开 %1 与 %2 的连接</translation>
    </message>
    <message>
        <source>%1 reconnected to %2</source>
        <translation>恢复 %1 与 %2 的连接</translation>
    </message>
    <message>
        <source>%1 sends %2</source>
        <translation>%1 发送 %2</translation>
    </message>
    <message>
        <source>%1 records/s</source>
        <translation>每秒 %1 条</translation>
    </message>
    <message>
        <source>%1 a record</source>
        <translation>每条 %1</translation>
    </message>
    <message>
        <source>topic %1</source>
        <translation>主题 %1</translation>
    </message>
    <message>
        <source>%1 set to %2</source>
        <translation>%1 调整为：%2</translation>
    </message>
    <message>
        <source>%1 reassigned to %2</source>
        <translation>将 %1 重新分配到 %2</translation>
    </message>
    <message>
        <source>preferred leaders elected</source>
        <translation>优先副本选举</translation>
    </message>
    <message>
        <source>earliest</source>
        <translation>earliest</translation>
    </message>
    <message>
        <source>latest</source>
        <translation>latest</translation>
    </message>
    <message>
        <source>offsets of %1 reset to %2</source>
        <translation>将 %1 的偏移量重置为 %2</translation>
    </message>
    <message>
        <source>%1 given to %2</source>
        <translation>将 %1 分给 %2</translation>
    </message>
    <message>
        <source>a topic can only grow</source>
        <translation>主题的分区只能增加</translation>
    </message>
    <message>
        <source>the group still has members</source>
        <translation>组内还有成员</translation>
    </message>
    <message>
        <source>no controller answers</source>
        <translation>没有 Controller 应答</translation>
    </message>
    <message>
        <source>there is no such partition for it</source>
        <translation>没有对应的分区</translation>
    </message>
    <message>
        <source>%1 is not running</source>
        <translation>%1 未在运行</translation>
    </message>
    <message>
        <source>%1 is already running</source>
        <translation>%1 已在运行</translation>
    </message>
    <message>
        <source>%1 is already frozen</source>
        <translation>%1 已经冻结</translation>
    </message>
    <message>
        <source>%1 is not frozen</source>
        <translation>%1 并未冻结</translation>
    </message>
    <message>
        <source>the strategy of %1 is not manual</source>
        <translation>%1 的策略不是 manual</translation>
    </message>
    <message>
        <source>Not done, as %1: “%2”</source>
        <translation>未执行“%2”：%1</translation>
    </message>
    <message>
        <source>%1 has exited with an error</source>
        <translation>%1 出错退出</translation>
    </message>
    <message>
        <source>%1 has disconnected</source>
        <translation>%1 已断开连接</translation>
    </message>
    <message>
        <source>%1 has closed</source>
        <translation>%1 已关闭</translation>
    </message>
    <message>
        <source>%1 changes state</source>
        <translation>%1 状态改变</translation>
    </message>
    <message>
        <source>Group %1 is in a rebalance (%2)</source>
        <translation>消费者组 %1 正在再平衡（%2）</translation>
    </message>
    <message>
        <source>Group %1 starts a rebalance</source>
        <translation>消费者组 %1 开始再平衡</translation>
    </message>
    <message>
        <source>Generation %1 of %2: %3, %4</source>
        <translation>%2 第 %1 代：%3，%4</translation>
    </message>
    <message>
        <source>Group %1 is stable</source>
        <translation>消费者组 %1 已稳定</translation>
    </message>
    <message>
        <source>Group %1 is empty</source>
        <translation>消费者组 %1 已无成员</translation>
    </message>
    <message>
        <source>Epoch %1 of %2: it needs a new target</source>
        <translation>%2 Epoch %1：需要新的目标分配</translation>
    </message>
    <message>
        <source>Epoch %1 of %2: members move to the %3 target</source>
        <translation>%2 Epoch %1：成员向 %3 的目标分配过渡</translation>
    </message>
    <message>
        <source>Group %1 is deleted</source>
        <translation>消费者组 %1 已删除</translation>
    </message>
    <message>
        <source>%1 joins group %2</source>
        <translation>%1 加入组 %2</translation>
    </message>
    <message>
        <source>%1 removed: its session ran out</source>
        <translation>%1 被移除：会话超时</translation>
    </message>
    <message>
        <source>%1 leaves: too long since poll()</source>
        <translation>%1 离开：太久没有调用 poll()</translation>
    </message>
    <message>
        <source>%1 removed: it missed the rebalance</source>
        <translation>%1 被移除：错过了再平衡</translation>
    </message>
    <message>
        <source>%1 is no longer in group %2</source>
        <translation>%1 已不在消费者组 %2 中</translation>
    </message>
    <message>
        <source>%1 leaves group %2</source>
        <translation>%1 离开组 %2</translation>
    </message>
    <message>
        <source>%1 gets nothing new</source>
        <translation>%1 没有分到新分区</translation>
    </message>
    <message>
        <source>%1 gets %2</source>
        <translation>%1 分到 %2</translation>
    </message>
    <message>
        <source>%1 gives up %2</source>
        <translation>%1 放弃 %2</translation>
    </message>
    <message>
        <source>%1 has lost %2</source>
        <translation>%1 已失去 %2</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 commits %2</source>
        <translation>%1 提交 %2</translation>
    </message>
    <message>
        <source>The reset commits %1</source>
        <translation>重置操作提交 %1</translation>
    </message>
    <message>
        <source>Commits of %1 expire: %2</source>
        <translation>%1 提交的偏移量过期：%2</translation>
    </message>
    <message>
        <source>Commits of %1 are deleted: %2</source>
        <translation>%1 提交的偏移量被删除：%2</translation>
    </message>
    <message>
        <source>%1 gets the error %2</source>
        <translation>%1 收到错误 %2</translation>
    </message>
    <message>
        <source>too few brokers are alive for the topic&apos;s replication factor</source>
        <translation>存活的 Broker 数少于该主题的副本因子</translation>
    </message>
    <message>
        <source>the replicas must be different brokers that exist, and in ZooKeeper mode new ones must be alive</source>
        <translation>副本必须位于实际存在且互不相同的 Broker 上，ZooKeeper 模式下新副本所在的 Broker 还必须存活</translation>
    </message>
    <message>
        <source>a partition has no leader that answers</source>
        <translation>有分区没有能应答的 Leader</translation>
    </message>
    <message>
        <source>the group has no coordinator that can serve it</source>
        <translation>该组没有可用的协调器</translation>
    </message>
    <message>
        <source>no broker answers</source>
        <translation>没有 Broker 应答</translation>
    </message>
    <message>
        <source>the answer is %1</source>
        <translation>返回了 %1</translation>
    </message>
    <message>
        <source>No answer came, so it may or may not be done: “%1”</source>
        <translation>没有收到应答，无法确定是否已执行：“%1”</translation>
    </message>
    <message>
        <source>%1 loses power</source>
        <translation>%1 断电</translation>
    </message>
    <message>
        <source>%1 sends poison: %2</source>
        <translation>%1 发送毒消息：%2</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>去掉 %1</translation>
    </message>
    <message>
        <source>rolling restart of %1</source>
        <translation>滚动重启 %1</translation>
    </message>
    <message>
        <source>rolling restart of %1 with %2</source>
        <translation>滚动重启 %1，%2</translation>
    </message>
    <message>
        <source>%1 is restarted by its supervisor</source>
        <translation>%1 被守护进程重启</translation>
    </message>
    <message>
        <source>Epoch %1 of %2: %3</source>
        <translation>%2 Epoch %1：%3</translation>
    </message>
    <message>
        <source>Group %1 turns classic again</source>
        <translation>消费者组 %1 转回经典协议</translation>
    </message>
    <message>
        <source>Group %1 converts to KIP-848</source>
        <translation>消费者组 %1 转换为 KIP-848</translation>
    </message>
    <message>
        <source>%1 fails on offset %3 of %2</source>
        <translation>%1 处理 %2 的偏移量 %3 失败</translation>
    </message>
    <message>
        <source>%1 fails on offset %3 of %2, and skips it</source>
        <translation>%1 处理 %2 的偏移量 %3 失败，将其跳过</translation>
    </message>
    <message>
        <source>%1 fails on offset %3 of %2, and releases it</source>
        <translation>%1 处理 %2 的偏移量 %3 失败，将其释放</translation>
    </message>
    <message>
        <source>%1 fails on offset %3 of %2, and rejects it</source>
        <translation>%1 处理 %2 的偏移量 %3 失败，将其拒绝</translation>
    </message>
    <message>
        <source>%1 releases %2</source>
        <translation>%1 释放 %2</translation>
    </message>
    <message>
        <source>%1 rejects %2</source>
        <translation>%1 拒绝 %2</translation>
    </message>
    <message>
        <source>The lock of %1 on %2 runs out</source>
        <translation>%1 对 %2 的锁到期</translation>
    </message>
    <message>
        <source>%1: archived after delivery %2</source>
        <translation>%1：第 %2 次投递后归档</translation>
    </message>
    <message>
        <source>%1: available after delivery %2</source>
        <translation>%1：第 %2 次投递后恢复可用</translation>
    </message>
    <message>
        <source>%1 disconnects, which ends its lock on %2</source>
        <translation>%1 断开连接，它对 %2 的锁随之解除</translation>
    </message>
    <message>
        <source>%1 told to commit</source>
        <translation>让 %1 提交</translation>
    </message>
    <message>
        <source>%1 told to abort</source>
        <translation>让 %1 中止</translation>
    </message>
    <message>
        <source>%1 has no transactional.id</source>
        <translation>%1 没有 transactional.id</translation>
    </message>
    <message>
        <source>A transaction&apos;s marker commits %1</source>
        <translation>事务标记使提交生效：%1</translation>
    </message>
    <message>
        <source>The transaction of %1 times out, and is aborted</source>
        <translation>%1 的事务超时，被中止</translation>
    </message>
    <message>
        <source>The transaction of %1 is aborted, as a new process has its id</source>
        <translation>新进程取得了 %1 的事务 ID，它的事务被中止</translation>
    </message>
    <message>
        <source>Transactional id %2 goes to %1, with epoch %3</source>
        <translation>%1 取得事务 ID %2，Epoch 为 %3</translation>
    </message>
    <message>
        <source>The transaction of %1 is aborted on request</source>
        <translation>%1 主动中止了事务</translation>
    </message>
    <message>
        <source>The transaction of %1 is committed</source>
        <translation>%1 提交了事务</translation>
    </message>
    <message>
        <source>terminal %1: %2</source>
        <translation>终端 %1：%2</translation>
    </message>
    <message>
        <source>no command has made what it names</source>
        <translation>没有命令创建过它所指的对象</translation>
    </message>
</context>
<context>
    <name>ExceptionText</name>
    <message>
        <source>the logs would hold more than the limit of %1 records</source>
        <translation>日志中的消息将超过 %1 条的上限</translation>
    </message>
    <message>
        <source>the computer has run out of memory</source>
        <translation>计算机内存不足</translation>
    </message>
    <message>
        <source>the logs, events and messages would take more than the limit of %1 GiB of memory</source>
        <translation>日志、事件和在途请求占用的内存将超过 %1 GiB 的上限</translation>
    </message>
</context>
<context>
    <name>Expression</name>
    <message>
        <source>%1 and %2 cannot be added or subtracted</source>
        <translation>%1 和 %2 不能相加或相减</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be compared; a time needs its unit</source>
        <translation>%1 和 %2 不能比较；时间需要带单位</translation>
    </message>
</context>
<context>
    <name>ExpressionParser</name>
    <message>
        <source>a fact or condition has more than the limit of %1 characters</source>
        <translation>事实或条件超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>a condition compares two things with ==, !=, &lt;, &lt;=, &gt;, &gt;= or has</source>
        <translation>条件要用 ==、!=、&lt;、&lt;=、&gt;、&gt;= 或 has 来比较两样东西</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;: %2</source>
        <translation>在“%1”中：%2</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>内容不完整</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected there</source>
        <translation>这里不应出现“%1”</translation>
    </message>
    <message>
        <source>%1() has too much between its brackets</source>
        <translation>%1() 的参数太多</translation>
    </message>
    <message>
        <source>there is no fact %1().</source>
        <translation>没有 %1() 这个事实。</translation>
    </message>
</context>
<context>
    <name>FactCall</name>
    <message>
        <source>%1 has no setting %2</source>
        <translation>%1 没有配置项 %2</translation>
    </message>
    <message>
        <source>%1() needs more between its brackets</source>
        <translation>%1() 缺少参数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>一个数</translation>
    </message>
    <message>
        <source>a span of time</source>
        <translation>一段时长</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>一个消费者组</translation>
    </message>
    <message>
        <source>a consumer</source>
        <translation>消费者</translation>
    </message>
    <message>
        <source>a producer</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>a broker</source>
        <translation>一个 Broker</translation>
    </message>
    <message>
        <source>a partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>a partition of the group on view</source>
        <translation>当前消费者组的一个分区</translation>
    </message>
    <message>
        <source>%1() needs %2, and &quot;%3&quot; is not one at %4</source>
        <translation>%1() 需要%2，而在 %4 时“%3”不是</translation>
    </message>
    <message>
        <source>%1() needs a step that has something to show in the %2 chart</source>
        <translation>%1() 只能用在 %2 图表有内容的步骤里</translation>
    </message>
    <message>
        <source>no earlier step has the id &quot;%1&quot;</source>
        <translation>前面没有 ID 为“%1”的步骤</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>%1 has no value</source>
        <translation>“%1”没有值</translation>
    </message>
    <message>
        <source>%1 must be a single value, not a list or a map</source>
        <translation>“%1”必须是单个值，不能是列表或映射</translation>
    </message>
    <message>
        <source>%1 must have 1 to %2 characters</source>
        <translation>“%1”必须有 1 到 %2 个字符</translation>
    </message>
    <message>
        <source>%1 must be on one line, without control characters</source>
        <translation>“%1”必须写在一行内，且不含控制字符</translation>
    </message>
    <message>
        <source>Kafka allows only a-z, A-Z, 0-9, &apos;.&apos;, &apos;_&apos; and &apos;-&apos; in a topic&apos;s name, not &quot;%1&quot;</source>
        <translation>Kafka 的主题名只能包含 a-z、A-Z、0-9、“.”、“_”和“-”，不能是“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a full-width comma; separate names with &quot;,&quot;</source>
        <translation>“%1”中有全角逗号；请用半角逗号“,”分隔名称</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>“%1”必须是 %2 到 %3 之间的整数，而不是“%4”</translation>
    </message>
    <message>
        <source>%1 must be a number of records a second, from 0 to %2, not &quot;%3&quot;</source>
        <translation>“%1”必须是每秒的消息数，在 0 到 %2 之间，而不是“%3”</translation>
    </message>
    <message>
        <source>%1 must be a number from 0 to 1, not &quot;%2&quot;</source>
        <translation>“%1”必须是 0 到 1 之间的数，而不是“%2”</translation>
    </message>
    <message>
        <source>%1 must be a time with its unit, such as 500ms, 20s or 1m30s, not &quot;%2&quot;</source>
        <translation>“%1”必须是带单位的时间，例如 500ms、20s 或 1m30s，而不是“%2”</translation>
    </message>
    <message>
        <source>%1 is beyond the limit of %2</source>
        <translation>“%1”超过了上限 %2</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. %3</source>
        <translation>“%1”不能是“%2”。%3</translation>
    </message>
    <message>
        <source>%1 must be a list: [a, b], or one item a line, each after a dash</source>
        <translation>“%1”必须是列表：写成 [a, b]，或每行一项，以短横线开头</translation>
    </message>
    <message>
        <source>an entry of %1</source>
        <translation>%1 中的一项</translation>
    </message>
    <message>
        <source>a replica&apos;s broker</source>
        <translation>副本所在的 Broker</translation>
    </message>
    <message>
        <source>broker %1 is listed twice for one partition</source>
        <translation>Broker %1 在同一个分区中列出了两次</translation>
    </message>
    <message>
        <source>a partition needs at least one replica</source>
        <translation>分区至少需要一个副本</translation>
    </message>
    <message>
        <source>Write &quot;key: value&quot;, with a plain colon and a space after it.</source>
        <translation>请写成“key: value”，使用半角冒号，后面加一个空格。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是否想输入 %1？</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>可选值有：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 has %3 more than the limit of %2 entries</source>
        <translation>“%1”比 %2 项的上限多了 %3 项</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>a key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot; in %2. %3</source>
        <translation>“%2”中有未知的键“%1”。%3</translation>
    </message>
    <message>
        <source>%1 is given twice; it is also on line %2</source>
        <translation>%1 重复出现；第 %2 行也有</translation>
    </message>
    <message>
        <source>%1 needs a value for %2</source>
        <translation>“%1”需要 %2 的值</translation>
    </message>
    <message>
        <source>%1 must be made of &quot;key: value&quot; pairs, with a space after each colon</source>
        <translation>“%1”必须由“key: value”键值对组成，每个冒号后要有空格</translation>
    </message>
    <message>
        <source>A text with a comma needs quotes.</source>
        <translation>含逗号的文字需要加引号。</translation>
    </message>
</context>
<context>
    <name>FigureKind</name>
    <message>
        <source>Moved last</source>
        <translation>末次迁移</translation>
    </message>
    <message>
        <source>Revoked last</source>
        <translation>末次撤销</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>无人消费</translation>
    </message>
    <message>
        <source>Peak lag</source>
        <translation>积压峰值</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Processed</source>
        <translation>已处理</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Rebalances</source>
        <translation>再平衡</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>恢复用时</translation>
    </message>
    <message>
        <source>Unprocessed</source>
        <translation>未处理</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>漏消费</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>stale since %1</source>
        <translation>自 %1 起未更新</translation>
    </message>
    <message>
        <source>%1 consumers</source>
        <translation>%1 个消费者</translation>
    </message>
    <message>
        <source>A real cluster, seen from outside</source>
        <translation>从外部看到的真实集群</translation>
    </message>
    <message>
        <source>time left in the session</source>
        <translation>会话剩余时间</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>时刻 %1</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Replace %1?</source>
        <translation>要替换 %1 吗？</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>文件大小超过了上限 %1 MiB</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>这不是 UTF-8 文本；请以 UTF-8 编码保存文件</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1：无法写入：%2</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>Acknowledged records were lost</source>
        <translation>已确认的消息丢失了</translation>
    </message>
    <message>
        <source>The group had no working coordinator</source>
        <translation>消费者组没有可用的协调器</translation>
    </message>
    <message>
        <source>Partitions had no leader</source>
        <translation>分区没有 Leader</translation>
    </message>
    <message>
        <source>One record fails again and again</source>
        <translation>同一条消息反复处理失败</translation>
    </message>
    <message>
        <source>A member was refused for its strategies</source>
        <translation>成员因分配策略不一致被拒绝</translation>
    </message>
    <message>
        <source>Two processes had one instance id</source>
        <translation>两个进程用了同一个实例 ID</translation>
    </message>
    <message>
        <source>A member polled too late</source>
        <translation>成员 poll 超时</translation>
    </message>
    <message>
        <source>An open transaction held readers back</source>
        <translation>未结束的事务挡住了消费者</translation>
    </message>
    <message>
        <source>A member fell silent</source>
        <translation>成员失联</translation>
    </message>
    <message>
        <source>Restarts kept the group rebalancing</source>
        <translation>反复重启导致不断再平衡</translation>
    </message>
    <message>
        <source>Nobody reads partitions that have lag</source>
        <translation>有积压的分区无人消费</translation>
    </message>
    <message>
        <source>A few partitions carry the load</source>
        <translation>负载集中在少数分区</translation>
    </message>
    <message>
        <source>The group cannot keep up</source>
        <translation>消费速度跟不上</translation>
    </message>
    <message>
        <source>The coordinator failed over</source>
        <translation>协调器发生了切换</translation>
    </message>
    <message>
        <source>Replicas fell out of sync</source>
        <translation>副本掉出了 ISR</translation>
    </message>
    <message>
        <source>The load is uneven</source>
        <translation>分区分配不均</translation>
    </message>
    <message>
        <source>Members are idle</source>
        <translation>有成员空闲</translation>
    </message>
    <message>
        <source>The last lag is only markers</source>
        <translation>剩余积压只是事务标记</translation>
    </message>
    <message>
        <source>A change of leader dropped records of %1.</source>
        <translation>Leader 切换丢掉了 %1 的消息。</translation>
    </message>
    <message>
        <source>Offline, without a leader: %1.</source>
        <translation>离线，没有 Leader：%1。</translation>
    </message>
    <message>
        <source>The offsets of %1 were gone when it came back.</source>
        <translation>%1 回来时，它的偏移量已经不在了。</translation>
    </message>
    <message>
        <source>The offset of %1 was not in the log any more.</source>
        <translation>%1 的偏移量已不在日志范围内。</translation>
    </message>
    <message>
        <source>That was in %1.</source>
        <translation>涉及 %1。</translation>
    </message>
    <message>
        <source>%1 failed %2 times on offset %3 of %4.</source>
        <translation>%1 在 %4 的偏移量 %3 上失败了 %2 次。</translation>
    </message>
    <message>
        <source>%1 could not join, having no strategy in common with the others.</source>
        <translation>%1 与其他成员没有共同的分配策略，无法加入。</translation>
    </message>
    <message>
        <source>%1 was shut out, as another process had the same group.instance.id.</source>
        <translation>另一个进程使用了相同的 group.instance.id，%1 因此被拒之门外。</translation>
    </message>
    <message>
        <source>%1 stayed away from poll() for longer than max.poll.interval.ms%2, and dropped out.</source>
        <translation>%1 超过 max.poll.interval.ms%2 没有调用 poll()，退出了消费者组。</translation>
    </message>
    <message>
        <source>In %1, read_committed consumers of %2 could not pass an open transaction.</source>
        <translation>在 %1 中，%2 的 read_committed 消费者越不过未结束的事务。</translation>
    </message>
    <message>
        <source>There were %1 restarts, each of which made the group rebalance: %2.</source>
        <translation>共重启 %1 次，每次都引发再平衡：%2。</translation>
    </message>
    <message>
        <source>Another broker took over as the coordinator of %1.</source>
        <translation>另一个 Broker 接任了%1 的协调器。</translation>
    </message>
    <message>
        <source>Under-replicated: %1.</source>
        <translation>副本不足：%1。</translation>
    </message>
    <message>
        <source>In %1 nobody owns %2.</source>
        <translation>在%1 中，%2 没有分配给任何成员。</translation>
    </message>
    <message>
        <source>Of its topic&apos;s lag in %1, %3% is in %2.</source>
        <translation>%1 在该主题上的积压有 %3% 集中在 %2。</translation>
    </message>
    <message>
        <source>Of its topic&apos;s records for %1, %3% are in %2.</source>
        <translation>%1 要消费的该主题消息有 %3% 集中在 %2。</translation>
    </message>
    <message>
        <source>The lag of %1 keeps growing, though every partition has a reader.</source>
        <translation>每个分区都有人消费，但%1 的积压仍在增长。</translation>
    </message>
    <message>
        <source>In %1, each of %2 has a lag of exactly 1.</source>
        <translation>在%1 中，%2 的积压都恰好是 1。</translation>
    </message>
    <message>
        <source>In %1, all the lag of %2 is transaction markers.</source>
        <translation>在%1 中，%2 的积压全是事务标记。</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>丢失 %1</translation>
    </message>
    <message>
        <source>1 rebalance since</source>
        <translation>此后再平衡 1 次</translation>
    </message>
    <message>
        <source>%1 rebalances since</source>
        <translation>此后再平衡 %1 次</translation>
    </message>
    <message>
        <source>1 failed commit</source>
        <translation>提交失败 1 次</translation>
    </message>
    <message>
        <source>%1 failed commits</source>
        <translation>提交失败 %1 次</translation>
    </message>
    <message>
        <source>%1 skipped in all</source>
        <translation>累计漏消费 %1</translation>
    </message>
    <message>
        <source>a lag of %1</source>
        <translation>积压 %1</translation>
    </message>
    <message>
        <source>Cost: %1.</source>
        <translation>损失：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>A replica that was not in sync became the leader, and the others cut their logs to match it.</source>
        <translation>不在 ISR 中的副本当选了 Leader，其他副本随之截断日志。</translation>
    </message>
    <message>
        <source>They were acknowledged before every replica that could become the leader had them for good.</source>
        <translation>这些消息得到确认时，并非所有可能当选 Leader 的副本都已可靠地保存了它们。</translation>
    </message>
    <message>
        <source>A group keeps its assignment and its commits in one partition of __consumer_offsets. While that cannot be written, it can neither finish a rebalance nor commit.</source>
        <translation>消费者组的分配结果和偏移量都存放在 __consumer_offsets 的某一个分区里。该分区写不进去，再平衡就完不成，偏移量也提交不了。</translation>
    </message>
    <message>
        <source>No replica that is known to have all records was up, so nobody could write or read there.</source>
        <translation>确知拥有全部消息的副本都不在线，所以这些分区既不能写也不能读。</translation>
    </message>
    <message>
        <source>An empty group keeps its offsets only for offsets.retention.minutes. After that, auto.offset.reset decides, which skips or repeats records.</source>
        <translation>空的消费者组只保留偏移量 offsets.retention.minutes 这么久。之后由 auto.offset.reset 决定从哪里开始，不是漏消费就是重复消费。</translation>
    </message>
    <message>
        <source>Records were deleted before the group had read them, or the log was cut. Then auto.offset.reset decides where to go on, which skips or repeats records.</source>
        <translation>消息还没消费就被删除了，或者日志被截断了。这时由 auto.offset.reset 决定从哪里继续，不是漏消费就是重复消费。</translation>
    </message>
    <message>
        <source>The group&apos;s partition of __consumer_offsets got a new leader. Commits wait meanwhile, but that needs no rebalance.</source>
        <translation>该组所在的 __consumer_offsets 分区换了 Leader。期间提交要等一等，但不需要再平衡。</translation>
    </message>
    <message>
        <source>A follower is down or too slow. Fewer copies are left, and below min.insync.replicas, writes with acks=all fail.</source>
        <translation>有 Follower 宕机或同步太慢。可用副本变少；一旦低于 min.insync.replicas，acks=all 的写入就会失败。</translation>
    </message>
    <message>
        <source>The record is never committed, so whoever reads its partition gets it again. No setting helps: the application has to catch the error, and skip the record or put it aside.</source>
        <translation>这条消息始终没有提交，所以谁接手这个分区都会再收到它。改配置没有用：应用必须捕获异常，跳过它或转存到别处。</translation>
    </message>
    <message>
        <source>All members must share a strategy. To change it, deploy a list with both first, and the new one alone afterwards.</source>
        <translation>所有成员必须有一个共同的分配策略。要更换策略，先发布同时列出新旧策略的版本，再发布只有新策略的版本。</translation>
    </message>
    <message>
        <source>An instance id stands for one member, so each process needs its own, and the old one must have ended before its successor starts.</source>
        <translation>一个实例 ID 代表一个成员，所以每个进程都要有自己的 ID，而且旧进程退出后新进程才能启动。</translation>
    </message>
    <message>
        <source>A member without an instance id causes one rebalance when it leaves and another when it is back. Under an eager strategy, each stops the whole group.</source>
        <translation>没有实例 ID 的成员，离开时引发一次再平衡，回来时又引发一次。在 Eager 策略下，每一次都会让全组暂停。</translation>
    </message>
    <message>
        <source>They read only up to the first record of the oldest open transaction, until that commits or its time runs out.</source>
        <translation>它们只能读到最早那个未结束事务的第一条消息之前，直到该事务提交或超时。</translation>
    </message>
    <message>
        <source>No running member subscribes to them, so their records wait until one does.</source>
        <translation>没有正在运行的成员订阅这些分区，消息只能一直等着。</translation>
    </message>
    <message>
        <source>Records with one key go to one partition, which one member reads. More members do not help, but more varied keys do.</source>
        <translation>同一个 key 的消息进入同一个分区，只由一个成员消费。增加成员没有用，要让 key 更分散。</translation>
    </message>
    <message>
        <source>Records come faster than they are processed. That takes faster processing, or more members, up to one for each partition.</source>
        <translation>消息来得比处理得快。要么加快处理，要么增加成员，最多加到每个分区一个。</translation>
    </message>
    <message>
        <source>Range divides each topic alone, and gives every remainder to the same members. Different subscriptions have that effect too.</source>
        <translation>Range 对每个主题单独划分，除不尽的分区总是落到同几个成员头上。各成员订阅不同也会造成这种结果。</translation>
    </message>
    <message>
        <source>A partition has only one owner, so members beyond the number of partitions get none. Under range, that holds for each topic alone.</source>
        <translation>一个分区只归一个成员，所以超出分区数的成员分不到分区。在 Range 策略下，每个主题都单独如此。</translation>
    </message>
    <message>
        <source>The marker that ends a transaction takes an offset, but is never delivered. Nothing is waiting to be processed.</source>
        <translation>结束事务的标记占用一个偏移量，却不会投递给消费者。其实没有消息在等待处理。</translation>
    </message>
    <message>
        <source>A process that was killed looks the same as one that paused or lost its network. If its own log just stops, it died; if that goes on after a gap, it paused.</source>
        <translation>进程被杀、停顿或断网，看起来都一样。它自己的日志若戛然而止，就是进程死了；若中断一阵后继续，就是停顿。</translation>
    </message>
    <message>
        <source>The process lived on, so it either paused or lost its network. A gap in all of its log shows a pause, as for garbage collection.</source>
        <translation>进程还活着，所以不是停顿就是断网。若它的全部日志都有一段空白，就是停顿，例如 GC。</translation>
    </message>
    <message>
        <source>It may also have died just then. If it was only slow, its own log says &quot;poll timeout has expired&quot;.</source>
        <translation>它也可能恰好在那时故障了。如果只是处理慢，它自己的日志里会有“poll timeout has expired”。</translation>
    </message>
    <message>
        <source>They gave no reason, so they may have polled too late instead. Their own logs would then mention the poll interval.</source>
        <translation>它们离开时没有说明原因，所以也可能是 poll 超时。那样的话，它们自己的日志会提到 poll 间隔。</translation>
    </message>
    <message>
        <source>The other process may be dead, with a session that has not run out. Then a later start succeeds.</source>
        <translation>另一个进程也可能已经死了，只是会话还没超时。那样的话，稍后再启动就会成功。</translation>
    </message>
    <message>
        <source>The application may also never have called poll(). The brokers&apos; logs tell, as does kafka-topics --describe --topic __consumer_offsets.</source>
        <translation>也可能是应用从未调用 poll()。查看 Broker 日志或运行 kafka-topics --describe --topic __consumer_offsets 即可分辨。</translation>
    </message>
    <message>
        <source>The topic may be missing, or the partition offline. kafka-topics --describe --topic __consumer_offsets tells which.</source>
        <translation>可能是主题不存在，也可能是分区离线。运行 kafka-topics --describe --topic __consumer_offsets 即可分辨。</translation>
    </message>
    <message>
        <source>The partition may have been offline, or below min.insync.replicas. kafka-topics --describe --topic __consumer_offsets tells which, while it lasts.</source>
        <translation>该分区可能离线了，也可能低于 min.insync.replicas。趁故障还在，运行 kafka-topics --describe --topic __consumer_offsets 即可分辨。</translation>
    </message>
    <message>
        <source>Their owner may be stuck instead. Look again in a minute: a stuck member&apos;s commits stand still, and a hot partition&apos;s end runs ahead of the others.</source>
        <translation>也可能是负责它们的成员卡住了。一分钟后再看：卡住的成员提交位置不动，而热点分区的末端比其他分区涨得快。</translation>
    </message>
    <message>
        <source>The members may also be keeping up without committing. Then their commits stand still.</source>
        <translation>也可能成员跟得上，只是没有提交。那样的话，提交位置不会变化。</translation>
    </message>
    <message>
        <source>Each may also be one record that is not committed yet. A marker&apos;s lag stays when the producers are idle.</source>
        <translation>也可能各有一条消息尚未提交。若生产者空闲后积压仍在，那就是事务标记。</translation>
    </message>
    <message>
        <source>Settings: %1.</source>
        <translation>相关配置：%1。</translation>
    </message>
    <message>
        <source>Evidence: %1.</source>
        <translation>证据：%1。</translation>
    </message>
    <message>
        <source>A member of %1</source>
        <translation>%1 的某个成员</translation>
    </message>
    <message>
        <source>%1 (group %2)</source>
        <translation>%1（消费者组 %2）</translation>
    </message>
    <message>
        <source>That happened %1 times.</source>
        <translation>共发生 %1 次。</translation>
    </message>
    <message>
        <source> (%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>消费者组 %1</translation>
    </message>
    <message>
        <source>the group</source>
        <translation>该消费者组</translation>
    </message>
    <message>
        <source>%1 ended without leaving the group.</source>
        <translation>%1 没有发送 LeaveGroup 就退出了。</translation>
    </message>
    <message>
        <source>%1 was frozen, and sent no heartbeats.</source>
        <translation>%1 被冻结，没有发送心跳。</translation>
    </message>
    <message>
        <source>%1 could not reach the coordinator.</source>
        <translation>%1 连不上协调器。</translation>
    </message>
    <message>
        <source>%1 closed, which a static member does without giving up its place.</source>
        <translation>%1 已关闭，而静态成员关闭时会保留自己的位置。</translation>
    </message>
    <message>
        <source>The heartbeats of %1 stopped.</source>
        <translation>%1 的心跳停止了。</translation>
    </message>
    <message>
        <source>The coordinator is waiting for the session%1 to run out.</source>
        <translation>协调器正在等会话%1超时。</translation>
    </message>
    <message>
        <source>The session%1 ran out.</source>
        <translation>会话%1已超时。</translation>
    </message>
    <message>
        <source>__consumer_offsets could not be created, so %1 got no coordinator. That takes as many live brokers as offsets.topic.replication.factor.</source>
        <translation>__consumer_offsets 创建不出来，%1 因此没有协调器。存活的 Broker 数必须达到 offsets.topic.replication.factor。</translation>
    </message>
    <message>
        <source>The partition of __consumer_offsets for %1 had no leader.</source>
        <translation>%1 所在的 __consumer_offsets 分区没有 Leader。</translation>
    </message>
    <message>
        <source>The partition of __consumer_offsets for %1 had fewer in-sync replicas than min.insync.replicas.</source>
        <translation>%1 所在的 __consumer_offsets 分区，同步副本数低于 min.insync.replicas。</translation>
    </message>
    <message>
        <source>The brokers could name no coordinator for %1.</source>
        <translation>Broker 给不出%1 的协调器。</translation>
    </message>
    <message>
        <source>A member of %1 reached the cluster, but never reported a coordinator.</source>
        <translation>%1 的成员连上了集群，却始终没有找到协调器。</translation>
    </message>
    <message>
        <source>The coordinator of %1 kept failing requests.</source>
        <translation>%1 的协调器持续返回错误。</translation>
    </message>
    <message>
        <source>%1 has %2 more than the member with the fewest.</source>
        <translation>%1 比分区最少的成员多 %2。</translation>
    </message>
    <message>
        <source>Without a partition: %1.</source>
        <translation>没有分到分区：%1。</translation>
    </message>
    <message>
        <source>Without a partition: %1 of %2.</source>
        <translation>没有分到分区：%2 的 %1。</translation>
    </message>
    <message>
        <source>Either the coordinator was down and no replica could take over, or the network was cut. kafka-topics --describe --topic __consumer_offsets tells which, while it lasts.</source>
        <translation>可能是协调器宕机且没有副本能接手，也可能是网络中断。在故障持续期间，用 kafka-topics --describe --topic __consumer_offsets 可以分辨。</translation>
    </message>
    <message>
        <source>The coordinator of %1 could not be reached, and no other took over in time.</source>
        <translation>连不上%1 的协调器，也没有其他 Broker 及时接手。</translation>
    </message>
    <message>
        <source>An offset was reset</source>
        <translation>偏移量被重置</translation>
    </message>
    <message>
        <source>an outage of at least %1</source>
        <translation>至少中断 %1</translation>
    </message>
    <message>
        <source>a pause of up to %1</source>
        <translation>最长停顿 %1</translation>
    </message>
    <message>
        <source>1 duplicate in all</source>
        <translation>累计重复 1 次</translation>
    </message>
    <message>
        <source>%1 duplicates in all</source>
        <translation>累计重复 %1 次</translation>
    </message>
    <message>
        <source>Usually a batch or a rebalance callback has taken too long. Its commit then fails, the batch is delivered again, and the same may happen to it.</source>
        <translation>通常是处理一批消息或执行再平衡回调的时间太长。随后提交失败，这批消息被重新投递，同样的事可能再次发生。</translation>
    </message>
    <message>
        <source>%1 overran max.poll.interval.ms%2, between two polls or in a rebalance, and dropped out.</source>
        <translation>%1 在两次 poll() 之间或在再平衡中超过了 max.poll.interval.ms%2，因此掉出了消费者组。</translation>
    </message>
    <message>
        <source>%1 did not answer a rebalance within max.poll.interval.ms%2, and was removed.</source>
        <translation>%1 没能在 max.poll.interval.ms%2 内响应再平衡，被移出了消费者组。</translation>
    </message>
    <message>
        <source>A member missed a rebalance</source>
        <translation>有成员错过了再平衡</translation>
    </message>
    <message>
        <source>A coordinator learns of a dead member only when its session runs out.</source>
        <translation>协调器要等会话超时才知道成员已经故障。</translation>
    </message>
    <message>
        <source>A coordinator learns of a dead member when its session runs out, or when it misses a rebalance.</source>
        <translation>协调器要等会话超时，或等成员错过一次再平衡，才知道它已经故障。</translation>
    </message>
    <message>
        <source>Until then nobody reads its partitions, and afterwards what it had not committed is processed again.</source>
        <translation>在此之前它的分区无人消费，之后它未提交的消息会被重复处理。</translation>
    </message>
    <message>
        <source>A rebalance stopped waiting before the session%1 ran out.</source>
        <translation>会话%1还没有超时，再平衡就已不再等待。</translation>
    </message>
    <message>
        <source>The session%1 ran out, or a rebalance stopped waiting before that.</source>
        <translation>会话%1超时了，或者再平衡在此之前已不再等待。</translation>
    </message>
    <message>
        <source>A member was refused its own instance id</source>
        <translation>有成员被拒绝使用自己的实例 ID</translation>
    </message>
    <message>
        <source>%1 was shut out, though no other process had its group.instance.id.</source>
        <translation>%1 被拒之门外，尽管没有别的进程使用它的 group.instance.id。</translation>
    </message>
    <message>
        <source>The coordinator held the id for another join of the same process. That can follow a lost answer or a change of coordinator, and the process then has to be started again.</source>
        <translation>协调器把这个 ID 记在同一进程的另一次加入名下。响应丢失或协调器切换之后可能出现这种情况，这时只能重新启动该进程。</translation>
    </message>
    <message>
        <source>Until then nobody reads the partitions that it shares with no other member. What it held is delivered again when the locks run out.</source>
        <translation>在此之前，只分给它一个成员的分区无人消费。它持有的消息会在锁到期后重新投递。</translation>
    </message>
    <message>
        <source>Records come faster than they are processed. That takes faster processing, or more members, who can share a partition.</source>
        <translation>消息来得比处理得快。要么加快处理，要么增加成员；多个成员可以共用一个分区。</translation>
    </message>
</context>
<context>
    <name>FindingsReport</name>
    <message>
        <source>Findings: none.</source>
        <translation>诊断结论：没有问题。</translation>
    </message>
    <message>
        <source>Findings, the most harmful first:</source>
        <translation>诊断结论（按危害从大到小）：</translation>
    </message>
    <message>
        <source>Lesson: %1.</source>
        <translation>课程：%1。</translation>
    </message>
    <message>
        <source>and %1 more, which explain --json lists</source>
        <translation>另有 %1 项，可用 explain --json 列出</translation>
    </message>
</context>
<context>
    <name>FlowBand</name>
    <message>
        <source>%1 more</source>
        <translation>另 %1 个</translation>
    </message>
    <message>
        <source>Offset %1, written at %2</source>
        <translation>偏移量 %1，写于 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A later record has the same key, so compaction will remove this one.</source>
        <translation>后面有一条 key 相同的消息，所以日志压缩会清除这一条。</translation>
    </message>
    <message>
        <source>%1 does not exist, so %2 has no coordinator</source>
        <translation>%1 不存在，所以 %2 没有协调器</translation>
    </message>
    <message>
        <source>group</source>
        <translation>组信息</translation>
    </message>
    <message>
        <source>Its transaction: %1</source>
        <translation>所属事务：%1</translation>
    </message>
</context>
<context>
    <name>FlowCaptions</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 of the groups</source>
        <translation>%1 个消费者组</translation>
    </message>
    <message>
        <source>%1 of the clients</source>
        <translation>%1 个客户端</translation>
    </message>
    <message>
        <source>Not shown: %1</source>
        <translation>未显示：%1</translation>
    </message>
    <message>
        <source>too large to show messages, repeats and skips</source>
        <translation>规模太大，不显示在途消息、重复和漏消费</translation>
    </message>
    <message>
        <source>%1 in slow motion: %2</source>
        <translation>%1 慢放：%2</translation>
    </message>
    <message>
        <source>on broker %1, the coordinator of %2</source>
        <translation>在 Broker %1 上，它是 %2 的协调器</translation>
    </message>
    <message>
        <source>has no leader, so %1 has no coordinator</source>
        <translation>没有 Leader，所以 %1 没有协调器</translation>
    </message>
    <message>
        <source>At %1 compaction removed %2</source>
        <translation>%1 日志压缩清除了 %2</translation>
    </message>
    <message>
        <source>rebalance!</source>
        <translation>要再平衡</translation>
    </message>
    <message>
        <source>member id</source>
        <translation>成员 ID</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>commit %1</source>
        <translation>提交 %1</translation>
    </message>
    <message>
        <source>commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>start at %1</source>
        <translation>从 %1 起</translation>
    </message>
    <message>
        <source>no commit</source>
        <translation>没有提交</translation>
    </message>
    <message>
        <source>offsets</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>joined</source>
        <translation>已入组</translation>
    </message>
    <message>
        <source>leaving</source>
        <translation>离组</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>待消费</translation>
    </message>
    <message>
        <source>polled</source>
        <translation>已拉取</translation>
    </message>
    <message>
        <source>processed</source>
        <translation>已处理</translation>
    </message>
    <message>
        <source>will be repeated</source>
        <translation>将重复</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>重复处理</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>漏消费</translation>
    </message>
    <message>
        <source>Nobody reads %1</source>
        <translation>%1 无人消费</translation>
    </message>
    <message>
        <source>%1 will be repeated</source>
        <translation>%1将重复</translation>
    </message>
    <message>
        <source>%1 processed but not committed will be repeated</source>
        <translation>%1已处理但未提交，将被重复处理</translation>
    </message>
    <message>
        <source>%1 processed again</source>
        <translation>%1被重复处理</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>漏掉了 %1</translation>
    </message>
    <message>
        <source>the members hear of the rebalance</source>
        <translation>成员得知要再平衡</translation>
    </message>
    <message>
        <source>the coordinator answers %1</source>
        <translation>协调器返回 %1</translation>
    </message>
    <message>
        <source>a member joins, and waits for the others</source>
        <translation>成员入组，等待其他成员</translation>
    </message>
    <message>
        <source>each member gets its partitions</source>
        <translation>各成员领到自己的分区</translation>
    </message>
    <message>
        <source>OffsetFetch tells an owner where to start</source>
        <translation>OffsetFetch 告诉接手的消费者从哪里开始</translation>
    </message>
    <message>
        <source>a member leaves the group</source>
        <translation>成员离开消费者组</translation>
    </message>
    <message>
        <source>a heartbeat&apos;s answer brings an assignment</source>
        <translation>心跳的响应带来了分配结果</translation>
    </message>
    <message>
        <source>a member&apos;s heartbeat says what it owns</source>
        <translation>成员在心跳里报告自己持有的分区</translation>
    </message>
    <message>
        <source>the coordinator answers, and names the leader</source>
        <translation>协调器应答，并指定消费者 Leader</translation>
    </message>
    <message>
        <source>the leader sends the plan, and all ask for their share</source>
        <translation>消费者 Leader 发来分配方案，各成员领取自己的那份</translation>
    </message>
    <message>
        <source>available</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>acknowledged</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>before the start</source>
        <translation>在起始偏移量之前</translation>
    </message>
    <message>
        <source>locked by %1 for another %2</source>
        <translation>被 %1 锁定，还剩 %2</translation>
    </message>
    <message>
        <source>locked by %1</source>
        <translation>被 %1 锁定</translation>
    </message>
    <message>
        <source>%1, delivery count %2</source>
        <translation>%1，投递次数 %2</translation>
    </message>
    <message>
        <source>%1 holds %2 for another %3</source>
        <translation>%1 持有 %2，还剩 %3</translation>
    </message>
    <message>
        <source>%1 archived</source>
        <translation>已归档 %1</translation>
    </message>
    <message>
        <source>the coordinator answers at once</source>
        <translation>协调器立即应答</translation>
    </message>
    <message>
        <source>a classic member joins</source>
        <translation>经典成员加入</translation>
    </message>
    <message>
        <source>the classic member gets its partitions</source>
        <translation>经典成员得到自己的分区</translation>
    </message>
    <message>
        <source>the classic member asks for its partitions</source>
        <translation>经典成员请求自己的分区</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>marker</source>
        <translation>事务标记</translation>
    </message>
    <message>
        <source>dropped as aborted</source>
        <translation>因中止而丢弃</translation>
    </message>
</context>
<context>
    <name>FlowChart</name>
    <message>
        <source>Records, consumers and commits</source>
        <translation>消息、消费者与提交</translation>
    </message>
    <message>
        <source>Records, members and locks</source>
        <translation>消息、成员与锁</translation>
    </message>
</context>
<context>
    <name>FlowDiagram</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>producers</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1 条/秒</translation>
    </message>
    <message>
        <source>not running</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>消费者组 %1</translation>
    </message>
    <message>
        <source>commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>position</source>
        <translation>消费位置</translation>
    </message>
    <message>
        <source>heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>Messages are slowed down, and count when they land</source>
        <translation>传输已放慢，到达后画面才变化</translation>
    </message>
    <message>
        <source>Messages are slowed down</source>
        <translation>传输已放慢</translation>
    </message>
    <message>
        <source>Group %1 · in slow motion</source>
        <translation>消费者组 %1 · 慢放</translation>
    </message>
    <message>
        <source>start offset</source>
        <translation>起始偏移量</translation>
    </message>
    <message>
        <source>Transactions:</source>
        <translation>事务：</translation>
    </message>
</context>
<context>
    <name>FlowStrip</name>
    <message>
        <source>Leader: broker %1</source>
        <translation>Leader：Broker %1</translation>
    </message>
    <message>
        <source>It has no leader</source>
        <translation>它没有 Leader</translation>
    </message>
    <message>
        <source>Group %1: commit %2, position %3, lag %4</source>
        <translation>消费者组 %1：已提交 %2，消费位置 %3，积压 %4</translation>
    </message>
    <message>
        <source>B%1</source>
        <translation>B%1</translation>
    </message>
    <message>
        <source>broker %1</source>
        <translation>Broker %1</translation>
    </message>
    <message>
        <source>no leader</source>
        <translation>无 Leader</translation>
    </message>
    <message>
        <source>lag %1</source>
        <translation>积压 %1</translation>
    </message>
    <message>
        <source>%1, offset %2</source>
        <translation>%1，偏移量 %2</translation>
    </message>
    <message>
        <source>Compaction has removed this record.</source>
        <translation>这条消息已被日志压缩清除。</translation>
    </message>
    <message>
        <source>Key %1, value %2</source>
        <translation>key %1，value %2</translation>
    </message>
    <message>
        <source>Not below the high watermark yet</source>
        <translation>高水位还没有越过它</translation>
    </message>
    <message>
        <source>Group %1: %2</source>
        <translation>消费者组 %1：%2</translation>
    </message>
    <message>
        <source>Click to follow it.</source>
        <translation>点击可追踪这条消息。</translation>
    </message>
    <message>
        <source>Group %1: start offset %2, lag %3</source>
        <translation>组 %1：起始偏移量 %2，积压 %3</translation>
    </message>
    <message>
        <source>Last stable offset (LSO): %1</source>
        <translation>最后稳定偏移量（LSO）：%1</translation>
    </message>
    <message>
        <source>%1 marker of %2</source>
        <translation>%1 标记：%2</translation>
    </message>
    <message>
        <source>Its transaction: %1</source>
        <translation>所属事务：%1</translation>
    </message>
</context>
<context>
    <name>Goal</name>
    <message>
        <source>write the goal &quot;%1&quot; as a figure, a sign and a value, as in duplicates=0 or unread&lt;30s</source>
        <translation>请把目标“%1”写成指标、比较符和数值，如 duplicates=0 或 unread&lt;30s</translation>
    </message>
    <message>
        <source>a goal</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>GroupHeader</name>
    <message>
        <source>The search finds nothing</source>
        <translation>没有搜索到结果</translation>
    </message>
    <message>
        <source>Stale since %1: %2</source>
        <translation>自 %1 起未更新：%2</translation>
    </message>
    <message>
        <source>Partly stale: %1</source>
        <translation>部分未更新：%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2中的 %1 个</translation>
    </message>
</context>
<context>
    <name>GroupOverview</name>
    <message>
        <source>1 consumer</source>
        <translation>1 个消费者</translation>
    </message>
    <message>
        <source>%1 consumers</source>
        <translation>%1 个消费者</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>各 %1</translation>
    </message>
    <message>
        <source>%1 to %2 partitions each</source>
        <translation>各 %1 至 %2 个分区</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>%1 个空闲</translation>
    </message>
    <message>
        <source>lag %1</source>
        <translation>积压 %1</translation>
    </message>
    <message>
        <source>%1 in trouble</source>
        <translation>%1 个异常</translation>
    </message>
    <message>
        <source>%1 unread</source>
        <translation>%1无人消费</translation>
    </message>
</context>
<context>
    <name>GroupTables</name>
    <message>
        <source>this row has a topic without a partition, or a partition without a topic</source>
        <translation>这一行有主题却没有分区，或有分区却没有主题</translation>
    </message>
    <message>
        <source>%1 is in this table twice; if that is two outputs, keep the header of each</source>
        <translation>%1 在这张表中出现了两次；如果这是两份输出，请保留各自的表头</translation>
    </message>
    <message>
        <source>%1 has another CLIENT-ID here than above; is the line cut off?</source>
        <translation>%1 在这里的 CLIENT-ID 与上文不同；这一行是否不完整？</translation>
    </message>
    <message>
        <source>this row has no CONSUMER-ID, or one that is in the table already</source>
        <translation>这一行没有 CONSUMER-ID，或者它已在表中出现过</translation>
    </message>
    <message>
        <source>#PARTITIONS is %1, but the row lists %2; is it cut off?</source>
        <translation>#PARTITIONS 为 %1，但这一行列出了 %2 个；是否不完整？</translation>
    </message>
    <message>
        <source>The text shows group %1 at several moments, and the last one is taken.</source>
        <translation>文本中有消费者组 %1 在多个时刻的状态，以最后一个为准。</translation>
    </message>
    <message>
        <source>In line %1, LAG is not LOG-END-OFFSET less CURRENT-OFFSET. The offsets are taken.</source>
        <translation>第 %1 行的 LAG 不等于 LOG-END-OFFSET 减 CURRENT-OFFSET，以偏移量为准。</translation>
    </message>
    <message>
        <source>%1 has two owners</source>
        <translation>%1 有两个所有者</translation>
    </message>
    <message>
        <source>these partitions are of several topics, which Kafka 3.8 and 3.9 do not name here; add the output of --describe without --members</source>
        <translation>这些分区属于多个主题，而 Kafka 3.8 和 3.9 在这里不写主题名；请补上不带 --members 的 --describe 输出</translation>
    </message>
    <message>
        <source>Kafka 3.8 and 3.9 do not name the topic of these partitions; give the topic (--topic), or add the output of --describe without --members</source>
        <translation>Kafka 3.8 和 3.9 不写出这些分区所属的主题；请指定主题（--topic），或补上不带 --members 的 --describe 输出</translation>
    </message>
    <message>
        <source>the group has more than the limit of %1 members</source>
        <translation>该组的成员数超过了上限 %1</translation>
    </message>
    <message>
        <source>The text says only that group %1 is rebalancing, so its state is taken to be %2.</source>
        <translation>文本只说明消费者组 %1 正在再平衡，所以假定它的状态是 %2。</translation>
    </message>
    <message>
        <source>The table of group %1 has no columns for owners, so they are unknown, and the group starts without members.</source>
        <translation>消费者组 %1 的表格没有成员相关的列，无法得知分区归谁所有，所以该组开始时没有成员。</translation>
    </message>
    <message>
        <source>Member ids of group %1 are shortened or hidden, so hosts and client ids are taken to show who is who.</source>
        <translation>消费者组 %1 的成员 ID 被缩写或隐去了，所以按主机和 client id 来区分成员。</translation>
    </message>
    <message>
        <source>The logs that share group %1 reads are taken to end at START-OFFSET + LAG. They may be longer, as the start offset that Kafka prints trails the leader&apos;s.</source>
        <translation>假定共享组 %1 所读的日志在 START-OFFSET + LAG 处结束。实际可能更长，因为 Kafka 打印的起始偏移量落后于 Leader 的。</translation>
    </message>
</context>
<context>
    <name>GroupTypeText</name>
    <message>
        <source>epoch %1</source>
        <translation>Epoch %1</translation>
    </message>
    <message>
        <source>%1 takes over group %2 at epoch %3</source>
        <translation>%1 接管消费者组 %2（Epoch %3）</translation>
    </message>
    <message>
        <source>It waits %1 from the last heartbeat (group.consumer.session.timeout.ms).</source>
        <translation>协调器从最后一次心跳算起，要等 %1（group.consumer.session.timeout.ms）。</translation>
    </message>
    <message>
        <source>generation %1</source>
        <translation>第 %1 代</translation>
    </message>
    <message>
        <source>%1 takes over group %2 at generation %3</source>
        <translation>%1 接管消费者组 %2（第 %3 代）</translation>
    </message>
    <message>
        <source>It waits %1 from the last heartbeat or commit (session.timeout.ms).</source>
        <translation>协调器从最后一次心跳或提交算起，要等 %1（session.timeout.ms）。</translation>
    </message>
    <message>
        <source>KIP-848</source>
        <translation>KIP-848</translation>
    </message>
    <message>
        <source>share</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>It waits %1 from the last heartbeat (group.share.session.timeout.ms).</source>
        <translation>协调器从最后一次心跳算起，要等 %1（group.share.session.timeout.ms）。</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>经典</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Step %1 · a new run, at %2</source>
        <translation>第 %1 步 · 新的一次运行，%2</translation>
    </message>
    <message>
        <source>Step %1 · at %2</source>
        <translation>第 %1 步 · %2</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>Watch the run. What happened, and why?</source>
        <translation>观察运行：发生了什么？为什么？</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Name: </source>
        <translation>姓名：</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>This word begins with a long dash, as text that was copied from slides often does. Write two hyphens, --, instead.</source>
        <translation>这个词以长破折号开头，从幻灯片复制的文字常会这样。请改成两个连字符 --。</translation>
    </message>
    <message>
        <source>Since Kafka 3.0 the tools talk only to brokers. Write --bootstrap-server localhost:9092 instead.</source>
        <translation>从 Kafka 3.0 起，这些工具只连接 Broker。请改用 --bootstrap-server localhost:9092。</translation>
    </message>
    <message>
        <source>Kafka 4 has dropped this option. Write --bootstrap-server instead.</source>
        <translation>Kafka 4 已去掉这个选项。请改用 --bootstrap-server。</translation>
    </message>
    <message>
        <source>Kafka 4 has dropped this option. Write --include instead.</source>
        <translation>Kafka 4 已去掉这个选项。请改用 --include。</translation>
    </message>
    <message>
        <source>This tool has no option of that name in this version of Kafka. --help lists those that it has.</source>
        <translation>在这个 Kafka 版本里，该工具没有这个选项。--help 会列出它的选项。</translation>
    </message>
    <message>
        <source>Add --bootstrap-server localhost:9092. Any address means the lab&apos;s cluster.</source>
        <translation>请加上 --bootstrap-server localhost:9092。任何地址都指向实验台的集群。</translation>
    </message>
    <message>
        <source>There is no such class. Kafka 4 has only org.apache.kafka.tools.consumer.OffsetsMessageFormatter, and Kafka 3.9 has that too.</source>
        <translation>没有这个类。Kafka 4 只有 org.apache.kafka.tools.consumer.OffsetsMessageFormatter，Kafka 3.9 也有它。</translation>
    </message>
    <message>
        <source>A topic can only grow, as the records of a dropped partition would have nowhere to go.</source>
        <translation>分区数只能增加，因为被删分区里的消息无处可去。</translation>
    </message>
    <message>
        <source>To change the number of replicas, give kafka-reassign-partitions a plan.</source>
        <translation>要改变副本数，请给 kafka-reassign-partitions 一份迁移计划。</translation>
    </message>
    <message>
        <source>Each replica of a partition needs a broker of its own.</source>
        <translation>一个分区的每个副本都要放在不同的 Broker 上。</translation>
    </message>
    <message>
        <source>No topic has that name. kafka-topics --list shows those that exist.</source>
        <translation>没有这个名字的主题。kafka-topics --list 会列出现有的主题。</translation>
    </message>
    <message>
        <source>Close the group&apos;s consumers first. A killed one stays a member until its session runs out.</source>
        <translation>请先关闭组内的消费者。被杀死的消费者在会话到期前仍是成员。</translation>
    </message>
    <message>
        <source>The broker that had to answer is down, frozen or cut off, or no broker has that role just now.</source>
        <translation>应当应答的 Broker 已停止、被冻结或断网，或者此刻没有 Broker 担任这个角色。</translation>
    </message>
    <message>
        <source>With acks=all, a leader refuses records while its ISR is smaller than min.insync.replicas.</source>
        <translation>在 acks=all 下，只要 ISR 小于 min.insync.replicas，Leader 就会拒收消息。</translation>
    </message>
    <message>
        <source>With parse.key=true, each line needs a key, the separator and a value. The separator is a tab unless key.separator sets another.</source>
        <translation>设置了 parse.key=true 后，每一行都要有 key、分隔符和值。分隔符默认是制表符，可用 key.separator 更改。</translation>
    </message>
    <message>
        <source>A compacted topic takes only records with a key.</source>
        <translation>启用日志压缩的主题只接受带 key 的消息。</translation>
    </message>
    <message>
        <source>This consumer shares no assignment strategy, or no type of group, with the members that are there.</source>
        <translation>这个消费者与现有成员没有共同的分配策略，或者组的类型不同。</translation>
    </message>
    <message>
        <source>The terminal sees no file of the computer. Make one with vi NAME or cat &gt; NAME &lt;&lt;EOF. The brokers&apos; logs are under /data.</source>
        <translation>终端看不到本机的文件。可以用 vi NAME 或 cat &gt; NAME &lt;&lt;EOF 新建一个。Broker 的日志在 /data 下。</translation>
    </message>
    <message>
        <source>That broker is running already.</source>
        <translation>那个 Broker 已经在运行。</translation>
    </message>
    <message>
        <source>A group exists only once a consumer has joined it or committed for it. --list shows the groups.</source>
        <translation>只有消费者加入过或为它提交过偏移量，组才存在。--list 会列出所有的组。</translation>
    </message>
    <message>
        <source>Kafka 4 has moved its formatters from kafka.tools to org.apache.kafka.tools.consumer.</source>
        <translation>Kafka 4 已把 formatter 从 kafka.tools 移到 org.apache.kafka.tools.consumer。</translation>
    </message>
    <message>
        <source>--alter only adds partitions. kafka-reassign-partitions changes the replicas, and kafka-configs the settings.</source>
        <translation>--alter 只能增加分区。改副本要用 kafka-reassign-partitions，改配置要用 kafka-configs。</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>the homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>this is not homework, as it lacks a version or a student</source>
        <translation>这不是作业文件：缺少 version 或 student</translation>
    </message>
    <message>
        <source>this release reads only homework of version %1</source>
        <translation>当前版本只能读取版本号为 %1 的作业</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 entries</source>
        <translation>%1 超过了 %2 项的上限</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Nothing is produced, records take no time to process, and all other settings are Kafka&apos;s defaults.</source>
        <translation>不生产消息，处理消息不耗时，其他配置均为 Kafka 的默认值。</translation>
    </message>
    <message>
        <source>Group %1, as pasted</source>
        <translation>粘贴的消费者组 %1</translation>
    </message>
    <message>
        <source>A pasted cluster</source>
        <translation>粘贴的集群</translation>
    </message>
    <message>
        <source>this cannot be made a scenario: %1</source>
        <translation>无法据此生成场景：%1</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>值得留意</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>所作假定</translation>
    </message>
    <message>
        <source>Members that share a client id are told apart as #1, #2 and so on.</source>
        <translation>客户端 ID 相同的成员用 #1、#2 等加以区分。</translation>
    </message>
    <message>
        <source>Every member of %1 subscribes to all the topics that any of them reads.</source>
        <translation>%1 中任一成员消费的主题，其所有成员都订阅。</translation>
    </message>
    <message>
        <source>The text does not say who owns what in %1, so its members join at the start.</source>
        <translation>文本没有说明 %1 中分区的归属，所以它的成员在开始时才加入。</translation>
    </message>
    <message>
        <source>%1 counts %2 that the text does not list, called &quot;unlisted&quot; here.</source>
        <translation>%1 还有 %2未在文本中列出，这里称为“unlisted”。</translation>
    </message>
    <message>
        <source>Only --state names a group&apos;s strategy, so %1 is taken to use %2.</source>
        <translation>只有 --state 会给出消费者组的策略，所以假定 %1 使用 %2。</translation>
    </message>
    <message>
        <source>The strategy %1 is not modelled, so %2 uses %3 at its next rebalance.</source>
        <translation>实验台未模拟策略 %1，所以 %2 在下次再平衡时使用 %3。</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>消费者组 %1</translation>
    </message>
    <message>
        <source>Topic %1: %2</source>
        <translation>主题 %1：%2</translation>
    </message>
    <message>
        <source>joins at the start</source>
        <translation>开始时加入</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>  %1: %2</source>
        <translation>  %1：%2</translation>
    </message>
    <message>
        <source>Epochs are counted afresh here; in the text, %1 is at epoch %2.</source>
        <translation>这里的 Epoch 重新计数；在文本中，%1 的 Epoch 是 %2。</translation>
    </message>
    <message>
        <source>The text has no epoch of %1, so epochs are counted afresh.</source>
        <translation>文本中没有 %1 的 Epoch，所以 Epoch 重新计数。</translation>
    </message>
    <message>
        <source>The text has neither the generation nor the group leader of %1, so it starts in generation %2, led by %3.</source>
        <translation>文本中没有 %1 的 Generation 和消费者 Leader，所以它从第 %2 代开始，由 %3 担任消费者 Leader。</translation>
    </message>
    <message>
        <source>The text has neither the generation nor the group leader of %1, so both are those of a new group.</source>
        <translation>文本中没有 %1 的 Generation 和消费者 Leader，所以两者都按新建的组处理。</translation>
    </message>
    <message>
        <source>The rebalance of %1 is not taken over. It starts with the owners of the text, and any member without partitions joins anew.</source>
        <translation>%1 正在进行的再平衡不会接着进行。开始时分区归属与文本一致，没有分区的成员重新加入。</translation>
    </message>
    <message>
        <source>Ids that are too long for a scenario are shortened or replaced.</source>
        <translation>对场景来说过长的 ID 已被截短或替换。</translation>
    </message>
    <message>
        <source>The text says only how many partitions each member of %1 has, so they are dealt out in order.</source>
        <translation>文本只给出了 %1 中每个成员的分区数，所以按顺序把分区分给它们。</translation>
    </message>
    <message>
        <source>Share group %1</source>
        <translation>共享组 %1</translation>
    </message>
    <message>
        <source>The text has what is usual only since Kafka 4, so the scenario follows Kafka %1.</source>
        <translation>文本中有 Kafka 4 起才常见的内容，因此场景按 Kafka %1 运行。</translation>
    </message>
    <message>
        <source>The text has nothing that needs Kafka 4, so the scenario follows Kafka %1.</source>
        <translation>文本中没有需要 Kafka 4 的内容，因此场景按 Kafka %1 运行。</translation>
    </message>
    <message>
        <source>The classic members of %1 are taken to have the default strategies and timeouts.</source>
        <translation>假定 %1 的经典成员使用默认的策略和超时时间。</translation>
    </message>
    <message>
        <source>  Lag: %1</source>
        <translation>  积压：%1</translation>
    </message>
</context>
<context>
    <name>ImportedCluster</name>
    <message>
        <source>with topic %1 there are more than the limit of %2 partitions</source>
        <translation>加上主题 %1 后，分区数超过了上限 %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 即 %2</translation>
    </message>
    <message>
        <source>Brokers are numbered from 0 here: %1.</source>
        <translation>这里的 Broker 从 0 开始编号：%1。</translation>
    </message>
    <message>
        <source>%1 starts afresh, with its replicas placed by the usual rule.</source>
        <translation>%1 从头开始，副本按常规规则放置。</translation>
    </message>
    <message>
        <source>The lag is kept, but at most %1 of its records are simulated, so it drains sooner than it would.</source>
        <translation>积压量保持不变，但最多只模拟其中 %1 条消息，所以积压会比实际消化得更快。</translation>
    </message>
    <message>
        <source>The text has no replicas of %1, so they are placed by the usual rule, and the highest partition named is taken for the last.</source>
        <translation>文本中没有 %1 的副本信息，所以副本按常规规则放置，并把出现过的最大分区号视为最后一个分区。</translation>
    </message>
    <message>
        <source>A log has no records before its lowest commit, and none at all without a commit.</source>
        <translation>日志在最小的已提交偏移量之前没有消息；没有提交过的日志则完全为空。</translation>
    </message>
    <message>
        <source>Some partitions of %1 are not in the text, and start empty.</source>
        <translation>%1 的部分分区不在文本中，它们初始为空。</translation>
    </message>
    <message>
        <source>The text lacks log ends of %1, so those logs start empty.</source>
        <translation>文本缺少 %1 的日志末端，所以这些日志初始为空。</translation>
    </message>
    <message>
        <source>Left out, as they are not modelled: %1.</source>
        <translation>因未模拟而略去：%1。</translation>
    </message>
    <message>
        <source>The cluster has %1.</source>
        <translation>集群有 %1。</translation>
    </message>
    <message>
        <source>All replicas of %1 seem to be up, so it starts with a leader, though the text has none.</source>
        <translation>%1 的所有副本似乎都在线，所以它开始时有 Leader，尽管文本中没有。</translation>
    </message>
    <message>
        <source>The reassignment of %1 is not carried on, so both old and new replicas stay.</source>
        <translation>%1 的副本重新分配不会继续进行，所以新旧副本都保留。</translation>
    </message>
    <message>
        <source>The text lacks the replicas of some partitions of %1, so they are placed by the usual rule.</source>
        <translation>文本中缺少 %1 部分分区的副本信息，所以按常规规则放置。</translation>
    </message>
    <message>
        <source>The text has no ISRs of %1, so every replica that is not offline is in sync.</source>
        <translation>文本中没有 %1 的 ISR，所以假定未离线的副本都是同步的。</translation>
    </message>
    <message>
        <source>%1 (%2 in the text)</source>
        <translation>%1（文本中的 %2）</translation>
    </message>
    <message>
        <source>A broker that is in sync for no partition is taken to be down: %1.</source>
        <translation>不在任何分区的 ISR 中的 Broker 视为已停机：%1。</translation>
    </message>
    <message>
        <source>A broker that is not in the list of brokers is taken to be down: %1.</source>
        <translation>不在 Broker 列表中的 Broker 视为已宕机：%1。</translation>
    </message>
    <message>
        <source>Somebody must have answered the tool, so a broker that is not in the text is added: %1.</source>
        <translation>既然工具得到了响应，必定有 Broker 在线，所以添加了一个文本中没有的 Broker：%1。</translation>
    </message>
    <message>
        <source>The text names no partition of %1, so it is taken to have %2, empty and placed by the usual rule.</source>
        <translation>文本没有提到 %1 的任何分区，所以假定它有 %2，均为空，并按常规规则放置。</translation>
    </message>
    <message>
        <source>Where a commit is beyond the log&apos;s end, the log ends at the commit.</source>
        <translation>如果提交的偏移量超出日志末端，日志就在提交的偏移量处结束。</translation>
    </message>
    <message>
        <source>The text lacks the log end of %1, so the highest commit is taken for it.</source>
        <translation>文本缺少 %1 的日志末端，所以取已提交的最大偏移量作为末端。</translation>
    </message>
    <message>
        <source>The made-up replicas of %1 lie only on brokers that are up, even if that makes them fewer than the replication factor.</source>
        <translation>为 %1 补出的副本只放在在线的 Broker 上，即使副本数因此少于副本因子。</translation>
    </message>
    <message>
        <source>The text does not show which broker %1 is waiting for, so one of its replicas that is down is taken for its last leader.</source>
        <translation>文本未显示 %1 在等哪个 Broker，因此假定它某个已宕机的副本是上一任 Leader。</translation>
    </message>
    <message>
        <source>A log has no records before its lowest start offset or commit, and none at all without one.</source>
        <translation>日志中没有早于其最小起始偏移量或提交的消息；两者都没有时，日志为空。</translation>
    </message>
</context>
<context>
    <name>IncidentCommands</name>
    <message>
        <source>--group: the logs have no group &quot;%1&quot;</source>
        <translation>--group：日志中没有消费者组“%1”</translation>
    </message>
    <message>
        <source>assumed: %1</source>
        <translation>假定：%1</translation>
    </message>
    <message>
        <source>
Assumed for %1
- %2

%3
</source>
        <translation>
%1 中的假定
- %2

%3
</translation>
    </message>
</context>
<context>
    <name>IncidentReader</name>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>the files together are larger than the limit of %1 GiB</source>
        <translation>文件总大小超过了 %1 GiB 的上限</translation>
    </message>
    <message>
        <source>nothing here is a Kafka client&apos;s or broker&apos;s log about a group, a client&apos;s settings, or the output of Kafka&apos;s tools</source>
        <translation>这里既没有 Kafka 客户端或 Broker 关于消费者组的日志，也没有客户端配置或 Kafka 工具的输出</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>已略去：%1。</translation>
    </message>
    <message>
        <source>Only the first %1 routine lines and as many with trouble are used, which leaves out %2.</source>
        <translation>只采用了前 %1 行常规日志和同样多的故障日志，略去了 %2 行。</translation>
    </message>
    <message>
        <source>The lines have no times, so they are taken to be a second apart.</source>
        <translation>日志行没有时间，假定每行相隔 1 秒。</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB, so it is read only as a log.</source>
        <translation>%1 超过 %2 MiB，所以只当作日志读取。</translation>
    </message>
    <message>
        <source>Times with a zone are shown in UTC. Some logs name no zone, so unless they are in UTC too, their lines are out of order with the others.</source>
        <translation>带时区的时间按 UTC 显示。有些日志没写时区；如果它们不是 UTC，与其他日志的先后顺序就会错位。</translation>
    </message>
</context>
<context>
    <name>IncidentReport</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>值得留意</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>Settings of %1: %2</source>
        <translation>%1 的配置：%2</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>消费者组 %1</translation>
    </message>
    <message>
        <source>Left out, as they are not modelled: %1.</source>
        <translation>因未模拟而略去：%1。</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>消费者组 %1</translation>
    </message>
    <message>
        <source>A group that no line names</source>
        <translation>日志未提及名称的消费者组</translation>
    </message>
    <message>
        <source>%1 seen</source>
        <translation>见到 %1</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>Epoch %1</translation>
    </message>
    <message>
        <source>epochs %1</source>
        <translation>Epoch %1</translation>
    </message>
    <message>
        <source>generation %1</source>
        <translation>第 %1 代</translation>
    </message>
    <message>
        <source>generations %1</source>
        <translation>第 %1 代</translation>
    </message>
    <message>
        <source>%1, empty: %2</source>
        <translation>%1，组已空：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 closes</source>
        <translation>%1 关闭</translation>
    </message>
    <message>
        <source>%1 leaves</source>
        <translation>%1 离开</translation>
    </message>
    <message>
        <source>%1 closes, and keeps its place</source>
        <translation>%1 关闭，位置保留</translation>
    </message>
    <message>
        <source>%1 polls too late</source>
        <translation>%1 poll 超时</translation>
    </message>
    <message>
        <source>%1 misses the rebalance</source>
        <translation>%1 没赶上再平衡</translation>
    </message>
    <message>
        <source>%1 times out</source>
        <translation>%1 超时</translation>
    </message>
    <message>
        <source>%1 is fenced</source>
        <translation>%1 被隔离</translation>
    </message>
    <message>
        <source>%1 is refused</source>
        <translation>%1 被拒绝</translation>
    </message>
    <message>
        <source>%1 of %2 lines understood</source>
        <translation>共 %2 行，识别了 %1 行</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>含配置</translation>
    </message>
    <message>
        <source>output of Kafka&apos;s tools</source>
        <translation>含 Kafka 工具的输出</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>%1 joins</source>
        <translation>%1 加入</translation>
    </message>
    <message>
        <source>no line says why</source>
        <translation>日志未说明原因</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>  … and %1 more, until %2</source>
        <translation>  … 另有 %1 次，持续到 %2</translation>
    </message>
    <message>
        <source>nothing that the lab models differs from its default</source>
        <translation>实验台支持的配置项都是默认值</translation>
    </message>
    <message>
        <source>%1; other members that left before it: %2</source>
        <translation>%1，此前还有 %2 个成员离开</translation>
    </message>
</context>
<context>
    <name>IncidentStaging</name>
    <message>
        <source>Each topic gets 10 records a second, which take no time to process.</source>
        <translation>每个主题每秒写入 10 条消息，处理不耗时。</translation>
    </message>
    <message>
        <source>Quiet stretches are cut to 2 min.</source>
        <translation>没有事件的时段缩短为 2 分钟。</translation>
    </message>
    <message>
        <source>%1 fell silent because it was killed.</source>
        <translation>%1 失联是因为进程被杀。</translation>
    </message>
    <message>
        <source>%1 fell silent because it was frozen for 5 s longer than its session.</source>
        <translation>%1 失联是因为被冻结，时间比会话超时长 5 秒。</translation>
    </message>
    <message>
        <source>Only the first %1 starts and ends of members are played.</source>
        <translation>只重演成员的前 %1 次启动和退出。</translation>
    </message>
    <message>
        <source>The coordinator moved because its broker was killed.</source>
        <translation>协调器切换是因为它所在的 Broker 被杀。</translation>
    </message>
    <message>
        <source>Replicas fell out of sync because a broker was killed.</source>
        <translation>副本掉出 ISR 是因为一个 Broker 被杀。</translation>
    </message>
    <message>
        <source>A record takes %1, so that a full batch takes %2. A burst of %3 fills the batches, and then %4 a second follow.</source>
        <translation>每条消息处理 %1，满满一批就要 %2。先突发 %3把批次填满，之后每秒 %4 条。</translation>
    </message>
    <message>
        <source>A second process starts with the instance id %1.</source>
        <translation>第二个进程也以实例 ID %1 启动。</translation>
    </message>
    <message>
        <source>The other members offer only %1.</source>
        <translation>其他成员只支持 %1。</translation>
    </message>
    <message>
        <source>__consumer_offsets has one replica, whose broker is killed.</source>
        <translation>__consumer_offsets 只有一个副本，它所在的 Broker 被杀。</translation>
    </message>
    <message>
        <source>The brokers&apos; min.insync.replicas is 3, and one broker stops.</source>
        <translation>Broker 的 min.insync.replicas 为 3，且有一个 Broker 停机。</translation>
    </message>
    <message>
        <source>Instead of that, there is one broker and one replica, while offsets.topic.replication.factor is 3.</source>
        <translation>这里改为只有一个 Broker、一个副本，而 offsets.topic.replication.factor 为 3。</translation>
    </message>
    <message>
        <source>The group is away for 90 s, and offsets are kept for only 1 min.</source>
        <translation>消费者组停了 90 秒，而偏移量只保留 1 分钟。</translation>
    </message>
    <message>
        <source>The group is away for 90 s, and records are kept for only 40 s.</source>
        <translation>消费者组停了 90 秒，而消息只保留 40 秒。</translation>
    </message>
    <message>
        <source>A consumer crashes on the record, and is started again after 5 s.</source>
        <translation>消费者处理这条消息时崩溃，5 秒后被重新拉起。</translation>
    </message>
</context>
<context>
    <name>JsonRequest</name>
    <message>
        <source>unknown key &quot;%1&quot;. %2</source>
        <translation>未知的键“%1”。%2</translation>
    </message>
    <message>
        <source>the partitions of topic %1 must be a whole number</source>
        <translation>主题 %1 的分区数必须是整数</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %1 MiB</source>
        <translation>这一行的长度超过了上限 %1 MiB</translation>
    </message>
    <message>
        <source>this is not a valid request: %1</source>
        <translation>这不是有效的请求：%1</translation>
    </message>
</context>
<context>
    <name>KafkaTopicsReader</name>
    <message>
        <source>this line has %1 twice; have two lines run together?</source>
        <translation>这一行中 %1 出现了两次；是否两行连在了一起？</translation>
    </message>
    <message>
        <source>this partition&apos;s line lacks some of its fields; is it cut off?</source>
        <translation>这个分区所在的行缺少部分字段；是否不完整？</translation>
    </message>
</context>
<context>
    <name>KcatReader</name>
    <message>
        <source>kcat found no partitions of topic %1</source>
        <translation>kcat 没有找到主题 %1 的分区</translation>
    </message>
    <message>
        <source>this partition&apos;s line lacks some of its fields; is it cut off?</source>
        <translation>这个分区所在的行缺少部分字段；是否不完整？</translation>
    </message>
</context>
<context>
    <name>LagBand</name>
    <message>
        <source>Lag at %1: %2
%3 on partitions that nobody reads</source>
        <translation>%1 时的积压：%2
其中 %3 条在无人消费的分区上</translation>
    </message>
    <message>
        <source>lag</source>
        <translation>积压</translation>
    </message>
</context>
<context>
    <name>LessonCommands</name>
    <message>
        <source>the name must end in .pdf</source>
        <translation>文件名必须以 .pdf 结尾</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>this is not a challenge</source>
        <translation>这不是挑战题</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>没有这个文件夹</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>the lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>an earlier step has the id &quot;%1&quot; too</source>
        <translation>前面已有步骤使用了 ID“%1”</translation>
    </message>
    <message>
        <source>a lesson needs at least one step</source>
        <translation>课程至少需要一个步骤</translation>
    </message>
    <message>
        <source>a text that starts with { needs quotes around it</source>
        <translation>以 { 开头的文本需要加引号</translation>
    </message>
    <message>
        <source>a step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>a prediction needs at least two choices</source>
        <translation>预测至少需要两个选项</translation>
    </message>
    <message>
        <source>a prediction needs a step after it, at which the run answers</source>
        <translation>预测之后还需要一个步骤，由运行在那里给出答案</translation>
    </message>
    <message>
        <source>this step asks the user to act, so the next one needs &quot;do&quot; or &quot;add&quot;, in the same run</source>
        <translation>这一步要求用户操作，所以下一步必须在同一次运行中带有“do”或“add”</translation>
    </message>
    <message>
        <source>a step&apos;s text must have 1 to %1 characters</source>
        <translation>步骤的文本须有 1 到 %1 个字符</translation>
    </message>
    <message>
        <source>picture takes the id of a step, and no step has an id</source>
        <translation>picture 要填某一步的 id，但没有哪一步写了 id</translation>
    </message>
    <message>
        <source>a step takes either say or markdown</source>
        <translation>一个步骤只能写 say 和 markdown 中的一个</translation>
    </message>
</context>
<context>
    <name>LessonReport</name>
    <message>
        <source>Step %1, at %2 (%3)</source>
        <translation>第 %1 步，%2（%3）</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Often taught: %1</source>
        <translation>常见误区：%1</translation>
    </message>
    <message>
        <source>Predict: %1</source>
        <translation>猜一猜：%1</translation>
    </message>
    <message>
        <source>Your turn: %1</source>
        <translation>动手试试：%1</translation>
    </message>
    <message>
        <source>You may change</source>
        <translation>可以修改</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>LessonRunner</name>
    <message>
        <source>the step decides when this happens, so it takes no &quot;%1&quot;</source>
        <translation>它何时发生由步骤决定，所以不能带“%1”</translation>
    </message>
    <message>
        <source>there is no group to add this consumer to</source>
        <translation>没有可供这个消费者加入的组</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not come true within %2; by then it reads %3</source>
        <translation>“%1”在 %2 内没有成立；届时它的值是 %3</translation>
    </message>
    <message>
        <source>the run would go beyond the limit of %1</source>
        <translation>运行时间将超过 %1 的上限</translation>
    </message>
    <message>
        <source>the step&apos;s command is not answered within %1</source>
        <translation>这一步的命令在 %1 内没有得到应答</translation>
    </message>
</context>
<context>
    <name>LineReader</name>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>cannot be read to its end</source>
        <translation>无法读到文件末尾</translation>
    </message>
    <message>
        <source>this gzipped file is damaged or cut off</source>
        <translation>这个 gzip 文件已损坏或不完整</translation>
    </message>
</context>
<context>
    <name>LiveCommands</name>
    <message>
        <source>The cluster answers again.</source>
        <translation>集群恢复响应了。</translation>
    </message>
    <message>
        <source>accepting clients at %1 for %2; Ctrl+C ends it sooner</source>
        <translation>正在 %1 接受客户端，持续 %2；按 Ctrl+C 可提前结束</translation>
    </message>
    <message>
        <source>the run has stopped early: %1</source>
        <translation>运行提前停止：%1</translation>
    </message>
    <message>
        <source>interrupted before the cluster had answered</source>
        <translation>集群尚未响应就被中断了</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Stale since %1: a broker&apos;s answer is overdue.</source>
        <translation>自 %1 起未更新：有 Broker 迟迟没有响应。</translation>
    </message>
</context>
<context>
    <name>LiveRun</name>
    <message>
        <source>it would change the past, which real clients have seen. Stop accepting them first.</source>
        <translation>这会改变过去，而真实客户端已经见过那段过去。请先停止接受真实客户端。</translation>
    </message>
    <message>
        <source>it was interrupted while still busy with %1</source>
        <translation>中断时它还在处理 %1 这一刻</translation>
    </message>
</context>
<context>
    <name>LogChart</name>
    <message>
        <source>There is no partition yet</source>
        <translation>还没有分区</translation>
    </message>
    <message>
        <source>The log of %1 on broker %2</source>
        <translation>%1 在 Broker %2 上的日志</translation>
    </message>
    <message>
        <source>how full a segment is</source>
        <translation>日志段的填充程度</translation>
    </message>
    <message>
        <source>older than retention.ms</source>
        <translation>已超过 retention.ms</translation>
    </message>
</context>
<context>
    <name>LogDiagram</name>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另 %1 个</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>物理位置</translation>
    </message>
    <message>
        <source>entries: %1</source>
        <translation>索引项：%1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoch</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>key</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>value</translation>
    </message>
    <message>
        <source>a position starts a batch · dimmed: above the HW</source>
        <translation>物理位置是批次的起点 · 灰显：高于 HW</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>Aborted</source>
        <translation>已中止</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>事务</translation>
    </message>
</context>
<context>
    <name>LogDir</name>
    <message>
        <source>%1: cannot be written</source>
        <translation>%1：无法写入</translation>
    </message>
    <message>
        <source>%1: holds %2, which Rebalance Lab did not write; choose another folder</source>
        <translation>%1：其中的 %2 不是 Rebalance Lab 写入的；请另选一个文件夹</translation>
    </message>
    <message>
        <source>Writing the log files…</source>
        <translation>正在写入日志文件…</translation>
    </message>
    <message>
        <source>Not written</source>
        <translation>未写入</translation>
    </message>
</context>
<context>
    <name>LogStory</name>
    <message>
        <source>HW %1</source>
        <translation>HW %1</translation>
    </message>
    <message>
        <source>LEO %1</source>
        <translation>LEO %1</translation>
    </message>
    <message>
        <source>expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>over the size limit</source>
        <translation>超出大小上限</translation>
    </message>
    <message>
        <source>active</source>
        <translation>活跃</translation>
    </message>
    <message>
        <source>partly expired</source>
        <translation>部分过期</translation>
    </message>
    <message>
        <source>compacted</source>
        <translation>已压缩</translation>
    </message>
    <message>
        <source>dirty</source>
        <translation>脏段</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Nothing is ever deleted (retention.ms is -1).</source>
        <translation>消息永远不会被删除（retention.ms 为 -1）。</translation>
    </message>
    <message>
        <source>The oldest segment is deleted once %1 would remain without it (retention.bytes).</source>
        <translation>如果去掉最旧的日志段后仍剩 %1，就删除它（retention.bytes）。</translation>
    </message>
    <message>
        <source>A segment is deleted once its newest record is older than %1 (retention.ms).</source>
        <translation>日志段中最新的消息存在超过 %1后，该段就会被删除（retention.ms）。</translation>
    </message>
    <message>
        <source>Offset %1 has been deleted, and the log starts at %2. A consumer that asks for it gets OFFSET_OUT_OF_RANGE, and goes where auto.offset.reset says.</source>
        <translation>偏移量 %1 已被删除，日志现在从 %2 开始。请求它的消费者会收到 OFFSET_OUT_OF_RANGE，然后跳到 auto.offset.reset 指定的位置。</translation>
    </message>
    <message>
        <source>Offset %1 has not been written yet. The next record will get offset %2.</source>
        <translation>偏移量 %1 还没有写入。下一条消息的偏移量将是 %2。</translation>
    </message>
    <message>
        <source>Step 1 of 3, the segment. Files are named after their base offsets, and the last name at or below %1 is %2.</source>
        <translation>第 1 步（共 3 步）：找日志段。文件以基准偏移量命名，不大于 %1 的最后一个文件名是 %2。</translation>
    </message>
    <message>
        <source>The broker will delete %1 (%2) at its next check. That comes every %3 (log.retention.check.interval.ms).</source>
        <translation>Broker 将在下次检查时删除 %1（%2）。检查每 %3进行一次（log.retention.check.interval.ms）。</translation>
    </message>
    <message>
        <source>Segment %1 has expired, but stays until the high watermark has passed its end.</source>
        <translation>日志段 %1 已过期，但要等高水位越过它的末尾才会删除。</translation>
    </message>
    <message>
        <source>In segment %1, the records before offset %2 are older than %3 (retention.ms). But only whole segments are deleted, so it stays until its newest record expires, at %4.</source>
        <translation>日志段 %1 中，偏移量 %2 之前的消息已存在超过 %3（retention.ms）。但日志段只能整段删除，所以它会保留到 %4，即其中最新的消息过期时。</translation>
    </message>
    <message>
        <source>The log would be compacted, but there is no cleaner (log.cleaner.enable).</source>
        <translation>日志本该被压缩，但清理线程没有启用（log.cleaner.enable）。</translation>
    </message>
    <message>
        <source>Compaction keeps each key&apos;s last record, but never touches the active segment.</source>
        <translation>日志压缩会保留每个 key 的最后一条消息，但从不处理活跃日志段。</translation>
    </message>
    <message>
        <source>Within %1 (log.cleaner.backoff.ms) it will keep only each key&apos;s last record there, at its old offset.</source>
        <translation>它将在 %1内（log.cleaner.backoff.ms）清理这部分，只保留每个 key 的最后一条消息，偏移量不变。</translation>
    </message>
    <message>
        <source>It waits for more than %1% (min.cleanable.dirty.ratio), and then keeps only each key&apos;s last record, at its old offset.</source>
        <translation>它要等这个比例超过 %1%（min.cleanable.dirty.ratio）才开始清理，只保留每个 key 的最后一条消息，偏移量不变。</translation>
    </message>
    <message>
        <source>A new segment starts at %1 (segment.bytes) or after %2 (segment.ms).</source>
        <translation>写满 %1（segment.bytes）或经过 %2（segment.ms）后，会滚动出新的日志段。</translation>
    </message>
    <message>
        <source>Step 2 of 3, the index. It is sparse, with an entry for about every %1 (index.interval.bytes).</source>
        <translation>第 2 步（共 3 步）：查索引。这是稀疏索引，大约每 %1 才有一个索引项（index.interval.bytes）。</translation>
    </message>
    <message>
        <source>None is at or below %1, so the scan starts at position 0.</source>
        <translation>没有不大于 %1 的索引项，所以从物理位置 0 开始扫描。</translation>
    </message>
    <message>
        <source>A binary search finds the last at or below %1: offset %2, at position %3.</source>
        <translation>二分查找找到不大于 %1 的最后一项：偏移量 %2，物理位置 %3。</translation>
    </message>
    <message>
        <source>Step 3 of 3, the scan. Compaction has removed offset %1 and the rest of its segment, so a reader goes on in the next.</source>
        <translation>第 3 步（共 3 步）：扫描。日志压缩已清除偏移量 %1 及该段中其后的消息，所以读取会从下一个日志段继续。</translation>
    </message>
    <message>
        <source>Step 3 of 3, the scan. From position %1 the broker skips from batch to batch, over %2 of the segment&apos;s %3, to position %4.</source>
        <translation>第 3 步（共 3 步）：扫描。Broker 从物理位置 %1 起逐个批次向后跳，经过 %2（整段共 %3），到达物理位置 %4。</translation>
    </message>
    <message>
        <source>That batch holds offset %1.</source>
        <translation>偏移量 %1 就在这个批次里。</translation>
    </message>
    <message>
        <source>Compaction has removed offset %1, so a reader gets %2.</source>
        <translation>日志压缩已清除偏移量 %1，所以读到的是 %2。</translation>
    </message>
    <message>
        <source>%1% of what the cleaner may touch is dirty, which means new since its last pass.</source>
        <translation>清理线程可处理的内容中有 %1% 是脏的，即上次清理之后新写入的。</translation>
    </message>
    <message>
        <source>LSO %1</source>
        <translation>LSO %1</translation>
    </message>
</context>
<context>
    <name>LoggedTimeline</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>no line says what it owns</source>
        <translation>日志未说明它分到了哪些分区</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>Epoch</translation>
    </message>
    <message>
        <source>generation</source>
        <translation>代</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1，空</translation>
    </message>
    <message>
        <source>rebalance</source>
        <translation>再平衡</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>this must be a folder with 1 to %1 files of homework, which end in .json</source>
        <translation>请指定一个文件夹，里面要有 1 到 %1 个以 .json 结尾的作业文件</translation>
    </message>
    <message>
        <source>%1 has the same name.</source>
        <translation>与 %1 里的姓名相同。</translation>
    </message>
    <message>
        <source>it is not a lesson</source>
        <translation>它不是课程</translation>
    </message>
    <message>
        <source>Not answered: %1</source>
        <translation>%1 题未答</translation>
    </message>
    <message>
        <source>it is not a challenge</source>
        <translation>它不是挑战题</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>没有做</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>未达成：%1</translation>
    </message>
    <message>
        <source>it is neither in the course nor in the folder of your own lessons</source>
        <translation>内置课程和你的课程文件夹里都没有它</translation>
    </message>
    <message>
        <source>%1 was not marked: %2.</source>
        <translation>%1 没有批改：%2。</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测题</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战题</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>MessageGist</name>
    <message>
        <source>by time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>no member id</source>
        <translation>无成员 ID</translation>
    </message>
    <message>
        <source>generation %1</source>
        <translation>第 %1 代</translation>
    </message>
    <message>
        <source>generation %1, as leader</source>
        <translation>第 %1 代，任消费者 Leader</translation>
    </message>
    <message>
        <source>with the plan</source>
        <translation>带分配方案</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>关闭中</translation>
    </message>
    <message>
        <source>poll timeout</source>
        <translation>poll 超时</translation>
    </message>
    <message>
        <source>join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>owns %1</source>
        <translation>持有 %1</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>Epoch %1</translation>
    </message>
    <message>
        <source>epoch %1, %2</source>
        <translation>Epoch %1，%2</translation>
    </message>
    <message>
        <source>no commits</source>
        <translation>没有提交</translation>
    </message>
</context>
<context>
    <name>NameIndex</name>
    <message>
        <source>the name %1 is already taken</source>
        <translation>名称 %1 已被占用</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a partition; write it as in first-0</source>
        <translation>“%1”不是分区；请写成 first-0 的形式</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>%1 was refused and has exited: it lists no strategy that all members support (partition.assignment.strategy).</source>
        <translation>%1 被拒绝并已退出：它列出的策略中，没有一种是所有成员都支持的（partition.assignment.strategy）。</translation>
    </message>
    <message>
        <source>%1 was fenced and has exited: another process joined with its group.instance.id, and the newer one wins.</source>
        <translation>%1 被隔离并已退出：另一个进程用它的 group.instance.id 加入了，以后加入的为准。</translation>
    </message>
    <message>
        <source>%1 was refused and has exited: the brokers allow a session.timeout.ms from %2 to %3 only (group.min.session.timeout.ms, group.max.session.timeout.ms).</source>
        <translation>%1 被拒绝并已退出：Broker 只允许 session.timeout.ms 在 %2到 %3之间（group.min.session.timeout.ms、group.max.session.timeout.ms）。</translation>
    </message>
    <message>
        <source>%1 has exited: the new leader lacks records that it had read, and auto.offset.reset is none.</source>
        <translation>%1 已退出：新 Leader 缺少它已经读过的消息，而 auto.offset.reset 为 none。</translation>
    </message>
    <message>
        <source>%1 has exited: the group&apos;s plan is too large for __consumer_offsets (message.max.bytes).</source>
        <translation>%1 已退出：组的分配方案太大，写不进 __consumer_offsets（message.max.bytes）。</translation>
    </message>
    <message>
        <source>%1 has exited: it has no usable commit to start from, and auto.offset.reset is none.</source>
        <translation>%1 已退出：它没有可用的已提交偏移量作为起点，而 auto.offset.reset 为 none。</translation>
    </message>
    <message>
        <source>%1 was refused and has exited: the brokers have no assignor of that name (group.remote.assignor).</source>
        <translation>%1 被拒绝并已退出：Broker 上没有这个名称的分配器（group.remote.assignor）。</translation>
    </message>
    <message>
        <source>The consumers are looking for their coordinator: the broker that leads %1.</source>
        <translation>消费者正在寻找协调器，也就是 %1 的 Leader 所在的 Broker。</translation>
    </message>
    <message>
        <source>Group %1 has no members, so nobody reads. Its commits are kept for %2 (offsets.retention.minutes), and a new member goes on from them.</source>
        <translation>消费者组 %1 没有成员，所以无人消费。它提交的偏移量会保留 %2（offsets.retention.minutes），新成员将从那里接着消费。</translation>
    </message>
    <message>
        <source>Group %1 has no members and no commits. Its next member starts where auto.offset.reset says.</source>
        <translation>消费者组 %1 既没有成员，也没有已提交的偏移量。下一个成员将从 auto.offset.reset 指定的位置开始消费。</translation>
    </message>
    <message>
        <source>The group is forming. The coordinator waits %1 for more members (group.initial.rebalance.delay.ms), and a new group waits again if any arrived.</source>
        <translation>消费者组正在组建。协调器会等待 %1，让更多成员加入（group.initial.rebalance.delay.ms）；如果是新组，期间有成员加入就会再等一轮。</translation>
    </message>
    <message>
        <source>All have joined generation %1. The group leader, %2, makes the plan with %3 (partition.assignment.strategy), and the coordinator hands it out.</source>
        <translation>所有成员都已加入第 %1 代。消费者 Leader %2 用 %3 策略制定分配方案（partition.assignment.strategy），再由协调器下发。</translation>
    </message>
    <message>
        <source>The next heartbeat makes the broker compute a target for epoch %1.</source>
        <translation>下一次心跳会触发 Broker 计算 Epoch %1 的目标分配。</translation>
    </message>
    <message>
        <source>Each member learns of epoch %1 at its next heartbeat, within %2 (group.consumer.heartbeat.interval.ms).</source>
        <translation>各成员会在 %2内（group.consumer.heartbeat.interval.ms）通过下一次心跳得知 Epoch %1。</translation>
    </message>
    <message>
        <source>%1 gets %2 at its next heartbeat, within %3 (group.consumer.heartbeat.interval.ms). The others read on.</source>
        <translation>%1 会在 %3内（group.consumer.heartbeat.interval.ms）通过下一次心跳拿到 %2。其他成员照常消费。</translation>
    </message>
    <message>
        <source>The target gives %1 to %2, but %3 is silent, and keeps it until its session ends.</source>
        <translation>目标分配把 %1 分给了 %2，但 %3 已失联，会一直占着，直到会话到期。</translation>
    </message>
    <message>
        <source>The target gives %1 to %2. First %3 must hear of it, let go and say so. Nobody else stops.</source>
        <translation>目标分配把 %1 分给了 %2。不过要先等 %3 得知此事、放弃分区并确认。其他成员都不用停。</translation>
    </message>
    <message>
        <source>The coordinator has seen new partitions.</source>
        <translation>协调器发现了新的分区。</translation>
    </message>
    <message>
        <source>%1 has asked for a new plan, so the group rebalances.</source>
        <translation>%1 请求新的分配方案，于是触发再平衡。</translation>
    </message>
    <message>
        <source>%1 has joined, so the group rebalances.</source>
        <translation>%1 加入了，于是触发再平衡。</translation>
    </message>
    <message>
        <source>The plan could not be replicated in __consumer_offsets (offsets.commit.timeout.ms), so the group starts again.</source>
        <translation>分配方案未能在 __consumer_offsets 中完成复制（offsets.commit.timeout.ms），所以消费者组要重来一次。</translation>
    </message>
    <message>
        <source>%1 has joined again, so that the partitions without an owner can be handed out.</source>
        <translation>%1 再次加入，以便把尚未分配的分区分配出去。</translation>
    </message>
    <message>
        <source>%1 has asked for a new plan, as its topics or their partitions have changed.</source>
        <translation>%1 订阅的主题或其分区有变，因此请求新的分配方案。</translation>
    </message>
    <message>
        <source>The session of %1 has run out, so the group rebalances.</source>
        <translation>%1 的会话已超时，于是触发再平衡。</translation>
    </message>
    <message>
        <source>%1 has left, so the group rebalances at once.</source>
        <translation>%1 已离开，于是立即触发再平衡。</translation>
    </message>
    <message>
        <source>But %1 is silent and still a member, so the coordinator waits another %2 for its session to end (session.timeout.ms).</source>
        <translation>但 %1 虽已失联，却仍是成员，所以协调器还要再等 %2，直到它的会话到期（session.timeout.ms）。</translation>
    </message>
    <message>
        <source>%1 hears of it at its next heartbeat, and joins when its program next polls. The others wait up to %2 for that (max.poll.interval.ms).</source>
        <translation>%1 会在下一次心跳时得知此事，并在程序下次 poll 时加入。其他成员最多等它 %2（max.poll.interval.ms）。</translation>
    </message>
    <message>
        <source>%1 can join only when it calls poll() again, and the others wait up to %2 for that (max.poll.interval.ms).</source>
        <translation>%1 只有再次调用 poll() 才能加入，其他成员最多等它 %2（max.poll.interval.ms）。</translation>
    </message>
    <message>
        <source>Each member hears of it at its next heartbeat, within %1 (heartbeat.interval.ms), and gives up all its partitions.</source>
        <translation>各成员会在 %1内（heartbeat.interval.ms）通过下一次心跳得知此事，并放弃自己的全部分区。</translation>
    </message>
    <message>
        <source>Each member hears of it at its next heartbeat, within %1 (heartbeat.interval.ms), and reads on meanwhile.</source>
        <translation>各成员会在 %1内（heartbeat.interval.ms）通过下一次心跳得知此事，期间照常消费。</translation>
    </message>
    <message>
        <source>Until then nobody reads %1.</source>
        <translation>在此之前，%1 无人消费。</translation>
    </message>
    <message>
        <source>%1 is frozen, and the coordinator cannot tell whether it will come back.</source>
        <translation>%1 已冻结，协调器无法判断它还会不会恢复。</translation>
    </message>
    <message>
        <source>%1 has dropped its connection without a goodbye, but only its session counts for the coordinator.</source>
        <translation>%1 没发 LeaveGroup 就断开了连接，但协调器只认会话。</translation>
    </message>
    <message>
        <source>%1 is silent, and the coordinator cannot tell dead from slow.</source>
        <translation>%1 已失联，协调器分不清它是出了故障还是只是慢。</translation>
    </message>
    <message>
        <source>%1 is dead, but the coordinator cannot tell dead from slow.</source>
        <translation>%1 已经退出，协调器却分不清它是退出了还是只是慢。</translation>
    </message>
    <message>
        <source>%1 is cut off, and the coordinator hears nothing from it.</source>
        <translation>%1 已断网，协调器收不到它的心跳。</translation>
    </message>
    <message>
        <source>%1 is a static member (group.instance.id), so the coordinator keeps its place.</source>
        <translation>%1 是静态成员（group.instance.id），所以协调器会为它保留位置。</translation>
    </message>
    <message>
        <source>The coordinator of %1 has not heard that the old process of %2 is gone.</source>
        <translation>%1 的协调器还不知道 %2 的旧进程已经不在了。</translation>
    </message>
    <message>
        <source>The group has gone on without %1, whose session ran out (%2). When it thaws, it will find its partitions lost, and join as a new member.</source>
        <translation>%1 的会话已超时（%2），消费者组不再等它。解冻后，它会发现自己的分区已经失去，然后以新成员的身份加入。</translation>
    </message>
    <message>
        <source>%1 is busy, with %2 of its batch to go (max.poll.records). Its heartbeats go on, but it leaves the group unless it calls poll() within %3 (max.poll.interval.ms).</source>
        <translation>%1 正忙，这个批次还剩 %2（max.poll.records）。它的心跳照常发送，但必须及时调用 poll()，否则就会离开消费者组，时限还剩 %3（max.poll.interval.ms）。</translation>
    </message>
    <message>
        <source>The owner of %1 cannot reach the leading broker. Its heartbeats still arrive, so there is no rebalance, and its fetches time out (request.timeout.ms).</source>
        <translation>%1 的消费者连不上 Leader 所在的 Broker。它的心跳仍能送达，所以不会再平衡，只是拉取请求不断超时（request.timeout.ms）。</translation>
    </message>
    <message>
        <source>The owner of %1 has not heard of the new leader. A client asks again only when a request fails, and one to a silent broker takes a while to (request.timeout.ms).</source>
        <translation>%1 的消费者还不知道 Leader 已经换了。客户端只在请求失败后才会重新询问，而发往失联 Broker 的请求要过一阵才会失败（request.timeout.ms）。</translation>
    </message>
    <message>
        <source>Nobody reads %1 yet. The group leader, %2, notices added partitions only when it refreshes its metadata, every %3 (metadata.max.age.ms).</source>
        <translation>%1 暂时无人消费。消费者 Leader %2 只有刷新元数据时才会发现新增的分区，而元数据每 %3才刷新一次（metadata.max.age.ms）。</translation>
    </message>
    <message>
        <source>The group has read %1 before, but its present plan gives that to nobody. The next rebalance will, if a member subscribes to the topic.</source>
        <translation>消费者组以前消费过 %1，但当前的分配方案没有把它分给任何成员。只要有成员订阅该主题，下次再平衡就会把它分出去。</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 分到 %2 个分区</translation>
    </message>
    <message>
        <source>It was eager: everybody gave up everything first, and went on from the commits.</source>
        <translation>这次是 Eager（全量）再平衡：所有成员先放弃全部分区，再从已提交的偏移量接着消费。</translation>
    </message>
    <message>
        <source>The rebalance is over. Under %1 (%3), %2.</source>
        <translation>再平衡结束。按 %1 策略（%3），%2。</translation>
    </message>
    <message>
        <source>Nothing is left for %1. A partition has one reader in a group, and there are %2 for %3.</source>
        <translation>%1 没有分区可分。在一个组内，一个分区只能由一个成员消费，而现在有 %2，却只有 %3。</translation>
    </message>
    <message>
        <source>With these subscriptions, %1 (%3) leaves nothing for %2.</source>
        <translation>按目前的订阅关系，%1 策略（%3）没有给 %2 分配任何分区。</translation>
    </message>
    <message>
        <source>All is well. %1 is a real program. Kill it in its terminal, and its session runs out %2 after its last heartbeat.</source>
        <translation>一切正常。%1 是真实的程序。在它的终端里杀死它，它的会话就会在最后一次心跳的 %2后超时。</translation>
    </message>
    <message>
        <source>All is well. Each member renews its session with a heartbeat every %1 (%2).</source>
        <translation>一切正常。各成员每 %1发送一次心跳，为会话续期（%2）。</translation>
    </message>
    <message>
        <source>Lag drops at each commit, every %1 (auto.commit.interval.ms).</source>
        <translation>每 %1提交一次，积压随之回落（auto.commit.interval.ms）。</translation>
    </message>
    <message>
        <source>Commits are up to the application (enable.auto.commit).</source>
        <translation>何时提交由应用程序决定（enable.auto.commit）。</translation>
    </message>
    <message>
        <source>%1 is refused: it lists no strategy that all the members of %2 list too (partition.assignment.strategy).</source>
        <translation>%1 被拒绝：它列出的策略中，没有一个是 %2 的所有成员都支持的（partition.assignment.strategy）。</translation>
    </message>
    <message>
        <source>The group is well.</source>
        <translation>消费者组一切正常。</translation>
    </message>
    <message>
        <source>A new coordinator took over at %1, and waits the whole %2 again (%3).</source>
        <translation>新的协调器在 %1 接手，要重新等满 %2（%3）。</translation>
    </message>
    <message>
        <source>the old process of %1</source>
        <translation>%1 的旧进程</translation>
    </message>
    <message>
        <source>%1 is still working on its batch, but is out of the group: it stayed away from poll() for more than %2 (max.poll.interval.ms).</source>
        <translation>%1 还在处理手头的批次，却已不在组内：它超过 %2没有调用 poll()（max.poll.interval.ms）。</translation>
    </message>
    <message>
        <source>It commits without an epoch, which the group accepts for as long as it is empty.</source>
        <translation>它提交偏移量时不带 Epoch；只要组仍为空，这样的提交就会被接受。</translation>
    </message>
    <message>
        <source>Its commit will fail, so these records will be processed again.</source>
        <translation>它的提交将会失败，所以这些消息会被重复处理。</translation>
    </message>
    <message>
        <source>%1 lost %2 without a last commit, as it could no longer count on being a member. Reading goes on from the commit before.</source>
        <translation>%1 无法确定自己仍是成员，没来得及提交就失去了 %2。消费从上一次提交处继续。</translation>
    </message>
    <message>
        <source>%1 stayed away from poll() for longer than max.poll.interval.ms and left, so the group rebalances.</source>
        <translation>%1 超过 max.poll.interval.ms 没有调用 poll()，因而离组，消费者组开始再平衡。</translation>
    </message>
    <message>
        <source>It was cooperative: those who stayed in the group gave up only what moved.</source>
        <translation>这是协作式的：留在组里的成员只交出需要移动的分区。</translation>
    </message>
    <message>
        <source>The picture plays the messages of the rebalance in slow motion. In the run itself, the group has been stable since %1.</source>
        <translation>画面正在慢放再平衡的请求和响应。实际上，消费者组从 %1 起就已经稳定了。</translation>
    </message>
    <message>
        <source>each of the %1 members has %2</source>
        <translation>%1 个成员各有 %2</translation>
    </message>
    <message>
        <source>each of the %1 members has %2 to %3</source>
        <translation>%1 个成员各有 %2 到 %3</translation>
    </message>
    <message>
        <source>The group converted at %1, and the coordinator waits the whole %2 again (%3).</source>
        <translation>该组在 %1完成转换，协调器要重新等满 %2（%3）。</translation>
    </message>
    <message>
        <source>%1 was refused and has exited: the group is full (%2).</source>
        <translation>%1 被拒绝并已退出：组已满（%2）。</translation>
    </message>
    <message>
        <source>%1 has crashed on a poison record, %2 (on-error: crash).</source>
        <translation>%1 因毒消息 %2 而崩溃（on-error: crash）。</translation>
    </message>
    <message>
        <source>The leader takes back all that it held, and archives a record after %1 deliveries (group.share.delivery.count.limit).</source>
        <translation>Leader 收回它持有的全部消息；一条消息投递 %1 次后会被归档（group.share.delivery.count.limit）。</translation>
    </message>
    <message>
        <source>Whoever reads the partition next starts from the last commit, and meets the record again unless that is past it.</source>
        <translation>下一个接手该分区的成员从最后一次提交处开始；除非提交已越过这条消息，否则还会遇到它。</translation>
    </message>
    <message>
        <source>Its supervisor starts it again after %1 (restart-after).</source>
        <translation>守护进程会在 %1后重新启动它（restart-after）。</translation>
    </message>
    <message>
        <source>A share group and a consumer group cannot have the same id.</source>
        <translation>共享组和消费者组不能使用同一个 ID。</translation>
    </message>
    <message>
        <source>The members use the other group.protocol, and Kafka %1 cannot mix the two in a group. Close them all first, or choose Kafka %2, which converts a group while it runs.</source>
        <translation>现有成员使用另一种 group.protocol，而 Kafka %1 不能在一个组里混用两者。请先关闭全部成员，或者选择 Kafka %2，它能在运行中转换消费者组。</translation>
    </message>
    <message>
        <source>It lists no strategy that the group&apos;s other classic members all list (partition.assignment.strategy).</source>
        <translation>它列出的策略中，没有一个是组内其他经典成员都列出的（partition.assignment.strategy）。</translation>
    </message>
    <message>
        <source>The group is classic, and its members&apos; assignor has data of its own, which cannot be converted to KIP-848.</source>
        <translation>该组使用经典协议，其成员的分配器带有自己的数据，无法转换为 KIP-848。</translation>
    </message>
    <message>
        <source>The group is classic, and the brokers do not let it convert to KIP-848 (group.consumer.migration.policy).</source>
        <translation>该组使用经典协议，而 Broker 不允许它转换为 KIP-848（group.consumer.migration.policy）。</translation>
    </message>
    <message>
        <source>%1 cannot go on: its coordinator knew no %3 group %2, and a member takes GROUP_ID_NOT_FOUND for fatal.</source>
        <translation>%1 无法继续：它的协调器不知道名为 %2 的%3组，而成员把 GROUP_ID_NOT_FOUND 视为致命错误。</translation>
    </message>
    <message>
        <source>%1 is refused.</source>
        <translation>%1 被拒绝。</translation>
    </message>
    <message>
        <source>%1 was refused and has exited.</source>
        <translation>%1 被拒绝并已退出。</translation>
    </message>
    <message>
        <source>The last KIP-848 member has gone, so the group has turned classic again (group.consumer.migration.policy). Its epoch became its generation, and its members&apos; own strategy decides from now on.</source>
        <translation>最后一个 KIP-848 成员已离开，该组因此转回经典协议（group.consumer.migration.policy）。它的 Epoch 成为 Generation，此后由成员自己的策略决定分配。</translation>
    </message>
    <message>
        <source>A KIP-848 member has joined, so the group has converted while it runs (group.consumer.migration.policy). The classic members stay in it, and the broker&apos;s assignor now decides for them too.</source>
        <translation>一个 KIP-848 成员加入，该组因此在运行中完成转换（group.consumer.migration.policy）。经典成员留在组内，它们的分配现在也由 Broker 的分配器决定。</translation>
    </message>
    <message>
        <source>This KIP-848 group still has classic members: %1. The coordinator hands them their part of its target through JoinGroup and SyncGroup, and they keep their own session.timeout.ms.</source>
        <translation>这个 KIP-848 组仍有经典成员：%1。协调器通过 JoinGroup 和 SyncGroup 把目标分配中属于它们的部分交给它们，它们保留各自的 session.timeout.ms。</translation>
    </message>
    <message>
        <source>It will not turn classic again (group.consumer.migration.policy).</source>
        <translation>它不会再转回经典协议（group.consumer.migration.policy）。</translation>
    </message>
    <message>
        <source>A classic member is told to join again at its next heartbeat (heartbeat.interval.ms), and so learns of epoch %1.</source>
        <translation>经典成员在下一次心跳时（heartbeat.interval.ms）被要求重新加入，由此得知 Epoch %1。</translation>
    </message>
    <message>
        <source>%1 is a classic member. Its next heartbeat, within %3 (heartbeat.interval.ms), tells it to join again, and it then gets %2.</source>
        <translation>%1 是经典成员。它在 %3内的下一次心跳（heartbeat.interval.ms）会要求它重新加入，随后它得到 %2。</translation>
    </message>
    <message>
        <source>The target gives %1 to %2. First %3, a classic member, must be told to join again, and let go.</source>
        <translation>目标分配把 %1 给 %2。经典成员 %3 必须先被要求重新加入，并交出分区。</translation>
    </message>
    <message>
        <source>%1 gets its partitions with a later heartbeat, and sends one every %2 (group.share.heartbeat.interval.ms).</source>
        <translation>%1 要等之后的心跳才能得到分区，它每 %2发送一次心跳（group.share.heartbeat.interval.ms）。</translation>
    </message>
    <message>
        <source>A new share group&apos;s first answer is empty, while each partition&apos;s state is created in __share_group_state.</source>
        <translation>新共享组的第一次应答为空，此时各分区的状态正在 __share_group_state 中创建。</translation>
    </message>
    <message>
        <source>It holds %1, which nobody else gets until a lock ends, in %2 (share.record.lock.duration.ms). Removing the member would not free them.</source>
        <translation>它持有 %1。锁将在 %2后到期（share.record.lock.duration.ms），在此之前其他成员都拿不到。移除该成员也不会释放这些消息。</translation>
    </message>
    <message>
        <source>The leader of %1 hands out nothing new. It keeps track of only %2 records past the start offset (group.share.partition.max.record.locks), and that waits for %3 to finish offset %4.</source>
        <translation>%1 的 Leader 不再发出新消息。它只跟踪起始偏移量之后的 %2 条消息（group.share.partition.max.record.locks），而起始偏移量在等 %3 处理完偏移量 %4。</translation>
    </message>
    <message>
        <source>At %1, %2 released %3.</source>
        <translation>%1时，%2 释放了 %3。</translation>
    </message>
    <message>
        <source>At %1, %2 rejected %3.</source>
        <translation>%1时，%2 拒绝了 %3。</translation>
    </message>
    <message>
        <source>At %1 the lock of %2 on %3 ran out (share.record.lock.duration.ms).</source>
        <translation>%1时，%2 对 %3 的锁到期（share.record.lock.duration.ms）。</translation>
    </message>
    <message>
        <source>A rejected record is archived at once, and never delivered again.</source>
        <translation>被拒绝的消息立即归档，不再投递。</translation>
    </message>
    <message>
        <source>Share group %1 has no members, so nobody reads. A new member goes on from its start offsets, which are in __share_group_state.</source>
        <translation>共享组 %1 没有成员，无人消费。新成员会从保存在 __share_group_state 中的起始偏移量继续。</translation>
    </message>
    <message>
        <source>Share group %1 has no members and no start offsets. Its next member starts where share.auto.offset.reset says.</source>
        <translation>共享组 %1 没有成员，也没有起始偏移量。下一个成员从 share.auto.offset.reset 指定的位置开始。</translation>
    </message>
    <message>
        <source>All is well, with %1 on %2. Nobody owns a partition: its leader locks each record for the member that fetches it, for up to %3 (share.record.lock.duration.ms), and stores what is acknowledged in __share_group_state.</source>
        <translation>一切正常，%1在消费 %2。分区不归任何成员所有：Leader 为拉取消息的成员锁定每条消息，最长 %3（share.record.lock.duration.ms），并把确认结果存入 __share_group_state。</translation>
    </message>
    <message>
        <source>The log of %1 has lost records, and now ends before the group&apos;s start offset, %2. New records below that offset are never delivered.</source>
        <translation>%1 的日志丢失了消息，末端已小于该组的起始偏移量 %2。低于该偏移量的新消息永远不会被投递。</translation>
    </message>
    <message>
        <source>At %1, %2 disconnected from the leader, which freed %3 at once.</source>
        <translation>%1时，%2 与 Leader 断开连接，%3 立即被释放。</translation>
    </message>
    <message>
        <source>That was delivery %1 of at most %2 (group.share.delivery.count.limit), so another may follow.</source>
        <translation>那是第 %1 次投递，最多 %2 次（group.share.delivery.count.limit），因此还可以再次投递。</translation>
    </message>
    <message>
        <source>%1 still holds %2. The leader takes back what is not acknowledged within %3 (share.record.lock.duration.ms).</source>
        <translation>%1 仍持有 %2。%3内未确认的消息会被 Leader 收回（share.record.lock.duration.ms）。</translation>
    </message>
    <message>
        <source>A smaller max.poll.records would shorten its batches.</source>
        <translation>调小 max.poll.records 可以缩短它的批次。</translation>
    </message>
    <message>
        <source>That was delivery %1 of %2 (group.share.delivery.count.limit). The leader archives what has reached the limit, and the group goes on.</source>
        <translation>那是 %2 次投递中的第 %1 次（group.share.delivery.count.limit）。Leader 把达到上限的消息归档，组继续往下处理。</translation>
    </message>
    <message>
        <source>The group will refuse its offsets, so its transaction will be aborted.</source>
        <translation>消费者组会拒绝它的偏移量，所以它的事务将被中止。</translation>
    </message>
    <message>
        <source>%1 is in a rebalance callback, loading or saving state, and reads none of its partitions meanwhile.</source>
        <translation>%1 正在再平衡回调中加载或保存状态，这期间不消费任何分区。</translation>
    </message>
    <message>
        <source>%1 can join only when its rebalance callback has returned, and the others wait for that.</source>
        <translation>%1 要等再平衡回调返回才能加入，其他成员都在等它。</translation>
    </message>
    <message>
        <source>%1 did not answer the last rebalance in time and was removed, so the group rebalances again.</source>
        <translation>%1 没能及时响应上一次再平衡，已被移出，消费者组因此再次再平衡。</translation>
    </message>
    <message>
        <source>%1 was fenced and has exited: the coordinator knew its group.instance.id under another member id.</source>
        <translation>%1 被隔离并已退出：协调器把它的 group.instance.id 记在另一个成员 ID 名下。</translation>
    </message>
    <message>
        <source>%1 was refused and has exited: its group.instance.id is still taken. Under KIP-848 the member that joined first keeps it, dead or alive, until it leaves or its session ends.</source>
        <translation>%1 被拒绝并已退出：它的 group.instance.id 仍被占用。在 KIP-848 下，先加入的成员即使已经故障也会占着它，直到离开或会话到期。</translation>
    </message>
</context>
<context>
    <name>OffsetsChart</name>
    <message>
        <source>Where the commits of group %1 go</source>
        <translation>消费者组 %1 的偏移量提交到哪里</translation>
    </message>
    <message>
        <source>the group&apos;s partition</source>
        <translation>该组对应的分区</translation>
    </message>
    <message>
        <source>nobody reads it</source>
        <translation>无人消费</translation>
    </message>
    <message>
        <source>Position: where the reader&apos;s next poll() goes on. The newest record is on top.</source>
        <translation>消费位置：消费者下一次 poll() 从哪里继续。最新的记录在最上方。</translation>
    </message>
</context>
<context>
    <name>OffsetsDiagram</name>
    <message>
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Key: group, topic, partition</source>
        <translation>key：组、主题、分区</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>value</translation>
    </message>
    <message>
        <source>on broker %1 · dimmed: superseded</source>
        <translation>位于 Broker %1 · 灰显：已被覆盖</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>消费位置</translation>
    </message>
    <message>
        <source>Log end</source>
        <translation>日志末端</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>消费者组 %1</translation>
    </message>
    <message>
        <source>top %1 of %2 by lag</source>
        <translation>积压前 %1 名，共 %2 个</translation>
    </message>
    <message>
        <source>lag = log end − committed</source>
        <translation>积压 = 日志末端 − 已提交</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>key</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>in flight from start to end</source>
        <translation>从起始到在途末端的消息正在处理中</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>在途末端</translation>
    </message>
    <message>
        <source>Share group %1</source>
        <translation>共享组 %1</translation>
    </message>
</context>
<context>
    <name>OffsetsTopic</name>
    <message>
        <source>null (tombstone)</source>
        <translation>null（墓碑消息）</translation>
    </message>
    <message>
        <source>[%1] group epoch</source>
        <translation>[%1] 组 Epoch</translation>
    </message>
    <message>
        <source>[%1] topics</source>
        <translation>[%1] 主题</translation>
    </message>
    <message>
        <source>[%1, %2…] member</source>
        <translation>[%1, %2…] 成员</translation>
    </message>
    <message>
        <source>[%1] target epoch</source>
        <translation>[%1] 目标 Epoch</translation>
    </message>
    <message>
        <source>[%1, %2…] target</source>
        <translation>[%1, %2…] 目标</translation>
    </message>
    <message>
        <source>[%1, %2…] current</source>
        <translation>[%1, %2…] 当前</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>偏移量 %1</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>Epoch %1</translation>
    </message>
    <message>
        <source>client %1</source>
        <translation>客户端 %1</translation>
    </message>
    <message>
        <source>epoch %1, has %2</source>
        <translation>Epoch %1，持有 %2</translation>
    </message>
    <message>
        <source>epoch %1, has %2, revokes %3</source>
        <translation>Epoch %1，持有 %2，撤销 %3</translation>
    </message>
    <message>
        <source>generation %1, empty</source>
        <translation>第 %1 代，无成员</translation>
    </message>
    <message>
        <source>generation %1, %2, %3</source>
        <translation>第 %1 代，%2，%3</translation>
    </message>
    <message>
        <source>abs(&quot;%1&quot;.hashCode()) % %2 = abs(%3) % %2 = %4</source>
        <translation>abs(&quot;%1&quot;.hashCode()) % %2 = abs(%3) % %2 = %4</translation>
    </message>
    <message>
        <source>%1 marker</source>
        <translation>%1 标记</translation>
    </message>
    <message>
        <source>producer %1</source>
        <translation>生产者 %1</translation>
    </message>
    <message>
        <source>%1 (pending)</source>
        <translation>%1（待定）</translation>
    </message>
    <message>
        <source>%1 (aborted)</source>
        <translation>%1（已中止）</translation>
    </message>
</context>
<context>
    <name>OverviewDiagram</name>
    <message>
        <source>%1
%2
Lag %3. Right-click to kill, close or freeze it.</source>
        <translation>%1
%2
积压 %3。右键单击可杀死、关闭或冻结它。</translation>
    </message>
    <message>
        <source>No partitions</source>
        <translation>没有分区</translation>
    </message>
    <message>
        <source>Consumer</source>
        <translation>消费者</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>In trouble, or with the most lag</source>
        <translation>异常或积压最多的消费者</translation>
    </message>
    <message>
        <source>the CSV has every partition</source>
        <translation>全部分区见 CSV</translation>
    </message>
    <message>
        <source>No consumer, and no partition with an owner, has that in its name.</source>
        <translation>没有哪个消费者或已分配的分区名称中含有这段文字。</translation>
    </message>
    <message>
        <source>lag %1</source>
        <translation>积压 %1</translation>
    </message>
</context>
<context>
    <name>OwnerReason</name>
    <message>
        <source>The group has no members, so it has no plan.</source>
        <translation>消费者组没有成员，也就没有分配方案。</translation>
    </message>
    <message>
        <source>A real cluster tells who has a partition, and not why. Make a scenario of this moment to see the strategy at work.</source>
        <translation>真实集群只告知分区归谁，不告知原因。用这一时刻生成场景，就能看到策略是怎样分配的。</translation>
    </message>
    <message>
        <source>It had this owner when the scenario began. No assignor has run since, and one will at the next rebalance.</source>
        <translation>场景开始时它就属于这个所有者。此后分配器还没运行过，下次再平衡时才会运行。</translation>
    </message>
    <message>
        <source>No assignor has run yet.</source>
        <translation>分配器还没有运行过。</translation>
    </message>
    <message>
        <source>The group&apos;s leader is a real program, and made the plan with its own %1 assignor.</source>
        <translation>消费者 Leader 是真实的程序，分配方案是它用自己的 %1 分配器制定的。</translation>
    </message>
    <message>
        <source>A new plan is on its way; this is the last one.</source>
        <translation>新的分配方案即将产生，这里说的是上一份。</translation>
    </message>
    <message>
        <source>%1 moves it away from %2, which has to give it up first. The next round hands it over.</source>
        <translation>%1 要把它从 %2 手中移走，而 %2 必须先放弃它，下一轮才会移交。</translation>
    </message>
    <message>
        <source>When the plan was made, no member subscribed to it, or it did not exist.</source>
        <translation>制定分配方案时，没有成员订阅它，或者它还不存在。</translation>
    </message>
    <message>
        <source>The assignor %1 gave it to %2.</source>
        <translation>分配器 %1 把它分给了 %2。</translation>
    </message>
    <message>
        <source>%1 / %2 = %3, so each member gets %3.</source>
        <translation>%1 / %2 = %3，所以每个成员分到 %3 个。</translation>
    </message>
    <message>
        <source>%1 / %2 = %3, remainder %4, so the first member gets %5.</source>
        <translation>%1 / %2 = %3，余 %4，所以第一个成员分到 %5 个。</translation>
    </message>
    <message>
        <source>%1 / %2 = %3, remainder %4, so the first %4 members get %5.</source>
        <translation>%1 / %2 = %3，余 %4，所以前 %4 个成员各分到 %5 个。</translation>
    </message>
    <message>
        <source>range takes each topic alone. %1 %2 %3 is number %4, and has %5.</source>
        <translation>range 对每个主题单独分配。%1%2%3 排第 %4 位，分到 %5。</translation>
    </message>
    <message>
        <source>After %1 others, and passing over members who do not subscribe, it is the turn of %2.</source>
        <translation>分完前面 %1 个分区，再跳过没有订阅的成员，正好轮到 %2。</translation>
    </message>
    <message>
        <source>%1 come before this one, and %1 % %2 = %3, so it goes to number %4, %5.</source>
        <translation>它前面有 %1 个分区，%1 % %2 = %3，所以分给排第 %4 位的 %5。</translation>
    </message>
    <message>
        <source>roundrobin deals all partitions in turn, by topic and number. %1 %2</source>
        <translation>roundrobin 把所有分区按主题和编号排好，再轮流分给各成员。%1%2</translation>
    </message>
    <message>
        <source>%1 had this one already, and keeps it.</source>
        <translation>这个分区原本就属于 %1，保持不变。</translation>
    </message>
    <message>
        <source>No member had this one, so it went to one with room: %1, which had %2 and now has %3.</source>
        <translation>这个分区原本不属于任何成员，于是分给了还有余量的 %1：它原有 %2 个，现有 %3 个。</translation>
    </message>
    <message>
        <source>%1 had %2, which is too many, so this one went to %3, which had %4.</source>
        <translation>%1 原有 %2 个，太多了，于是这个分区给了原有 %4 个的 %3。</translation>
    </message>
    <message>
        <source>%1 no longer subscribes to it, so it went to %2.</source>
        <translation>%1 不再订阅它，于是它被分给了 %2。</translation>
    </message>
    <message>
        <source>%1 evens out the loads, and moves as little as it can. %2 %3</source>
        <translation>%1 在均衡负载的同时，尽量少迁移分区。%2%3</translation>
    </message>
    <message>
        <source>Subscriptions differ, so a partition goes to its topic&apos;s lightest subscriber.</source>
        <translation>各成员的订阅不同，所以分区会分给该主题的订阅者中负载最轻的一个。</translation>
    </message>
    <message>
        <source>%1 / %2 = %3, so each member has room for %3.</source>
        <translation>%1 / %2 = %3，所以每个成员可分 %3 个。</translation>
    </message>
    <message>
        <source>%1 / %2 = %3, remainder %4, so each member has room for %3, and %4 of them for one more.</source>
        <translation>%1 / %2 = %3，余 %4，所以每个成员可分 %3 个，其中 %4 个成员可以再多分一个。</translation>
    </message>
    <message>
        <source>You gave it to %1, which asks for it each time that it joins.</source>
        <translation>你把它分给了 %1，该成员每次加入时都会申请它。</translation>
    </message>
    <message>
        <source>No member asks for it, so manual leaves it where range puts it, with %1. Drag it to another consumer to move it.</source>
        <translation>没有成员申请它，所以 manual 沿用 range 的结果，把它留给 %1。把它拖到另一个消费者上即可移动。</translation>
    </message>
    <message>
        <source>group.instance.id</source>
        <translation>group.instance.id</translation>
    </message>
    <message>
        <source>their random member ids</source>
        <translation>随机的成员 ID</translation>
    </message>
    <message>
        <source>member id</source>
        <translation>成员 ID</translation>
    </message>
    <message>
        <source>The members line up by %1.</source>
        <translation>成员按“%1”排序。</translation>
    </message>
    <message>
        <source>By %1, the line is %2.</source>
        <translation>按“%1”排序，依次为 %2。</translation>
    </message>
    <message>
        <source>a former member</source>
        <translation>某个前成员</translation>
    </message>
    <message>
        <source>Each member in turn fills all its room from the free partitions, and so %1 got %2.</source>
        <translation>各成员依次从无主的分区里一次补足自己的配额，于是 %1 分到了 %2。</translation>
    </message>
    <message>
        <source>No member fetches from it yet.</source>
        <translation>还没有成员从它拉取。</translation>
    </message>
    <message>
        <source>It has %1, and its leader gives each record to whoever fetches first.</source>
        <translation>它有 %1，Leader 把每条消息交给最先来拉取的成员。</translation>
    </message>
    <message>
        <source>Nobody owns a partition of a share group. The assignor, simple, gives each partition its subscribers divided by their partitions, rounded up, so that every member has work.</source>
        <translation>共享组的分区不归任何成员所有。分配器 simple 给每个分区的成员数是订阅者数除以分区数并向上取整，使每个成员都有事可做。</translation>
    </message>
</context>
<context>
    <name>OwnershipLanes</name>
    <message>
        <source>red: the share unread</source>
        <translation>红色：无人消费占比</translation>
    </message>
    <message>
        <source>%1
from %2 to %3</source>
        <translation>%1
从 %2 到 %3</translation>
    </message>
    <message>
        <source>At %1 nobody reads %2</source>
        <translation>%1 时有 %2无人消费</translation>
    </message>
    <message>
        <source>%1 is read by %2</source>
        <translation>%1 由 %2 消费</translation>
    </message>
    <message>
        <source>Nobody reads %1</source>
        <translation>%1 无人消费</translation>
    </message>
    <message>
        <source>rebalance</source>
        <translation>再平衡</translation>
    </message>
</context>
<context>
    <name>PasteDraft</name>
    <message>
        <source>The text does not name the group, so it is called &quot;%1&quot;.</source>
        <translation>文本中没有写明组名，所以称它为“%1”。</translation>
    </message>
    <message>
        <source>the text does not say which topic this is about; give the topic (--topic), or add the lines above it</source>
        <translation>文本中没有写明这是哪个主题；请指定主题（--topic），或补上它上方的几行</translation>
    </message>
</context>
<context>
    <name>PasteFindings</name>
    <message>
        <source>Group %1 is rebalancing.</source>
        <translation>消费者组 %1 正在再平衡。</translation>
    </message>
    <message>
        <source>In sync, but not led by the preferred leader: %1.</source>
        <translation>已同步，但 Leader 不是优先副本：%1。</translation>
    </message>
    <message>
        <source>Being reassigned: %1.</source>
        <translation>正在重新分配副本：%1。</translation>
    </message>
</context>
<context>
    <name>PasteReader</name>
    <message>
        <source>the text is larger than the limit of %1 MiB</source>
        <translation>文本大小超过了上限 %1 MiB</translation>
    </message>
    <message>
        <source>The text names no topic of group %1, so it is taken to read %2.</source>
        <translation>文本中没有写明消费者组 %1 的主题，所以假定它消费 %2。</translation>
    </message>
    <message>
        <source>this table has no rows, and the text has nothing else; is it cut off?</source>
        <translation>这张表没有数据行，文本中也没有其他内容；是否不完整？</translation>
    </message>
    <message>
        <source>Whatever the text leaves out with &quot;...&quot; is missing here too.</source>
        <translation>文本中用“...”省略的内容，这里同样没有。</translation>
    </message>
    <message>
        <source>JSON is not read; paste the tool&apos;s plain output</source>
        <translation>不读取 JSON；请粘贴工具的普通输出</translation>
    </message>
    <message>
        <source>Left out from line %1: %2.</source>
        <translation>从第 %1 行起的内容已略去：%2。</translation>
    </message>
    <message>
        <source>Taken for a remark, and not read: line %1.</source>
        <translation>当作备注而未读取：第 %1 行。</translation>
    </message>
    <message>
        <source>the text has nothing that kafka-consumer-groups --describe, kafka-topics --describe, rpk or kcat -L prints</source>
        <translation>文本中没有 kafka-consumer-groups --describe、kafka-topics --describe、rpk 或 kcat -L 的输出</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>a { is never closed; write {{ for a brace in the text</source>
        <translation>有一个 { 没有闭合；文本中的花括号请写成 {{</translation>
    </message>
</context>
<context>
    <name>PipelineDiagram</name>
    <message>
        <source>A real consumer keeps its buffer and its poll loop to itself.</source>
        <translation>真实消费者的缓冲区和 poll 循环，从外部是看不到的。</translation>
    </message>
    <message>
        <source>%1 is not running, so it fetches nothing.</source>
        <translation>%1 未在运行，所以不会拉取任何消息。</translation>
    </message>
    <message>
        <source>This run has no consumer.</source>
        <translation>本次运行没有消费者。</translation>
    </message>
</context>
<context>
    <name>PipelineStages</name>
    <message>
        <source>Fetch request</source>
        <translation>拉取请求</translation>
    </message>
    <message>
        <source>%1 in flight</source>
        <translation>%1 个在途</translation>
    </message>
    <message>
        <source>to broker %1</source>
        <translation>发往 Broker %1</translation>
    </message>
    <message>
        <source>Broker waits</source>
        <translation>Broker 等待</translation>
    </message>
    <message>
        <source>fetch.min.bytes %1</source>
        <translation>fetch.min.bytes %1</translation>
    </message>
    <message>
        <source>Completed fetches</source>
        <translation>已完成的拉取</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Batch from poll()</source>
        <translation>poll() 的批次</translation>
    </message>
    <message>
        <source>%1 polls, %2 empty</source>
        <translation>poll %1 次，%2 次为空</translation>
    </message>
    <message>
        <source>Deserialising</source>
        <translation>反序列化</translation>
    </message>
    <message>
        <source>in the last batch</source>
        <translation>最近一个批次</translation>
    </message>
    <message>
        <source>takes no time here</source>
        <translation>这里不耗时</translation>
    </message>
    <message>
        <source>Interceptors</source>
        <translation>拦截器</translation>
    </message>
    <message>
        <source>seen so far</source>
        <translation>累计拦截</translation>
    </message>
    <message>
        <source>%1 since poll()</source>
        <translation>距 poll() %1</translation>
    </message>
    <message>
        <source>%1 a record</source>
        <translation>每条 %1</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>处理</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>剩 %1 条</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>还有 %1</translation>
    </message>
    <message>
        <source>due</source>
        <translation>已到时</translation>
    </message>
    <message>
        <source>inside poll()</source>
        <translation>在 poll() 内</translation>
    </message>
    <message>
        <source>after the batch</source>
        <translation>批次处理后</translation>
    </message>
    <message>
        <source>before the batch</source>
        <translation>批次处理前</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>for each record</source>
        <translation>每条消息一次</translation>
    </message>
    <message>
        <source>in the transaction</source>
        <translation>随事务提交</translation>
    </message>
</context>
<context>
    <name>Playthrough</name>
    <message>
        <source>&quot;%1&quot; does not hold: it reads %2</source>
        <translation>“%1”不成立：它的值是 %2</translation>
    </message>
    <message>
        <source>the run must bear out exactly one of the choices; they read %1</source>
        <translation>运行结果必须恰好符合一个选项；它们实际是 %1</translation>
    </message>
</context>
<context>
    <name>Price</name>
    <message>
        <source>In this scenario: %1.</source>
        <translation>在本场景中：%1。</translation>
    </message>
    <message>
        <source>The group was still forming at the first action, so try that later too.</source>
        <translation>第一个操作发生时消费者组还没组建完，建议推迟该操作再试。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Records of one key no longer keep their order, which no figure shows.</source>
        <translation>同一个 key 的消息不再保持顺序，这一点指标上看不出来。</translation>
    </message>
    <message>
        <source>When a member pauses for %1</source>
        <translation>有成员停顿 %1时</translation>
    </message>
    <message>
        <source>When a member is killed</source>
        <translation>有成员被杀时</translation>
    </message>
    <message>
        <source>When a member closes for good</source>
        <translation>有成员永久下线时</translation>
    </message>
    <message>
        <source>When a member hangs</source>
        <translation>有成员卡死时</translation>
    </message>
    <message>
        <source>When a burst of %1 comes</source>
        <translation>突发 %1时</translation>
    </message>
    <message>
        <source>When all brokers but one die, one after the other</source>
        <translation>Broker 接连宕机、只剩一个时</translation>
    </message>
    <message>
        <source>%1 %2 instead of %3</source>
        <translation>%1由 %3 变为 %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>In this scenario, no loss, repeat, wait or count of rebalances grows by more than a fifth.</source>
        <translation>在这个场景里，丢失、重复、等待和再平衡次数的增幅都不超过五分之一。</translation>
    </message>
    <message>
        <source>%1: no loss, repeat or wait grows by more than a fifth.</source>
        <translation>%1：丢失、重复和等待的增幅都不超过五分之一。</translation>
    </message>
    <message>
        <source>Each of these troubles was tried once, under light traffic.</source>
        <translation>以上每种故障都在低流量下试了一次。</translation>
    </message>
</context>
<context>
    <name>ProducerChart</name>
    <message>
        <source>How records pass through producer %1</source>
        <translation>消息如何经过生产者 %1</translation>
    </message>
    <message>
        <source>The coloured stages are at work. Under each is the setting that bounds it.</source>
        <translation>着色的阶段正在工作。每个阶段下方是约束它的配置项。</translation>
    </message>
</context>
<context>
    <name>ProducerDiagram</name>
    <message>
        <source>%1 is not running, so it sends nothing.</source>
        <translation>%1 没有运行，所以不发送消息。</translation>
    </message>
    <message>
        <source>This run has no simulated producer.</source>
        <translation>这次运行没有模拟的生产者。</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>In its log</source>
        <translation>日志中</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>内存中</translation>
    </message>
    <message>
        <source>the first %1 of %2</source>
        <translation>%2中的前 %1 个</translation>
    </message>
    <message>
        <source>oldest first · solid: in flight</source>
        <translation>最早的在前 · 实心：在途</translation>
    </message>
    <message>
        <source>B%1</source>
        <translation>B%1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 from sequence %2</source>
        <translation>%1，序列号从 %2 起</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>发出</translation>
    </message>
    <message>
        <source>To</source>
        <translation>发往</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列号</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>newest first</source>
        <translation>最新的在上</translation>
    </message>
    <message>
        <source>not kept in so large a run</source>
        <translation>运行规模太大，未保留</translation>
    </message>
    <message>
        <source>newest first · producer id %1, epoch %2</source>
        <translation>最新的在上 · 生产者 ID %1，Epoch %2</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
</context>
<context>
    <name>ProducerNarration</name>
    <message>
        <source>The sticky partitioner of %1 gives one partition %2 (batch.size) before it draws the next. At this rate that takes a while, and the others get nothing from it meanwhile.</source>
        <translation>%1 的黏性分区器先给一个分区写满 %2（batch.size），再随机选下一个。按现在的速率这需要一段时间，其间其他分区收不到它的消息。</translation>
    </message>
    <message>
        <source>%1% of the records of %2 have the key k0, which hashes to %3: a hot partition.</source>
        <translation>%2 的消息中有 %1% 的 key 是 k0，它的哈希落在 %3：这是一个热点分区。</translation>
    </message>
    <message>
        <source>It has one reader in a group, however many consumers there are.</source>
        <translation>不管有多少消费者，它在一个组里都只有一个消费者。</translation>
    </message>
    <message>
        <source>send() is blocked: unanswered batches take up %1 of %2 (buffer.memory), and a new one needs at least %3 (batch.size).</source>
        <translation>send() 被阻塞：未得到响应的批次占用了 %2 中的 %1（buffer.memory），而新批次至少需要 %3（batch.size）。</translation>
    </message>
    <message>
        <source>send() is blocked until a broker tells it the topic&apos;s partitions.</source>
        <translation>send() 被阻塞，直到有 Broker 告诉它主题的分区。</translation>
    </message>
    <message>
        <source>It gives up at %1 (max.block.ms).</source>
        <translation>它会在 %1 放弃（max.block.ms）。</translation>
    </message>
    <message>
        <source>The leader has refused a batch as too large (max.message.bytes).</source>
        <translation>Leader 因批次过大而拒绝了它（max.message.bytes）。</translation>
    </message>
    <message>
        <source>Kafka 3.9 splits a batch only down to batch.size, so a smaller one of several records is sent again until it expires (delivery.timeout.ms).</source>
        <translation>Kafka 3.9 只把批次拆分到 batch.size，所以更小的多消息批次会一直重发，直到过期（delivery.timeout.ms）。</translation>
    </message>
    <message>
        <source>No record has been sent yet.</source>
        <translation>还没有发送过消息。</translation>
    </message>
    <message>
        <source>The last record has the key %1, and murmur2(key) % %2 = %3 % %2 = %4. The same key always goes to the same partition, until partitions are added.</source>
        <translation>上一条消息的 key 是 %1，murmur2(key) % %2 = %3 % %2 = %4。只要不增加分区，相同的 key 总是进入相同的分区。</translation>
    </message>
    <message>
        <source>The last record went to partition %1, which the sticky partitioner drew from %2 and had given %3. It draws again after %4 (batch.size), once the open batch is full or sent.</source>
        <translation>上一条消息进入了分区 %1：黏性分区器从 %2 个分区中随机选中了它，此前已写入 %3。写满 %4（batch.size）且当前批次已满或已发出后，它会重新选择。</translation>
    </message>
    <message>
        <source>Kafka 3.9 asks twice for a new batch, so it has skipped one.</source>
        <translation>Kafka 3.9 在新建批次时会询问两次，所以跳过了一个分区。</translation>
    </message>
    <message>
        <source>The application names the partitions in turn (placement: in-turn), so the partitioner is not asked. The last record went to partition %1.</source>
        <translation>应用程序轮流指定分区（placement: in-turn），所以不经过分区器。上一条消息进入了分区 %1。</translation>
    </message>
    <message>
        <source>The application named partition %1 for the last record, so the partitioner was not asked.</source>
        <translation>应用程序为上一条消息指定了分区 %1，所以没有经过分区器。</translation>
    </message>
    <message>
        <source>A batch of several records is split until its parts fit. A single record fails.</source>
        <translation>含多条消息的批次会被不断拆分，直到不再超限；单条消息则发送失败。</translation>
    </message>
    <message>
        <source>The counter of RoundRobinPartitioner stood at %1. Among %2, that picked partition %3.</source>
        <translation>RoundRobinPartitioner 的计数器是 %1。在 %2中，它选中了分区 %3。</translation>
    </message>
</context>
<context>
    <name>ProducerStages</name>
    <message>
        <source>not asked for</source>
        <translation>不需要响应</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>尚无响应</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>偏移量 %1</translation>
    </message>
    <message>
        <source>blocked for %1</source>
        <translation>已阻塞 %1</translation>
    </message>
    <message>
        <source>Interceptors</source>
        <translation>拦截器</translation>
    </message>
    <message>
        <source>takes no time here</source>
        <translation>这里不耗时</translation>
    </message>
    <message>
        <source>Serialising</source>
        <translation>序列化</translation>
    </message>
    <message>
        <source>the last key and value</source>
        <translation>上一条的 key 和 value</translation>
    </message>
    <message>
        <source>named by the application</source>
        <translation>由应用程序指定</translation>
    </message>
    <message>
        <source>named in turn</source>
        <translation>轮流指定</translation>
    </message>
    <message>
        <source>by the key&apos;s hash</source>
        <translation>按 key 的哈希</translation>
    </message>
    <message>
        <source>sticky</source>
        <translation>黏性</translation>
    </message>
    <message>
        <source>round robin</source>
        <translation>轮询</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分区器</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 个在等待</translation>
    </message>
    <message>
        <source>a queue for each partition</source>
        <translation>每个分区一个队列</translation>
    </message>
    <message>
        <source>held up</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>sends in %1</source>
        <translation>%1 后发送</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>发送线程</translation>
    </message>
    <message>
        <source>requests so far: %1</source>
        <translation>累计请求：%1</translation>
    </message>
    <message>
        <source>Produce requests</source>
        <translation>Produce 请求</translation>
    </message>
    <message>
        <source>%1 in flight</source>
        <translation>%1 个在途</translation>
    </message>
    <message>
        <source>to broker %1</source>
        <translation>发往 Broker %1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>%1 acknowledged</source>
        <translation>已确认 %1</translation>
    </message>
    <message>
        <source>acks=%1, %2 failed</source>
        <translation>acks=%1，失败 %2</translation>
    </message>
    <message>
        <source>seen by this process</source>
        <translation>本进程累计拦截</translation>
    </message>
    <message>
        <source>buffer.memory: %1%</source>
        <translation>buffer.memory：%1%</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>PropertiesFile</name>
    <message>
        <source>this is not a setting such as security.protocol=SSL. A comment needs a # before it, and a value that goes on needs a backslash at the end of the line before</source>
        <translation>这不是 security.protocol=SSL 这样的配置。注释要以 # 开头；值要续行时，上一行末尾需加反斜杠</translation>
    </message>
</context>
<context>
    <name>ProtocolCharts</name>
    <message>
        <source>Requests and responses</source>
        <translation>请求与响应</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Solid: a request. Dashed: its response. Each is drawn at the time that it was sent.</source>
        <translation>实线：请求。虚线：对应的响应。均画在各自发出的时刻。</translation>
    </message>
    <message>
        <source>These are the last %1 rows. A shorter span shows the earlier ones.</source>
        <translation>这里只有最后 %1 行。缩短时间范围可以看到更早的内容。</translation>
    </message>
    <message>
        <source>How records pass through %1</source>
        <translation>消息如何流经 %1</translation>
    </message>
    <message>
        <source>How records pass through a consumer</source>
        <translation>消息如何流经消费者</translation>
    </message>
    <message>
        <source>The coloured stages are at work. Under each is the setting that bounds it.</source>
        <translation>着色的阶段正在工作。每个阶段下方是约束它的配置项。</translation>
    </message>
</context>
<context>
    <name>QuickChart</name>
    <message>
        <source>a consumer</source>
        <translation>消费者</translation>
    </message>
    <message>
        <source>%1 cannot both leave and join</source>
        <translation>%1 不能既离开又加入</translation>
    </message>
    <message>
        <source>there is no topic &quot;%1&quot;</source>
        <translation>没有主题“%1”</translation>
    </message>
    <message>
        <source>there is no consumer &quot;%1&quot;</source>
        <translation>没有消费者“%1”</translation>
    </message>
    <message>
        <source>%1 leaves</source>
        <translation>%1 离开</translation>
    </message>
    <message>
        <source>%1 leave</source>
        <translation>%1 离开</translation>
    </message>
    <message>
        <source>%1 joins</source>
        <translation>%1 加入</translation>
    </message>
    <message>
        <source>%1 join</source>
        <translation>%1 加入</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
</context>
<context>
    <name>ReassignmentPlan</name>
    <message>
        <source>a replication factor of %1 needs at least %1 brokers</source>
        <translation>副本数为 %1 时，至少需要 %1 个 Broker</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>未启动</translation>
    </message>
    <message>
        <source>another reassignment is under way</source>
        <translation>另一次重新分配正在进行</translation>
    </message>
    <message>
        <source>waiting for a leader</source>
        <translation>等待 Leader</translation>
    </message>
    <message>
        <source>B%1 %2%</source>
        <translation>B%1 %2%</translation>
    </message>
    <message>
        <source>copying: %1</source>
        <translation>复制中：%1</translation>
    </message>
</context>
<context>
    <name>RecordStory</name>
    <message>
        <source>%1, offset %2</source>
        <translation>%1，偏移量 %2</translation>
    </message>
    <message>
        <source>The leader&apos;s log has no record at this offset just now.</source>
        <translation>此刻 Leader 的日志里没有这个偏移量的消息。</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>key：%1</translation>
    </message>
    <message>
        <source>Value: %1</source>
        <translation>value：%1</translation>
    </message>
    <message>
        <source>It was in the log when the run began.</source>
        <translation>运行开始时它已经在日志里了。</translation>
    </message>
    <message>
        <source>A real producer chose the partition.</source>
        <translation>分区是真实生产者选的。</translation>
    </message>
    <message>
        <source>The sender named the partition.</source>
        <translation>发送方指定了分区。</translation>
    </message>
    <message>
        <source>It has no key, and it was the turn of partition %1 of %2.</source>
        <translation>它没有 key，%2 个分区中正好轮到分区 %1。</translation>
    </message>
    <message>
        <source>Its key chose the partition: murmur2(key) % %1 = %2 % %1 = %3.</source>
        <translation>分区由 key 决定：murmur2(key) % %1 = %2 % %1 = %3。</translation>
    </message>
    <message>
        <source>sent by %1</source>
        <translation>%1 发出</translation>
    </message>
    <message>
        <source>stored by %1</source>
        <translation>%1 写入日志</translation>
    </message>
    <message>
        <source>replicated to the ISR: %1</source>
        <translation>已复制到 ISR：%1</translation>
    </message>
    <message>
        <source>fetched by %1</source>
        <translation>%1 拉取</translation>
    </message>
    <message>
        <source>processed again by %1</source>
        <translation>%1 重复处理</translation>
    </message>
    <message>
        <source>processed by %1</source>
        <translation>%1 处理</translation>
    </message>
    <message>
        <source>committed: %1 goes on at %2</source>
        <translation>已提交：%1 从 %2 继续</translation>
    </message>
    <message>
        <source>It is not below the high watermark yet, so no consumer can fetch it.</source>
        <translation>高水位还没有越过它，所以消费者拉取不到。</translation>
    </message>
    <message>
        <source>Group %1 has not processed it in this run.</source>
        <translation>本次运行中消费者组 %1 没有处理过它。</translation>
    </message>
    <message>
        <source>The commit of group %1 is not past it.</source>
        <translation>消费者组 %1 的提交还没有越过它。</translation>
    </message>
    <message>
        <source>In group %1 it is %2.</source>
        <translation>在组 %1 中，它的状态是：%2。</translation>
    </message>
    <message>
        <source>The sticky partitioner was staying on partition %1, which it had drawn at random.</source>
        <translation>黏性分区器当时停留在随机选中的分区 %1 上。</translation>
    </message>
    <message>
        <source>RoundRobinPartitioner had come to partition %1.</source>
        <translation>RoundRobinPartitioner 当时轮到分区 %1。</translation>
    </message>
    <message>
        <source>This is the %1 marker that ended a transaction of %2 at %3. It takes an offset, but no application sees it.</source>
        <translation>这是 %1 标记，它在 %3 结束了 %2 的一个事务。它占用一个偏移量，但应用程序看不到它。</translation>
    </message>
    <message>
        <source>a marker commits its transaction</source>
        <translation>事务标记提交了它的事务</translation>
    </message>
    <message>
        <source>a marker aborts its transaction, so read_committed consumers drop it</source>
        <translation>事务标记中止了它的事务，read_committed 消费者会丢弃它</translation>
    </message>
    <message>
        <source>Its transaction is still open, so no read_committed consumer can fetch it.</source>
        <translation>它的事务还没有结束，所以 read_committed 消费者拉取不到它。</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>start %1</source>
        <translation>起始 %1</translation>
    </message>
    <message>
        <source>no start offset</source>
        <translation>无起始偏移量</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>Epoch %1</translation>
    </message>
    <message>
        <source>producer %1, epoch %2</source>
        <translation>生产者 %1，Epoch %2</translation>
    </message>
    <message>
        <source>open</source>
        <translation>未结束</translation>
    </message>
    <message>
        <source>committed</source>
        <comment>a transaction</comment>
        <translation>已提交</translation>
    </message>
    <message>
        <source>aborted</source>
        <translation>已中止</translation>
    </message>
</context>
<context>
    <name>RefusedSettings</name>
    <message>
        <source>%1 is 0, where it must be -1 or at least 1</source>
        <translation>%1 是 0，但只能是 -1 或不小于 1</translation>
    </message>
    <message>
        <source>%1 is not a whole number from 1 to 2147483647</source>
        <translation>%1 不是 1 到 2147483647 之间的整数</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; is not a name of a-z, A-Z, 0-9, &apos;.&apos;, &apos;_&apos; and &apos;-&apos;</source>
        <translation>%1 的值“%2”不是由 a-z、A-Z、0-9、“.”、“_”和“-”组成的合法名称</translation>
    </message>
    <message>
        <source>%1 is set while %2 is classic</source>
        <translation>%2 是 classic，却设置了 %1</translation>
    </message>
    <message>
        <source>%1 is consumer, which ZooKeeper mode does not have</source>
        <translation>%1 是 consumer，而 ZooKeeper 模式不支持这个协议</translation>
    </message>
    <message>
        <source>%1 (%2) is above %3 (%4)</source>
        <translation>%1（%2）大于 %3（%4）</translation>
    </message>
    <message>
        <source>%1 (%2) is below %3 (%4)</source>
        <translation>%1（%2）小于 %3（%4）</translation>
    </message>
    <message>
        <source>%1 (%2) is not below %3 (%4)</source>
        <translation>%1（%2）不小于 %3（%4）</translation>
    </message>
    <message>
        <source>%1 is set while idempotence is off</source>
        <translation>设置了 %1，但幂等已关闭</translation>
    </message>
</context>
<context>
    <name>Remedy</name>
    <message>
        <source>%1 (static members)</source>
        <translation>%1（静态成员）</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>维持现状</translation>
    </message>
    <message>
        <source>each consumer</source>
        <translation>每个消费者</translation>
    </message>
    <message>
        <source>each producer</source>
        <translation>每个生产者</translation>
    </message>
    <message>
        <source>the topics, with kafka-configs --entity-type topics</source>
        <translation>各主题，用 kafka-configs --entity-type topics 设置</translation>
    </message>
    <message>
        <source>the group, with kafka-configs --entity-type groups</source>
        <translation>消费者组，用 kafka-configs --entity-type groups 设置</translation>
    </message>
    <message>
        <source>each broker</source>
        <translation>每个 Broker</translation>
    </message>
    <message>
        <source>the application; these are not Kafka&apos;s settings</source>
        <translation>应用本身；这些不是 Kafka 的配置</translation>
    </message>
    <message>
        <source>and none of partition.assignment.strategy, session.timeout.ms and heartbeat.interval.ms</source>
        <translation>并去掉 partition.assignment.strategy、session.timeout.ms 和 heartbeat.interval.ms</translation>
    </message>
</context>
<context>
    <name>ReplicaStrips</name>
    <message>
        <source>down</source>
        <translation>已停机</translation>
    </message>
    <message>
        <source>e%1</source>
        <translation>e%1</translation>
    </message>
    <message>
        <source>HW %1</source>
        <translation>HW %1</translation>
    </message>
    <message>
        <source>LEO %1</source>
        <translation>LEO %1</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>已删</translation>
    </message>
    <message>
        <source>%1 truncated</source>
        <translation>%1 已截断</translation>
    </message>
    <message>
        <source>%1 truncated, and refilled from the leader</source>
        <translation>%1 已截断，并已从 Leader 重新复制</translation>
    </message>
</context>
<context>
    <name>ReplicasChart</name>
    <message>
        <source>Leaders and replicas</source>
        <translation>Leader 与副本</translation>
    </message>
    <message>
        <source>The CSV has every replica.</source>
        <translation>全部副本见 CSV。</translation>
    </message>
    <message>
        <source>AR: all replicas. ISR: in sync. OSR: out of sync. e1: leader epoch 1. HW / LEO: high watermark and log end offset.</source>
        <translation>AR：全部副本。ISR：同步的副本。OSR：不同步的副本。e1：Leader Epoch 1。HW / LEO：高水位和日志末端偏移量。</translation>
    </message>
    <message>
        <source>ELR: out of sync, but eligible to lead.</source>
        <translation>ELR：已不同步，但有资格成为 Leader。</translation>
    </message>
</context>
<context>
    <name>ReplicasDiagram</name>
    <message>
        <source>follower</source>
        <translation>Follower</translation>
    </message>
    <message>
        <source>HW %1 · LEO %2</source>
        <translation>HW %1 · LEO %2</translation>
    </message>
    <message>
        <source>Leader: its broker, and its epoch
AR: all replicas, the preferred leader first
ISR: those in sync
OSR: those out of sync</source>
        <translation>Leader：所在的 Broker 及其 Epoch
AR：全部副本，优先副本排第一
ISR：同步的副本
OSR：不同步的副本</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>AR</source>
        <translation>AR</translation>
    </message>
    <message>
        <source>ISR</source>
        <translation>ISR</translation>
    </message>
    <message>
        <source>OSR</source>
        <translation>OSR</translation>
    </message>
    <message>
        <source>Every partition has a leader, and all its replicas in sync.</source>
        <translation>每个分区都有 Leader，所有副本都已同步。</translation>
    </message>
    <message>
        <source>B%1</source>
        <translation>B%1</translation>
    </message>
    <message>
        <source>%1 of %2 out of sync</source>
        <translation>%2 个中 %1 个未同步</translation>
    </message>
    <message>
        <source>%1 replicas in sync</source>
        <translation>%1 个副本已同步</translation>
    </message>
    <message>
        <source>e%1</source>
        <translation>e%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>HW %1</source>
        <translation>HW %1</translation>
    </message>
    <message>
        <source>A search that finds up to %1 partitions shows their replicas.</source>
        <translation>搜索结果不超过 %1 个分区时，会显示它们的副本。</translation>
    </message>
    <message>
        <source>below the HW</source>
        <translation>低于 HW</translation>
    </message>
    <message>
        <source>?: its session cannot be seen</source>
        <translation>?：看不到它的会话</translation>
    </message>
    <message>
        <source>from HW to LEO</source>
        <translation>从 HW 到 LEO</translation>
    </message>
    <message>
        <source>the leader lacks it</source>
        <translation>Leader 上没有</translation>
    </message>
    <message>
        <source>figures: HW / LEO</source>
        <translation>数字：HW / LEO</translation>
    </message>
    <message>
        <source>%1 not shown</source>
        <translation>%1 未显示</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Its session ends at %1 unless it is heard from (%2).</source>
        <translation>如果再没有心跳，它的会话将在 %1 到期（%2）。</translation>
    </message>
    <message>
        <source>Counting all of __consumer_offsets, it leads %1.</source>
        <translation>算上 __consumer_offsets 的全部分区，它是 %1的 Leader。</translation>
    </message>
    <message>
        <source>Imbalance: it is the preferred leader of %1, and does not lead %2 of them.</source>
        <translation>不均衡：它是 %1 个分区的优先副本，但其中 %2 个的 Leader 目前不是它。</translation>
    </message>
    <message>
        <source>%1 on broker %2</source>
        <translation>Broker %2 上的 %1</translation>
    </message>
    <message>
        <source>Log start %1, high watermark (HW) %2, log end (LEO) %3, %4</source>
        <translation>日志起点 %1，高水位（HW）%2，日志末端（LEO）%3，%4</translation>
    </message>
    <message>
        <source>The bar is broken, as it shows only the offsets from %1 on.</source>
        <translation>条形图有断口，因为只显示从 %1 开始的偏移量。</translation>
    </message>
    <message>
        <source>From offset %1 on, it has records that the leader lacks.</source>
        <translation>从偏移量 %1 起，它有一些 Leader 上没有的消息。</translation>
    </message>
    <message>
        <source>down</source>
        <translation>已停机</translation>
    </message>
    <message>
        <source>e1: written in leader epoch 1</source>
        <translation>e1：写于 Leader Epoch 1</translation>
    </message>
    <message>
        <source>Click to see its records, double-click to open its log, or drag it to another broker.</source>
        <translation>单击查看它的消息，双击打开日志，或把它拖到另一个 Broker。</translation>
    </message>
    <message>
        <source>ELR: those out of sync that still have every committed record, and may lead</source>
        <translation>ELR：已不同步但仍拥有全部已提交消息、可以成为 Leader 的副本</translation>
    </message>
    <message>
        <source>ELR</source>
        <translation>ELR</translation>
    </message>
</context>
<context>
    <name>Reproduction</name>
    <message>
        <source>this cannot be made a scenario: %1</source>
        <translation>无法据此生成场景：%1</translation>
    </message>
    <message>
        <source>Like the input, the run has no finding.</source>
        <translation>与输入一样，这次运行没有问题。</translation>
    </message>
    <message>
        <source>The run shows the same finding: %1.</source>
        <translation>运行得出了相同的结论：%1。</translation>
    </message>
    <message>
        <source>The run has a finding that the input lacks: %1.</source>
        <translation>运行还出现了输入中没有的问题：%1。</translation>
    </message>
    <message>
        <source>The settings that were given take the place of those defaults.</source>
        <translation>已给出的配置取代相应的默认值。</translation>
    </message>
    <message>
        <source>Group %1, reproduced</source>
        <translation>复现消费者组 %1</translation>
    </message>
    <message>
        <source>Every setting that the input does not give has the Java client&apos;s or the broker&apos;s default.</source>
        <translation>输入中没有给出的配置，一律取 Java 客户端或 Broker 的默认值。</translation>
    </message>
    <message>
        <source>The cluster has 3 brokers of Kafka %1.</source>
        <translation>集群有 3 个 Kafka %1 的 Broker。</translation>
    </message>
    <message>
        <source>The group has only the %1 that the lines show.</source>
        <translation>消费者组只有日志中出现的 %1。</translation>
    </message>
    <message>
        <source>There is one process, with %1.</source>
        <translation>只有一个进程，内含 %1。</translation>
    </message>
    <message>
        <source>The group has %1.</source>
        <translation>消费者组有 %1。</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 有 %2</translation>
    </message>
    <message>
        <source>%1, each with 3 replicas.</source>
        <translation>%1，每个分区 3 个副本。</translation>
    </message>
    <message>
        <source>As is Spring&apos;s default, the listener commits after each batch.</source>
        <translation>按 Spring 的默认做法，监听器每处理完一批就提交。</translation>
    </message>
    <message>
        <source>The run does not show %1. Either the lab cannot stage that from the input, or something that was assumed differs from what happened.</source>
        <translation>这次运行没有出现 %1。可能是实验台无法根据这些材料复现它，也可能是某项假设与实际不符。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>RolloutPlanner</name>
    <message>
        <source>Only what is done to clients was simulated.</source>
        <translation>只模拟了针对客户端的步骤。</translation>
    </message>
    <message>
        <source>One roll</source>
        <translation>一轮滚动重启</translation>
    </message>
    <message>
        <source>Two rolls</source>
        <translation>两轮滚动重启</translation>
    </message>
    <message>
        <source>A full stop</source>
        <translation>全部停机</translation>
    </message>
    <message>
        <source>%1 did not work in the simulation: %2 ended with an error.</source>
        <translation>模拟中%1行不通：%2报错退出。</translation>
    </message>
    <message>
        <source>These steps were simulated under light traffic, with restarts of %1. Every member ran at the end. Rebalances: %2. Longest time with a partition unread: %3. Duplicates: %4.</source>
        <translation>这些步骤已在低流量下模拟，每次重启 %1。结束时所有成员都在运行。再平衡 %2 次，有分区无人消费的时间最长 %3，重复 %4 条。</translation>
    </message>
    <message>
        <source>No safe way was found.</source>
        <translation>没有找到安全的上线方式。</translation>
    </message>
    <message>
        <source>Give the brokers %1, and restart them one at a time, each when no partition is under-replicated.</source>
        <translation>给 Broker 配上 %1 并逐个重启，每次都等到没有副本不足的分区再继续。</translation>
    </message>
    <message>
        <source>If __consumer_offsets exists already, change its replicas with kafka-reassign-partitions.</source>
        <translation>如果 __consumer_offsets 已经存在，用 kafka-reassign-partitions 调整它的副本。</translation>
    </message>
    <message>
        <source>Give the topics %1 with kafka-configs.</source>
        <translation>用 kafka-configs 给主题配上 %1。</translation>
    </message>
    <message>
        <source>Deploy the application with %1.</source>
        <translation>发布采用 %1 的应用。</translation>
    </message>
    <message>
        <source>Restart the producers with %1.</source>
        <translation>配上 %1 后重启生产者。</translation>
    </message>
    <message>
        <source>Restart the consumers one at a time with %1, and let the group become stable in between.</source>
        <translation>配上 %1 后逐个重启消费者，每次都等消费者组恢复稳定再继续。</translation>
    </message>
    <message>
        <source>In Kafka %1 this protocol is a preview that the brokers must enable. For production, upgrade to Kafka 4 first.</source>
        <translation>在 Kafka %1 中该协议还是预览功能，需要在 Broker 上启用。生产环境请先升级到 Kafka 4。</translation>
    </message>
    <message>
        <source>Stop all consumers, wait until the group is empty, and start them with %1.</source>
        <translation>停掉所有消费者，等消费者组变空，再配上 %1 启动。</translation>
    </message>
    <message>
        <source>These steps were not simulated.</source>
        <translation>这些步骤没有经过模拟。</translation>
    </message>
    <message>
        <source>%1 did not work in the simulation: the group refused a member.</source>
        <translation>%1在模拟中行不通：消费者组拒绝了一个成员。</translation>
    </message>
    <message>
        <source>Give the group %1 with kafka-configs.</source>
        <translation>用 kafka-configs 给消费者组配上 %1。</translation>
    </message>
    <message>
        <source>Start the members that had exited with an error, with the same settings.</source>
        <translation>用同样的配置启动此前因出错而退出的成员。</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Handout</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>With the answers</source>
        <translation>附上答案</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>A span of the run as a looping GIF, for slides and chat.</source>
        <translation>把运行的一段做成循环播放的 GIF，可用于幻灯片和聊天。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Plays for</source>
        <translation>播放时长</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>未能导出</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>到</translation>
    </message>
    <message>
        <source>The lesson as a PDF, with the chart and the text of each step. Without the answers, a step that answers a question is left blank, for the student to fill in.</source>
        <translation>把这一课做成 PDF，包含每一步的图表和讲解。不附答案时，揭晓答案的那一步会留空，供学生填写。</translation>
    </message>
</context>
<context>
    <name>ScenarioFile</name>
    <message>
        <source>the scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>some actions come after the duration, and happen only in the window</source>
        <translation>有些操作晚于场景的时长，只会在窗口中发生</translation>
    </message>
    <message>
        <source>the scenario&apos;s file would be larger than the limit of %1 MiB</source>
        <translation>场景文件的大小将超过上限 %1 MiB</translation>
    </message>
    <message>
        <source>Kill a consumer</source>
        <translation>杀死一个消费者</translation>
    </message>
    <message>
        <source>the file is empty; a scenario starts with &quot;version: 1&quot;</source>
        <translation>文件是空的；场景应以“version: 1”开头</translation>
    </message>
    <message>
        <source>the version is missing; a scenario starts with &quot;version: 1&quot;</source>
        <translation>缺少版本号；场景应以“version: 1”开头</translation>
    </message>
    <message>
        <source>this release reads scenario version %1, not &quot;%2&quot;</source>
        <translation>实验台当前读取的场景版本是 %1，而不是“%2”</translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation>日志压缩</translation>
    </message>
    <message>
        <source>Kill a broker</source>
        <translation>杀死一个 Broker</translation>
    </message>
    <message>
        <source>Kill the controller in ZooKeeper mode</source>
        <translation>在 ZooKeeper 模式下杀死 Controller</translation>
    </message>
    <message>
        <source>KIP-848, where members reconcile one by one</source>
        <translation>KIP-848：成员各自完成迁移</translation>
    </message>
    <message>
        <source>Lose records with acks=1</source>
        <translation>acks=1 时丢失消息</translation>
    </message>
    <message>
        <source>Segments and retention</source>
        <translation>日志段与保留策略</translation>
    </message>
    <message>
        <source>Six brokers and a reassignment</source>
        <translation>六个 Broker 与副本重新分配</translation>
    </message>
    <message>
        <source>Twelve consumers and two groups</source>
        <translation>十二个消费者与两个组</translation>
    </message>
    <message>
        <source>Two groups and their commits</source>
        <translation>两个消费者组和它们的提交</translation>
    </message>
    <message>
        <source>Migrate a running group to KIP-848</source>
        <translation>把运行中的消费者组迁移到 KIP-848</translation>
    </message>
    <message>
        <source>The last replica in sync loses power</source>
        <translation>最后一个同步副本断电</translation>
    </message>
    <message>
        <source>A share group and a poison record</source>
        <translation>共享组与毒消息</translation>
    </message>
    <message>
        <source>An open transaction holds a consumer back</source>
        <translation>未结束的事务拖住了消费者</translation>
    </message>
    <message>
        <source>Exactly once, though the processor is killed</source>
        <translation>处理程序被杀死，仍然精确一次</translation>
    </message>
    <message>
        <source>One customer makes a hot partition</source>
        <translation>一个大客户造成热点分区</translation>
    </message>
    <message>
        <source>%1 has a transactional.id, and nothing commits its records; give it a transaction, as in 2s</source>
        <translation>%1 有 transactional.id，却没有任何地方提交它的消息；请设置 transaction，如 2s</translation>
    </message>
    <message>
        <source>the logs would hold %1 records, which is %2 more than the limit of %3; lower the rate, the duration or the retention</source>
        <translation>日志中将有 %1 条消息，比 %3 条的上限多了 %2 条；请降低速率，或缩短时长、保留时间</translation>
    </message>
</context>
<context>
    <name>SequenceDiagram</name>
    <message>
        <source>1 heartbeat</source>
        <translation>1 次心跳</translation>
    </message>
    <message>
        <source>1 fetch</source>
        <translation>1 次拉取</translation>
    </message>
    <message>
        <source>1 produce request</source>
        <translation>1 次生产请求</translation>
    </message>
    <message>
        <source>1 commit</source>
        <translation>1 次提交</translation>
    </message>
    <message>
        <source>%1 heartbeats</source>
        <translation>%1 次心跳</translation>
    </message>
    <message>
        <source>%1 fetches</source>
        <translation>%1 次拉取</translation>
    </message>
    <message>
        <source>%1 produce requests</source>
        <translation>%1 次生产请求</translation>
    </message>
    <message>
        <source>%1 commits</source>
        <translation>%1 次提交</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1，直到 %2</translation>
    </message>
    <message>
        <source>1 new connection</source>
        <translation>1 次建立连接</translation>
    </message>
    <message>
        <source>%1 new connections</source>
        <translation>%1 次建立连接</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>How long an empty group waits for more members before its first plan.</source>
        <translation>空的消费者组在第一次制定分配方案之前，等待更多成员加入的时间。</translation>
    </message>
    <message>
        <source>The shortest session.timeout.ms that a member may ask for.</source>
        <translation>成员可以申请的最短 session.timeout.ms。</translation>
    </message>
    <message>
        <source>The longest session.timeout.ms that a member may ask for.</source>
        <translation>成员可以申请的最长 session.timeout.ms。</translation>
    </message>
    <message>
        <source>The most members that one group may have.</source>
        <translation>一个消费者组最多可以有多少成员。</translation>
    </message>
    <message>
        <source>KIP-848: how long the coordinator waits after a heartbeat before it removes the member.</source>
        <translation>KIP-848：协调器在一次心跳之后等待多久，才移除该成员。</translation>
    </message>
    <message>
        <source>KIP-848: how often members send a heartbeat, and so learn what they may own.</source>
        <translation>KIP-848：成员发送心跳的间隔；成员通过心跳得知自己可以持有哪些分区。</translation>
    </message>
    <message>
        <source>KIP-848: the most members that one group may have.</source>
        <translation>KIP-848：一个消费者组最多可以有多少成员。</translation>
    </message>
    <message>
        <source>The number of partitions of __consumer_offsets.</source>
        <translation>__consumer_offsets 的分区数。</translation>
    </message>
    <message>
        <source>How long commits are kept once their group is empty or no longer subscribes to the topic.</source>
        <translation>消费者组变空或不再订阅该主题后，已提交的偏移量保留多久。</translation>
    </message>
    <message>
        <source>How often the coordinator looks for expired commits.</source>
        <translation>协调器检查过期偏移量的间隔。</translation>
    </message>
    <message>
        <source>The number of partitions of a topic that does not state its own.</source>
        <translation>主题未指定分区数时使用的分区数。</translation>
    </message>
    <message>
        <source>The number of replicas of a topic that does not state its own.</source>
        <translation>主题未指定副本数时使用的副本数。</translation>
    </message>
    <message>
        <source>Whether a topic is created when a client asks for one that does not exist.</source>
        <translation>客户端请求不存在的主题时，是否自动创建它。</translation>
    </message>
    <message>
        <source>How long a commit waits for the in-sync replicas of __consumer_offsets.</source>
        <translation>一次提交等待 __consumer_offsets 的同步副本的最长时间。</translation>
    </message>
    <message>
        <source>The segment.bytes of __consumer_offsets. Only closed segments are compacted.</source>
        <translation>__consumer_offsets 的 segment.bytes。只有已关闭的日志段才会被压缩。</translation>
    </message>
    <message>
        <source>KRaft: how long after its last heartbeat a broker is fenced.</source>
        <translation>KRaft：Broker 在最后一次心跳之后多久会被隔离。</translation>
    </message>
    <message>
        <source>KRaft: how often a broker tells the controller that it is alive.</source>
        <translation>KRaft：Broker 每隔多久向 Controller 报告自己还活着。</translation>
    </message>
    <message>
        <source>ZooKeeper mode: how long after its last ping a broker counts as dead. It pings three times in that span.</source>
        <translation>ZooKeeper 模式：Broker 在最后一次 ping 之后多久被视为宕机。这段时间内它会 ping 三次。</translation>
    </message>
    <message>
        <source>Whether a broker that is told to stop hands over its partitions first.</source>
        <translation>Broker 收到停止指令后，是否先移交自己的分区。</translation>
    </message>
    <message>
        <source>Whether the controller gives partitions back to their preferred leaders.</source>
        <translation>Controller 是否把分区交还给优先副本。</translation>
    </message>
    <message>
        <source>How often the controller looks for partitions that their preferred leaders do not lead.</source>
        <translation>Controller 每隔多久检查一次哪些分区的 Leader 不是优先副本。</translation>
    </message>
    <message>
        <source>ZooKeeper mode: how many in a hundred of its preferred partitions a broker may lack before it gets them back.</source>
        <translation>ZooKeeper 模式：以某个 Broker 为优先副本的分区中，不由它担任 Leader 的超过百分之几，就交还给它。</translation>
    </message>
    <message>
        <source>How long a follower may stay behind before its leader drops it from the ISR. It is checked twice in that span.</source>
        <translation>Follower 落后多久会被 Leader 踢出 ISR。这段时间内会检查两次。</translation>
    </message>
    <message>
        <source>How long a leader holds a follower&apos;s fetch. The follower learns the high watermark only from the answer.</source>
        <translation>Leader 最多把 Follower 的拉取请求挂起多久。Follower 只能从响应中得知高水位。</translation>
    </message>
    <message>
        <source>The most data from one partition in one answer to a follower&apos;s fetch.</source>
        <translation>对 Follower 的一次拉取响应中，单个分区的最大数据量。</translation>
    </message>
    <message>
        <source>The pause after a follower&apos;s fetch has failed.</source>
        <translation>Follower 拉取失败后的等待时间。</translation>
    </message>
    <message>
        <source>How long a follower waits for the answer to a fetch.</source>
        <translation>Follower 等待拉取响应的最长时间。</translation>
    </message>
    <message>
        <source>How often high watermarks are saved. A broker that was killed starts from the saved ones.</source>
        <translation>保存高水位的间隔。被杀死的 Broker 重启时，从保存的高水位开始。</translation>
    </message>
    <message>
        <source>How often a broker looks for segments to delete.</source>
        <translation>Broker 每隔多久检查一次有没有可删除的日志段。</translation>
    </message>
    <message>
        <source>How long after its start a broker first looks for segments to delete.</source>
        <translation>Broker 启动后多久第一次检查有没有可删除的日志段。</translation>
    </message>
    <message>
        <source>Whether logs are compacted at all.</source>
        <translation>是否启用日志压缩。</translation>
    </message>
    <message>
        <source>How often the cleaner looks for logs to compact.</source>
        <translation>清理线程每隔多久检查一次有没有需要压缩的日志。</translation>
    </message>
    <message>
        <source>Stands in for log.retention.ms where neither that nor log.retention.minutes is given.</source>
        <translation>log.retention.ms 和 log.retention.minutes 都未设置时，用它代替 log.retention.ms。</translation>
    </message>
    <message>
        <source>Stands in for log.retention.ms where that is not given.</source>
        <translation>未设置 log.retention.ms 时，用它代替。</translation>
    </message>
    <message>
        <source>Stands in for log.roll.ms where that is not given.</source>
        <translation>未设置 log.roll.ms 时，用它代替。</translation>
    </message>
    <message>
        <source>How old the client lets its metadata grow. Added partitions go unnoticed for up to this long.</source>
        <translation>客户端的元数据最多使用多久就要刷新。新增的分区最长要过这么久才会被发现。</translation>
    </message>
    <message>
        <source>How long the client waits for an answer before it gives up on the connection.</source>
        <translation>客户端等待响应多久后放弃这条连接。</translation>
    </message>
    <message>
        <source>The pause before a failed request is tried again. It doubles with each further failure.</source>
        <translation>重试失败的请求之前的等待时间。每多失败一次就翻倍。</translation>
    </message>
    <message>
        <source>The longest pause before a failed request is tried again.</source>
        <translation>重试失败的请求之前的最长等待时间。</translation>
    </message>
    <message>
        <source>Who must have a record before it counts as written: nobody, the leader, or all in-sync replicas.</source>
        <translation>消息要被谁收到才算写入成功：无需确认、Leader，或全部同步副本。</translation>
    </message>
    <message>
        <source>Numbers the batches, so that the leader drops a retry of one that it already has.</source>
        <translation>给批次编号，这样 Leader 已收到的批次被重试时，就会被丢弃。</translation>
    </message>
    <message>
        <source>How long a batch waits for more records before it is sent.</source>
        <translation>批次在发送之前等待更多消息的时间。</translation>
    </message>
    <message>
        <source>The size in bytes at which a batch is full and is sent without lingering.</source>
        <translation>批次达到多少字节就算已满，不再等待而立即发送。</translation>
    </message>
    <message>
        <source>How many requests to one broker may be unanswered at once.</source>
        <translation>发往同一个 Broker 的请求，最多可以同时有多少个未收到响应。</translation>
    </message>
    <message>
        <source>How often a failed batch is sent again.</source>
        <translation>失败的批次最多重发多少次。</translation>
    </message>
    <message>
        <source>How long a record may take, retries included, before it counts as failed.</source>
        <translation>一条消息最多可以用多长时间（含重试），超过就算发送失败。</translation>
    </message>
    <message>
        <source>The assignors that the member supports, in order of preference. The group votes for one.</source>
        <translation>成员支持的分配器，按优先顺序排列。消费者组投票选出其中一个。</translation>
    </message>
    <message>
        <source>How long the coordinator waits after a heartbeat or commit before it removes the member.</source>
        <translation>协调器在一次心跳或提交之后等待多久，才移除该成员。</translation>
    </message>
    <message>
        <source>How often the member tells the coordinator that it is alive, and so learns of a rebalance.</source>
        <translation>成员每隔多久向协调器报告自己还活着；它也由此得知再平衡。</translation>
    </message>
    <message>
        <source>The longest time between two calls of poll() before the member leaves. A rebalance waits this long for it.</source>
        <translation>两次调用 poll() 的最长间隔，超过后成员就会离开。再平衡最多也等它这么久。</translation>
    </message>
    <message>
        <source>The most records that one poll() returns.</source>
        <translation>一次 poll() 最多返回多少条消息。</translation>
    </message>
    <message>
        <source>Whether poll() commits what it returned earlier.</source>
        <translation>poll() 是否自动提交它之前返回的消息的偏移量。</translation>
    </message>
    <message>
        <source>How often poll() commits.</source>
        <translation>poll() 自动提交的间隔。</translation>
    </message>
    <message>
        <source>Where to start on a partition that has no usable commit.</source>
        <translation>分区没有可用的已提交偏移量时，从哪里开始消费。</translation>
    </message>
    <message>
        <source>Makes the member static: it can restart within its session without a rebalance.</source>
        <translation>使成员成为静态成员：只要在会话到期前重启，就不会触发再平衡。</translation>
    </message>
    <message>
        <source>The rebalance protocol. Under consumer (KIP-848) the broker makes the plan, and sets the session timeout and the heartbeat interval.</source>
        <translation>再平衡协议。取 consumer（KIP-848）时，由 Broker 制定分配方案，并决定会话超时时间和心跳间隔。</translation>
    </message>
    <message>
        <source>KIP-848: the broker&apos;s assignor that the member prefers, uniform or range. The default is uniform.</source>
        <translation>KIP-848：成员希望使用 Broker 上的哪个分配器，uniform 或 range。默认为 uniform。</translation>
    </message>
    <message>
        <source>How much data the broker gathers before it answers a fetch.</source>
        <translation>Broker 攒够多少数据才响应拉取请求。</translation>
    </message>
    <message>
        <source>How long the broker holds a fetch while it has less than fetch.min.bytes.</source>
        <translation>数据不足 fetch.min.bytes 时，Broker 最多把拉取请求挂起多久。</translation>
    </message>
    <message>
        <source>The most data in one answer to a fetch, though one batch is always returned.</source>
        <translation>一次拉取响应的最大数据量，但总会至少返回一个批次。</translation>
    </message>
    <message>
        <source>The most data from one partition in one answer to a fetch.</source>
        <translation>一次拉取响应中，单个分区的最大数据量。</translation>
    </message>
    <message>
        <source>Whether subscribing to a topic that does not exist asks the brokers to create it.</source>
        <translation>订阅不存在的主题时，是否请求 Broker 创建它。</translation>
    </message>
    <message>
        <source>How long a synchronous commit keeps trying.</source>
        <translation>同步提交持续重试的最长时间。</translation>
    </message>
    <message>
        <source>With fewer in-sync replicas, acks=all writes are refused and the high watermark stands still. It counts as no more than the number of replicas.</source>
        <translation>同步副本少于此数时，acks=all 的写入会被拒绝，高水位也不再推进。实际生效的值不超过副本数。</translation>
    </message>
    <message>
        <source>Whether a replica outside the ISR may lead when none inside is left, and lose what it lacks.</source>
        <translation>ISR 中已没有可用副本时，是否允许 ISR 之外的副本当选 Leader；它缺少的消息将会丢失。</translation>
    </message>
    <message>
        <source>Whether old segments are deleted, or compacted to each key&apos;s last record, or both.</source>
        <translation>旧日志段是删除，还是压缩到只剩每个 key 的最后一条消息，或者两者都做。</translation>
    </message>
    <message>
        <source>The size that a segment may not outgrow.</source>
        <translation>单个日志段的大小上限。</translation>
    </message>
    <message>
        <source>A record that is this much newer than the segment&apos;s first starts a new segment.</source>
        <translation>一条消息比日志段的第一条消息晚这么久时，就滚动出新的日志段。</translation>
    </message>
    <message>
        <source>The indexes get an entry when more than this has been appended since their last.</source>
        <translation>自上一个索引项以来追加的数据超过此值时，就新增一个索引项。</translation>
    </message>
    <message>
        <source>A segment is deleted once its newest record is older than this; -1 for never.</source>
        <translation>日志段中最新的消息存在超过此时长后，该段就会被删除；-1 表示永不删除。</translation>
    </message>
    <message>
        <source>A partition&apos;s oldest segment is deleted while at least this much would remain; -1 for no limit.</source>
        <translation>只要删除后剩余的数据不少于此值，就删除分区最旧的日志段；-1 表示不限制。</translation>
    </message>
    <message>
        <source>Compaction starts when more than this share of the closed segments has not been compacted yet.</source>
        <translation>已关闭的日志段中，尚未压缩的部分超过此比例时，开始日志压缩。</translation>
    </message>
    <message>
        <source>How old a record must be before compaction may remove it.</source>
        <translation>消息至少要存在多久，才能被日志压缩清除。</translation>
    </message>
    <message>
        <source>A record this old is compacted whatever the dirty ratio.</source>
        <translation>消息存在这么久之后，不论脏数据比例多少都会被压缩。</translation>
    </message>
    <message>
        <source>How long a tombstone stays after the first compaction that reaches it.</source>
        <translation>墓碑消息在第一次被日志压缩处理之后，还会保留多久。</translation>
    </message>
    <message>
        <source>The largest batch that a leader accepts.</source>
        <translation>Leader 能接受的最大批次。</translation>
    </message>
    <message>
        <source>KIP-848: the shortest group.consumer.session.timeout.ms with which a real broker starts.</source>
        <translation>KIP-848：group.consumer.session.timeout.ms 的下限，超出范围时真实的 Broker 无法启动。</translation>
    </message>
    <message>
        <source>KIP-848: the longest group.consumer.session.timeout.ms with which a real broker starts.</source>
        <translation>KIP-848：group.consumer.session.timeout.ms 的上限，超出范围时真实的 Broker 无法启动。</translation>
    </message>
    <message>
        <source>KIP-848: the shortest group.consumer.heartbeat.interval.ms with which a real broker starts.</source>
        <translation>KIP-848：group.consumer.heartbeat.interval.ms 的下限，超出范围时真实的 Broker 无法启动。</translation>
    </message>
    <message>
        <source>KIP-848: the longest group.consumer.heartbeat.interval.ms with which a real broker starts.</source>
        <translation>KIP-848：group.consumer.heartbeat.interval.ms 的上限，超出范围时真实的 Broker 无法启动。</translation>
    </message>
    <message>
        <source>The number of replicas of __consumer_offsets. If it is set above the number of brokers, no group gets a coordinator. Only the default is capped here at that number.</source>
        <translation>__consumer_offsets 的副本数。如果设得比 Broker 的数量还大，任何消费者组都找不到协调器。这里只有默认值会自动降到 Broker 的数量。</translation>
    </message>
    <message>
        <source>The name that the client gives to brokers; its own name if empty. In a classic group, the id of a member that is not static starts with it.</source>
        <translation>客户端向 Broker 报告的名称；为空则用它自己的名称。经典协议下，非静态成员的成员 ID 以它开头。</translation>
    </message>
    <message>
        <source>In which directions a group with members may change between the classic protocol and KIP-848.</source>
        <translation>有成员的组可以在经典协议与 KIP-848 之间朝哪些方向转换。</translation>
    </message>
    <message>
        <source>Share groups: how long a member may hold a record before it is offered to others.</source>
        <translation>共享组：成员可以持有一条消息多久，之后它会被提供给其他成员。</translation>
    </message>
    <message>
        <source>Share groups: how often a record is delivered before it is archived.</source>
        <translation>共享组：一条消息投递多少次后被归档。</translation>
    </message>
    <message>
        <source>Share groups: how far beyond a partition&apos;s start offset records are handed out.</source>
        <translation>共享组：最多发出分区起始偏移量之后多少条消息。</translation>
    </message>
    <message>
        <source>Share groups: how long the coordinator waits after a heartbeat before it removes the member.</source>
        <translation>共享组：协调器在一次心跳之后等待多久才移除成员。</translation>
    </message>
    <message>
        <source>Share groups: how often members send a heartbeat, and so learn their partitions.</source>
        <translation>共享组：成员多久发送一次心跳，并由此得知自己的分区。</translation>
    </message>
    <message>
        <source>The most members that one share group may have.</source>
        <translation>一个共享组最多可以有多少成员。</translation>
    </message>
    <message>
        <source>The shortest group.share.record.lock.duration.ms that a real broker accepts.</source>
        <translation>真实 Broker 接受的最短 group.share.record.lock.duration.ms。</translation>
    </message>
    <message>
        <source>The longest group.share.record.lock.duration.ms that a real broker accepts.</source>
        <translation>真实 Broker 接受的最长 group.share.record.lock.duration.ms。</translation>
    </message>
    <message>
        <source>The shortest group.share.session.timeout.ms that a real broker accepts.</source>
        <translation>真实 Broker 接受的最短 group.share.session.timeout.ms。</translation>
    </message>
    <message>
        <source>The longest group.share.session.timeout.ms that a real broker accepts.</source>
        <translation>真实 Broker 接受的最长 group.share.session.timeout.ms。</translation>
    </message>
    <message>
        <source>The shortest group.share.heartbeat.interval.ms that a real broker accepts.</source>
        <translation>真实 Broker 接受的最短 group.share.heartbeat.interval.ms。</translation>
    </message>
    <message>
        <source>The longest group.share.heartbeat.interval.ms that a real broker accepts.</source>
        <translation>真实 Broker 接受的最长 group.share.heartbeat.interval.ms。</translation>
    </message>
    <message>
        <source>The number of partitions of __share_group_state.</source>
        <translation>__share_group_state 的分区数。</translation>
    </message>
    <message>
        <source>The number of replicas of __share_group_state. Only the default is capped here at the number of brokers.</source>
        <translation>__share_group_state 的副本数。这里只有默认值会被限制为不超过 Broker 数。</translation>
    </message>
    <message>
        <source>The min.insync.replicas of __share_group_state.</source>
        <translation>__share_group_state 的 min.insync.replicas。</translation>
    </message>
    <message>
        <source>How long a write waits for the in-sync replicas of __share_group_state.</source>
        <translation>一次写入等待 __share_group_state 的同步副本多久。</translation>
    </message>
    <message>
        <source>Share groups: whether a fetch takes whole batches, or at most max.poll.records.</source>
        <translation>共享组：一次拉取是取整批，还是最多取 max.poll.records 条。</translation>
    </message>
    <message>
        <source>Share groups: where to start on a partition that the group has no state for.</source>
        <translation>共享组：在该组尚无状态的分区上从哪里开始。</translation>
    </message>
    <message>
        <source>The memory for all unacknowledged batches, each of which takes at least batch.size. Without room, send() blocks.</source>
        <translation>所有未确认批次共用的内存，每个批次至少占用 batch.size。内存不足时 send() 会阻塞。</translation>
    </message>
    <message>
        <source>How long send() waits for metadata or for memory before the record fails.</source>
        <translation>send() 等待元数据或内存的最长时间，超时后该消息发送失败。</translation>
    </message>
    <message>
        <source>The most bytes of batches in one request, and so the largest record.</source>
        <translation>一个请求中批次的总字节数上限，也就是单条消息的大小上限。</translation>
    </message>
    <message>
        <source>What places a record whose partition is not named. With null, that is its key, or else the sticky partitioner.</source>
        <translation>未指定分区的消息由谁来选分区。为 null 时按 key 选择，没有 key 则用黏性分区器。</translation>
    </message>
    <message>
        <source>Whether the sticky partitioner also places the records that have a key.</source>
        <translation>有 key 的消息是否也交给黏性分区器。</translation>
    </message>
    <message>
        <source>Whether the sticky partitioner favours the partitions with fewer unsent batches.</source>
        <translation>黏性分区器是否优先选择未发送批次较少的分区。</translation>
    </message>
    <message>
        <source>The longest transaction.timeout.ms that a producer may ask for.</source>
        <translation>生产者可以请求的最长 transaction.timeout.ms。</translation>
    </message>
    <message>
        <source>How often a coordinator looks for transactions that have timed out, and aborts them.</source>
        <translation>协调器多久检查一次已超时的事务并中止它们。</translation>
    </message>
    <message>
        <source>The number of partitions of __transaction_state.</source>
        <translation>__transaction_state 的分区数。</translation>
    </message>
    <message>
        <source>The number of replicas of __transaction_state. Only the default is capped here at the number of brokers.</source>
        <translation>__transaction_state 的副本数。这里只有默认值会被限制为不超过 Broker 数量。</translation>
    </message>
    <message>
        <source>The min.insync.replicas of __transaction_state.</source>
        <translation>__transaction_state 的 min.insync.replicas。</translation>
    </message>
    <message>
        <source>The segment.bytes of __transaction_state. Only closed segments are compacted.</source>
        <translation>__transaction_state 的 segment.bytes。只有已关闭的日志段会被压缩。</translation>
    </message>
    <message>
        <source>Makes the producer write in transactions. A later process with the same id fences the earlier one.</source>
        <translation>让生产者以事务方式写入。使用同一 ID 的新进程会隔离旧进程。</translation>
    </message>
    <message>
        <source>How long a transaction may stay open before its coordinator aborts it.</source>
        <translation>事务最多可以持续多久，超过后协调器会中止它。</translation>
    </message>
    <message>
        <source>With read_committed, the consumer waits for open transactions, and never sees aborted records.</source>
        <translation>设为 read_committed 时，消费者会等待未结束的事务，并且看不到已中止的消息。</translation>
    </message>
</context>
<context>
    <name>SettingsReader</name>
    <message>
        <source>%1 comes from a variable, whose value is unknown here</source>
        <translation>%1 取自变量，这里无法得知它的值</translation>
    </message>
    <message>
        <source>%1 is given twice, and this later value counts</source>
        <translation>%1 出现了两次，以后面这个值为准</translation>
    </message>
    <message>
        <source>Kafka has no setting &quot;%1&quot;, and ignores it. Did you mean %2?</source>
        <translation>Kafka 没有配置项“%1”，会忽略它。是不是想写 %2？</translation>
    </message>
    <message>
        <source>session.timeout.ms is kept, but brokers usually take only %1 to %2</source>
        <translation>session.timeout.ms 已保留，但 Broker 通常只接受 %1至 %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 条</translation>
    </message>
</context>
<context>
    <name>SetupForms</name>
    <message>
        <source>Scenario and cluster</source>
        <translation>场景与集群</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>Broker 数</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>KRaft</source>
        <translation>KRaft</translation>
    </message>
    <message>
        <source>ZooKeeper mode</source>
        <translation>ZooKeeper 模式</translation>
    </message>
    <message>
        <source>A follower truncates</source>
        <translation>Follower 截断方式</translation>
    </message>
    <message>
        <source>by leader epoch</source>
        <translation>按 Leader Epoch</translation>
    </message>
    <message>
        <source>to its high watermark, as before Kafka 0.11</source>
        <translation>截断到自己的高水位（Kafka 0.11 之前）</translation>
    </message>
    <message>
        <source>Action: %1</source>
        <translation>操作：%1</translation>
    </message>
    <message>
        <source>The run is replayed with it, up to the present moment.</source>
        <translation>运行将带着这个操作重放到当前时刻。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>杀死</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Thaw</source>
        <translation>解冻</translation>
    </message>
    <message>
        <source>To</source>
        <translation>发往</translation>
    </message>
    <message>
        <source>As in a scenario file</source>
        <translation>按场景文件的写法</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Replication factor</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本分布</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>Records a second</source>
        <translation>每秒消息数</translation>
    </message>
    <message>
        <source>Bytes in a value</source>
        <translation>值的字节数</translation>
    </message>
    <message>
        <source>Number of keys</source>
        <translation>key 的数量</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>启动时刻</translation>
    </message>
    <message>
        <source>Group id</source>
        <translation>组 ID</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>消费者数</translation>
    </message>
    <message>
        <source>Consumer in group %1</source>
        <translation>消费者组 %1 中的消费者</translation>
    </message>
    <message>
        <source>Time for a record</source>
        <translation>每条处理耗时</translation>
    </message>
    <message>
        <source>Timeout of poll()</source>
        <translation>poll() 超时时间</translation>
    </message>
    <message>
        <source>If auto-commit is off</source>
        <translation>关闭自动提交时</translation>
    </message>
    <message>
        <source>commit after processing</source>
        <translation>处理后提交</translation>
    </message>
    <message>
        <source>commit before processing</source>
        <translation>处理前提交</translation>
    </message>
    <message>
        <source>never commit</source>
        <translation>从不提交</translation>
    </message>
    <message>
        <source>It starts now, at %1, unless you give another time.</source>
        <translation>如不另设时间，它将在此刻（%1）启动。</translation>
    </message>
    <message>
        <source>This applies from the start. The run is replayed with it, up to the present moment.</source>
        <translation>此修改从头生效，运行将按新设置重放到当前时刻。</translation>
    </message>
    <message>
        <source>Version of Kafka</source>
        <translation>Kafka 版本</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>consumer group: each partition has one owner</source>
        <translation>消费者组：每个分区归一个成员所有</translation>
    </message>
    <message>
        <source>share group: members share partitions (Kafka 4.2)</source>
        <translation>共享组：成员共享分区（Kafka 4.2）</translation>
    </message>
    <message>
        <source>crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>skip it</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>release it, for another delivery</source>
        <translation>释放，等待再次投递</translation>
    </message>
    <message>
        <source>reject it, so that it is archived</source>
        <translation>拒绝，使其归档</translation>
    </message>
    <message>
        <source>On a poison record</source>
        <translation>遇到毒消息时</translation>
    </message>
    <message>
        <source>Restarted after</source>
        <translation>自动重启延迟</translation>
    </message>
    <message>
        <source>Hot key</source>
        <translation>热点 key</translation>
    </message>
    <message>
        <source>Records without a key</source>
        <translation>没有 key 的消息</translation>
    </message>
    <message>
        <source>go to the partitions in turn</source>
        <translation>依次发往各个分区</translation>
    </message>
    <message>
        <source>are placed by Kafka&apos;s partitioner</source>
        <translation>由 Kafka 的分区器决定</translation>
    </message>
    <message>
        <source>Commits after</source>
        <translation>事务提交间隔</translation>
    </message>
    <message>
        <source>no topic</source>
        <translation>不输出</translation>
    </message>
    <message>
        <source>Writes its output to</source>
        <translation>输出到</translation>
    </message>
    <message>
        <source>none, or its share, as in 0.8</source>
        <translation>无，或它所占的比例，如 0.8</translation>
    </message>
    <message>
        <source>with a transactional.id, as in 2s</source>
        <translation>需要 transactional.id，如 2s</translation>
    </message>
    <message>
        <source>never, or after a crash, as in 5s</source>
        <translation>不重启，或崩溃后多久，如 5s</translation>
    </message>
    <message>
        <source>Time to take on a partition</source>
        <translation>接手一个分区的耗时</translation>
    </message>
    <message>
        <source>Time to give one up</source>
        <translation>交出一个分区的耗时</translation>
    </message>
</context>
<context>
    <name>SetupReader</name>
    <message>
        <source>topic %1 has a replication-factor of %2, but the number of brokers is %3</source>
        <translation>主题 %1 的 replication-factor 为 %2，但 Broker 只有 %3 个</translation>
    </message>
    <message>
        <source>topics</source>
        <translation>主题数</translation>
    </message>
    <message>
        <source>partitions</source>
        <translation>分区数</translation>
    </message>
    <message>
        <source>replicas</source>
        <translation>副本总数</translation>
    </message>
    <message>
        <source>topic %1 is not listed, so it is created when a client first asks for it, with %2 and a replication factor of %3.</source>
        <translation>主题 %1 未列出，所以会在客户端首次请求它时创建，有 %2，副本数为 %3。</translation>
    </message>
    <message>
        <source>all partitions of a new topic must have the same number of replicas</source>
        <translation>新主题的所有分区必须有相同的副本数</translation>
    </message>
    <message>
        <source>replicas needs a list of brokers for each partition, such as [[0, 1], [1, 2]]</source>
        <translation>replicas 需要为每个分区给出一个 Broker 列表，例如 [[0, 1], [1, 2]]</translation>
    </message>
    <message>
        <source>replicas does not agree with partitions or replication-factor; it needs neither</source>
        <translation>replicas 与 partitions 或 replication-factor 不一致；有了 replicas，这两项都可以不写</translation>
    </message>
    <message>
        <source>only coordinators may write to %1</source>
        <translation>只有协调器可以写入 %1</translation>
    </message>
    <message>
        <source>topic %1 is compacted, and refuses the records of %2 unless that has keys</source>
        <translation>主题 %1 启用了日志压缩，%2 的消息如果没有 key，就会被拒绝</translation>
    </message>
    <message>
        <source>partitions, counted once for each group that reads them</source>
        <translation>分区数（每被一个组消费就计一次）</translation>
    </message>
    <message>
        <source>poll-timeout must be at least 1ms</source>
        <translation>poll-timeout 不能小于 1ms</translation>
    </message>
    <message>
        <source>%1 subscribes to nothing; give it or its group some topics</source>
        <translation>%1 没有订阅任何主题；请为它或它的组指定主题</translation>
    </message>
    <message>
        <source>commit has no effect while enable.auto.commit is true</source>
        <translation>enable.auto.commit 为 true 时，commit 不起作用</translation>
    </message>
    <message>
        <source>consumers</source>
        <translation>消费者数</translation>
    </message>
    <message>
        <source>subscriptions of a consumer to a topic</source>
        <translation>消费者对主题的订阅数</translation>
    </message>
    <message>
        <source>Kafka %1 has no ZooKeeper mode, which was removed in 4.0; choose Kafka %2 or the KRaft controller</source>
        <translation>Kafka %1 没有 ZooKeeper 模式，该模式已在 4.0 中移除；请选择 Kafka %2 或 KRaft Controller</translation>
    </message>
    <message>
        <source>Kafka %1 has no share groups; they need Kafka %2</source>
        <translation>Kafka %1 没有共享组；共享组需要 Kafka %2</translation>
    </message>
    <message>
        <source>groups have no settings of their own in Kafka %1; group-config needs Kafka %2</source>
        <translation>Kafka %1 中的组没有自己的配置；group-config 需要 Kafka %2</translation>
    </message>
    <message>
        <source>only a member of a share group can %1 a record; %2 can crash or skip it</source>
        <translation>只有共享组的成员才能对消息执行 %1；%2 只能 crash 或 skip</translation>
    </message>
    <message>
        <source>%1 is in a share group, which has no commits; it acknowledges each record after processing it</source>
        <translation>%1 属于共享组，共享组没有提交；它在处理完每条消息后进行确认</translation>
    </message>
    <message>
        <source>group %1 mixes the classic and the consumer protocol (%2 and %3), which Kafka %4 refuses; give all its members the same group.protocol, or choose Kafka %5</source>
        <translation>消费者组 %1 混用了 classic 和 consumer 协议（%2 和 %3），Kafka %4 会拒绝；请让所有成员使用相同的 group.protocol，或选择 Kafka %5</translation>
    </message>
    <message>
        <source>a hot key needs other keys beside it; give the producer at least 2 keys</source>
        <translation>有热点 key 就还需要其他 key；请给生产者至少 2 个 key</translation>
    </message>
    <message>
        <source>%1 names the partition of each record without a key, so partitioner.class does not place those; set its placement to partitioner</source>
        <translation>%1 会为每条没有 key 的消息指定分区，partitioner.class 对它们不起作用；请把 placement 设为 partitioner</translation>
    </message>
    <message>
        <source>%1 has a producer-config, but no output to write to</source>
        <translation>%1 有 producer-config，却没有可写入的 output</translation>
    </message>
    <message>
        <source>%1 reads its own output, %2, so every record comes round again</source>
        <translation>%1 读取自己的输出 %2，所以每条消息都会不断循环</translation>
    </message>
    <message>
        <source>%1 is in a share group, whose acknowledgements cannot be part of a transaction; take its transactional.id away</source>
        <translation>%1 在共享组中，共享组的确认不能放进事务；请去掉它的 transactional.id</translation>
    </message>
    <message>
        <source>%1 also commits outside its transactions, which can lose output; set enable.auto.commit to false</source>
        <translation>%1 还会在事务之外提交，这可能丢失输出；请把 enable.auto.commit 设为 false</translation>
    </message>
    <message>
        <source>commit has no effect, as the offsets are part of each transaction</source>
        <translation>commit 不起作用，因为偏移量随每个事务提交</translation>
    </message>
    <message>
        <source>the transactions of %1 need idempotence, and so acks=all, retries above 0, and max.in.flight.requests.per.connection of at most 5</source>
        <translation>%1 的事务需要幂等，因此需要 acks=all、retries 大于 0，且 max.in.flight.requests.per.connection 不超过 5</translation>
    </message>
    <message>
        <source>%1 has no transactions; give it a transactional.id</source>
        <translation>%1 不使用事务；请给它设置 transactional.id</translation>
    </message>
    <message>
        <source>up to here, the scenario has %3 more than the limit of %1 %2</source>
        <translation>到这里为止，场景中的%2已比上限 %1 多了 %3</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>In the diagrams: %1</source>
        <translation>图中的名字：%1</translation>
    </message>
    <message>
        <source>The lab lists only the settings that it models, and those that were given.</source>
        <translation>实验台只列出它模拟的配置项，以及被设置过的配置项。</translation>
    </message>
    <message>
        <source>The lab matches the pattern only now. Kafka would pick up later topics too.</source>
        <translation>实验台只在此刻匹配这个模式。Kafka 还会订阅以后创建的主题。</translation>
    </message>
    <message>
        <source>The line reader ignores %1. The producer&apos;s own settings go after --%2.</source>
        <translation>line reader 会忽略 %1。生产者自己的配置应写在 --%2 之后。</translation>
    </message>
    <message>
        <source>The lab&apos;s quorum is one voter that never fails, so it has no epochs or lag to show.</source>
        <translation>实验台的 Controller 仲裁只有一个永不故障的投票者，所以没有 Epoch 或延迟可以显示。</translation>
    </message>
    <message>
        <source>This tool&apos;s figures are simulated. The lab models round trips and batching, but no disk or bandwidth.</source>
        <translation>这个工具的数字是模拟出来的。实验台模拟了网络往返和批次，但没有模拟磁盘和带宽。</translation>
    </message>
    <message>
        <source>The formatter ignores %1. The consumer&apos;s own settings go after --%2.</source>
        <translation>formatter 会忽略 %1。消费者自己的配置应写在 --%2 之后。</translation>
    </message>
    <message>
        <source>The file names no broker, so the lab takes broker %1. To choose, use config/server-N.properties.</source>
        <translation>这个文件没有指明 Broker，所以实验台选了 Broker %1。要自己选，请用 config/server-N.properties。</translation>
    </message>
    <message>
        <source>This stops every broker on the machine, and the lab&apos;s are all on one. To stop only one, add --node-id=N.</source>
        <translation>这会停止本机上的所有 Broker，而实验台的 Broker 都在同一台机器上。只想停一个，请加上 --node-id=N。</translation>
    </message>
    <message>
        <source>The lab does not model %1, so it has no effect.</source>
        <translation>实验台没有模拟 %1，所以它不起作用。</translation>
    </message>
    <message>
        <source>Kafka has no such setting here, and ignores %1.</source>
        <translation>Kafka 在这里没有这个配置项，会忽略 %1。</translation>
    </message>
    <message>
        <source>The settings of the admin client have no effect in the lab.</source>
        <translation>管理客户端的配置在实验台里不起作用。</translation>
    </message>
    <message>
        <source>Kafka %1 does not have this tool. The scenario&apos;s cluster chooses the version.</source>
        <translation>Kafka %1 没有这个工具。版本由场景的集群决定。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是否想输入 %1？</translation>
    </message>
    <message>
        <source>This is the lab&apos;s own shell, which starts no program of the computer. help lists its commands.</source>
        <translation>这是实验台自己的 shell，不会启动本机的任何程序。help 会列出它的命令。</translation>
    </message>
    <message>
        <source>This belongs to no option, so the tool ignores it: %1</source>
        <translation>这部分不属于任何选项，所以工具会忽略它：%1</translation>
    </message>
    <message>
        <source>Without --%1, the tool ignores --%2.</source>
        <translation>没有 --%1 时，工具会忽略 --%2。</translation>
    </message>
    <message>
        <source>There is no topic %1 yet. By default, Kafka creates a missing topic when a client asks for it, even if its name is a typing error.</source>
        <translation>还没有主题 %1。默认情况下，客户端请求一个不存在的主题时 Kafka 会创建它，即使名字只是打错了。</translation>
    </message>
    <message>
        <source>The lab takes any address, but Kafka would refuse this one. It needs host:port.</source>
        <translation>实验台接受任何地址，但 Kafka 会拒绝这一个。它需要 host:port 的形式。</translation>
    </message>
    <message>
        <source>%1 is running outside this terminal. Close it on its card, or with kill %2.</source>
        <translation>%1 正在这个终端之外运行。请在它的卡片上关闭它，或者用 kill %2。</translation>
    </message>
    <message>
        <source>Rebalance Lab does not have this tool of Kafka&apos;s. Its cluster is running already, and needs no setting up. help lists the tools that it has.</source>
        <translation>Rebalance Lab 没有 Kafka 的这个工具。它的集群已经在运行，不需要初始化。help 会列出它有的工具。</translation>
    </message>
    <message>
        <source>Type Kafka&apos;s commands. help lists them, and exit ends.</source>
        <translation>请输入 Kafka 的命令。help 列出所有命令，exit 退出。</translation>
    </message>
</context>
<context>
    <name>ShellSession</name>
    <message>
        <source>a command is longer than the limit of %1 MiB</source>
        <translation>一条命令超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>there are more commands than the limit of %1</source>
        <translation>命令数超过了 %1 条的上限</translation>
    </message>
    <message>
        <source>a command does not end</source>
        <translation>有一条命令不会结束</translation>
    </message>
</context>
<context>
    <name>Slide</name>
    <message>
        <source>this step&apos;s %1 chart has no &quot;%2&quot; to highlight; letter case matters</source>
        <translation>这一步的 %1 图表中没有可以突出显示的“%2”；注意区分大小写</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a PNG or JPEG picture in the lesson&apos;s own folder</source>
        <translation>“%1”不是课程所在文件夹里的 PNG 或 JPEG 图片</translation>
    </message>
</context>
<context>
    <name>SourceFile</name>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>--step needs a lesson, and this scenario has no steps</source>
        <translation>--step 只能用于课程，而这个场景没有步骤</translation>
    </message>
    <message>
        <source>this scenario has no steps, so it is not a lesson</source>
        <translation>这个场景没有步骤，所以不是课程</translation>
    </message>
</context>
<context>
    <name>SpringSetting</name>
    <message>
        <source>this is not valid YAML; look at its indentation and its quotes</source>
        <translation>这不是合法的 YAML，请检查缩进和引号</translation>
    </message>
    <message>
        <source>only %1 blocks of Spring&apos;s settings can be read from one file</source>
        <translation>一个文件里最多读取 %1 段 Spring 配置</translation>
    </message>
</context>
<context>
    <name>StartStateReader</name>
    <message>
        <source>at least one broker must be up at the start</source>
        <translation>开始时至少要有一个 Broker 在线</translation>
    </message>
    <message>
        <source>a leader must be one of the partition&apos;s in-sync replicas</source>
        <translation>Leader 必须是该分区的同步副本之一</translation>
    </message>
    <message>
        <source>a partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 重复出现</translation>
    </message>
    <message>
        <source>%1 is a member from time 0, as it has &quot;owns&quot;, and so cannot start later</source>
        <translation>%1 带有“owns”，从 0 时刻起就是成员，所以不能稍后才启动</translation>
    </message>
    <message>
        <source>%1 owns %2, but does not subscribe to its topic</source>
        <translation>%1 持有 %2，却没有订阅它的主题</translation>
    </message>
    <message>
        <source>%1 has two owners</source>
        <translation>%1 有两个所有者</translation>
    </message>
    <message>
        <source>%1 needs one entry for each partition, and topic %2 has %3</source>
        <translation>%1 需要为每个分区各写一项，而主题 %2 有 %3 个分区</translation>
    </message>
    <message>
        <source>there is no partition %1 at time 0</source>
        <translation>0 时刻不存在分区 %1</translation>
    </message>
    <message>
        <source>%1 has the member-id or group.instance.id of another member</source>
        <translation>%1 的 member-id 或 group.instance.id 与另一个成员相同</translation>
    </message>
    <message>
        <source>an in-sync or eligible replica must be one of the partition&apos;s replicas</source>
        <translation>同步副本或合格副本必须是该分区的副本之一</translation>
    </message>
    <message>
        <source>Kafka %1 has no eligible leader replicas; elr needs Kafka %2</source>
        <translation>Kafka %1 没有合格 Leader 副本；elr 需要 Kafka %2</translation>
    </message>
    <message>
        <source>a replica cannot be both in sync and eligible</source>
        <translation>一个副本不能同时在 ISR 和 ELR 中</translation>
    </message>
</context>
<context>
    <name>StepDocument</name>
    <message>
        <source>Often taught: </source>
        <translation>常见误区：</translation>
    </message>
    <message>
        <source>Your turn: </source>
        <translation>动手试试：</translation>
    </message>
    <message>
        <source>Predict: </source>
        <translation>猜一猜：</translation>
    </message>
    <message>
        <source>The run&apos;s answer: </source>
        <translation>实验结果：</translation>
    </message>
    <message>
        <source>✓ As you predicted: </source>
        <translation>✓ 你猜对了：</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not as you predicted. The answer is </source>
        <translation>和你的预测不同，答案是：</translation>
    </message>
</context>
<context>
    <name>StoryReport</name>
    <message>
        <source>At %1:</source>
        <translation>时刻 %1：</translation>
    </message>
    <message>
        <source>Producer %1: %2</source>
        <translation>生产者 %1：%2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>  %1 (%2): %3</source>
        <translation>  %1（%2）：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>From %1, %2</source>
        <translation>自 %1 起，%2</translation>
    </message>
    <message>
        <source>Transactions of %1: %2 committed, %3 aborted, and one open</source>
        <translation>%1 的事务：已提交 %2，已中止 %3，还有一个未结束</translation>
    </message>
    <message>
        <source>Transactions of %1: %2 committed, %3 aborted</source>
        <translation>%1 的事务：已提交 %2，已中止 %3</translation>
    </message>
    <message>
        <source>  Lag: %1</source>
        <translation>  积压：%1</translation>
    </message>
    <message>
        <source>  Lag: %1, and at most %2 in one partition (%3)</source>
        <translation>  积压：%1，单个分区最多 %2（%3）</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>Line %1 has no header above it, so its columns are taken to be %2.</source>
        <translation>第 %1 行上方没有表头，所以假定各列是 %2。</translation>
    </message>
    <message>
        <source>a table with the columns %1 is not read</source>
        <translation>不读取列为 %1 的表</translation>
    </message>
    <message>
        <source>In the table of line %1, a row that ends after its offsets is taken to have no owner.</source>
        <translation>在第 %1 行的表中，到偏移量就结束的行视为没有消费者负责。</translation>
    </message>
    <message>
        <source>this looks like a row of a table, but its columns cannot be told; add the header line</source>
        <translation>这像是表中的一行，但无法判断各列的含义；请补上表头</translation>
    </message>
    <message>
        <source>this row does not fit the columns of line %1 (%2); is it cut off?</source>
        <translation>这一行与第 %1 行的各列（%2）对不上；是否不完整？</translation>
    </message>
    <message>
        <source>this header ends early, at %1; are the lines cut off?</source>
        <translation>这个表头到 %1 就提前结束了；各行是否不完整？</translation>
    </message>
    <message>
        <source>LOG-START-OFFSET is left out, because a scenario cannot say where a log starts.</source>
        <translation>LOG-START-OFFSET 已略去，因为场景无法指定日志的起始位置。</translation>
    </message>
</context>
<context>
    <name>TeamReport</name>
    <message>
        <source>Reproduction</source>
        <translation>复现</translation>
    </message>
    <message>
        <source>It assumes:</source>
        <translation>假定：</translation>
    </message>
    <message>
        <source>The simulated run, as it is</source>
        <translation>模拟运行：现状</translation>
    </message>
    <message>
        <source>The same run, with the remedy</source>
        <translation>同一次运行：采用对策后</translation>
    </message>
    <message>
        <source>As it was watched</source>
        <translation>观察到的经过</translation>
    </message>
    <message>
        <source>The simulated run</source>
        <translation>模拟运行</translation>
    </message>
    <message>
        <source>Report on group %1</source>
        <translation>消费者组 %1 故障报告</translation>
    </message>
    <message>
        <source>Report on an incident</source>
        <translation>故障报告</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>值得留意</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结论</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>没有问题。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>What was tried</source>
        <translation>试过的方案</translation>
    </message>
    <message>
        <source>The remedy</source>
        <translation>对策</translation>
    </message>
    <message>
        <source>Its price</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Rollout</source>
        <translation>上线步骤</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 条</translation>
    </message>
</context>
<context>
    <name>TerminalProgress</name>
    <message>
        <source>Simulating: %1%</source>
        <translation>正在模拟：%1%</translation>
    </message>
</context>
<context>
    <name>ThroughputChart</name>
    <message>
        <source>What goes in and out</source>
        <translation>流入与流出</translation>
    </message>
    <message>
        <source>The series are stacked, and their totals follow their names. Bytes in and out are keys and values; stored bytes include the batches&apos; headers.</source>
        <translation>各系列堆叠显示，名称后是其总量。流入和流出的字节只算 key 和值；存储的字节还包括批次头。</translation>
    </message>
</context>
<context>
    <name>ThroughputDiagram</name>
    <message>
        <source>records</source>
        <translation>消息数</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>Into topics, %1 a second</source>
        <translation>每秒写入主题的%1</translation>
    </message>
    <message>
        <source>Stored by leaders, %1</source>
        <translation>Leader 存储的%1</translation>
    </message>
    <message>
        <source>Out of topics, %1 a second</source>
        <translation>每秒从主题读出的%1</translation>
    </message>
    <message>
        <source>Sent by producers, %1 a second</source>
        <translation>生产者每秒发送的%1</translation>
    </message>
    <message>
        <source>Received by consumers, %1 a second</source>
        <translation>消费者每秒收到的%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另 %1 个</translation>
    </message>
    <message>
        <source>In, %1 a second</source>
        <translation>每秒写入%1</translation>
    </message>
    <message>
        <source>Stored, %1</source>
        <translation>已存储%1</translation>
    </message>
    <message>
        <source>Out, %1 a second</source>
        <translation>每秒读出%1</translation>
    </message>
    <message>
        <source>Sent, %1 a second</source>
        <translation>每秒发送%1</translation>
    </message>
    <message>
        <source>Received, %1 a second</source>
        <translation>每秒接收%1</translation>
    </message>
    <message>
        <source>%1 (only %2 of %3)</source>
        <translation>%1（%3 个中只画了 %2 个）</translation>
    </message>
</context>
<context>
    <name>TimelineCharts</name>
    <message>
        <source>Who read each partition in group %1</source>
        <translation>消费者组 %1 中各分区先后由谁消费</translation>
    </message>
    <message>
        <source>nobody reads it</source>
        <translation>无人消费</translation>
    </message>
    <message>
        <source>commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>rebalance</source>
        <translation>再平衡</translation>
    </message>
    <message>
        <source>lag on unread partitions</source>
        <translation>无人消费的分区的积压</translation>
    </message>
    <message>
        <source>Lag of group %1</source>
        <translation>消费者组 %1 的积压</translation>
    </message>
    <message>
        <source>records after the last commit, stacked by reader</source>
        <translation>最后一次提交之后的消息，按消费者堆叠</translation>
    </message>
    <message>
        <source>lag on partitions that are being read</source>
        <translation>正被消费的分区的积压</translation>
    </message>
    <message>
        <source>Who led each partition, and who took over</source>
        <translation>各分区的 Leader 是谁，又由谁接任</translation>
    </message>
    <message>
        <source>down, or not served or read</source>
        <translation>停机、无法服务或无人消费</translation>
    </message>
    <message>
        <source>a replica is out of the ISR</source>
        <translation>有副本不在 ISR 中</translation>
    </message>
    <message>
        <source>B0: led by broker 0</source>
        <translation>B0：Leader 是 Broker 0</translation>
    </message>
    <message>
        <source>committed transaction</source>
        <translation>已提交的事务</translation>
    </message>
    <message>
        <source>aborted transaction</source>
        <translation>已中止的事务</translation>
    </message>
</context>
<context>
    <name>TimelineDiagram</name>
    <message>
        <source>The future that you left at %1. Right-click to bring it back or to forget it.</source>
        <translation>从 %1 分叉之前的原时间线。右键单击可恢复或丢弃它。</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>原时间线</translation>
    </message>
</context>
<context>
    <name>TimelineMarks</name>
    <message>
        <source>not done: %1</source>
        <translation>未执行：%1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 被移除</translation>
    </message>
    <message>
        <source>fenced</source>
        <translation>被隔离</translation>
    </message>
    <message>
        <source>session over</source>
        <translation>会话到期</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>session of %1 ends</source>
        <translation>%1 的会话到期</translation>
    </message>
    <message>
        <source>%1 polls too late</source>
        <translation>%1 poll 超时</translation>
    </message>
    <message>
        <source>no answer: %1</source>
        <translation>无应答：%1</translation>
    </message>
    <message>
        <source>group turns %1</source>
        <translation>组转为 %1</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>lock ends</source>
        <translation>锁到期</translation>
    </message>
</context>
<context>
    <name>TopicDescriptions</name>
    <message>
        <source>with topic %1 there are more than the limit of %2 partitions</source>
        <translation>加上主题 %1 后，分区数超过了上限 %2</translation>
    </message>
    <message>
        <source>The text shows topic %1 at several moments, and the last one is taken.</source>
        <translation>文本中有主题 %1 在多个时刻的状态，以最后一个为准。</translation>
    </message>
    <message>
        <source>this partition&apos;s line lacks some of its fields; is it cut off?</source>
        <translation>这个分区所在的行缺少部分字段；是否不完整？</translation>
    </message>
    <message>
        <source>the Leader must be in the Isr, and the Isr among the Replicas; is the line cut off?</source>
        <translation>Leader 必须在 Isr 中，Isr 必须在 Replicas 中；这一行是否不完整？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of different brokers; is the line cut off?</source>
        <translation>“%1”不是由互不相同的 Broker 组成的列表；这一行是否不完整？</translation>
    </message>
    <message>
        <source>topic %1 has %2, but the text has lines for %3; is it cut off? Write ... in a line of its own for lines that are left out</source>
        <translation>主题 %1 有 %2，但文本中列出了 %3 个；是否不完整？如果有意省略了一些行，请单独写一行 ...</translation>
    </message>
    <message>
        <source>The text does not count the partitions of %1, so the highest one named is taken for the last.</source>
        <translation>文本没有给出 %1 的分区数，所以把提到的编号最大的分区当作最后一个。</translation>
    </message>
</context>
<context>
    <name>TransactionLanes</name>
    <message>
        <source>txn %1</source>
        <translation>事务 %1</translation>
    </message>
    <message>
        <source>transactions</source>
        <translation>事务</translation>
    </message>
    <message>
        <source>%1: %2
from %3 to %4</source>
        <translation>%1：%2
从 %3 到 %4</translation>
    </message>
    <message>
        <source>%1: open since %2</source>
        <translation>%1：从 %2 起未结束</translation>
    </message>
    <message>
        <source>aborted by its producer</source>
        <translation>被生产者中止</translation>
    </message>
    <message>
        <source>aborted: timed out</source>
        <translation>已中止：超时</translation>
    </message>
    <message>
        <source>aborted: fenced</source>
        <translation>已中止：被隔离</translation>
    </message>
</context>
<context>
    <name>TransactionNarration</name>
    <message>
        <source>No transactional.id gets a coordinator, so initTransactions() waits. __transaction_state cannot be created, as it needs %1 replicas (transaction.state.log.replication.factor) and the cluster has only %2.</source>
        <translation>任何 transactional.id 都得不到协调器，所以 initTransactions() 一直在等待。__transaction_state 需要 %1 个副本（transaction.state.log.replication.factor），而集群只有 %2，无法创建。</translation>
    </message>
    <message>
        <source>%1 writes the output of each batch to %2 in a transaction that also has the group&apos;s offsets. Both count, or neither does.</source>
        <translation>%1 在一个事务里把每批消息的输出写入 %2，并提交消费者组的偏移量。两者要么都生效，要么都不生效。</translation>
    </message>
    <message>
        <source>A read_committed consumer reads only up to the last stable offset (isolation.level). It gets a transaction&apos;s records once that has committed, and never if it aborts.</source>
        <translation>read_committed 消费者只读到最后稳定偏移量为止（isolation.level）。事务提交后它才能得到其中的消息；事务中止则永远得不到。</translation>
    </message>
    <message>
        <source>The group reads records while their transaction is still open, and also those that are aborted (isolation.level is read_uncommitted).</source>
        <translation>这个组会读到事务尚未结束的消息，也会读到已中止的消息（isolation.level 是 read_uncommitted）。</translation>
    </message>
    <message>
        <source>The coordinator stores each step of a transaction in its log. Once it has stored Prepare, the outcome is certain. It then has a marker written to each partition, and stores Complete.</source>
        <translation>协调器把事务的每一步存入自己的日志。一旦存下 Prepare，结果就确定了。随后它让每个分区写入事务标记，再存下 Complete。</translation>
    </message>
    <message>
        <source>%1 reads only committed records (isolation.level), so in %2 it cannot get past the last stable offset, %3, whoever wrote what follows.</source>
        <translation>%1 只读取已提交的消息（isolation.level），所以在 %2 中越不过最后稳定偏移量 %3，不管后面的消息是谁写的。</translation>
    </message>
    <message>
        <source>That has a commit for %1, so %2 cannot learn where to start (UNSTABLE_OFFSET_COMMIT).</source>
        <translation>这个事务里有 %1 的偏移量，所以 %2 无法得知从哪里开始（UNSTABLE_OFFSET_COMMIT）。</translation>
    </message>
    <message>
        <source>The lag of %1 is harmless: it is only transaction markers. Each takes an offset, but no application gets it, so there is nothing left to process.</source>
        <translation>积压 %1 是无害的：那只是事务标记。每个标记占用一个偏移量，但不会交给应用程序，所以没有待处理的消息。</translation>
    </message>
    <message>
        <source>The lag of %1 is harmless: it is only aborted records and transaction markers. They take offsets, but a read_committed consumer never gets them.</source>
        <translation>积压 %1 是无害的：那只是已中止的消息和事务标记。它们占用偏移量，但 read_committed 消费者不会得到它们。</translation>
    </message>
    <message>
        <source>%1 has exited: the brokers do not allow its transaction.timeout.ms (transaction.max.timeout.ms).</source>
        <translation>%1 已退出：Broker 不允许它的 transaction.timeout.ms（transaction.max.timeout.ms）。</translation>
    </message>
    <message>
        <source>%1 has exited (%2): the coordinator had aborted its transaction for taking too long (transaction.timeout.ms).</source>
        <translation>%1 已退出（%2）：它的事务耗时过长，已被协调器中止（transaction.timeout.ms）。</translation>
    </message>
    <message>
        <source>%1 has exited (%2): its coordinator no longer knows it by that producer id and epoch.</source>
        <translation>%1 已退出（%2）：协调器已不再认可它的生产者 ID 和 Epoch。</translation>
    </message>
    <message>
        <source>At %1 the coordinator aborted the transaction of %2, which had been open for too long (transaction.timeout.ms).</source>
        <translation>在 %1，协调器中止了 %2 的事务，因为它持续得太久（transaction.timeout.ms）。</translation>
    </message>
    <message>
        <source>At %1 a new process asked for the id of %2, so the coordinator aborted its transaction.</source>
        <translation>在 %1，一个新进程申请了 %2 的事务 ID，于是协调器中止了它的事务。</translation>
    </message>
    <message>
        <source>Aborted records stay in the log, and read_committed consumers drop them.</source>
        <translation>已中止的消息仍留在日志里，read_committed 消费者会丢弃它们。</translation>
    </message>
    <message>
        <source>A transaction of %1 has been open since %2.</source>
        <translation>%1 的一个事务从 %2 起一直没有结束。</translation>
    </message>
    <message>
        <source>%1 is frozen, with a transaction open since %2.</source>
        <translation>%1 已冻结，它从 %2 开始的事务还没有结束。</translation>
    </message>
    <message>
        <source>%1 is gone, and has left a transaction open since %2.</source>
        <translation>%1 已不在运行，留下了一个从 %2 开始的未结束事务。</translation>
    </message>
    <message>
        <source>The coordinator does not know that it has written there, so it sends no marker: the transaction hangs.</source>
        <translation>协调器不知道它写过那个分区，所以不会发送事务标记：这就成了悬挂事务。</translation>
    </message>
    <message>
        <source>All markers are written, and the coordinator is storing that.</source>
        <translation>所有事务标记都已写入，协调器正在记录这一点。</translation>
    </message>
    <message>
        <source>The coordinator has stored %1, and waits for the marker in %2.</source>
        <translation>协调器已存下 %1，正在等待 %2 写入事务标记。</translation>
    </message>
    <message>
        <source>No process has been given a producer id for %1, which initTransactions() asks for.</source>
        <translation>还没有进程通过 initTransactions() 取得 %1 的生产者 ID。</translation>
    </message>
    <message>
        <source>%1 is a zombie: the id %3 has gone to %2, with a higher epoch. %1 will be refused when it next writes or commits.</source>
        <translation>%1 成了僵尸进程：事务 ID %3 现在属于 Epoch 更高的 %2。%1 下次写入或提交时会被拒绝。</translation>
    </message>
    <message>
        <source>%1 was fenced and has exited (%2): another process took its transactional.id, and the newer one wins.</source>
        <translation>%1 被隔离并已退出（%2）：另一个进程取得了它的 transactional.id，以较新的进程为准。</translation>
    </message>
    <message>
        <source>At %1 a transaction of %2 was aborted on request.</source>
        <translation>在 %1，%2 主动中止了一个事务。</translation>
    </message>
    <message>
        <source>It cannot end until %1 has a leader that works, which is its coordinator.</source>
        <translation>它的协调器是 %1 的 Leader；在那里有正常工作的 Leader 之前，事务无法结束。</translation>
    </message>
    <message>
        <source>Unless it ends or a new process takes its id, it times out at %1 (transaction.timeout.ms). The coordinator looks for such transactions every %2, and aborts them.</source>
        <translation>除非事务结束或有新进程取得它的 ID，否则它会在 %1 超时（transaction.timeout.ms）。协调器每 %2检查一次，中止超时的事务。</translation>
    </message>
</context>
<context>
    <name>TransactionStrips</name>
    <message>
        <source>Where it has written</source>
        <translation>它写入的分区</translation>
    </message>
    <message>
        <source>white: records of others</source>
        <translation>白色：其他生产者的消息</translation>
    </message>
    <message>
        <source>nowhere yet</source>
        <translation>还没有写入</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2中的 %1 个</translation>
    </message>
    <message>
        <source>(offsets)</source>
        <translation>（偏移量）</translation>
    </message>
</context>
<context>
    <name>TransactionSymbols</name>
    <message>
        <source>markers</source>
        <translation>事务标记</translation>
    </message>
    <message>
        <source>last stable offset</source>
        <translation>最后稳定偏移量</translation>
    </message>
</context>
<context>
    <name>TransactionsChart</name>
    <message>
        <source>No producer has a transactional.id</source>
        <translation>没有生产者设置 transactional.id</translation>
    </message>
    <message>
        <source>The transactions of %1</source>
        <translation>%1 的事务</translation>
    </message>
    <message>
        <source>%1 committed, %2 aborted</source>
        <translation>已提交 %1，已中止 %2</translation>
    </message>
</context>
<context>
    <name>TransactionsDiagram</name>
    <message>
        <source>Coordinator</source>
        <translation>协调器</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Producer id</source>
        <translation>生产者 ID</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoch</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>As the coordinator has it</source>
        <translation>协调器记录的状态</translation>
    </message>
    <message>
        <source>%1 of %2 ids</source>
        <translation>%2 个 ID 中的 %1 个</translation>
    </message>
    <message>
        <source>broker %1</source>
        <translation>Broker %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>times out in %1</source>
        <translation>%1 后超时</translation>
    </message>
    <message>
        <source>overdue, until a check</source>
        <translation>已超时，等待检查</translation>
    </message>
    <message>
        <source>markers to go: %1</source>
        <translation>待写标记：%1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>newest first</source>
        <translation>最新的在上</translation>
    </message>
</context>
<context>
    <name>Value</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>Real clients are left out.</source>
        <translation>不含真实客户端。</translation>
    </message>
    <message>
        <source>Under KIP-848 the value goes into the brokers&apos; %1.</source>
        <translation>在 KIP-848 下，这个值用于 Broker 的 %1。</translation>
    </message>
    <message>
        <source>The classic rows take the brokers&apos; session timeout, %1, as their session.timeout.ms.</source>
        <translation>经典协议的各行以 Broker 的会话超时时间（%1）作为 session.timeout.ms。</translation>
    </message>
    <message>
        <source>The KIP-848 rows take the scenario&apos;s session timeout, %1, as their brokers&apos; group.consumer.session.timeout.ms.</source>
        <translation>KIP-848 的各行以场景的会话超时时间（%1）作为 Broker 的 group.consumer.session.timeout.ms。</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>with an instance id</source>
        <translation>有实例 ID</translation>
    </message>
    <message>
        <source>without one</source>
        <translation>无实例 ID</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>with %1 at %2, %3</source>
        <translation>%1 取“%2”时，%3</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Kafka refuses it</source>
        <translation>Kafka 会拒绝</translation>
    </message>
    <message>
        <source>a share group has no %1</source>
        <translation>共享组没有 %1</translation>
    </message>
    <message>
        <source>Both rows follow Kafka %1.</source>
        <translation>两行都按 Kafka %1 运行。</translation>
    </message>
    <message>
        <source>The consumer group is classic, and skips a record that the share group would release or reject.</source>
        <translation>消费者组使用经典协议，对共享组会释放或拒绝的消息，它会跳过。</translation>
    </message>
    <message>
        <source>The share group goes without the settings that it does not have.</source>
        <translation>共享组不使用它所没有的配置。</translation>
    </message>
    <message>
        <source>a share group</source>
        <translation>共享组</translation>
    </message>
    <message>
        <source>a consumer group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>members share</source>
        <translation>成员共享分区</translation>
    </message>
    <message>
        <source>members own</source>
        <translation>成员独占分区</translation>
    </message>
    <message>
        <source>Kafka %1 has no such setting</source>
        <translation>Kafka %1 没有这项配置</translation>
    </message>
    <message>
        <source>only a group that the scenario lists can be compared, and this one has only real clients or console consumers</source>
        <translation>只能对比场景中列出的组，而这个组只有真实客户端或命令行消费者</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>不做改动</translation>
    </message>
</context>
<context>
    <name>VariationReader</name>
    <message>
        <source>give 2 to %1 values of %2, with commas between them</source>
        <translation>请给出 %2 的 2 到 %1 个取值，用半角逗号分隔</translation>
    </message>
    <message>
        <source>give at least two options; a name alone stands for the scenario as it is</source>
        <translation>请至少给出两个方案；只写名称表示维持现状</translation>
    </message>
    <message>
        <source>that makes more than the limit of %1 rows</source>
        <translation>这样会超过 %1 行的上限</translation>
    </message>
    <message>
        <source>an option&apos;s name</source>
        <translation>方案名称</translation>
    </message>
    <message>
        <source>two options are called &quot;%1&quot;</source>
        <translation>有两个方案都叫“%1”</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 重复出现</translation>
    </message>
    <message>
        <source>write &quot;%1&quot; as a key and a value, as in session.timeout.ms=10s</source>
        <translation>请把“%1”写成“配置项=值”，如 session.timeout.ms=10s</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot; to vary. %2</source>
        <translation>没有可供对比的配置项“%1”。%2</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>%1: what each strategy does</source>
        <translation>%1：各策略如何应对</translation>
    </message>
    <message>
        <source>Who owns what under each strategy</source>
        <translation>各策略下分区的归属</translation>
    </message>
    <message>
        <source>static membership</source>
        <translation>静态成员</translation>
    </message>
    <message>
        <source>%1: what %2 changes</source>
        <translation>%1：“%2”的影响</translation>
    </message>
    <message>
        <source>What %1 changes</source>
        <translation>“%1”的影响</translation>
    </message>
    <message>
        <source>every row</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>the classic strategies</source>
        <translation>各经典策略</translation>
    </message>
    <message>
        <source>the eager strategies</source>
        <translation>各 Eager 策略</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>With %1, every consumer has exited with %2.</source>
        <translation>所有消费者都已因 %2 退出（%1）。</translation>
    </message>
    <message>
        <source>The brokers take only a session timeout from group.min.session.timeout.ms to group.max.session.timeout.ms.</source>
        <translation>Broker 只接受介于 group.min.session.timeout.ms 和 group.max.session.timeout.ms 之间的会话超时时间。</translation>
    </message>
    <message>
        <source>These are the owners that the group started with, as no assignor has had to run. Kill, close or add a consumer to see what each would do.</source>
        <translation>分配器还无需运行，所以这些仍是消费者组最初的所有者。杀死、关闭或添加一个消费者，看看各策略会怎么做。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>“Before” is ahead of each row&apos;s own last change: %1.</source>
        <translation>“之前”指各行自己最后一次变化之前：%1。</translation>
    </message>
    <message>
        <source>With %1, the session of the silent %2 has not ended yet.</source>
        <translation>%2 已失联，但它的会话还没有到期（%1）。</translation>
    </message>
    <message>
        <source>Still rebalancing: %1.</source>
        <translation>仍在再平衡：%1。</translation>
    </message>
    <message>
        <source>%1 moved with %2, and %3 with %4.</source>
        <translation>最多迁移了 %1（%2），最少 %3 个（%4）。</translation>
    </message>
    <message>
        <source>Under the eager protocol the survivors first give up all that they have; under the others, only what moves.</source>
        <translation>在 Eager 协议下，留下的成员要先放弃全部分区；在其他协议下，只放弃需要迁移的分区。</translation>
    </message>
    <message>
        <source>The survivors gave up %1 with %2, and %3 with %4.</source>
        <translation>留下的成员最多放弃了 %1（%2），最少 %3 个（%4）。</translation>
    </message>
    <message>
        <source>Unread time adds up to %1 partition-seconds with %2, against %3 with %4.</source>
        <translation>无人消费的时间累计最多 %1 分区·秒（%2），最少 %3 分区·秒（%4）。</translation>
    </message>
    <message>
        <source>Loads differ by %1 with %2, and by %3 at best.</source>
        <translation>负载最多相差 %1 个分区（%2），最均衡时相差 %3 个。</translation>
    </message>
    <message>
        <source>Lag peaked at %1 with %2, and at %3 with %4.</source>
        <translation>积压峰值最高为 %1（%2），最低为 %3（%4）。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>These figures hardly differ.</source>
        <translation>这些指标差别不大。</translation>
    </message>
    <message>
        <source>Try letting a member come or go.</source>
        <translation>可以试试让一个成员加入或离开。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>%1 is silent, and in every row it still has partitions, as its session has not ended yet.</source>
        <translation>%1 已失联，但会话还没有到期，所以在每一行中它都还占着分区。</translation>
    </message>
    <message>
        <source>With %1, every plan starts from nothing.</source>
        <translation>%1 每次都从零开始分配。</translation>
    </message>
    <message>
        <source>With %1, a member reads nothing while it waits for the others to join.</source>
        <translation>成员在等待其他成员重新加入时会停止消费（%1）。</translation>
    </message>
    <message>
        <source>With %1, a hand-over takes a second round.</source>
        <translation>移交分区需要第二轮再平衡（%1）。</translation>
    </message>
    <message>
        <source>With %1, a hand-over waits for heartbeats.</source>
        <translation>移交分区要等心跳（%1）。</translation>
    </message>
    <message>
        <source>With %1, each topic&apos;s remainder goes to the same first members.</source>
        <translation>每个主题余下的分区都落到排在前面的同几个成员头上（%1）。</translation>
    </message>
    <message>
        <source>Processed again: %1 with %2, and %3 with %4.</source>
        <translation>重复处理最多 %1（%2），最少 %3 条（%4）。</translation>
    </message>
    <message>
        <source>A static member that is back within its session gets its partitions without a rebalance, but nobody reads them meanwhile.</source>
        <translation>静态成员只要在会话到期前回来，不经再平衡就能拿回自己的分区，但这期间它们无人消费。</translation>
    </message>
    <message>
        <source>Lost: %1 with %2, and %3 with %4.</source>
        <translation>丢失：%2 为 %1，%4 为 %3。</translation>
    </message>
    <message>
        <source>No member has come or gone, so try another seed before you put that down to the strategy.</source>
        <translation>没有成员加入或离开，所以先换个种子试试，再判断这是不是策略造成的。</translation>
    </message>
    <message>
        <source>the version of Kafka</source>
        <translation>Kafka 版本</translation>
    </message>
    <message>
        <source>the type of group</source>
        <translation>组的类型</translation>
    </message>
    <message>
        <source>Without a partition: %1 with %2, and %3 with %4.</source>
        <translation>没有分区的成员：%2 有 %1，%4 有 %3 个。</translation>
    </message>
    <message>
        <source>Worked off: %1 with %2, and %3 with %4.</source>
        <translation>处理完：%2 为 %1，%4 为 %3 条。</translation>
    </message>
    <message>
        <source>A share group lets several members read one partition, and gives up the order of its records for that.</source>
        <translation>共享组允许多个成员消费同一个分区，代价是放弃消息的顺序。</translation>
    </message>
    <message>
        <source>Exited with an error: %1 with %2, and %3 with %4.</source>
        <translation>因错误退出：%2 有 %1，%4 有 %3 个。</translation>
    </message>
    <message>
        <source>What each option does</source>
        <translation>各方案的效果</translation>
    </message>
    <message>
        <source>the number of consumers</source>
        <translation>消费者数量</translation>
    </message>
    <message>
        <source>The whole run, from %1 to %2</source>
        <translation>全程：%1 至 %2</translation>
    </message>
    <message>
        <source>Rebalances: %1 with %2, and %3 with %4.</source>
        <translation>再平衡次数：%2 为 %1 次，%4 为 %3 次。</translation>
    </message>
    <message>
        <source>Records waited up to %1 s with %2, and up to %3 s with %4.</source>
        <translation>消息最长等待：%2 为 %1 秒，%4 为 %3 秒。</translation>
    </message>
    <message>
        <source>With %1 the group was still forming at %2, which counts against it. For a fair comparison, move the first action later.</source>
        <translation>采用 %1 时，消费者组在 %2 还没组建完，这也算进了它的数值。要公平对比，请把第一个操作往后移。</translation>
    </message>
    <message>
        <source>With %1, the member that went had no partition, so the rows did not lose the same.</source>
        <translation>用 %1 时，离开的成员没有分区，所以各行的损失并不相同。</translation>
    </message>
</context>
<context>
    <name>ViewReader</name>
    <message>
        <source>there is no consumer group, and this chart needs one</source>
        <translation>此图表需要消费者组，但场景中没有</translation>
    </message>
    <message>
        <source>there is no partition &quot;%1&quot;; write it as in first-0</source>
        <translation>没有分区“%1”；请写成 first-0 的形式</translation>
    </message>
    <message>
        <source>nodes takes 2 to %1 clients and brokers</source>
        <translation>nodes 需要 2 到 %1 个客户端和 Broker</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>Assignment</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Data path</source>
        <translation>数据路径</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>消息流</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>事务</translation>
    </message>
</context>
<context>
    <name>WatchHistory</name>
    <message>
        <source>A broker&apos;s answer is overdue.</source>
        <translation>有 Broker 迟迟没有响应。</translation>
    </message>
</context>
<context>
    <name>WatchNarration</name>
    <message>
        <source>The members are moving to a new target, each at its own heartbeats. Why the group has changed cannot be seen from outside.</source>
        <translation>各成员正随着各自的心跳向新的目标分配过渡。消费者组为何变化，从外部看不到。</translation>
    </message>
    <message>
        <source>The group is rebalancing. Until that is over its coordinator does not tell who has what, so these are the owners from before.</source>
        <translation>消费者组正在再平衡。结束之前，协调器不会告知分区的归属，所以这里显示的是之前的所有者。</translation>
    </message>
    <message>
        <source>Group %1 no longer exists.</source>
        <translation>消费者组 %1 已不存在。</translation>
    </message>
    <message>
        <source>Group %1 has no members, so nobody reads. A new member goes on from its commits.</source>
        <translation>消费者组 %1 没有成员，所以无人消费。新成员将从已提交的偏移量接着消费。</translation>
    </message>
    <message>
        <source>Heartbeats, sessions and polls cannot be seen from outside: a dead member looks well until the coordinator removes it, and only its lag gives it away.</source>
        <translation>心跳、会话和 poll 从外部都看不到：出故障的成员在被协调器移除之前看起来一切正常，只有积压能看出异常。</translation>
    </message>
    <message>
        <source>Group %1 is stable, with %2.</source>
        <translation>消费者组 %1 处于稳定状态，有 %2。</translation>
    </message>
    <message>
        <source>Every partition has a leader, and all its replicas in sync.</source>
        <translation>每个分区都有 Leader，所有副本都已同步。</translation>
    </message>
    <message>
        <source>The brokers&apos; sessions and the followers&apos; logs cannot be seen from outside.</source>
        <translation>Broker 的会话和 Follower 的日志，从外部看不到。</translation>
    </message>
    <message>
        <source>No partition can be seen.</source>
        <translation>看不到任何分区。</translation>
    </message>
    <message>
        <source>The cluster has not answered in full since %1, and this picture is of that moment. The lab keeps trying.</source>
        <translation>集群自 %1 起没有给出完整的响应，图中是那一刻的状态。实验台会继续重试。</translation>
    </message>
    <message>
        <source>Not every broker answers, so parts of this picture are older than the rest. The lab keeps trying.</source>
        <translation>有 Broker 没有响应，所以画面中有些内容比其余的旧。实验台会继续重试。</translation>
    </message>
</context>
<context>
    <name>WatchReport</name>
    <message>
        <source>%1, as watched</source>
        <translation>%1（观察所得）</translation>
    </message>
    <message>
        <source>Left out, as their members or topics cannot be seen: %1.</source>
        <translation>因看不到其成员或主题而略去：%1。</translation>
    </message>
    <message>
        <source>Stale: this is how it stood at %1. %2</source>
        <translation>数据已过时：这是 %1 时的状态。%2</translation>
    </message>
</context>
<context>
    <name>WatchTarget</name>
    <message>
        <source>the bootstrap server must be a host and a port, as in localhost:9092, or several with commas</source>
        <translation>Bootstrap 服务器必须写成主机加端口，例如 localhost:9092；多个地址用半角逗号分隔</translation>
    </message>
</context>
<context>
    <name>WholeRunDiagram</name>
    <message>
        <source>Lag by commit, in records</source>
        <translation>按提交位置计的积压（条）</translation>
    </message>
    <message>
        <source>Lag by position: records not yet processed</source>
        <translation>按消费位置计的积压：尚未处理的消息</translation>
    </message>
    <message>
        <source>Lag in seconds: the wait of the oldest record</source>
        <translation>按秒计的积压：最早一条消息已等待多久</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 等（另有 %2 项）</translation>
    </message>
    <message>
        <source>1 partition</source>
        <translation>1 个分区</translation>
    </message>
    <message>
        <source>%1 partitions</source>
        <translation>%1 个分区</translation>
    </message>
    <message>
        <source>1 member</source>
        <translation>1 个成员</translation>
    </message>
    <message>
        <source>%1 members</source>
        <translation>%1 个成员</translation>
    </message>
    <message>
        <source>1 record</source>
        <translation>1 条消息</translation>
    </message>
    <message>
        <source>%1 records</source>
        <translation>%1 条消息</translation>
    </message>
    <message>
        <source>1 segment</source>
        <translation>1 个日志段</translation>
    </message>
    <message>
        <source>%1 segments</source>
        <translation>%1 个日志段</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>1 broker</source>
        <translation>1 个 Broker</translation>
    </message>
    <message>
        <source>%1 brokers</source>
        <translation>%1 个 Broker</translation>
    </message>
    <message>
        <source>%1..%2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1@%2..%3</source>
        <translation>%1@%2～%3</translation>
    </message>
</context>
<context>
    <name>Yaml</name>
    <message>
        <source>the scenario has ended, and more follows; check the indentation, and any ---</source>
        <translation>场景已经结束，后面却还有内容；请检查缩进，以及是否有多余的 ---</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1). Check the brackets, quotes and indentation here and just above, and start any remark with #</source>
        <translation>这不是有效的 YAML（%1）。请检查此处及上方几行的括号、引号和缩进，注释要以 # 开头</translation>
    </message>
    <message>
        <source>a quote is opened here and never closed</source>
        <translation>这里的引号没有闭合</translation>
    </message>
    <message>
        <source>an alias refers to a value that contains it</source>
        <translation>别名引用了包含它自身的值</translation>
    </message>
    <message>
        <source>this ``` is a Markdown code fence, not part of the scenario; remove it</source>
        <translation>这个 ``` 是 Markdown 的代码块标记，不属于场景；请删除它</translation>
    </message>
    <message>
        <source>the colon is followed by a no-break or full-width space; YAML needs a plain space</source>
        <translation>冒号后面是不换行空格或全角空格；YAML 需要普通的半角空格</translation>
    </message>
    <message>
        <source>this line is indented with a tab or a special space; YAML allows only plain spaces</source>
        <translation>这一行用制表符或特殊空格缩进；YAML 只允许普通的半角空格</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep</source>
        <translation>值的嵌套超过了 %1 层</translation>
    </message>
    <message>
        <source>the file has more than %1 values</source>
        <translation>文件中的值超过了 %1 个</translation>
    </message>
    <message>
        <source>a \u escape gives only half of a character, such as an emoji</source>
        <translation>有一个 \u 转义只给出了半个字符（例如半个 emoji）</translation>
    </message>
    <message>
        <source>the file&apos;s aliases stand for more than %1 values</source>
        <translation>文件中的别名展开后超过了 %1 个值</translation>
    </message>
</context>
<context>
    <name>lab::AssignmentView</name>
    <message>
        <source>Assignment diagram</source>
        <translation>分配图</translation>
    </message>
</context>
<context>
    <name>lab::BackToLessonBar</name>
    <message>
        <source>Back to the lesson</source>
        <translation>回到课程</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>What you have done since is dropped, unless you save it first</source>
        <translation>此后所做的操作会被丢弃，除非先保存</translation>
    </message>
    <message>
        <source>Explore as you like. The lesson waits at step %1.</source>
        <translation>可以自由实验。课程停在第 %1 步。</translation>
    </message>
</context>
<context>
    <name>lab::CardControls</name>
    <message>
        <source>More for %1</source>
        <translation>%1 的更多操作</translation>
    </message>
    <message>
        <source>Restart, network and more</source>
        <translation>重启、网络及更多操作</translation>
    </message>
</context>
<context>
    <name>lab::ChallengePanel</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close the challenge</source>
        <translation>关闭挑战题</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Run with these values. Nothing else that you change counts.</source>
        <translation>用这些取值运行。其他改动都不算数。</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>You may change</source>
        <translation>可以修改</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>提示 %1：%2</translation>
    </message>
</context>
<context>
    <name>lab::ClientCodeDialog</name>
    <message>
        <source>The code of %1</source>
        <translation>%1 的代码</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>The program has this client&apos;s settings and its loop. The command has only its settings.</source>
        <translation>程序包含这个客户端的配置和它的循环。命令只包含它的配置。</translation>
    </message>
</context>
<context>
    <name>lab::CodeBox</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>None of Kafka&apos;s tools does this.</source>
        <translation>Kafka 的工具都做不了这件事。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy for Command Prompt</source>
        <translation>复制为 Windows 命令</translation>
    </message>
</context>
<context>
    <name>lab::CommandBar</name>
    <message>
        <source>Use a button or a form, and its command appears here.</source>
        <translation>使用按钮或表单后，对应的命令会显示在这里。</translation>
    </message>
    <message>
        <source>As a command</source>
        <translation>对应的命令</translation>
    </message>
</context>
<context>
    <name>lab::CompareTab</name>
    <message>
        <source>What to compare</source>
        <translation>对比内容</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled. Choose what to compare to start again.</source>
        <translation>已取消。选择对比内容即可重新开始。</translation>
    </message>
    <message>
        <source>The strategies</source>
        <translation>各分配策略</translation>
    </message>
    <message>
        <source>Static membership, off and on</source>
        <translation>静态成员：关与开</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Values, with commas between them</source>
        <translation>各取值，用半角逗号分隔</translation>
    </message>
    <message>
        <source>Quick chart…</source>
        <translation>快速图表…</translation>
    </message>
    <message>
        <source>Every strategy for topics and consumers that you type, with no simulation</source>
        <translation>输入主题和消费者，查看每种策略的分配结果，无需模拟</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Nothing to compare: %1.</source>
        <translation>无法对比：%1。</translation>
    </message>
    <message>
        <source>Catching up: %1%</source>
        <translation>正在计算：%1%</translation>
    </message>
    <message>
        <source>The versions of Kafka</source>
        <translation>Kafka 的各版本</translation>
    </message>
    <message>
        <source>Consumer group and share group</source>
        <translation>消费者组与共享组</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>跳到结束</translation>
    </message>
    <message>
        <source>The number of consumers</source>
        <translation>消费者数量</translation>
    </message>
    <message>
        <source>Options of your own…</source>
        <translation>自定义方案…</translation>
    </message>
    <message>
        <source>The last change</source>
        <translation>最近一次变动</translation>
    </message>
    <message>
        <source>Whole run, lag by commit</source>
        <translation>全程，按提交位置</translation>
    </message>
    <message>
        <source>Whole run, lag by position</source>
        <translation>全程，按消费位置</translation>
    </message>
    <message>
        <source>Whole run, lag in seconds</source>
        <translation>全程，按秒</translation>
    </message>
    <message>
        <source>Run until every action is over</source>
        <translation>运行到所有操作结束</translation>
    </message>
</context>
<context>
    <name>lab::CompareView</name>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>An outlined partition was taken from a member that is still there.</source>
        <translation>带边框的分区是从仍在组内的成员手中移走的。</translation>
    </message>
    <message>
        <source>Running the scenario once for each row…</source>
        <translation>正在为每一行各运行一次场景…</translation>
    </message>
    <message>
        <source>Point at the table to learn what its columns mean.</source>
        <translation>把鼠标移到表格上，可以看到各列的含义。</translation>
    </message>
</context>
<context>
    <name>lab::ConnectDialog</name>
    <message>
        <source>Bootstrap server</source>
        <translation>Bootstrap 服务器</translation>
    </message>
    <message>
        <source>Properties file</source>
        <translation>配置文件</translation>
    </message>
    <message>
        <source>Only for TLS or SASL</source>
        <translation>仅用于 TLS 或 SASL</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>All; or as in billing, audit-*</source>
        <translation>全部；或如 billing, audit-*</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>All; or as in orders, log-*</source>
        <translation>全部；或如 orders, log-*</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Properties (*.properties *.conf *.config);;All files (*)</source>
        <translation>配置文件 (*.properties *.conf *.config);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Connect to a cluster</source>
        <translation>连接到集群</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>The lab only looks, about once a second. It never joins a group, commits or creates a topic, and it keeps no password.</source>
        <translation>实验台只查看，大约每秒一次。它不会加入消费者组、提交偏移量或创建主题，也不保存密码。</translation>
    </message>
</context>
<context>
    <name>lab::ConsoleModel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>key</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>value</translation>
    </message>
</context>
<context>
    <name>lab::ConsolesPanel</name>
    <message>
        <source>Consoles</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>There is no consumer.</source>
        <translation>没有消费者。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另 %1 个</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>消费者组 %1</translation>
    </message>
    <message>
        <source>again</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>%1 again</source>
        <translation>重复 %1</translation>
    </message>
</context>
<context>
    <name>lab::CoursePage</name>
    <message>
        <source>Lesson %1</source>
        <translation>第 %1 课</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Back to the lab</source>
        <translation>回到实验台</translation>
    </message>
    <message>
        <source>A course in Kafka</source>
        <translation>Kafka 课程</translation>
    </message>
    <message>
        <source>Save my homework…</source>
        <translation>保存我的作业…</translation>
    </message>
    <message>
        <source>Forget all predictions, solutions and ticks on this computer?</source>
        <translation>要清除这台电脑上的全部预测、解法和完成标记吗？</translation>
    </message>
    <message>
        <source>Chapter %1 · %2</source>
        <translation>第 %1 章 · %2</translation>
    </message>
    <message>
        <source>Your own lessons · none in %1</source>
        <translation>自编课程 · %1 里还没有</translation>
    </message>
    <message>
        <source>Your own lessons · the first %1 files in %2</source>
        <translation>自编课程 · %2 里的前 %1 个文件</translation>
    </message>
    <message>
        <source>Your own lessons · %1</source>
        <translation>自编课程 · %1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>★ Challenge</source>
        <translation>★ 挑战题</translation>
    </message>
    <message>
        <source>%1 of %2 answered</source>
        <translation>已答 %1 / %2 题</translation>
    </message>
    <message>
        <source>%1 of %2 done, in the suggested order.</source>
        <translation>共 %2 项，已完成 %1 项。建议按顺序学习。</translation>
    </message>
    <message>
        <source>Clear my record…</source>
        <translation>清除学习记录…</translation>
    </message>
    <message>
        <source>Clear my record</source>
        <translation>清除学习记录</translation>
    </message>
</context>
<context>
    <name>lab::DataPathView</name>
    <message>
        <source>Data path diagram</source>
        <translation>数据路径图</translation>
    </message>
</context>
<context>
    <name>lab::DiagramView</name>
    <message>
        <source>No consumer group can be seen in this cluster.</source>
        <translation>在这个集群中看不到任何消费者组。</translation>
    </message>
    <message>
        <source>There is no consumer group. Add one on the Setup tab.</source>
        <translation>还没有消费者组。请在“设置”页添加。</translation>
    </message>
</context>
<context>
    <name>lab::Document</name>
    <message>
        <source>Not opened</source>
        <translation>未能打开</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未能保存</translation>
    </message>
    <message>
        <source>Saved, without the real clients: a scenario has only simulated ones.</source>
        <translation>已保存，但不含真实客户端：场景中只有模拟的客户端。</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的修改</translation>
    </message>
    <message>
        <source>Save this run, with your actions and changes?</source>
        <translation>要保存本次运行，包括你的操作和修改吗？</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>The lesson and its run disagree</source>
        <translation>课程与运行结果不符</translation>
    </message>
    <message>
        <source>Preparing the lesson…</source>
        <translation>正在准备课程…</translation>
    </message>
    <message>
        <source>Scenarios and lessons (*.yaml *.yml *.json);;All files (*)</source>
        <translation>场景和课程 (*.yaml *.yml *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的内容</translation>
    </message>
    <message>
        <source>Rebalance Lab ended without saving your changes of %1. Bring them back?</source>
        <translation>Rebalance Lab 退出时没有保存你在 %1 的修改。要恢复吗？</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 条</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>lab::ExportDialog</name>
    <message>
        <source>Groups</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Export a chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>消费者组 %1</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>所有消费者组</translation>
    </message>
    <message>
        <source>Charts at %1</source>
        <translation>%1 时的图表</translation>
    </message>
    <message>
        <source>Replaying the run for this chart: %1%</source>
        <translation>正在为此图表重放运行：%1%</translation>
    </message>
    <message>
        <source>The run cannot be replayed for this chart: %1</source>
        <translation>无法为此图表重放运行：%1</translation>
    </message>
    <message>
        <source>16:9, to fill a slide</source>
        <translation>16:9，铺满幻灯片</translation>
    </message>
</context>
<context>
    <name>lab::ExportPanel</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Copy as image</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF page</source>
        <translation>PDF 页面</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copied. Paste it into a slide.</source>
        <translation>已复制，可粘贴到幻灯片中。</translation>
    </message>
</context>
<context>
    <name>lab::FileEditor</name>
    <message>
        <source>This file exists only in the lab&apos;s terminals, and is saved with the scenario.</source>
        <translation>这个文件只存在于实验台的终端里，会随场景一起保存。</translation>
    </message>
</context>
<context>
    <name>lab::FindingCards</name>
    <message>
        <source>Findings</source>
        <translation>诊断结论</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>定位</translation>
    </message>
    <message>
        <source>Find a remedy</source>
        <translation>寻找对策</translation>
    </message>
    <message>
        <source>What happened, and why…</source>
        <translation>经过和原因…</translation>
    </message>
    <message>
        <source>Why, and %1 more…</source>
        <translation>原因及另外 %1 项…</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 条</translation>
    </message>
</context>
<context>
    <name>lab::FlowView</name>
    <message>
        <source>Add a topic…</source>
        <translation>添加主题…</translation>
    </message>
    <message>
        <source>+ Producer…</source>
        <translation>+ 生产者…</translation>
    </message>
    <message>
        <source>+ Group…</source>
        <translation>+ 消费者组…</translation>
    </message>
    <message>
        <source>+ Consumer</source>
        <translation>+ 消费者</translation>
    </message>
    <message>
        <source>Flow diagram</source>
        <translation>消息流图</translation>
    </message>
    <message>
        <source>The search finds nothing</source>
        <translation>没有搜索到结果</translation>
    </message>
    <message>
        <source>This cluster has no topic yet. Add one, and then a producer and a group.</source>
        <translation>这个集群还没有主题。先添加主题，再添加生产者和消费者组。</translation>
    </message>
    <message>
        <source>Send…</source>
        <translation>发送…</translation>
    </message>
    <message>
        <source>Send records</source>
        <translation>发送消息</translation>
    </message>
</context>
<context>
    <name>lab::FormDialog</name>
    <message>
        <source>Kafka settings</source>
        <translation>Kafka 配置</translation>
    </message>
    <message>
        <source>Of the group, on the brokers</source>
        <translation>组的配置（在 Broker 上）</translation>
    </message>
    <message>
        <source>Of the brokers</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>Of the topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>For producing</source>
        <translation>生产</translation>
    </message>
    <message>
        <source>For consuming</source>
        <translation>消费</translation>
    </message>
    <message>
        <source>automatic, or as in 0, 1; 1, 2</source>
        <translation>自动，或如 0, 1; 1, 2</translation>
    </message>
    <message>
        <source>Show the command</source>
        <translation>显示命令</translation>
    </message>
</context>
<context>
    <name>lab::IncidentLines</name>
    <message>
        <source>broker</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>内容</translation>
    </message>
</context>
<context>
    <name>lab::IncidentPage</name>
    <message>
        <source>Group on view</source>
        <translation>当前消费者组</translation>
    </message>
    <message>
        <source>None. What was understood shows no trouble.</source>
        <translation>没有问题。已识别的内容未显示任何故障。</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>值得留意</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Or drop them here, or paste text</source>
        <translation>也可以把文件拖到这里，或粘贴文本</translation>
    </message>
    <message>
        <source>Reproduce</source>
        <translation>复现</translation>
    </message>
    <message>
        <source>Make a scenario with the same settings and events</source>
        <translation>生成配置和事件都相同的场景</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>导出报告…</translation>
    </message>
    <message>
        <source>Findings, timeline and remedy as a PDF</source>
        <translation>把诊断结论、时间线和对策导出为 PDF</translation>
    </message>
    <message>
        <source>Back to the lab</source>
        <translation>回到实验台</translation>
    </message>
    <message>
        <source>Real Kafka &gt; Show the incident leads here again</source>
        <translation>用“真实 Kafka &gt; 显示故障”可以再回到这里</translation>
    </message>
    <message>
        <source>Lines that were understood</source>
        <translation>已识别的日志行</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结论</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>读到的内容</translation>
    </message>
</context>
<context>
    <name>lab::Investigation</name>
    <message>
        <source>Logs, settings or the output of tools</source>
        <translation>日志、配置或工具输出</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>未能读取</translation>
    </message>
    <message>
        <source>Running the reproduction…</source>
        <translation>正在运行复现场景…</translation>
    </message>
    <message>
        <source>Not reproduced</source>
        <translation>未能复现</translation>
    </message>
    <message>
        <source>Reproduced</source>
        <translation>复现结果</translation>
    </message>
    <message>
        <source>%1

Assumed
- %2</source>
        <translation>%1

假定
- %2</translation>
    </message>
    <message>
        <source>the remedy</source>
        <translation>对策</translation>
    </message>
    <message>
        <source>The run now has %1 from its start. Undo takes that back.</source>
        <translation>这次运行已改为从头采用 %1。可以撤销。</translation>
    </message>
    <message>
        <source>incident report</source>
        <translation>故障报告</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>The scenario has been edited since it was made from the incident, so what it assumed may no longer hold.</source>
        <translation>这个场景在根据故障生成之后又被修改过，下列假设可能已不再成立。</translation>
    </message>
</context>
<context>
    <name>lab::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up 键</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down 键</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>Close the lesson, and keep its run</source>
        <translation>关闭课程，保留当前的运行</translation>
    </message>
    <message>
        <source>The step&apos;s text</source>
        <translation>本步骤的文字</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>跳过动画</translation>
    </message>
    <message>
        <source>To the course</source>
        <translation>回到课程列表</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>替我操作</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Find out</source>
        <translation>揭晓答案</translation>
    </message>
</context>
<context>
    <name>lab::LiveBar</name>
    <message>
        <source>&amp;Accept real clients…</source>
        <translation>接受真实客户端(&amp;A)…</translation>
    </message>
    <message>
        <source>Back to &amp;now</source>
        <translation>回到现在(&amp;N)</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>回到现在</translation>
    </message>
    <message>
        <source>Follow the present again</source>
        <translation>重新跟随当前时刻</translation>
    </message>
    <message>
        <source>Copy a command…</source>
        <translation>复制命令…</translation>
    </message>
    <message>
        <source>The address, or a command that joins the group on view</source>
        <translation>地址，或用于加入当前消费者组的命令</translation>
    </message>
    <message>
        <source>Make a scenario</source>
        <translation>生成场景</translation>
    </message>
    <message>
        <source>Stop watching, and simulate from the moment on view</source>
        <translation>停止观察，从当前显示的时刻开始模拟</translation>
    </message>
    <message>
        <source>Groups and topics…</source>
        <translation>组和主题…</translation>
    </message>
    <message>
        <source>Connect again, with another choice</source>
        <translation>重新选择并连接</translation>
    </message>
    <message>
        <source>&amp;Connect to a cluster…</source>
        <translation>连接到集群(&amp;C)…</translation>
    </message>
    <message>
        <source>Accept real clients</source>
        <translation>接受真实客户端</translation>
    </message>
    <message>
        <source>Kafka programs on this computer can then produce, consume and join groups. The run goes on from this moment, at 1×. This is a teaching cluster: it keeps all in memory, and has no security.</source>
        <translation>之后，本机上的 Kafka 程序就可以生产、消费和加入消费者组。运行将从此刻起以 1× 速度继续。这是教学集群：数据全部保存在内存中，也没有安全机制。</translation>
    </message>
    <message>
        <source>Port of broker 0</source>
        <translation>Broker 0 的端口</translation>
    </message>
    <message>
        <source>the port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>No scenario</source>
        <translation>未能生成场景</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Stop accepting</source>
        <translation>停止接受</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Back to now (%1)</source>
        <translation>回到现在（%1）</translation>
    </message>
    <message>
        <source>● Accepting real clients at %1</source>
        <translation>● 正在 %1 接受真实客户端</translation>
    </message>
    <message>
        <source>● Watching %1, read-only</source>
        <translation>● 正在观察 %1，只读</translation>
    </message>
    <message>
        <source>Disconnected from %1. This is what was seen.</source>
        <translation>已与 %1 断开。以下是此前看到的内容。</translation>
    </message>
</context>
<context>
    <name>lab::LogPageView</name>
    <message>
        <source>Log diagram</source>
        <translation>日志图</translation>
    </message>
    <message>
        <source>There is no partition. Add a topic on the Setup tab.</source>
        <translation>还没有分区。请在“设置”页添加主题。</translation>
    </message>
</context>
<context>
    <name>lab::LogTab</name>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Replica</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Offset to look up</source>
        <translation>要查找的偏移量</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>on the leader</source>
        <translation>Leader 上</translation>
    </message>
    <message>
        <source>on broker %1</source>
        <translation>Broker %1 上</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>查找</translation>
    </message>
</context>
<context>
    <name>lab::LoggedTimelineView</name>
    <message>
        <source>Timeline of the logs</source>
        <translation>日志时间线</translation>
    </message>
</context>
<context>
    <name>lab::MainWindow</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>课程列表(&amp;C)</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>选择一课</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Fill the screen with this view, in large type</source>
        <translation>用大字全屏显示当前视图</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious step</source>
        <translation>上一步(&amp;V)</translation>
    </message>
    <message>
        <source>Export a &amp;handout…</source>
        <translation>导出讲义(&amp;H)…</translation>
    </message>
    <message>
        <source>C&amp;lose the lesson</source>
        <translation>关闭课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Options · 选项</source>
        <translation>选项 · &amp;Options</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>&amp;Manual and shortcuts</source>
        <translation>手册和快捷键(&amp;M)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>动态效果(&amp;M)</translation>
    </message>
    <message>
        <source>Rebalance Lab %1 simulates the consumer groups and brokers of Apache Kafka 3.9 and 4.2.

It is free software under the GNU General Public License, version 3 or later.</source>
        <translation>Rebalance Lab %1 模拟 Apache Kafka 3.9 和 4.2 的消费者组和 Broker。

本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布。</translation>
    </message>
    <message>
        <source>&amp;Save my homework…</source>
        <translation>保存我的作业(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Mark homework…</source>
        <translation>批改作业(&amp;M)…</translation>
    </message>
    <message>
        <source>Make a s&amp;tep of this moment…</source>
        <translation>把此刻做成一步(&amp;T)…</translation>
    </message>
    <message>
        <source>Choose the &amp;folder of my lessons…</source>
        <translation>选择我的课程文件夹(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>lab::MarksDialog</name>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>保存为 CSV…</translation>
    </message>
    <message>
        <source>Every lesson and challenge that one of the students has worked on was run again. Open a row for its details.</source>
        <translation>凡是有学生做过的课程和挑战题，都已重新运行。展开一行可以看到明细。</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>成绩</translation>
    </message>
</context>
<context>
    <name>lab::OffsetsView</name>
    <message>
        <source>Offsets diagram</source>
        <translation>偏移量图</translation>
    </message>
</context>
<context>
    <name>lab::OptionsDialog</name>
    <message>
        <source>Options to compare</source>
        <translation>要对比的方案</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Other changes</source>
        <translation>其他改动</translation>
    </message>
    <message>
        <source>the present settings</source>
        <translation>现有配置</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>cooperative</source>
        <translation>协作式</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>Each row runs the scenario with its changes. A row without a name and a change is left out.</source>
        <translation>每一行都带着自己的改动运行一遍场景。既无名称又无改动的行会被略去。</translation>
    </message>
    <message>
        <source>static members</source>
        <translation>静态成员</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>as in session.timeout.ms=10s consumers=12</source>
        <translation>如 session.timeout.ms=10s consumers=12</translation>
    </message>
</context>
<context>
    <name>lab::OverviewView</name>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Overview of the group</source>
        <translation>消费者组概览</translation>
    </message>
    <message>
        <source>%1 (Ctrl+wheel)</source>
        <translation>%1（Ctrl+滚轮）</translation>
    </message>
</context>
<context>
    <name>lab::PanelLayout</name>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间线(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Consoles</source>
        <translation>控制台(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Narration</source>
        <translation>解说(&amp;N)</translation>
    </message>
    <message>
        <source>List of &amp;views</source>
        <translation>视图列表(&amp;V)</translation>
    </message>
    <message>
        <source>T&amp;erminal</source>
        <translation>终端(&amp;E)</translation>
    </message>
</context>
<context>
    <name>lab::PasteDialog</name>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>only if the text names none</source>
        <translation>仅在文本未写明时填写</translation>
    </message>
    <message>
        <source>The group&apos;s topic</source>
        <translation>消费者组的主题</translation>
    </message>
    <message>
        <source>the topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Reading the text…</source>
        <translation>正在读取文本…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Paste from real Kafka</source>
        <translation>粘贴真实 Kafka 的内容</translation>
    </message>
    <message>
        <source>Paste logs of consumers or brokers, a consumer&apos;s settings, or what kafka-consumer-groups, kafka-share-groups or kafka-topics --describe, rpk or kcat -L has printed. Nothing leaves this computer.</source>
        <translation>请粘贴消费者或 Broker 的日志、消费者的配置，或 kafka-consumer-groups、kafka-share-groups、kafka-topics --describe、rpk、kcat -L 的输出。所有内容都不会离开这台电脑。</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>pasted text %1</source>
        <translation>粘贴的文本 %1</translation>
    </message>
</context>
<context>
    <name>lab::PipelineStrip</name>
    <message>
        <source>Fetch pipeline</source>
        <translation>拉取流水线</translation>
    </message>
</context>
<context>
    <name>lab::PresentView</name>
    <message>
        <source>Presentation</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Page Down: back to the lesson</source>
        <translation>Page Down：回到课程</translation>
    </message>
    <message>
        <source>Page Down does it too.</source>
        <translation>按 Page Down 也可以。</translation>
    </message>
    <message>
        <source>Page Down: next · A to D: predict · Tab: view · 1 to 4: panel · Esc: leave</source>
        <translation>Page Down：下一步 · A 到 D：预测 · Tab：视图 · 1 到 4：面板 · Esc：退出</translation>
    </message>
    <message>
        <source>Space: play · Page Down: next event · Tab: view · 1 to 4: panel · Esc: leave</source>
        <translation>空格：播放 · Page Down：下一事件 · Tab：视图 · 1 到 4：面板 · Esc：退出</translation>
    </message>
</context>
<context>
    <name>lab::ProcessRow</name>
    <message>
        <source>Commit</source>
        <comment>a transaction</comment>
        <translation>提交</translation>
    </message>
    <message>
        <source>Abort</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>未启动</translation>
    </message>
    <message>
        <source>waits for its epoch</source>
        <translation>等待 Epoch</translation>
    </message>
    <message>
        <source>between transactions</source>
        <translation>没有进行中的事务</translation>
    </message>
    <message>
        <source>in a transaction</source>
        <translation>事务进行中</translation>
    </message>
    <message>
        <source>committing</source>
        <translation>正在提交</translation>
    </message>
    <message>
        <source>aborting</source>
        <translation>正在中止</translation>
    </message>
    <message>
        <source>must abort</source>
        <translation>必须中止</translation>
    </message>
    <message>
        <source>has failed</source>
        <translation>已失败</translation>
    </message>
    <message>
        <source>zombie</source>
        <translation>僵尸进程</translation>
    </message>
</context>
<context>
    <name>lab::ProducerPage</name>
    <message>
        <source>Producer diagram</source>
        <translation>生产者图</translation>
    </message>
</context>
<context>
    <name>lab::ProducerTab</name>
    <message>
        <source>Producer on view</source>
        <translation>当前显示的生产者</translation>
    </message>
    <message>
        <source>Edit from the start…</source>
        <translation>从头修改…</translation>
    </message>
</context>
<context>
    <name>lab::ProtocolTab</name>
    <message>
        <source>Consumer of the pipeline</source>
        <translation>流水线所属的消费者</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Select an arrow to see its fields. Zoom the timeline to choose the span.</source>
        <translation>选中箭头可查看其字段。缩放时间线可选择时间范围。</translation>
    </message>
    <message>
        <source>Clients and brokers…</source>
        <translation>客户端和 Broker…</translation>
    </message>
    <message>
        <source>Heartbeats</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>Fetches</source>
        <translation>拉取</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Fetch pipeline of</source>
        <translation>拉取流水线：</translation>
    </message>
    <message>
        <source>The last %1 rows</source>
        <translation>最后 %1 行</translation>
    </message>
    <message>
        <source>%1 response
</source>
        <translation>%1 响应
</translation>
    </message>
    <message>
        <source>%1 request
</source>
        <translation>%1 请求
</translation>
    </message>
    <message>
        <source>%1 to %2, at %3</source>
        <translation>%1 发往 %2，时刻 %3</translation>
    </message>
    <message>
        <source>Produces</source>
        <translation>生产请求</translation>
    </message>
    <message>
        <source>Connects</source>
        <translation>建立连接</translation>
    </message>
    <message>
        <source>Unfold…</source>
        <translation>展开…</translation>
    </message>
    <message>
        <source>Folded away: %1. Unfold, above, shows each.</source>
        <translation>已折叠：%1。用上方的“展开”可以逐条查看。</translation>
    </message>
</context>
<context>
    <name>lab::QuickChartDialog</name>
    <message>
        <source>Quick chart</source>
        <translation>快速图表</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>消费者</translation>
    </message>
    <message>
        <source>Who leaves, joins and subscribes</source>
        <translation>成员的离开、加入和订阅</translation>
    </message>
    <message>
        <source>With their partitions, as in first:7, second:4</source>
        <translation>带上分区数，如 first:7, second:4</translation>
    </message>
    <message>
        <source>A number, or names as in A, B, C</source>
        <translation>数量，或名称，如 A, B, C</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Tick who leaves or joins, and who subscribes to what.</source>
        <translation>勾选谁离开、谁加入，以及谁订阅哪些主题。</translation>
    </message>
    <message>
        <source>A quick chart has at most %1 consumers and %2 topics of %3 partitions.</source>
        <translation>快速图表最多支持 %1 个消费者、%2 个主题，每个主题 %3 个分区。</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>joins</source>
        <translation>加入</translation>
    </message>
</context>
<context>
    <name>lab::ReassignDialog</name>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Reassign replicas</source>
        <translation>重新分配副本</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Planned (click to edit)</source>
        <translation>计划（点击编辑）</translation>
    </message>
    <message>
        <source>3. Verify</source>
        <translation>3. 验证</translation>
    </message>
    <message>
        <source>1. Plan</source>
        <translation>1. 计划</translation>
    </message>
    <message>
        <source>Spread the topic&apos;s replicas evenly over these brokers</source>
        <translation>把该主题的副本均匀分布到这些 Broker 上</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>Replication factor</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Bytes a second for each new replica. Without a throttle the copy is too quick to see.</source>
        <translation>每个新副本每秒复制的字节数。不限流的话，复制快得看不清。</translation>
    </message>
    <message>
        <source>2. Execute</source>
        <translation>2. 执行</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Throttle, bytes a second</source>
        <translation>限流（字节/秒）</translation>
    </message>
    <message>
        <source>the replication factor</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>the throttle</source>
        <translation>限流</translation>
    </message>
    <message>
        <source>The replicas are as planned already. Change the brokers, the factor or the plan.</source>
        <translation>副本分布已与计划一致。请修改 Broker、副本数或计划。</translation>
    </message>
    <message>
        <source>the brokers</source>
        <translation>Broker 列表</translation>
    </message>
</context>
<context>
    <name>lab::RecordsView</name>
    <message>
        <source>Consumer</source>
        <translation>消费者</translation>
    </message>
    <message>
        <source>Received records</source>
        <translation>收到的消息</translation>
    </message>
    <message>
        <source>Received by</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>real, as fetched</source>
        <translation>真实客户端，以拉取为准</translation>
    </message>
    <message>
        <source>polls: %1, %2 empty</source>
        <translation>poll %1 次，%2 次为空</translation>
    </message>
</context>
<context>
    <name>lab::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>如果程序崩溃，未保存的内容将无法恢复。%1</translation>
    </message>
</context>
<context>
    <name>lab::RemedyDialog</name>
    <message>
        <source>May change the application</source>
        <translation>允许修改应用</translation>
    </message>
    <message>
        <source>Find a remedy</source>
        <translation>寻找对策</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>as the findings suggest</source>
        <translation>按诊断结论拟定</translation>
    </message>
    <message>
        <source>Nothing is processed twice</source>
        <translation>不重复处理</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>不丢消息</translation>
    </message>
    <message>
        <source>Nothing is skipped</source>
        <translation>不漏消费</translation>
    </message>
    <message>
        <source>No record waits long</source>
        <translation>消息不久等</translation>
    </message>
    <message>
        <source>No partition is unread for long</source>
        <translation>分区不长时间无人消费</translation>
    </message>
    <message>
        <source>Little unread time in all</source>
        <translation>无人消费的总时长短</translation>
    </message>
    <message>
        <source>Few rebalances</source>
        <translation>再平衡次数少</translation>
    </message>
    <message>
        <source>+ Goal</source>
        <translation>+ 目标</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>随机种子数</translation>
    </message>
    <message>
        <source>Also try more consumers, and skipping a poison record</source>
        <translation>同时尝试增加消费者、跳过毒消息</translation>
    </message>
    <message>
        <source>Its price</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Rollout</source>
        <translation>上线步骤</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>导出报告…</translation>
    </message>
    <message>
        <source>Apply to the scenario</source>
        <translation>应用到场景</translation>
    </message>
    <message>
        <source>Trying the changes that the findings suggest…</source>
        <translation>正在试验诊断结论所指向的改动…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>寻找</translation>
    </message>
</context>
<context>
    <name>lab::ReplicasView</name>
    <message>
        <source>Reassign…</source>
        <translation>重新分配…</translation>
    </message>
    <message>
        <source>Move replicas, or change the replication factor</source>
        <translation>迁移副本，或修改副本数</translation>
    </message>
    <message>
        <source>Elect preferred leaders</source>
        <translation>优先副本选举</translation>
    </message>
    <message>
        <source>Make each partition&apos;s first replica its leader, if that is in sync</source>
        <translation>让每个分区的第一个副本成为 Leader，前提是它已同步</translation>
    </message>
    <message>
        <source>Replicas diagram</source>
        <translation>副本图</translation>
    </message>
    <message>
        <source>All partitions</source>
        <translation>全部分区</translation>
    </message>
    <message>
        <source>Back to the table of all partitions</source>
        <translation>回到全部分区的表格</translation>
    </message>
    <message>
        <source>Power cut…</source>
        <translation>断电…</translation>
    </message>
    <message>
        <source>Kill a broker so that its logs lose their latest records</source>
        <translation>杀死 Broker，并使其日志丢失最新的消息</translation>
    </message>
</context>
<context>
    <name>lab::RunFindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>诊断结论</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>导出报告…</translation>
    </message>
</context>
<context>
    <name>lab::ScenarioEditor</name>
    <message>
        <source>Not changed</source>
        <translation>未能修改</translation>
    </message>
    <message>
        <source>That cannot be done: %1</source>
        <translation>无法执行：%1</translation>
    </message>
    <message>
        <source>The run has forked. The future that you left is the ghost on the timeline; right-click it to bring it back.</source>
        <translation>运行已分叉。原来的走向保留为“原时间线”；右键单击可恢复它。</translation>
    </message>
    <message>
        <source>Real clients cannot be replayed, so the run now goes without them. Undo brings them back.</source>
        <translation>真实客户端无法重放，所以现在的运行不再包含它们。撤销即可找回。</translation>
    </message>
    <message>
        <source>the actions</source>
        <translation>这些操作</translation>
    </message>
    <message>
        <source>the new consumer</source>
        <translation>添加消费者</translation>
    </message>
    <message>
        <source>strategy %1</source>
        <translation>改用策略 %1</translation>
    </message>
    <message>
        <source>starting over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Assign by hand</source>
        <translation>手动分配</translation>
    </message>
    <message>
        <source>The assignor decides who owns a partition. Replay the run under the manual strategy, which starts from range&apos;s plan and lets you move partitions?</source>
        <translation>分区归谁由分配器决定。要改用 manual 策略重放运行吗？它以 range 的分配方案为起点，并允许你移动分区。</translation>
    </message>
    <message>
        <source>%1 asks for %2. It moves in the rebalance that follows as the run plays.</source>
        <translation>%1 已申请 %2。继续播放，该分区就会在随后的再平衡中迁移。</translation>
    </message>
    <message>
        <source>moving “%1”</source>
        <translation>移动“%1”</translation>
    </message>
    <message>
        <source>bringing back the ghost</source>
        <translation>恢复原时间线</translation>
    </message>
    <message>
        <source>forgetting the ghost</source>
        <translation>丢弃原时间线</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove %1 from the whole run, with all that depends on it?</source>
        <translation>要从整个运行中移除 %1 以及依赖它的所有内容吗？</translation>
    </message>
    <message>
        <source>removing %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Add partitions now…</source>
        <translation>立即增加分区…</translation>
    </message>
    <message>
        <source>Reset offsets now…</source>
        <translation>立即重置偏移量…</translation>
    </message>
    <message>
        <source>Change from now on…</source>
        <translation>从此刻起修改…</translation>
    </message>
    <message>
        <source>&amp;Topic…</source>
        <translation>主题(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Producer…</source>
        <translation>生产者(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Group…</source>
        <translation>消费者组(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Consumer…</source>
        <translation>消费者(&amp;C)…</translation>
    </message>
    <message>
        <source>Reconnect it</source>
        <translation>恢复网络</translation>
    </message>
    <message>
        <source>Cut its network</source>
        <translation>断开网络</translation>
    </message>
    <message>
        <source>Edit from the start…</source>
        <translation>从头修改…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Edit “%1”…</source>
        <translation>编辑“%1”…</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>删除“%1”</translation>
    </message>
    <message>
        <source>Reconnect it to %1</source>
        <translation>恢复与 %1 的连接</translation>
    </message>
    <message>
        <source>Cut it from %1</source>
        <translation>断开与 %1 的连接</translation>
    </message>
    <message>
        <source>Close and restart</source>
        <translation>关闭并重启</translation>
    </message>
    <message>
        <source>restarting %1</source>
        <translation>重启 %1</translation>
    </message>
    <message>
        <source>the change to “%1”</source>
        <translation>对“%1”的修改</translation>
    </message>
    <message>
        <source>Restart the whole group in turn…</source>
        <translation>滚动重启整个组…</translation>
    </message>
    <message>
        <source>Cut its power…</source>
        <translation>使其断电…</translation>
    </message>
    <message>
        <source>the copy of %1</source>
        <translation>%1 的副本进程</translation>
    </message>
    <message>
        <source>Show its code…</source>
        <translation>查看它的代码…</translation>
    </message>
</context>
<context>
    <name>lab::ScreenView</name>
    <message>
        <source>Terminal output</source>
        <translation>终端输出</translation>
    </message>
</context>
<context>
    <name>lab::SendForm</name>
    <message>
        <source>Producer</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>With &quot;any&quot;, the key&apos;s hash chooses. Records without a key go to the partitions in turn.</source>
        <translation>选“任意”时，由 key 的哈希值决定分区。没有 key 的消息轮流发往各分区。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>key</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>value</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>条数</translation>
    </message>
    <message>
        <source>%1, to topic %2</source>
        <translation>%1，发往主题 %2</translation>
    </message>
    <message>
        <source>There is no producer. Add one on the Setup tab.</source>
        <translation>还没有生产者。请在“设置”页添加。</translation>
    </message>
    <message>
        <source>%1 a second by itself
%2</source>
        <translation>每秒自动发送 %1 条
%2</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可不填</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒消息</translation>
    </message>
    <message>
        <source>Every consumer&apos;s processing fails on these records</source>
        <translation>每个消费者处理这些消息时都会失败</translation>
    </message>
</context>
<context>
    <name>lab::SequenceView</name>
    <message>
        <source>Sequence diagram</source>
        <translation>时序图</translation>
    </message>
    <message>
        <source>These nodes send each other nothing in the timeline&apos;s span, up to the playhead.</source>
        <translation>在时间线的范围内，到播放位置为止，这些节点之间没有任何通信。</translation>
    </message>
</context>
<context>
    <name>lab::ServedLab</name>
    <message>
        <source>the recording has reached its limit of %1</source>
        <translation>录制内容已达到上限 %1</translation>
    </message>
    <message>
        <source>Real clients are no longer accepted: %1.</source>
        <translation>不再接受真实客户端：%1。</translation>
    </message>
</context>
<context>
    <name>lab::Session</name>
    <message>
        <source>The run has failed (%1). The scenario can still be saved.</source>
        <translation>运行失败（%1）。场景仍然可以保存。</translation>
    </message>
    <message>
        <source>No such event has happened since.</source>
        <translation>此后没有发生过这类事件。</translation>
    </message>
    <message>
        <source>No such event comes in the next %1.</source>
        <translation>接下来的 %1内没有这类事件。</translation>
    </message>
    <message>
        <source>The run stops here: %1.</source>
        <translation>运行到此停止：%1。</translation>
    </message>
</context>
<context>
    <name>lab::SetupView</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Parts of the scenario</source>
        <translation>场景的组成部分</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>brokers: %1</source>
        <translation>%1 个 Broker</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>随机种子 %1</translation>
    </message>
    <message>
        <source>Topic %1</source>
        <translation>主题 %1</translation>
    </message>
    <message>
        <source>replication factor %1</source>
        <translation>副本数 %1</translation>
    </message>
    <message>
        <source>Producer %1</source>
        <translation>生产者 %1</translation>
    </message>
    <message>
        <source>writes to %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>每秒 %1 条</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Edit from the start…</source>
        <translation>从头修改…</translation>
    </message>
    <message>
        <source>Rewrites the scenario, and replays it up to this moment</source>
        <translation>改写场景，并重放到此刻</translation>
    </message>
    <message>
        <source>Takes an action at this moment, and leaves the past as it was</source>
        <translation>在此刻执行一个操作，过去保持不变</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>消费者组 %1</translation>
    </message>
    <message>
        <source>starts at %1</source>
        <translation>%1 启动</translation>
    </message>
    <message>
        <source>%1 a record</source>
        <translation>每条 %1</translation>
    </message>
    <message>
        <source>Consumer %1</source>
        <translation>消费者 %1</translation>
    </message>
    <message>
        <source>Action at %1</source>
        <translation>%1 的操作</translation>
    </message>
    <message>
        <source>no topics</source>
        <translation>无主题</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>消费 %1</translation>
    </message>
    <message>
        <source>Share group %1</source>
        <translation>共享组 %1</translation>
    </message>
    <message>
        <source>restarted after %1</source>
        <translation>%1后自动重启</translation>
    </message>
    <message>
        <source>On the brokers</source>
        <translation>Broker 上的配置</translation>
    </message>
    <message>
        <source>%1% on one key</source>
        <translation>%1% 集中在一个 key</translation>
    </message>
    <message>
        <source>commits after %1</source>
        <translation>%1 后提交事务</translation>
    </message>
    <message>
        <source>Its output</source>
        <translation>它的输出</translation>
    </message>
    <message>
        <source>%1 to take on a partition</source>
        <translation>接手一个分区 %1</translation>
    </message>
    <message>
        <source>%1 to give one up</source>
        <translation>交出一个分区 %1</translation>
    </message>
</context>
<context>
    <name>lab::SignalButtons</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>杀死</translation>
    </message>
    <message>
        <source>kill -9: no goodbye, but its logs stay on disk</source>
        <translation>kill -9：来不及通知 Controller 就退出，但日志仍留在磁盘上</translation>
    </message>
    <message>
        <source>kill -9: no goodbye and no last commit</source>
        <translation>kill -9：来不及发送 LeaveGroup，也来不及提交</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>A controlled shutdown: it hands over its partitions first</source>
        <translation>受控关闭：先移交自己的分区</translation>
    </message>
    <message>
        <source>A clean shutdown, with close()</source>
        <translation>调用 close() 正常关闭</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Silence, as in a long garbage collection</source>
        <translation>毫无响应，就像一次长时间的 GC 停顿</translation>
    </message>
    <message>
        <source>Thaw</source>
        <translation>解冻</translation>
    </message>
    <message>
        <source>Let it go on where it was</source>
        <translation>让它恢复运行</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Start it now</source>
        <translation>立即启动它</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Start a fresh process</source>
        <translation>启动一个新进程</translation>
    </message>
</context>
<context>
    <name>lab::StepDialog</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Make a step of this moment</source>
        <translation>把此刻做成一步</translation>
    </message>
    <message>
        <source>Step %1 of “%2”</source>
        <translation>“%2”的第 %1 步</translation>
    </message>
    <message>
        <source>The first step of a new lesson</source>
        <translation>新建一课，作为第 1 步</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>这一课的标题</translation>
    </message>
    <message>
        <source>The step&apos;s text</source>
        <translation>本步骤的文字</translation>
    </message>
    <message>
        <source>What should the class see here?</source>
        <translation>这一步想让学生看到什么？</translation>
    </message>
    <message>
        <source>The step has this moment and this view. A text of several lines is Markdown, and {lag(test)} is replaced by that fact of the run.</source>
        <translation>这一步会停在此刻，显示当前视图。多行文字按 Markdown 显示，{lag(test)} 会被替换成运行中的值。</translation>
    </message>
</context>
<context>
    <name>lab::StoryPanel</name>
    <message>
        <source>What is happening</source>
        <translation>当前情况</translation>
    </message>
    <message>
        <source>Kind of events</source>
        <translation>事件类型</translation>
    </message>
    <message>
        <source>Key events</source>
        <translation>关键事件</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>全部事件</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Which events are listed, and where Next event stops</source>
        <translation>列出哪些事件，以及“下一事件”停在哪里</translation>
    </message>
    <message>
        <source>Filter events by text</source>
        <translation>按文本筛选事件</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Close the note</source>
        <translation>关闭说明</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Click an event to go there</source>
        <translation>点击事件可跳到那一刻</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>List only the events with this text, such as C0</source>
        <translation>只列出含有这段文字的事件，如 C0</translation>
    </message>
</context>
<context>
    <name>lab::Teaching</name>
    <message>
        <source>Running every case…</source>
        <translation>正在运行各种情况…</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未能完成试做</translation>
    </message>
    <message>
        <source>Save my homework</source>
        <translation>保存我的作业</translation>
    </message>
    <message>
        <source>Your name, as your teacher knows it</source>
        <translation>你的姓名（可以加上学号）</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>The folder with the students&apos; files</source>
        <translation>存放学生作业的文件夹</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在批改…</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>未能批改</translation>
    </message>
    <message>
        <source>The folder with your own lessons and challenges</source>
        <translation>存放自编课程和挑战题的文件夹</translation>
    </message>
    <message>
        <source>No step made</source>
        <translation>未能生成步骤</translation>
    </message>
    <message>
        <source>A lesson can only have a simulated run, without real clients.</source>
        <translation>课程只能使用模拟的运行，不能有真实客户端。</translation>
    </message>
    <message>
        <source>Step %1 is saved in %2. Play on for the next.</source>
        <translation>第 %1 步已保存到 %2。继续播放，再做下一步。</translation>
    </message>
    <message>
        <source>%1 has been edited, so the next step starts a new lesson.</source>
        <translation>%1 已被手工修改，所以下一步会另起一课。</translation>
    </message>
</context>
<context>
    <name>lab::TerminalPane</name>
    <message>
        <source>Terminal %1</source>
        <translation>终端 %1</translation>
    </message>
    <message>
        <source>Type Kafka&apos;s commands here. help lists them, and Tab completes them.</source>
        <translation>在这里输入 Kafka 的命令。help 会列出它们，Tab 可以补全。</translation>
    </message>
    <message>
        <source>Ctrl+C ends %1</source>
        <translation>Ctrl+C 结束 %1</translation>
    </message>
    <message>
        <source>What you typed waits until %1 ends</source>
        <translation>你输入的内容要等 %1 结束后才执行</translation>
    </message>
</context>
<context>
    <name>lab::TerminalPanel</name>
    <message>
        <source>Side by side</source>
        <translation>并排显示</translation>
    </message>
    <message>
        <source>New terminal</source>
        <translation>新建终端</translation>
    </message>
    <message>
        <source>Open another terminal. Alt+1 to Alt+9 choose one.</source>
        <translation>再打开一个终端。用 Alt+1 到 Alt+9 切换。</translation>
    </message>
    <message>
        <source>Terminal %1</source>
        <translation>终端 %1</translation>
    </message>
</context>
<context>
    <name>lab::ThroughputView</name>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Throughput diagram</source>
        <translation>吞吐量图</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>消息数</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>As interceptors would count: stacked, with totals. Stored bytes also have the batches&apos; headers.</source>
        <translation>按拦截器的口径统计：堆叠显示，并附总量。存储的字节还包括批次头。</translation>
    </message>
    <message>
        <source>As interceptors would count: stacked, with totals.</source>
        <translation>按拦截器的口径统计：堆叠显示，附总数。</translation>
    </message>
</context>
<context>
    <name>lab::TimelinePlot</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
</context>
<context>
    <name>lab::TransactionsPage</name>
    <message>
        <source>Transactions diagram</source>
        <translation>事务图</translation>
    </message>
    <message>
        <source>No producer has a transactional.id. Set one under Setup.</source>
        <translation>没有生产者设置 transactional.id。可以在“设置”里加上。</translation>
    </message>
</context>
<context>
    <name>lab::TransactionsTab</name>
    <message>
        <source>Transactional id on view</source>
        <translation>当前显示的事务 ID</translation>
    </message>
    <message>
        <source>+ Same id</source>
        <translation>+ 同 ID 进程</translation>
    </message>
    <message>
        <source>Starts another process with the same transactional.id, which fences this one</source>
        <translation>再启动一个 transactional.id 相同的进程，它会隔离当前进程</translation>
    </message>
</context>
<context>
    <name>lab::TransportBar</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>速度 %1×</translation>
    </message>
    <message>
        <source>Strategy: %1</source>
        <translation>策略：%1</translation>
    </message>
    <message>
        <source>Strategy: mixed</source>
        <translation>策略：混合</translation>
    </message>
    <message>
        <source>Replays the same actions under another strategy, and stays at this moment</source>
        <translation>换一种策略重放同样的操作，并停留在此刻</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Find a consumer or partition</source>
        <translation>查找消费者或分区</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>%1%…</source>
        <translation>%1%…</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Version of Kafka</source>
        <translation>Kafka 版本</translation>
    </message>
    <message>
        <source>Replays the same actions under another version of Kafka, and stays at this moment</source>
        <translation>在另一个 Kafka 版本下重放相同的操作，并停留在当前时刻</translation>
    </message>
</context>
<context>
    <name>lab::ViewRail</name>
    <message>
        <source>GROUP</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>CLUSTER</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>CLIENTS</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>SCENARIO</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>SHOW</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>lab::ViewTabs</name>
    <message>
        <source>Group on view</source>
        <translation>当前消费者组</translation>
    </message>
    <message>
        <source>Show its records</source>
        <translation>查看它的消息</translation>
    </message>
    <message>
        <source>Show its requests</source>
        <translation>查看它的请求</translation>
    </message>
</context>
<context>
    <name>lab::WatchedCluster</name>
    <message>
        <source>The cluster at %1</source>
        <translation>位于 %1 的集群</translation>
    </message>
    <message>
        <source>a real cluster is only watched. Make a scenario of it to experiment.</source>
        <translation>真实集群只能观察。要做实验，请用它生成场景。</translation>
    </message>
</context>
<context>
    <name>lab::Workspace</name>
    <message>
        <source>Real &amp;Kafka</source>
        <translation>真实 Kafka(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Why this owner?</source>
        <translation>为什么分给它？</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>From the real cluster</source>
        <translation>来自真实集群</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>The chart is copied. Paste it into a slide.</source>
        <translation>图表已复制，可粘贴到幻灯片中。</translation>
    </message>
    <message>
        <source>A folder for the brokers&apos; log files</source>
        <translation>存放 Broker 日志文件的文件夹</translation>
    </message>
    <message>
        <source>The logs of this moment are in %1.</source>
        <translation>此刻的日志已写入 %1。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Save or copy a chart of this moment</source>
        <translation>保存或复制此刻的图表</translation>
    </message>
    <message>
        <source>&amp;Copy as image</source>
        <translation>复制为图片(&amp;C)</translation>
    </message>
    <message>
        <source>Export an ani&amp;mation…</source>
        <translation>导出动画(&amp;M)…</translation>
    </message>
    <message>
        <source>Quic&amp;k chart…</source>
        <translation>快速图表(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Write the log files…</source>
        <translation>写出日志文件(&amp;W)…</translation>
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
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>&amp;Next event</source>
        <translation>下一事件(&amp;N)</translation>
    </message>
    <message>
        <source>Jump to the next event of the kind that is listed</source>
        <translation>跳到所列类型的下一个事件</translation>
    </message>
    <message>
        <source>Pre&amp;vious event</source>
        <translation>上一事件(&amp;V)</translation>
    </message>
    <message>
        <source>Go back to the last event of the kind that is listed</source>
        <translation>回到所列类型的上一个事件</translation>
    </message>
    <message>
        <source>S&amp;top a long replay</source>
        <translation>停止耗时的重放(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加速(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>减速(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Replay from the start</source>
        <translation>从头重放(&amp;R)</translation>
    </message>
    <message>
        <source>Start &amp;over without the actions</source>
        <translation>清除操作并重新开始(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Bring back the ghost</source>
        <translation>恢复原时间线(&amp;B)</translation>
    </message>
    <message>
        <source>Forget the &amp;ghost</source>
        <translation>丢弃原时间线(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>场景(&amp;S)</translation>
    </message>
    <message>
        <source>+ &amp;Consumer</source>
        <translation>+ 消费者(&amp;C)</translation>
    </message>
    <message>
        <source>Start one more consumer in the group on view</source>
        <translation>在当前消费者组中再启动一个消费者</translation>
    </message>
    <message>
        <source>&amp;Produce %1</source>
        <translation>生产 %1 条(&amp;P)</translation>
    </message>
    <message>
        <source>Send a burst of records</source>
        <translation>一次性发送一批消息</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Title and cluster…</source>
        <translation>标题与集群(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom the timeline &amp;in</source>
        <translation>放大时间线(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom the timeline &amp;out</source>
        <translation>缩小时间线(&amp;O)</translation>
    </message>
    <message>
        <source>Show the &amp;whole run</source>
        <translation>显示整个运行过程(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;leaders and readers together</source>
        <translation>同时显示 Leader 和消费者(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Not copied</source>
        <translation>未复制</translation>
    </message>
    <message>
        <source>5 s &amp;ahead</source>
        <translation>前进 5 秒(&amp;A)</translation>
    </message>
    <message>
        <source>5 s bac&amp;k</source>
        <translation>后退 5 秒(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Rolling restart…</source>
        <translation>滚动重启(&amp;R)…</translation>
    </message>
    <message>
        <source>Po&amp;wer cut…</source>
        <translation>断电(&amp;W)…</translation>
    </message>
    <message>
        <source>Who reads it?</source>
        <translation>谁在消费它？</translation>
    </message>
    <message>
        <source>Co&amp;mmand of each click</source>
        <translation>每次点击对应的命令(&amp;M)</translation>
    </message>
    <message>
        <source>Export a re&amp;port…</source>
        <translation>导出报告(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Paste from real Kafka…</source>
        <translation>粘贴真实 Kafka 的内容(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Find a remedy…</source>
        <translation>寻找对策(&amp;F)…</translation>
    </message>
    <message>
        <source>E&amp;xplain logs and settings…</source>
        <translation>诊断日志和配置(&amp;X)…</translation>
    </message>
    <message>
        <source>Show the &amp;incident</source>
        <translation>显示故障(&amp;I)</translation>
    </message>
</context>
<context>
    <name>lab::wire::Server</name>
    <message>
        <source>broker %1 cannot listen on port %2: %3</source>
        <translation>Broker %1 无法监听端口 %2：%3</translation>
    </message>
    <message>
        <source>another program is using it</source>
        <translation>端口已被其他程序占用</translation>
    </message>
</context>
</TS>
