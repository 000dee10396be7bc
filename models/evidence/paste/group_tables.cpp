#include "models/evidence/paste/group_tables.h"

#include "models/io/errors.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

namespace lab {

namespace {

std::optional<Offset> offsetIn(const TableLayout::Row& row, const QString& column) {
    return row.contains(column) ? std::optional(row[column].toLongLong()) : std::nullopt;
}

/// If the CLIENT-ID cell is blank or missing, the client id is taken from the member id. In the oldest
/// layout, "_/" and the host follow it there.
std::string clientIdIn(const TableLayout::Row& row, const QString& memberId) {
    const QString prefix = prefixOfClassicId(memberId).value_or("");
    return row.value("CLIENT-ID", prefix.isEmpty() ? memberId.section("_/", 0, 0) : prefix).toStdString();
}

/// The state's name in Kafka's spelling, whatever its letter case in the text.
std::string stateNamed(const QString& name) {
    static const QStringList states{
        "Stable", "Empty", "Dead", "PreparingRebalance", "CompletingRebalance", "Assigning", "Reconciling"};
    const auto isSame = [&name](const QString& state) {
        return state.compare(name, Qt::CaseInsensitive) == 0;
    };
    const auto known = std::ranges::find_if(states, isSame);
    return (known != states.end() ? *known : name).toStdString();
}

/// The commit and the log end. kafka-share-groups prints a start offset and a lag instead.
std::pair<std::optional<Offset>, std::optional<Offset>> offsetsIn(const TableLayout::Row& row) {
    const std::optional<Offset> start = offsetIn(row, "START-OFFSET");
    if (!start) {
        return {offsetIn(row, "CURRENT-OFFSET"), offsetIn(row, "LOG-END-OFFSET")};
    }
    const std::optional<Offset> lag = offsetIn(row, "LAG");
    return {start, lag >= 0 ? std::optional(*start + *lag) : std::nullopt};
}

bool hasOddLag(const TableLayout::Row& row) {
    const std::optional<Offset> commit = offsetIn(row, "CURRENT-OFFSET");
    const std::optional<Offset> end = offsetIn(row, "LOG-END-OFFSET");
    const std::optional<Offset> lag = offsetIn(row, "LAG");
    return commit && end && lag && *lag != *end - *commit;
}

} // namespace

void GroupTables::addRow(int table, const TableLayout& layout, const TableLayout::Row& row, int line) {
    if (layout.kind() == TableLayout::Kind::State) {
        addState(row, line);
    } else if (layout.kind() == TableLayout::Kind::Offsets) {
        View& view = open(offsets_, table, line);
        view.hasOwners = layout.has("CONSUMER-ID") || layout.has("OWNER");
        addOffsets(view, row, line);
        if (!oddLag_ && hasOddLag(row)) {
            oddLag_ = line;
        }
    } else {
        const bool isVerbose = layout.has("ASSIGNMENT") || layout.has("CURRENT-ASSIGNMENT");
        View& view = open(isVerbose ? verboseMembers_ : members_, table, line);
        view.hasOwners = isVerbose;
        addMember(view, row, line);
        addEpochs(view, row);
    }
}

void GroupTables::addWarning(bool isEmpty, int line) {
    const bool saysNoMore = state_ && !isEmpty && PastedGroup{state_->name}.isRebalancing();
    State state =
        saysNoMore ? *state_ : State{.name = isEmpty ? "Empty" : "PreparingRebalance", .isGuessed = !isEmpty};
    state.line = line;
    state.headsNextTable = true;
    setState(std::move(state));
}

void GroupTables::addSummary(const TableLayout::Row& row, int line) {
    if (row.contains("STATE")) {
        addState(row, line);
        state_->headsNextTable = true;
    }
}

GroupTables::View& GroupTables::open(std::optional<View>& view, int table, int line) {
    if (!view || view->table != table) {
        hasRepeats_ = hasRepeats_ || view;
        view = View{table, line};
        if (state_ && std::exchange(state_->headsNextTable, false)) {
            state_->line = line;
        }
    }
    return *view;
}

void GroupTables::addOffsets(View& view, const TableLayout::Row& row, int line) {
    if (row.contains("TOPIC") != row.contains("PARTITION")) {
        throw InputError(
            {line, tr("this row has a topic without a partition, or a partition without a topic")});
    }
    const PartitionName partition{row["TOPIC"].toStdString(), row["PARTITION"].toInt()};
    if (row.contains("TOPIC") && !view.commitsAndEnds.try_emplace(partition, offsetsIn(row)).second) {
        throw InputError(
            {line, filled(tr("%1 is in this table twice; if that is two outputs, keep the header of each"),
                          nameOf(partition))});
    }
    view.lines.emplace(partition, line);
    const QString id = row.value("CONSUMER-ID", row["OWNER"]);
    if (id.isEmpty()) {
        return;
    }

    const std::string clientId = clientIdIn(row, id);
    const std::string ownId = memberIds_.of(id, row["HOST"], toText(clientId)).toStdString();
    Member& member = view.members
                         .try_emplace(ownId, Member{{.id = ownId,
                                                     .clientId = clientId,
                                                     .partitions = std::vector<PartitionName>(),
                                                     .line = line}})
                         .first->second;
    // What follows the client id in only some of a member's rows is a remark.
    if (member.pasted.clientId.starts_with(clientId + ' ')) {
        member.pasted.clientId = clientId;
    }
    if (!(clientId + ' ').starts_with(member.pasted.clientId + ' ')) {
        throw InputError(
            {line, filled(tr("%1 has another CLIENT-ID here than above; is the line cut off?"), id)});
    }
    if (row.contains("GROUP-INSTANCE-ID")) {
        member.pasted.instanceId = row["GROUP-INSTANCE-ID"].toStdString();
    }
    if (row.contains("TOPIC")) {
        member.pasted.partitions->push_back(partition);
        ++member.count;
    }
}

void GroupTables::addMember(View& view, const TableLayout::Row& row, int line) {
    const QString pastedId = row["CONSUMER-ID"];
    const std::string clientId = clientIdIn(row, pastedId);
    std::string id = memberIds_.of(pastedId, row["HOST"], toText(clientId)).toStdString();
    // Each row of this table is a member, even if masking has made two of them alike.
    if (view.members.contains(id) && isMaskedMemberId(pastedId)) {
        id += "@" + std::to_string(line);
    }
    Member member{.pasted = {id, clientId}, .count = row["#PARTITIONS"].toInt(), .line = line};
    if (row.contains("GROUP-INSTANCE-ID")) {
        member.pasted.instanceId = row["GROUP-INSTANCE-ID"].toStdString();
    }
    member.pasted.isClassic = row["UPGRADED"].toLower() == "false";
    if (view.hasOwners || member.count == 0) {
        readAssignment(member, row.value("ASSIGNMENT", row["CURRENT-ASSIGNMENT"]));
    }
    if (id.empty() || !view.members.emplace(id, std::move(member)).second) {
        throw InputError({line, tr("this row has no CONSUMER-ID, or one that is in the table already")});
    }
}

void GroupTables::addEpochs(View& view, const TableLayout::Row& row) {
    if (!row.contains("CURRENT-EPOCH")) {
        return;
    }
    view.epoch = std::max({view.epoch, offsetIn(row, "CURRENT-EPOCH"), offsetIn(row, "TARGET-EPOCH")});
    const bool isAtTarget =
        row["CURRENT-EPOCH"] == row["TARGET-EPOCH"] && row["CURRENT-ASSIGNMENT"] == row["TARGET-ASSIGNMENT"];
    view.isReconciling = view.isReconciling || (row.contains("TARGET-EPOCH") && !isAtTarget);
}

/// Reads "a(0,1), b(0)", "a:0,1;b:0" or "(0,1), (0)".
void GroupTables::readAssignment(Member& member, const QString& text) {
    static const QRegularExpression part(R"(([A-Za-z0-9._-]*)(?:\(([\d, ]*)\)|:([\d,]*)))");
    std::vector<PartitionName> named;
    std::int64_t count = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        std::vector<std::int32_t> numbers;
        for (const QString& number : (match.captured(2) + match.captured(3)).split(',', Qt::SkipEmptyParts)) {
            numbers.push_back(
                static_cast<std::int32_t>(std::min<double>(number.toDouble(), limits::kPartitions)));
            named.push_back({match.captured(1).toStdString(), numbers.back()});
        }
        count += std::ssize(numbers);
        if (match.captured(1).isEmpty()) {
            member.unnamed.push_back(std::move(numbers));
        }
    }
    if (count != member.count) {
        throw InputError({member.line, filled(tr("#PARTITIONS is %1, but the row lists %2; is it cut off?"),
                                              member.count, count)});
    }
    member.pasted.partitions = member.unnamed.empty() ? std::optional(std::move(named)) : std::nullopt;
}

void GroupTables::addState(const TableLayout::Row& row, int line) {
    setState({.line = line,
              .name = stateNamed(row["STATE"]),
              .members = offsetIn(row, "#MEMBERS"),
              .epoch = offsetIn(row, "GROUP-EPOCH")});
    if (row.contains("ASSIGNMENT-STRATEGY")) {
        protocol_ = row["ASSIGNMENT-STRATEGY"].toStdString();
    }
    if (const int broker = row["COORDINATOR"].section('(', -1).remove(')').toInt();
        row.contains("COORDINATOR") && broker >= 0) {
        coordinator_ = broker;
    }
}

void GroupTables::setState(State state) {
    const auto isRebalancing = [](const State& some) {
        return PastedGroup{some.name}.isRebalancing();
    };
    if (state_ && state_->name != state.name && !(isRebalancing(*state_) && isRebalancing(state))) {
        hasRepeats_ = true;
    }
    state_ = std::move(state);
}

bool GroupTables::namesTopics() const {
    const auto hasNamed = [](const auto& entry) {
        return entry.second.pasted.partitions && !entry.second.pasted.partitions->empty();
    };
    return (offsets_ && !offsets_->commitsAndEnds.empty()) ||
           (verboseMembers_ && std::ranges::any_of(verboseMembers_->members, hasNamed));
}

} // namespace lab
