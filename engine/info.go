package engine

import (
	"fmt"
	"maps"
	"math/bits"
	"os"
	"runtime"
	"slices"
	"strings"

	"redisim/engine/internal/deadline"
	"redisim/engine/version"
)

// report is the text of INFO. It has only the fields that have a true value here.
type report struct {
	strings.Builder
	*Engine
}

type infoSection struct {
	title string
	write func(*report)
}

func infoSections() []infoSection {
	return []infoSection{
		{"Server", (*report).serverSection}, {"Clients", (*report).clientsSection}, {"Memory", (*report).memorySection},
		{"Persistence", (*report).persistenceSection}, {"Stats", (*report).statsSection},
		{"Replication", (*report).replicationSection}, {"Modules", func(*report) {}},
		{"Commandstats", (*report).commandsSection}, {"Errorstats", (*report).errorsSection},
		{"Cluster", func(r *report) { r.field("cluster_enabled", 0) }}, {"Keyspace", (*report).keyspaceSection},
	}
}

func info(c *Client, args [][]byte) error {
	r, asked := &report{Engine: c.engine}, args[1:]
	all, usual := hasWord(asked, "all") || hasWord(asked, "everything"), len(asked) == 0 || hasWord(asked, "default")
	for _, section := range infoSections() {
		if all || hasWord(asked, section.title) || usual && section.title != "Commandstats" {
			r.WriteString("\r\n# " + section.title + "\r\n")
			section.write(r)
		}
	}
	c.Out.Verbatim("txt", strings.TrimPrefix(r.String(), "\r\n"))
	return nil
}

func (r *report) field(name string, value any) { fmt.Fprintf(r, "%s:%v\r\n", name, value) }

func (r *report) zeros(names string) {
	for name := range strings.FieldsSeq(names) {
		r.field(name, 0)
	}
}

func (r *report) size(name string, bytes int) {
	r.field(name, bytes)
	unit := min((bits.Len(uint(bytes))-1)/10, len("KMGTP"))
	fmt.Fprintf(r, "%s_human:%.*f%c\r\n", name, 2*oneIf(unit > 0), float64(bytes)/float64(int(1)<<(10*unit)), "BKMGTP"[unit])
}

func (r *report) serverSection() {
	uptime := max(r.now-r.started, 0) / 1000
	r.field("redis_version", r.Version().Release())
	r.field("server_name", "redisim")
	r.field("redis_mode", "standalone")
	r.field("os", runtime.GOOS+" "+runtime.GOARCH)
	r.field("arch_bits", bits.UintSize)
	r.field("process_id", os.Getpid())
	r.field("process_supervised", "no")
	r.field("run_id", fmt.Sprintf("%024x%016x", r.started, r.env.Seed))
	r.field("tcp_port", r.port)
	r.field("server_time_usec", r.now*1000)
	r.field("uptime_in_seconds", uptime)
	r.field("uptime_in_days", uptime/(24*60*60))
	r.field("config_file", "")
}

func (r *report) countClients(filter clientFilter) int { return len(r.clientsWhere(filter)) }

func (r *report) clientsSection() {
	wakeWhenGone := 0
	for _, clients := range r.waiters.clients {
		wakeWhenGone += oneIf(slices.ContainsFunc(clients, func(c *Client) bool { return c.wait.alsoWhenGone }))
	}
	r.field("connected_clients", len(r.clients))
	r.field("maxclients", r.settings.maxClients)
	r.field("blocked_clients", r.countClients((*Client).Waiting))
	r.zeros("cluster_connections tracking_clients")
	r.field("pubsub_clients", r.countClients((*Client).Subscribed))
	r.field("watching_clients", r.countClients(func(c *Client) bool { return len(c.transaction.watched) > 0 }))
	r.field("clients_in_timeout_table", r.countClients(func(c *Client) bool {
		return c.Waiting() && !c.wait.postponed && c.wait.until != deadline.Never
	}))
	r.field("total_watched_keys", len(r.watchers.clients))
	r.field("total_blocking_keys", len(r.waiters.clients))
	r.field("total_blocking_keys_on_nokey", wakeWhenGone)
}

func (r *report) memorySection() {
	r.size("used_memory", emptyMemory+r.memory)
	r.size("used_memory_peak", emptyMemory+max(r.stats.peakMemory, r.memory))
	r.field("used_memory_startup", emptyMemory)
	r.field("used_memory_dataset", r.memory)
	r.field("number_of_cached_scripts", len(r.scripts.cache.bySHA))
	r.field("number_of_functions", len(r.scripts.functions.byName))
	r.field("number_of_libraries", len(r.scripts.functions.libraries))
	r.size("maxmemory", r.settings.maxMemory)
	r.field("maxmemory_policy", r.settings.policy)
	r.zeros("mem_not_counted_for_evict active_defrag_running lazyfree_pending_objects lazyfreed_objects")
}

func (r *report) persistenceSection() {
	r.zeros("loading async_loading")
	r.field("rdb_changes_since_last_save", r.stats.dirty)
	r.zeros("rdb_bgsave_in_progress rdb_saves aof_enabled aof_rewrite_in_progress aof_rewrite_scheduled aof_rewrites")
}

func (r *report) statsSection() {
	s, processed := &r.stats, int64(0)
	for _, counts := range s.commands {
		processed += counts.calls
	}
	r.field("total_connections_received", s.connections)
	r.field("total_commands_processed", processed)
	r.field("total_net_input_bytes", s.traffic.BytesIn)
	r.field("total_net_output_bytes", s.traffic.BytesOut)
	r.field("rejected_connections", s.rejectedConnections)
	r.field("expired_subkeys", s.expiredFields)
	r.field("expired_keys", s.expiredKeys)
	r.field("evicted_keys", s.evictedKeys)
	r.field("evicted_scripts", s.evictedScripts)
	r.field("keyspace_hits", s.hits)
	r.field("keyspace_misses", s.misses)
	r.field("pubsub_channels", len(r.subscribers[plainChannel].clients))
	r.field("pubsub_patterns", len(r.subscribers[patternChannel].clients))
	r.field("pubsubshard_channels", len(r.subscribers[shardChannel].clients))
	r.field("total_error_replies", s.errorReplies)
	r.field("client_query_buffer_limit_disconnections", s.traffic.DroppedForInput)
	r.field("client_output_buffer_limit_disconnections", s.traffic.DroppedForOutput)
	r.zeros("evicted_clients total_forks sync_full tracking_total_keys unexpected_error_replies")
}

func (r *report) replicationSection() {
	r.field("role", "master")
	r.zeros("connected_slaves master_repl_offset repl_backlog_active")
}

func (r *report) commandsSection() {
	byName := map[string]commandStats{}
	for index, counts := range r.stats.commands {
		if name := r.commands.rows[index].nameIn(r.Version()); counts != (commandStats{}) {
			sum := byName[name]
			byName[name] = commandStats{sum.calls + counts.calls, sum.rejected + counts.rejected, sum.failed + counts.failed, sum.spent + counts.spent}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		counts := byName[name]
		micros := counts.spent.Microseconds()
		fmt.Fprintf(r, "cmdstat_%s:calls=%d,usec=%d,usec_per_call=%.2f,rejected_calls=%d,failed_calls=%d\r\n",
			name, counts.calls, micros, float64(micros)/float64(max(counts.calls, 1)), counts.rejected, counts.failed)
	}
}

func (r *report) errorsSection() {
	// These characters would break the format, and a script may put them into a code.
	safe := strings.NewReplacer("#", "_", ":", "_", "\r", "_", "\n", "_")
	for _, code := range slices.Sorted(maps.Keys(r.stats.errorsByCode)) {
		fmt.Fprintf(r, "errorstat_%s:count=%d\r\n", safe.Replace(code), r.stats.errorsByCode[code])
	}
}

func (r *report) keyspaceSection() {
	for index, d := range r.dbs {
		if d.keys.Len() == 0 {
			continue
		}
		fmt.Fprintf(r, "db%d:keys=%d,expires=%d,avg_ttl=%d", index, d.keys.Len(), d.deadlines.Len(), d.averageTTL(r.now))
		if r.Version().Has(version.CountsTimedHashes) {
			fmt.Fprintf(r, ",subexpiry=%d", d.timedHashes.Len())
		}
		r.WriteString("\r\n")
	}
}

// averageTTL is in milliseconds. As in Redis, a sample stands for a large database.
func (d *database) averageTTL(now int64) int64 {
	const sample = 1000
	sum, count := 0.0, 0.0
	for i := 0; i < d.deadlines.Len(); i += 1 + d.deadlines.Len()/sample {
		sum += float64(d.deadlines.When(d.deadlines.Owner(i).Value.deadline) - now)
		count++
	}
	return int64(sum / max(count, 1))
}
