#include "document/analysis_runner.h"

#include "document/project_edits.h"
#include "export/exporter.h"
#include "modes/registry.h"

namespace pr::editor {

AnalysisRunner::AnalysisRunner(Document& document) : m_document(document) {
    connect(&document, &Document::changed, this, [this](const Names& levels, bool beyondLevels) {
        markStale(levels, beyondLevels && std::exchange(m_common, common()) != common());
    });
    connect(&document, &Document::assetsChanged, this, [this] { markStale({}, true); });
    connect(&document, &Document::opened, this, [this] {
        m_results.clear();
        cancel();
    });
}

void AnalysisRunner::start(const Names& levels) {
    cancel();
    m_document.catchUp();
    m_waiting = levels;
    m_common = common();
    m_levelCount = static_cast<int>(levels.size());
    m_runsDone = std::make_shared<std::atomic<int>>();
    startNext();
}

void AnalysisRunner::cancel() {
    std::exchange(m_stop, {}).request_stop();
    m_background.forget();
    m_waiting.clear();
    emit changed();
}

void AnalysisRunner::startNext() {
    std::erase_if(m_waiting, [this](const std::string& name) {
        return !m_document.project().levels.contains(name);
    });
    emit changed();
    if (m_waiting.empty()) {
        return;
    }
    m_isCurrentStale = false;
    const auto job = [project = withOnlyLevel(m_document.project(), current()),
                      assets = m_document.assets(), level = current(), stop = m_stop.get_token(),
                      done = m_runsDone] {
        std::pair<bot::Analysis, Problems> result;
        attempt(result.second, [&] {
            result.first = bot::analyse(sim::stageOf(assemble(project, *assets), level),
                                        bot::usualSeeds, stop, [&] { ++*done; });
        });
        return result;
    };
    m_background.run(job, [this](std::pair<bot::Analysis, Problems> result) {
        if (result.second.empty()) {
            m_results[current()] = {std::move(result.first), m_isCurrentStale};
        } else {
            emit failed(result.second);
        }
        m_waiting.erase(m_waiting.begin());
        startNext();
    });
}

AnalysisRunner::Common AnalysisRunner::common() const {
    return {m_document.project().kinds, m_document.project().settings};
}

int AnalysisRunner::percentDone() const {
    return isBusy() ? 100 * *m_runsDone / (m_levelCount * bot::skillCount * bot::usualSeeds) : 0;
}

const AnalysisRunner::Result* AnalysisRunner::resultOf(const std::string& level) const {
    const auto found = m_results.find(level);
    return found == m_results.end() ? nullptr : &found->second;
}

void AnalysisRunner::markStale(const Names& levels, bool all) {
    const auto isTouched = [&](const std::string& name) {
        return all || std::ranges::count(levels, name) > 0;
    };
    for (auto& [name, result] : m_results) {
        result.isStale = result.isStale || isTouched(name);
    }
    m_isCurrentStale = m_isCurrentStale || (isBusy() && isTouched(current()));
    emit changed();
}

} // namespace pr::editor
