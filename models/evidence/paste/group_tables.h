#pragma once

#include "models/evidence/paste/member_ids.h"
#include "models/evidence/paste/paste.h"
#include "models/evidence/paste/table_layout.h"

#include <QCoreApplication>

namespace lab {

/// All that a paste has on one group: tables of offsets, members and state, perhaps printed at different
/// moments.
class GroupTables {
    Q_DECLARE_TR_FUNCTIONS(GroupTables)

public:
    /// `table` identifies the row's table, and is higher for later tables. The add functions throw
    /// InputError.
    void addRow(int table, const TableLayout& layout, const TableLayout::Row& row, int line);
    /// Adds the warning that kafka-consumer-groups prints above a table: that the group is empty, or else
    /// that it is rebalancing.
    void addWarning(bool isEmpty, int line);
    /// Adds the summary that rpk prints above its table, given in the form of a row of --state.
    void addSummary(const TableLayout::Row& row, int line);

    void markAsShare() { isShare_ = true; }
    bool isShare() const { return isShare_; }
    bool namesTopics() const;

    /// Adds the group to the paste, as the latest tables show it. `topic` is used for members whose
    /// partitions are listed without a topic.
    void mergeInto(Paste& paste, const GroupId& id, const std::optional<std::string>& topic) const;

private:
    struct Member {
        PastedMember pasted;
        std::int64_t count = 0;
        /// Partition numbers whose topics are unknown, because Kafka 3.8 and 3.9 do not print them.
        std::vector<std::vector<std::int32_t>> unnamed;
        int line = 0;
    };

    /// A table of offsets or of members.
    struct View {
        int table = -1;
        int line = 0;
        bool hasOwners = false;
        /// These are from the columns that only a KIP-848 group fills.
        std::optional<std::int64_t> epoch;
        bool isReconciling = false;

        std::map<std::string, Member> members;
        std::map<PartitionName, std::pair<std::optional<Offset>, std::optional<Offset>>> commitsAndEnds;
        std::map<PartitionName, int> lines;
    };

    struct State {
        int line = 0;
        std::string name;
        std::optional<std::int64_t> members;
        /// Whether it was printed together with the next table, and so is of the same moment.
        bool headsNextTable = false;
        /// Whether `name` is a guess, because the warning that a group is rebalancing does not name the
        /// state.
        bool isGuessed = false;
        std::optional<std::int64_t> epoch;
    };

    View& open(std::optional<View>& view, int table, int line);
    void addOffsets(View& view, const TableLayout::Row& row, int line);
    void addMember(View& view, const TableLayout::Row& row, int line);
    static void addEpochs(View& view, const TableLayout::Row& row);
    static void readAssignment(Member& member, const QString& text);
    void addState(const TableLayout::Row& row, int line);
    void setState(State state);

    static bool agree(const View& one, const View& other);
    std::vector<const View*> viewsOfLastMoment(bool& hasSeveralMoments) const;
    std::vector<PastedMember> membersOf(const std::vector<const View*>& views,
                                        const std::optional<std::string>& topic) const;
    static std::vector<PartitionName> nameTopic(const Member& member,
                                                const std::optional<std::string>& topic);
    /// Copies the state into the group unless it is outdated. Returns whether it is consistent with the
    /// group's members.
    bool applyState(PastedGroup& group, int membersLine) const;
    void applyType(PastedGroup& group, const std::vector<const View*>& views) const;
    QStringList assumptionsAbout(const GroupId& id, const PastedGroup& group, bool hasSeveralMoments) const;

    std::optional<View> offsets_;
    /// The table of members that lists their partitions, and the one that only counts them.
    std::optional<View> verboseMembers_;
    std::optional<View> members_;
    DistinctMemberIds memberIds_;
    std::optional<State> state_;
    std::optional<std::string> protocol_;
    std::optional<std::int32_t> coordinator_;
    /// The first line whose LAG is not the difference of its offsets.
    std::optional<int> oddLag_;
    bool hasRepeats_ = false;
    bool isShare_ = false;
};

} // namespace lab
