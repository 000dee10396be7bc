# The terms that lessons explain on hovering. The first spelling is the usual one; English plurals need no entry.
- term:
    en: topic
    zh_CN: 主题
  meaning:
    en: A named stream of records, split into partitions.
    zh_CN: 一条有名字的消息流，分成若干个分区。
- term:
    en: partition
    zh_CN: 分区
  meaning:
    en: One ordered log of a topic. It is the unit that is replicated, and that a consumer is given.
    zh_CN: 主题里一份有序的日志。复制和分配都以分区为单位。
- term:
    en: offset
    zh_CN: 偏移量
  meaning:
    en: A record's number in its partition. It never changes.
    zh_CN: 消息在分区里的编号，永远不会改变。
- term:
    en: broker
    zh_CN: Broker
  meaning:
    en: A Kafka server. It stores replicas of partitions, and answers clients.
    zh_CN: 一台 Kafka 服务器，保存分区的副本并响应客户端。
- term:
    en: producer
    zh_CN: 生产者
  meaning:
    en: A client that writes records to topics.
    zh_CN: 向主题写入消息的客户端。
- term:
    en: [consumer group, group id]
    zh_CN: [消费者组, 组 ID]
  meaning:
    en: The consumers with one group id. They share the partitions, and one set of committed offsets.
    zh_CN: 使用同一个组 ID 的消费者。它们分担分区，并共用一套已提交的偏移量。
- term:
    en: coordinator
    zh_CN: 协调器
  meaning:
    en: The broker that keeps a group's members, sessions and commits.
    zh_CN: 负责管理某个消费者组的成员、会话和提交的 Broker。
- term:
    en: group leader
    zh_CN: 消费者 Leader
  meaning:
    en: The member that computes the assignment, in the classic group protocol.
    zh_CN: 经典协议中负责计算分配方案的那个成员。
- term:
    en: member id
    zh_CN: 成员 ID
  meaning:
    en: >-
      The coordinator's name for a member. In a classic group it is the client id, or a static member's
      group.instance.id, and a random part. Under KIP-848 it is all random.
    zh_CN: 协调器给成员起的名字。经典协议下是客户端 ID（静态成员则是 group.instance.id）加上一段随机字符；KIP-848 下则完全随机。
- term:
    en: rebalance
    zh_CN: 再平衡
  meaning:
    en: The sharing out of a group's partitions anew, after its members or topics have changed.
    zh_CN: 成员或主题发生变化后，重新分配组内各个分区的过程。
- term:
    en: generation
    zh_CN: Generation
  meaning:
    en: The number of a group's assignment. It rises with each rebalance.
    zh_CN: 消费者组分配方案的编号，每次再平衡加一。
- term:
    en: heartbeat
    zh_CN: 心跳
  meaning:
    en: A small request that says that its sender is alive.
    zh_CN: 表明发送者还活着的一个小请求。
- term:
    en: session
    zh_CN: 会话
  meaning:
    en: The time for which a member or a broker may be silent before it counts as dead.
    zh_CN: 成员或 Broker 可以不发心跳的最长时间，超过就被判定为故障。
- term:
    en: [commit, committed offset, committing, committed]
    zh_CN: 提交
  meaning:
    en: A group's note of the next offset to read in a partition. A new owner starts there.
    zh_CN: 消费者组记下某个分区里下一条要读的偏移量。接手的消费者从那里开始。
- term:
    en: position
    zh_CN: 消费位置
  meaning:
    en: >-
      In a consumer, the offset of the next record that poll() returns. In a log file, a number of bytes from
      its start.
    zh_CN: poll() 将要返回的下一条消息的偏移量，只存在于消费者的内存里。日志文件里的“位置”则是从文件开头算起的字节数。
- term:
    en: [lag, backlog]
    zh_CN: 积压
  meaning:
    en: The records in a partition from the group's committed offset on.
    zh_CN: 分区里从已提交偏移量起的消息数。
- term:
    en: [strategy, strategies, assignor]
    zh_CN: [分配策略, 策略, 分配器]
  meaning:
    en: The rule that decides which member gets which partitions.
    zh_CN: 决定哪个成员得到哪些分区的规则。
- term:
    en: skew
    zh_CN: 倾斜
  meaning:
    en: The most partitions that a member has, less the fewest.
    zh_CN: 成员持有的分区数中，最多与最少之差。
- term:
    en: [eager, eagerly]
    zh_CN: Eager
  meaning:
    en: A rebalance in which every member first gives up all its partitions.
    zh_CN: 全量再平衡：每个成员先交出全部分区，再重新分配。
- term:
    en: cooperative
    zh_CN: 协作式
  meaning:
    en: A rebalance in which members keep reading, and give up only the partitions that move.
    zh_CN: 成员照常消费、只交出需要迁移的分区的再平衡方式。
- term:
    en: static member
    zh_CN: 静态成员
  meaning:
    en: A consumer with a group.instance.id. It gets its partitions back if it returns within its session.
    zh_CN: 配置了 group.instance.id 的消费者。只要在会话到期前回来，就能拿回原来的分区。
- term:
    en: KIP-848
    zh_CN: KIP-848
  meaning:
    en: The newer group protocol, in which the coordinator assigns, and each member moves to its target alone.
    zh_CN: 较新的消费者组协议：由协调器分配，每个成员各自向目标靠拢。
- term:
    en: poll()
    zh_CN: poll()
  meaning:
    en: The call with which an application takes its next batch of records from the consumer.
    zh_CN: 应用程序从消费者取得下一批消息的方法。
- term:
    en: [fetch, fetch request]
    zh_CN: Fetch 请求
  meaning:
    en: A request for records from some offset on. Consumers and followers both send it.
    zh_CN: 请求从某个偏移量开始的消息。消费者和 Follower 都会发送它。
- term:
    en: interceptor
    zh_CN: 拦截器
  meaning:
    en: A plug-in in a client that sees every record that is sent or received.
    zh_CN: 客户端里的插件，能看到发出或收到的每一条消息。
- term:
    en: __consumer_offsets
    zh_CN: __consumer_offsets
  meaning:
    en: The internal, compacted topic that holds all groups' commits and members.
    zh_CN: 保存所有消费者组的提交和成员信息的内部主题，启用了日志压缩。
- term:
    en: replica
    zh_CN: 副本
  meaning:
    en: One broker's copy of a partition.
    zh_CN: 分区在某个 Broker 上的一份拷贝。
- term:
    en: replication factor
    zh_CN: 副本因子
  meaning:
    en: The number of replicas that a partition has.
    zh_CN: 一个分区的副本数量。
- term:
    en: leader
    zh_CN: Leader
  meaning:
    en: >-
      Of a partition, the replica that takes writes and serves reads. A classic group has a leader too, which
      is a consumer.
    zh_CN: 分区里负责处理读写的那个副本。
- term:
    en: follower
    zh_CN: Follower
  meaning:
    en: A replica that copies the leader's log.
    zh_CN: 复制 Leader 日志的副本。
- term:
    en: preferred leader
    zh_CN: 优先副本
  meaning:
    en: The first replica in a partition's AR.
    zh_CN: 分区的 AR 里排在第一位的副本。
- term:
    en: AR
    zh_CN: AR
  meaning:
    en: 'Assigned replicas: all the replicas of a partition, in order.'
    zh_CN: Assigned Replicas：一个分区的全部副本，有先后顺序。
- term:
    en: [ISR, in-sync replica]
    zh_CN: [ISR, 同步副本]
  meaning:
    en: 'In-sync replicas: the leader, and the followers that keep up with it.'
    zh_CN: In-Sync Replicas：Leader，以及跟得上它的 Follower。
- term:
    en: OSR
    zh_CN: OSR
  meaning:
    en: 'Out-of-sync replicas: those of the AR that are not in the ISR.'
    zh_CN: Out-of-Sync Replicas：在 AR 里但不在 ISR 里的副本。
- term:
    en: [LEO, log end offset]
    zh_CN: LEO
  meaning:
    en: 'Log end offset: the offset that a replica''s next record will get.'
    zh_CN: Log End Offset：副本的下一条消息将得到的偏移量。
- term:
    en: [high watermark, HW]
    zh_CN: [高水位, HW]
  meaning:
    en: >-
      The lowest log end offset in the ISR, though it stands still while the ISR is smaller than
      min.insync.replicas. Consumers read only below it.
    zh_CN: ISR 中最小的 LEO；ISR 的副本数少于 min.insync.replicas 时，它会停止前进。消费者只能读到它之前的消息。
- term:
    en: controller
    zh_CN: Controller
  meaning:
    en: The part of a cluster that tracks the brokers and elects the leaders.
    zh_CN: 集群中负责跟踪各个 Broker 并选举 Leader 的角色。
- term:
    en: KRaft
    zh_CN: KRaft
  meaning:
    en: Kafka's own controller quorum, which has replaced ZooKeeper.
    zh_CN: Kafka 自带的 Controller 仲裁机制，取代了 ZooKeeper。
- term:
    en: ZooKeeper
    zh_CN: ZooKeeper
  meaning:
    en: A separate service that held a cluster's metadata, up to Kafka 3.9.
    zh_CN: 一个独立的服务，直到 Kafka 3.9 都可用来保存集群的元数据。
- term:
    en: [fence, fenced]
    zh_CN: 隔离
  meaning:
    en: To shut out a broker whose session has ended, so that it cannot lead or count as in sync.
    zh_CN: 把会话到期的 Broker 排除在外，使它不能担任 Leader，也不算同步副本。
- term:
    en: [leader epoch, epoch]
    zh_CN: [Leader Epoch, Epoch]
  meaning:
    en: A number that rises with each change of leader. Every batch in the log carries it.
    zh_CN: 每换一次 Leader 就增加的编号。日志里的每个批次都带着它。
- term:
    en: segment
    zh_CN: 日志段
  meaning:
    en: One file of a partition's log, with its indexes.
    zh_CN: 分区日志中的一个文件，连同它的索引。
- term:
    en: sparse index
    zh_CN: 稀疏索引
  meaning:
    en: A list of some offsets with their positions in a segment's file.
    zh_CN: 只记录部分偏移量及其在日志段文件中位置的索引。
- term:
    en: retention
    zh_CN: 保留策略
  meaning:
    en: The deleting of whole segments that are too old, or that make a log too large.
    zh_CN: 把过旧的、或使日志过大的日志段整个删除。
- term:
    en: [compaction, compacted]
    zh_CN: 日志压缩
  meaning:
    en: The removing of records for whose key there is a later one.
    zh_CN: 删除那些同一个 key 已有更新消息的旧消息。
- term:
    en: tombstone
    zh_CN: 墓碑消息
  meaning:
    en: A record with a null value. It tells compaction to remove its key.
    zh_CN: 值为 null 的消息，表示让日志压缩删除这个 key。
- term:
    en: page cache
    zh_CN: 页缓存
  meaning:
    en: The memory in which the operating system keeps recently used parts of files.
    zh_CN: 操作系统用来缓存最近用到的文件内容的内存。
- term:
    en: zero copy
    zh_CN: 零拷贝
  meaning:
    en: Sending a file's bytes to the network without passing them through the application.
    zh_CN: 不经过应用程序，直接把文件内容发送到网络。
- term:
    en: [ELR, eligible leader replica]
    zh_CN: [ELR, 合格 Leader 副本]
  meaning:
    en: A replica that has left the ISR but still has every committed record, and so may become leader.
    zh_CN: 已离开 ISR、但仍拥有全部已提交消息，因而可以成为 Leader 的副本。
- term:
    en: share group
    zh_CN: 共享组
  meaning:
    en: A group whose members read the same partitions, and lock and acknowledge single records.
    zh_CN: 成员消费相同的分区，并逐条锁定和确认消息的组。
- term:
    en: poison record
    zh_CN: 毒消息
  meaning:
    en: A record on which the application fails every time.
    zh_CN: 应用程序每次处理都会失败的消息。
- term:
    en: [LSO, last stable offset]
    zh_CN: [LSO, 最后稳定偏移量]
  meaning:
    en: Where the oldest open transaction of a partition begins. A read_committed consumer reads only below it.
    zh_CN: 分区中最早的未结束事务的起点。read_committed 消费者只读取它之前的消息。
- term:
    en: transaction marker
    zh_CN: 事务标记
  meaning:
    en: The entry that commits or aborts a transaction in a partition. It takes an offset, but no application sees it.
    zh_CN: 在分区中提交或中止一个事务的条目。它占用一个偏移量，但应用程序看不到它。
- term:
    en: sticky partitioner
    zh_CN: 黏性分区器
  meaning:
    en: What places records without a key. It stays on one partition for a batch's worth of bytes, and then draws another.
    zh_CN: 为没有 key 的消息选择分区。它在一个分区上写满一个批次的字节数，再随机选下一个。
