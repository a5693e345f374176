package dev.surmise.ui.tests.compare;

import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IStorage;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.team.core.RepositoryProvider;
import org.eclipse.team.core.history.IFileHistory;
import org.eclipse.team.core.history.IFileHistoryProvider;
import org.eclipse.team.core.history.IFileRevision;
import org.eclipse.team.core.history.provider.FileHistory;
import org.eclipse.team.core.history.provider.FileHistoryProvider;
import org.eclipse.team.core.history.provider.FileRevision;

/** A team provider in which each file has one revision: the project's file "committed". */
public final class OneCommit extends RepositoryProvider {
    static final String ID = "dev.surmise.ui.tests.oneCommit";

    @Override
    public String getID() {
        return ID;
    }

    @Override
    public void configureProject() {}

    @Override
    public void deconfigure() {}

    @Override
    public IFileHistoryProvider getFileHistoryProvider() {
        return new FileHistoryProvider() {
            @Override
            public IFileHistory getFileHistoryFor(IResource resource, int flags, IProgressMonitor monitor) {
                return new History();
            }

            @Override
            public IFileHistory getFileHistoryFor(IFileStore store, int flags, IProgressMonitor monitor) {
                return null;
            }

            @Override
            public IFileRevision getWorkspaceFileRevision(IResource resource) {
                return null;
            }
        };
    }

    private final class History extends FileHistory {
        @Override
        public IFileRevision[] getFileRevisions() {
            return new IFileRevision[] {new Commit()};
        }

        @Override
        public IFileRevision getFileRevision(String id) {
            return null;
        }

        @Override
        public IFileRevision[] getContributors(IFileRevision revision) {
            return new IFileRevision[0];
        }

        @Override
        public IFileRevision[] getTargets(IFileRevision revision) {
            return new IFileRevision[0];
        }
    }

    private final class Commit extends FileRevision {
        @Override
        public IStorage getStorage(IProgressMonitor monitor) {
            return getProject().getFile("committed");
        }

        @Override
        public String getName() {
            return "committed";
        }

        @Override
        public String getContentIdentifier() {
            return "0123456789abcdef";
        }

        @Override
        public String getComment() {
            return "Add the breaker\n\nIt guards the database.";
        }

        @Override
        public long getTimestamp() {
            return 1_700_000_000_000L;
        }

        @Override
        public boolean isPropertyMissing() {
            return false;
        }

        @Override
        public IFileRevision withAllProperties(IProgressMonitor monitor) {
            return this;
        }
    }
}
